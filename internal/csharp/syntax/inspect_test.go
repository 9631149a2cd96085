package syntax

import "reflect"

// inspect visits a statement, expression or pattern and then, if visit returns true, the
// nodes in it. It does not enter types, attributes or Lazy code.
func inspect(n Node, visit func(Node) bool) {
	switch n.(type) {
	case nil, Type, *Attribute, *Initializer:
		return
	}
	node := reflect.ValueOf(n)
	if node.IsNil() || !visit(n) {
		return
	}
	for i, fields := 0, node.Elem(); i < fields.NumField(); i++ {
		inspectValue(fields.Field(i), visit)
	}
}

func inspectValue(v reflect.Value, visit func(Node) bool) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if n, ok := v.Interface().(Node); ok {
			inspect(n, visit)
		}
	case reflect.Slice:
		for i := range v.Len() {
			inspectValue(v.Index(i), visit)
		}
	}
}

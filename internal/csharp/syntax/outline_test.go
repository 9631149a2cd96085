package syntax

import (
	"fmt"
	"reflect"
	"strings"
)

// outline writes a tree as nested lists, each a node's type and its fields that are set.
// Names and types stand for themselves, and literals for their source.
func outline(n any, source string) string {
	switch n := n.(type) {
	case Type:
		return n.String()
	case *Literal:
		return source[n.Start:n.End]
	case *Name:
		if n.Alias == "" && n.TypeArgs == nil {
			return n.Name
		}
	case *Argument:
		if n.Name == "" && n.Passing == ByValue {
			return outline(n.X, source)
		}
	case *ExprStmt:
		return outline(n.X, source)
	case *Initializer:
		return n.Text()
	}
	v := reflect.ValueOf(n)
	var parts []string
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, outline(v.Index(i).Interface(), source))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case reflect.Pointer:
		parts = []string{v.Elem().Type().Name()}
		for field, value := range v.Elem().Fields() {
			switch {
			case field.Anonymous || value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0:
			case value.Kind() == reflect.Bool:
				parts = append(parts, field.Name)
			default:
				parts = append(parts, outline(value.Interface(), source))
			}
		}
		return "(" + strings.Join(parts, " ") + ")"
	}
	return fmt.Sprint(n)
}

// parseStatements parses code as the body of a method.
func parseStatements(code string) (*File, Code, *Error) {
	f := Parse("A.cs", []byte("class A { void F() {\n"+code+"\n} }"))
	body, err := f.Types[0].Members[0].(*Method).Body.Parse()
	return f, body, err
}

func parseExpr(text string) (Expr, *Error) {
	return parseWhole(wholeText[Expr](text), (*parser).expression)
}

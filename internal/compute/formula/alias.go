package formula

import "github.com/unity2data/unity2data/internal/base/value"

// fieldOf returns a member of base, whose class may be nil, by its name or by
// the one that it has in a version that is being compared with this one.
func (e *Evaluator) fieldOf(base Value, class *value.Class, name string) (Value, bool) {
	if v, ok := base.field(name); ok {
		return v, true
	}
	if field := e.project.Field(class, name); field != nil {
		return base.field(field.Name)
	}
	return Value{}, false
}

// class returns the C# class of a stored struct, or nil.
func (v Value) class() *value.Class {
	if t := v.data.Type(); t != nil {
		return t.Class
	}
	return nil
}

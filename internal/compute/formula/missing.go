package formula

// This file words what is said of a field that does not exist.

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// noField warns of a missing field. or_else drops that warning, as the field may
// be another class's, unless no class has it and it looks like one of this class's.
func (r *run) noField(class *value.Class, owner, name, hint string) Value {
	subject := name
	if class != nil {
		subject = class.FullName + "." + name
	}
	v := r.failAs(value.MissingField, subject, "%s has no field %s%s", owner, shorten(name), hint)
	if class != nil && r.isMisspelt(class, name) {
		r.typos[r.mistake(v.Reason())] = true
	}
	return v
}

func (e *Evaluator) isMisspelt(class *value.Class, name string) bool {
	return e.misspelt.Get([2]string{class.FullName, name}, func() bool {
		var names []string
		for _, field := range class.Fields {
			names = append(names, field.Name)
		}
		return class.Complete && wording.Hint(shorten(name), names) != "" &&
			!slices.ContainsFunc(e.project.Code().Classes(), func(other *value.Class) bool { return other.Field(name) != nil })
	})
}

func (r *run) missingHint(o *object, name string) string {
	if _, ok := o.Stale().Field(name); ok {
		return "; the file holds a leftover value, but the class no longer declares it"
	}
	for _, sibling := range o.Components() {
		if _, ok := r.wrap(sibling).object.stored().field(name); ok {
			return "; its component " + sibling.Type() + " has, so write component(x, " + sibling.Type() + ")." + name
		}
	}
	if o.Is("Transform") && (name == "position" || name == "rotation" || name == "scale") {
		return "; write " + name + "(x)"
	}
	return fieldHint(name, o.stored().fieldNames())
}

// owner names a value whose member is missing.
func (v Value) owner() string {
	if v.place != nil && v.place.path != "" {
		return v.place.path
	}
	return v.describe()
}

func (v Value) fieldNames() []string {
	if v.built != nil {
		return v.built.names
	}
	var names []string
	for _, m := range v.data.Members() {
		names = append(names, m.Name)
	}
	return names
}

func fieldHint(name string, names []string) string {
	if hint := wording.Hint(shorten(name), names); hint != "" || len(names) == 0 || len(names) > shownItems {
		return hint
	}
	return "; it has " + shorten(strings.Join(names, ", "))
}

// hintAmong suggests one of names, unless name is itself among them.
func hintAmong(name string, names []string) string {
	if slices.Contains(names, name) {
		return ""
	}
	return wording.Hint(shorten(name), names)
}

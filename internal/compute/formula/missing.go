package formula

// This file words what is said of a field that does not exist.

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/engine"
)

// noField warns of a missing field. or_else drops that warning, as the field may
// be another class's, unless no class has it and it looks like one of this class's.
func noField(e *env, base Value, owner, name, hint string) Value {
	subject, class := name, base.class()
	if class != nil {
		subject = class.FullName + "." + name
	}
	v := e.failAs(value.MissingField, subject, "%s has no field %s%s", owner, wording.Excerpt(name), hint)
	if class != nil && isMisspelt(e, base, name) {
		e.typos[e.mistake(v.Reason())] = true
	}
	return v
}

func isMisspelt(e *env, base Value, name string) bool {
	class := base.class()
	return e.misspelt.Get([2]string{class.FullName, name}, func() bool {
		names := memberNames(e, base)
		for _, field := range class.Fields {
			names = append(names, field.Name)
		}
		return class.Complete && wording.Hint(wording.Excerpt(name), names) != "" && !e.declaresMember(name)
	})
}

func (e *Evaluator) declaresMember(name string) bool {
	return e.declared.Get(name, func() bool { return e.game().Declares(name) })
}

// memberHint suggests a stored field, or else a member of the C#.
func memberHint(e *env, base Value, name string, stored []string) string {
	short := wording.Excerpt(name)
	if hint := wording.Hint(short, stored); hint != "" {
		return hint
	}
	return cmp.Or(wording.Hint(short, memberNames(e, base)), wording.HintOrList(name, stored))
}

func missingHint(e *env, o *engine.Object, name string) string {
	if _, ok := o.Stale().Field(name); ok {
		return "; the file holds a leftover value, but the class no longer declares it"
	}
	for _, sibling := range o.Components() {
		if _, ok := e.unity.Object(sibling).Stored().Field(name); ok {
			return "; its component " + sibling.Type() + " has, so write component(x, " + sibling.Type() + ")." + name
		}
	}
	if o.Is("Transform") && name == "scale" {
		return "; write " + name + "(x)"
	}
	return memberHint(e, ofObject(o), name, engine.FieldNames(o.Stored().Value))
}

// owner names a value whose member is missing.
func (v Value) owner() string {
	if v.place != nil && v.place.Path != "" {
		return v.place.Path
	}
	return v.describe()
}

func (v Value) fieldNames() []string {
	if v.built != nil {
		return v.built.names
	}
	return engine.FieldNames(v.data)
}

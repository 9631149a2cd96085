package diff

import (
	"github.com/unity2data/unity2data/internal/base/value"
)

// versionKey numbers the layout of an engine struct, and is no stat.
const versionKey = "serializedVersion"

// delta is one difference between two values.
type delta struct {
	path     string
	old, new *value.Value // nil on the side that lacks the member or item
	// declared is set for a member that the C# of only one side has.
	declared *value.Field
}

func (d delta) kind() Kind {
	switch {
	case d.old == nil:
		return Added
	case d.new == nil:
		return Removed
	default:
		return Changed
	}
}

// cause places a delta at its new value, or at the declaration of a member that the C# has lost.
func (d delta) cause() Cause {
	cause := causeOf(d, originOf(d.old), originOf(d.new))
	if d.declared != nil && d.new == nil {
		cause.Origin = value.Origin{File: d.declared.File, Line: d.declared.Line, Via: value.Defaulted}
	}
	return cause
}

// walker finds the differences between two values.
type walker struct {
	// engine is set within data that Unity lays out, where keys come, go and
	// change shape with its version.
	engine bool
	// plain is set for data with no classes, and so no defaults.
	plain bool
	// found receives each difference. When it is nil, the first one ends the walk.
	found func(delta)
}

func (w walker) same(a, b value.Value) bool {
	w.found = nil
	return w.values("", a, b)
}

// report, like the methods that call it, says whether to go on.
func (w walker) report(d delta) bool {
	if w.found != nil {
		w.found(d)
	}
	return w.found != nil
}

func (w walker) values(path string, a, b value.Value) bool {
	switch {
	case a.Kind() == value.Struct && b.Kind() == value.Struct && sameClass(a, b):
		if path == "" {
			a, b = withoutOdinBlock(a, b)
		}
		return w.structs(path, a, b)
	case a.Kind() == value.List && b.Kind() == value.List:
		return w.lists(path, a, b)
	case sameLeaves(a, b), w.engine && isReshaped(a, b):
		return true
	default:
		return w.report(delta{path: path, old: new(a), new: new(b)})
	}
}

// sameClass is false only for SerializeReference objects of two classes.
func sameClass(a, b value.Value) bool {
	return a.ManagedClass() == b.ManagedClass() || a.ManagedClass() == "" || b.ManagedClass() == ""
}

// isReshaped reports whether a newer Unity turned a scalar into a container, or the like.
func isReshaped(a, b value.Value) bool {
	isContainer := func(v value.Value) bool { return v.Kind() == value.Struct || v.Kind() == value.List }
	return (isContainer(a) || isContainer(b)) && a.Kind() != value.Unknown && b.Kind() != value.Unknown
}

func classOf(v value.Value) *value.Class {
	if v.Type() == nil {
		return nil
	}
	return v.Type().Class
}

func fieldOf(v value.Value, name string) *value.Field {
	if class := classOf(v); class != nil {
		return class.Field(name)
	}
	return nil
}

func isEngineStruct(v value.Value) bool {
	_, versioned := v.Field(versionKey)
	return versioned || classOf(v) != nil && classOf(v).Role == value.EngineStruct
}

func (w walker) structs(path string, a, b value.Value) bool {
	w.engine = w.engine || isEngineStruct(a) || isEngineStruct(b)
	before := a.Members()
	paired := make([]bool, len(before))
	for i, m := range b.Members() {
		at := w.counterpart(a, b, i)
		if at >= 0 {
			paired[at] = true
		}
		switch {
		case m.Name == versionKey:
		case at >= 0 && !w.values(w.below(path, m.Name), before[at].Value, m.Value):
			return false
		case at < 0 && !w.isDefault(b, m) && !w.report(delta{w.below(path, m.Name), nil, new(m.Value), fieldOf(b, m.Name)}):
			return false
		}
	}
	for i, m := range before {
		if !paired[i] && !w.engine && !w.report(delta{w.below(path, m.Name), new(m.Value), nil, fieldOf(a, m.Name)}) {
			return false
		}
	}
	return true
}

// below spares building paths that nothing will read.
func (w walker) below(path, name string) string {
	if w.found == nil {
		return ""
	}
	return value.FieldPath(path, name)
}

// counterpart returns the index in a of member i of b, or -1.
func (w walker) counterpart(a, b value.Value, i int) int {
	before, name := a.Members(), b.Members()[i].Name
	if i < len(before) && before[i].Name == name {
		return i
	}
	former := -1
	for at := range before {
		switch other := before[at].Name; {
		case other == name:
			return at
		case w.engine && currentSpelling(other) == currentSpelling(name), isFormerName(b, name, other), isFormerName(a, other, name):
			if _, kept := b.Field(other); !kept {
				former = at
			}
		}
	}
	return former
}

// isFormerName reports whether FormerlySerializedAs gives a field of owner that former name.
func isFormerName(owner value.Value, name, former string) bool {
	if field := fieldOf(owner, name); field != nil {
		for _, key := range field.FormerKeys {
			if key == former || key == "<"+former+">k__BackingField" {
				return true
			}
		}
	}
	return false
}

// currentSpelling follows the engine keys that Unity 6 renamed.
func currentSpelling(key string) string {
	switch key {
	case "m_Drag", "m_LinearDrag":
		return "m_LinearDamping"
	case "m_AngularDrag":
		return "m_AngularDamping"
	default:
		return key
	}
}

// isDefault reports whether a member that is new to owner holds what it would if it were absent.
func (w walker) isDefault(owner value.Value, m value.Member) bool {
	if w.plain {
		return false
	}
	if field := fieldOf(owner, m.Name); field != nil && !w.engine {
		return Same(field.Absent(), m.Value)
	}
	return w.engine || isBlank(m.Value)
}

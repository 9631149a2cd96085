package value

import "slices"

// Absent returns what f holds when a file has no key for it, as Unity would
// construct it. The result shares nothing, and its origin is the C#.
func (f *Field) Absent() Value { return f.absent(nil) }

// New returns a freshly constructed t: initializers apply to a class's fields,
// and everything else is zero.
func (t *Type) New() Value { return t.blank(nil, true) }

// Zero returns a t with every nested field zero, whatever its initializer.
func (t *Type) Zero() Value {
	if budget := maxZeroValues; !t.fits(nil, &budget) {
		return OfUnknown(LimitExceeded, t.Name, "a new "+t.Name+" holds too many values to build")
	}
	return t.blank(nil, false)
}

// maxZeroValues stops nested classes that each have many fields of the next.
const maxZeroValues = 100_000

// fits takes the values of a zero t from budget, and reports whether it had enough.
func (t *Type) fits(enclosing []*Class, budget *int) bool {
	if *budget--; t.Kind != Struct || t.Managed || t.Class == nil || t.Class.endsAt(enclosing) {
		return *budget >= 0
	}
	enclosing = append(enclosing, t.Class)
	return !slices.ContainsFunc(t.Class.Fields, func(f *Field) bool { return !f.Type.fits(enclosing, budget) })
}

func (f *Field) absent(enclosing []*Class) Value {
	var v Value
	if f.Initial != nil {
		v = f.Initial.Clone()
	} else {
		v = f.Type.blank(enclosing, true)
	}
	if f.File != "" {
		v.defaultOrigin(f)
	}
	return v
}

// defaultOrigin gives the field's declaration as the origin of whatever has none.
func (v *Value) defaultOrigin(f *Field) {
	if v.file == nil {
		*v = v.At(&f.File, f.Line, Defaulted)
	}
	for i := range v.members {
		v.members[i].Value.defaultOrigin(f)
	}
}

func (t *Type) blank(enclosing []*Class, initialize bool) Value {
	switch t.Kind {
	case Unknown:
		return OfUnknown(UnknownType, t.Name, "the file has no value, and the type "+t.Name+" has no source in the project")
	case Struct:
		if t.Managed || t.Class == nil {
			return Value{}
		}
		return t.blankStruct(enclosing, initialize)
	case Ref:
		return Value{}
	case Enum, List:
		return Value{kind: t.Kind, typ: t}
	default:
		return Value{kind: t.Kind}
	}
}

// maxInlineDepth is where Unity stops storing classes inside classes.
const maxInlineDepth = 10

// endsAt reports whether c, inside the given classes, is too deep to be stored.
func (c *Class) endsAt(enclosing []*Class) bool {
	return len(enclosing) >= maxInlineDepth || slices.Contains(enclosing, c)
}

func (t *Type) blankStruct(enclosing []*Class, initialize bool) Value {
	if t.Class.endsAt(enclosing) {
		return Value{}
	}
	enclosing = append(enclosing, t.Class)
	members := make([]Member, 0, len(t.Class.Fields))
	for _, f := range t.Class.Fields {
		switch {
		case f.Conditional:
		// An engine struct's initializers are part of its shape, such as serializedVersion.
		case initialize || t.Class.Role == EngineStruct:
			members = append(members, Member{Name: f.Name, Value: f.absent(enclosing)})
		default:
			members = append(members, Member{Name: f.Name, Value: f.Type.blank(enclosing, false)})
		}
	}
	return OfStruct(members).WithType(t)
}

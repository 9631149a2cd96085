package csharp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// maxInlineDepth is where Unity stops storing classes inside classes.
const maxInlineDepth = 10

// object is a class under construction.
type object struct {
	class  *instance
	slots  []*slot
	values []*value.Value // for each slot; nil until something sets it
}

// initialValues returns what each slot of class holds when Unity creates one, or nil for zero.
func (e *evaluation) initialValues(class *instance) []*value.Value {
	e.building = append(e.building, class)
	o := e.initialize(class)
	e.runConstructor(o, class, nil, 0)
	for n, v := range o.values {
		if v != nil && v.Kind() == value.None {
			o.values[n] = nil
		}
		if s := o.slots[n]; o.values[n] == nil && e.index.isVast(s.declared, s.field.Type) {
			o.values[n] = new(value.OfUnknown(value.LimitExceeded, s.declared.name, "the file has no value, and a new "+s.declared.name+" holds too many values to build"))
		}
	}
	return o.values
}

// isVast reports whether a new inline class is too large to build, as when
// each of several nested classes has many fields of the next.
func (x *Index) isVast(class *instance, t *value.Type) bool {
	if t.Kind != value.Struct || t.Managed || class.isEngine() {
		return false
	}
	if class.vast == nil {
		trial := x.newEvaluation()
		trial.blank(class, t)
		class.vast = new(trial.steps > maxSteps)
	}
	return *class.vast
}

// initialize runs the field initializers of class.
func (e *evaluation) initialize(class *instance) *object {
	o := &object{class: class, slots: e.index.slotsOf(class)}
	o.values = make([]*value.Value, len(o.slots))
	for n, s := range o.slots {
		if !slices.ContainsFunc(s.variants, func(f *fieldDecl) bool { return f.initializer != "" }) {
			continue
		}
		for _, f := range s.variants {
			result := operand{}
			if f.initializer != "" {
				result = e.evaluate(f.initializer, s.declared, contextOf(s.owner, f.owner), nil)
			}
			v := e.stored(result, s.declared, s.field.Type)
			if o.values[n] != nil && !value.Equal(v, *o.values[n]) {
				o.values[n] = new(dependsOnSymbols(f.name))
				break
			}
			o.values[n] = &v
		}
	}
	return o
}

// stored returns what Unity keeps when a field or element of type t holds o.
func (e *evaluation) stored(o operand, declared *instance, t *value.Type) value.Value {
	switch {
	case !o.known():
		return o.Value
	case o.Kind() == value.None:
		return e.blank(declared, t).From(o.Value)
	case t.Kind == value.Unknown:
		return value.OfUnknown(value.UnknownType, t.Name, "the file has no value, and the type "+t.Name+" is not known")
	case t.Managed && o.Kind() == value.Struct:
		return o.AsManaged(o.Type().Class.Name)
	case t.Managed || t.Kind != o.Kind() && !o.IsNumber() || t.Kind == value.Struct && o.typ != declared:
		return value.OfUnknown(value.RunTime, t.Name, "the C# initializer is not of the field's own type "+t.Name)
	case t.Kind != value.List:
		return o.Value
	}
	items := slices.Clone(o.Members())
	for n, item := range items {
		items[n].Value = e.stored(operand{item.Value, e.index.classOfValue(item.Value, declared.args[0])}, declared.args[0], t.Elem)
	}
	return o.WithMembers(items).WithType(t)
}

// classOfValue returns declared, unless v is an object of another class.
func (x *Index) classOfValue(v value.Value, declared *instance) *instance {
	if v.Kind() == value.Struct && v.Type().Class != declared.class {
		return nil
	}
	return declared
}

// blank returns what Unity makes of null or an unset field: it has no null for
// strings, lists or inline classes.
func (e *evaluation) blank(declared *instance, t *value.Type) value.Value {
	if !e.spend(1) {
		return value.OfUnknown(value.LimitExceeded, "", "the C# initializer takes too many steps to evaluate")
	}
	if t.Kind != value.Struct || t.Managed {
		return t.Zero()
	}
	if slices.Contains(e.building, declared) || len(e.building) >= maxInlineDepth {
		return value.Value{}
	}
	return e.construct(declared, nil, nil).Value
}

// construct evaluates new class(args), calling customize before the object is sealed.
func (e *evaluation) construct(class *instance, args []argument, customize func(*object) bool) operand {
	if e.depth++; len(e.building) > 2*maxInlineDepth || !e.spend(len(e.index.slotsOf(class))) {
		e.depth--
		return failed()
	}
	e.building = append(e.building, class)
	defer func() { e.building, e.depth = e.building[:len(e.building)-1], e.depth-1 }()
	o := e.initialize(class)
	if !e.runConstructor(o, class, args, 0) && len(args) > 0 || customize != nil && !customize(o) {
		return failed()
	}
	members := make([]value.Member, 0, len(o.slots))
	for n, s := range o.slots {
		switch {
		case s.field.Conditional:
		case o.values[n] != nil:
			members = append(members, value.Member{Name: s.field.Name, Value: *o.values[n]})
		default:
			members = append(members, value.Member{Name: s.field.Name, Value: e.blank(s.declared, s.field.Type)})
		}
	}
	return operand{value.OfStruct(members).WithType(e.index.inlineType(class)), class}
}

func (o *object) slotNamed(name string) int {
	return slices.IndexFunc(o.slots, func(s *slot) bool { return s.field.Name == name })
}

// forget makes the slots that match unknown.
func (o *object) forget(matches func(*slot) bool) {
	for n, s := range o.slots {
		if matches(s) && s.field.Name != "serializedVersion" {
			o.values[n] = new(value.OfUnknown(value.RunTime, o.class.name+"."+s.field.Name, "a constructor of "+o.class.name+" may set "+s.field.Name+
				", and cannot be evaluated without running the game"))
		}
	}
}

func everySlot(*slot) bool { return true }

// holdsData reports whether name is a field or auto-property of class, so that
// assigning to it runs no other code.
func (x *Index) holdsData(class *instance, name string) bool {
	return slices.ContainsFunc(x.lineage(class), func(c *instance) bool {
		return c.form == declaredForm && c.entity.members[name] != nil
	})
}

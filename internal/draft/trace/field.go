package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// Place is a field of an object.
type Place struct {
	Object *Object
	Field  *types.Field
}

// Places returns the fields that a Field term may be.
func (t *Tracer) Places(term *summary.Term, frame *Frame) []Place {
	if term.X == nil {
		return []Place{{t.anyOf(term.Field.Owner), term.Field}}
	}
	var places []Place
	for _, o := range t.ObjectsOf(term.X, frame, term.Field.Owner) {
		places = append(places, Place{o, term.Field})
	}
	return places
}

func (t *Tracer) member(term *summary.Term, frame *Frame) *Value {
	var v *Value
	for _, place := range t.Places(term, frame) {
		v = Either(v, t.Field(place))
	}
	if v == nil {
		return Unresolved(term.Field.String()+" is read from nothing", Varies)
	} else if term.X == nil {
		return v
	}
	// The receiver's own formula may say more than its object's does: which level it is.
	receiver := t.Value(term.X, frame).Settled()
	if receiver.Has(Varies|Replaced) && len(receiver.Objects) == 1 && receiver.Objects[0].Inline {
		v = v.with(Replaced)
	}
	if receiver.Has(Opaque) && v.Kind == Unknown && !isUnityObject(term.Field.Owner) {
		return Unresolved(receiver.Why, Opaque|v.Flags&Own) // the doubt is over which object it is
	} else if len(receiver.Objects) != 1 || v.Kind != Unknown && !receiver.Has(Tiered) && len(receiver.Names) == 0 && receiver.Levels == "" {
		return v
	}
	reached := *v
	reached.Flags |= receiver.Flags & Tiered
	reached.Names = union(v.Names, receiver.Names)
	if receiver.Levels != "" && receiver.Objects[0].Formula != "" {
		reached.Levels, reached.Formula = receiver.Levels, strings.ReplaceAll(v.Formula, receiver.Objects[0].Formula, receiver.Formula)
	}
	return &reached
}

// Field returns what a field holds once the game has set it up.
func (t *Tracer) Field(at Place) *Value {
	if known := t.fields[at]; known != nil {
		return known
	} else if sofar := t.pending[at]; sofar != nil {
		t.guesses++
		if sofar.asRead == nil {
			sofar.asRead = sofar.value.named(at.Field.Name)
			sofar.asRead.Flags |= Varies
		}
		return sofar.asRead
	}
	guesses := t.guesses
	v := *t.workOut(at)
	v.Name, v.Names = at.Field.Name, union(v.Names, []string{at.Field.Name})
	if v.IsForeign() && isPlain(at.Field.Type) {
		v.standFor(&at.Field.Symbol)
	}
	if t.fields[at] = &v; guesses != t.guesses {
		t.doubts = append(t.doubts, func() { delete(t.fields, at) })
	}
	return &v
}

// draft is the value so far of a field whose writes depend on the field itself.
type draft struct {
	value  *Value
	asRead *Value // nil until it is read
	doubts int    // how many there were when it got the value
}

// revise gives a field that is being worked out a new value, and forgets what came of a different one.
func (t *Tracer) revise(at Place, v *Value) {
	if old := t.pending[at]; old != nil && old.asRead != nil && !old.value.Equals(v) && (old.value.Kind != Unknown || v.Kind != Unknown) {
		t.forget(old.doubts)
	}
	t.pending[at] = &draft{value: v, doubts: len(t.doubts)}
}

func (t *Tracer) workOut(at Place) *Value {
	switch {
	case t.Code.IsTimer(at.Field):
		return Unresolved(at.Field.String()+" counts time", Varies)
	case (!at.Object.IsPart || t.Root.Inline && at.Object == t.Root.Holder) && derives(t.Root.Type, at.Field.Type) && at.Field.Type.Kind != types.Interface:
		return valueOf(t.Root) // the weapon that a wielder has in hand
	}
	if writers := t.Code.Writers(at.Field); at.Object.IsOutside() && len(writers) > 0 && at.Field.Type.Kind != types.Bool && !t.isFed(at.Field) {
		return t.foreign(at.Field, "the game sets "+at.Field.String()+" as it runs", Varies)
	}
	v := t.initial(at)
	if kind := at.Field.Type.Kind; !at.Object.IsPart && (kind == types.Bool || kind == types.Enum) && len(t.Code.Writers(at.Field)) > 0 {
		return v.with(Varies) // the state of the rest of the game is not worth following
	} else if len(t.Code.Writers(at.Field)) == 0 {
		return v
	}
	t.revise(at, v)
	v = t.afterWrites(at, v)
	t.revise(at, v)
	delete(t.pending, at)
	return v
}

func (t *Tracer) ownership(o *Object) Flags {
	if o.IsPart {
		return Own
	}
	return Outer
}

// initial returns what a field holds before any code but its initializer has run.
func (t *Tracer) initial(at Place) *Value {
	o, f := at.Object, at.Field
	if stored, ok := o.Fields().Field(f.Name); ok && !f.Static {
		v := t.read(stored, Member(o.Formula, f.Name), o)
		if v.Flags |= t.ownership(o); v.Kind == Number {
			v.Sources = []*Object{o}
		}
		return v
	} else if o.IsOutside() && !f.Static && isUnityObject(o.Type) {
		if v := t.everywhere(at); v != nil {
			return v
		}
	} else if o.IsOutside() && !f.Static && o.Type.Attributes().Find("Serializable") != nil {
		return t.foreign(f, "it depends on which "+o.Type.Name+" the game uses", 0)
	}
	var v Value
	switch first := t.Code.Initializer(f); {
	case first != nil:
		v = *t.Value(first, &Frame{Func: &summary.Func{Method: &types.Method{}}, This: o})
		if v.Kind == Number && isUnityObject(o.Type) && o.IsPart {
			v.Sources = []*Object{o}
		}
	case isPlain(f.Type):
		v = *Literal(0)
	case behaviour.IsVector(f.Type) || f.Type.Kind == types.Struct:
		v = *Unresolved(f.String()+" is set as the game runs", Varies)
	default:
		v = Value{Kind: Null, Formula: "none", Flags: Varies}
	}
	if f.Static && (f.ReadOnly || len(t.Code.Writers(f)) == 0) {
		return v.WithCalls([]string{Member("static("+strconv.Quote(f.Owner.Name)+")", f.Name)})
	}
	if v.Flags |= t.ownership(o); o.Stored != nil && v.Kind == Number {
		return v.WithCalls([]string{Member(o.Formula, f.Name)})
	}
	return &v
}

// Writes returns the ways in which a field of an object is written.
func (t *Tracer) Writes(at Place) []Event {
	events, ok := t.writes[at]
	if !ok {
		events = t.landing(at, t.possibleWrites(at))
		t.writes[at] = events
	}
	return events
}

// possibleWrites returns the writes to a field, on whichever object. Finding them takes no values.
func (t *Tracer) possibleWrites(at Place) []Event {
	var events []Event
	for _, write := range t.Code.Writers(at.Field) {
		var frames []*Frame
		switch owner := write.Func.Method.Owner; {
		case t.isInitializer(write):
		case write.Term.X == nil || write.Term.X.Kind != summary.This:
			frames = t.Frames(write.Func)
		case derives(at.Object.Type, owner):
			frames = t.framesOn(write.Func, at.Object)
		case at.Object.IsOutside() && derives(owner, at.Object.Type):
			frames = t.framesOn(write.Func, t.anyOf(owner))
		}
		for _, frame := range frames {
			events = append(events, Event{write, frame})
		}
	}
	t.steps += len(events)
	return events
}

// landing keeps the writes that happen, and to that object.
func (t *Tracer) landing(at Place, writes []Event) []Event {
	return slices.DeleteFunc(slices.Clone(writes), func(w Event) bool {
		isOnThis := w.Term.X != nil && w.Term.X.Kind == summary.This
		return !isOnThis && !slices.ContainsFunc(t.Places(w.Term, w.Frame), func(p Place) bool { return p.Object.mayBe(at.Object) }) || !t.Live(w)
	})
}

// isInitializer reports whether a write is only the field's initializer, which a constructor runs first.
func (t *Tracer) isInitializer(write *summary.Effect) bool {
	field := write.Written()
	return write.Func.Method.Kind == types.Constructor && field.Init != nil && write.Func.Method.Owner == field.Owner &&
		!slices.ContainsFunc(write.Func.Effects[:write.Order], func(e *summary.Effect) bool { return e.Written() == field })
}

// Traits returns formulas for the switches that the code has read and for the classes of the parts: what tells records of one class apart.
func (t *Tracer) Traits() []string {
	var traits []string
	for at, v := range t.fields {
		if kind := at.Field.Type.Kind; (kind == types.Bool || kind == types.Enum) && at.Object.IsPart && v.Formula == Member(at.Object.Formula, at.Field.Name) {
			traits = append(traits, v.Formula)
		}
	}
	for _, part := range t.Parts {
		if part.Holder != nil && part.Stored.GameObject() == nil && (!part.Inline || part.Fields().ManagedClass() != "") {
			traits = append(traits, "type("+part.Formula+")")
		}
	}
	return traits
}

// forget drops what was remembered in doubt, but for the first few.
func (t *Tracer) forget(kept int) {
	kept = min(kept, len(t.doubts))
	for _, forget := range t.doubts[kept:] {
		forget()
	}
	t.doubts = t.doubts[:kept]
}

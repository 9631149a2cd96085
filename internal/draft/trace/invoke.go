package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// ObjectsOf returns the objects of a class that a term may be.
func (t *Tracer) ObjectsOf(term *summary.Term, frame *Frame, class *types.Type) []*Object {
	if declared := term.Type; derives(declared, class) {
		class = declared
	}
	switch v := t.Value(term, frame).Settled(); {
	case v.Kind == Null && !v.Has(Varies|Outer) && v.Formula == "none":
		return nil
	case v.Kind != Objects:
		// If the record has objects of the declared type, it is one of those, whether or not any is of the class.
		if declared := term.Type; declared != class && derives(class, declared) && !t.Of(declared)[0].IsOutside() && !t.Code.IsVictim(class) {
			return slices.DeleteFunc(slices.Clone(t.Of(declared)), func(o *Object) bool { return !derives(o.Type, class) })
		}
		return t.Of(class)
	default:
		var found []*Object
		for _, o := range v.Objects {
			if derives(o.Type, class) {
				found = append(found, o)
			} else if o.IsOutside() && derives(class, o.Type) {
				found = append(found, t.anyOf(class))
			}
		}
		return found
	}
}

func (t *Tracer) call(term *summary.Term, frame *Frame) *Value {
	if prefab := behaviour.Spawned(term); prefab != nil {
		return t.copyOf(prefab, term, frame)
	}
	var v *Value
	frames := t.Enter(term, frame)
	if term.Type.Kind == types.Bool && !slices.ContainsFunc(frames, func(inner *Frame) bool { return inner.This.IsPart || term.X != nil && term.X.Kind == summary.This }) {
		return Unresolved("it depends on "+term.Method.String(), Outer|Varies)
	}
	for _, inner := range frames {
		if inner.Func.Result != nil && !frame.isIn(inner.Func) {
			v = Either(v, t.result(inner))
		}
	}
	if v == nil {
		v = Unresolved(term.Method.String()+" cannot be followed", Outer)
	}
	if v.Kind == Unknown && len(frames) > 0 && term.X != nil && !isUnityObject(term.Method.Owner) && t.Value(term.X, frame).Has(Opaque) {
		v = Unresolved(v.Why, Opaque|v.Flags&Own)
	}
	calls := t.callsOf(term, frame, frames)
	if v.Kind == Unknown && v.Has(Opaque) && !v.Has(Contested|Random) && term.Type.Kind.IsNumeric() && len(frames) == 1 && frames[0].This.IsPart {
		v = t.leftToInterpreter(v, calls, term.Name, frames[0].This)
	}
	if v.Kind == Number && v.Has(Computed) {
		v = v.WithCalls(calls)
	}
	if v = v.withName(term.Name); v.IsForeign() && isPlain(term.Type) {
		v.standFor(&term.Method.Symbol)
	}
	return v
}

func (v *Value) withName(name string) *Value {
	if v.Name == "" {
		return v.named(name)
	}
	known := v.named(name)
	known.Name = v.Name
	return known
}

// standFor notes, in the new value v from outside, the member that a recipe would give in its place.
func (v *Value) standFor(member *types.Symbol) {
	v.Givens, v.bases = []Given{{Member: member.String()}}, nil
}

func (frame *Frame) isIn(f *summary.Func) bool {
	for ; frame != nil && frame.Call == nil && frame.Parent != nil; frame = frame.Parent {
		if frame.Func == f {
			return true
		}
	}
	return false
}

func isPlain(t *types.Type) bool {
	return t.Kind.IsNumeric() || t.Kind == types.Bool || t.Kind == types.Enum
}

// Enter returns the frames that a call opens.
func (t *Tracer) Enter(call *summary.Term, frame *Frame) []*Frame {
	frames, ok := frame.entered[call]
	if !ok {
		guesses := t.guesses
		if frames = t.enter(call, frame); guesses != t.guesses {
			t.doubts = append(t.doubts, func() { delete(frame.entered, call) })
		}
		if frame.entered == nil {
			frame.entered = map[*summary.Term][]*Frame{}
		}
		frame.entered[call] = frames
	}
	return frames
}

func (t *Tracer) enter(call *summary.Term, frame *Frame) []*Frame {
	const maxTargets = 6
	var frames []*Frame
	open := func(f *summary.Func, this *Object, self *Value) {
		if f != nil && len(frames) < maxTargets {
			frames = append(frames, &Frame{Func: f, This: this, Parent: frame, via: call, self: self, depth: frame.depth + 1})
		}
	}
	if call.X == nil {
		open(t.Code.Func(call.Method), t.anyOf(call.Method.Owner), nil)
		return frames
	}
	receiver := t.Value(call.X, frame).Settled()
	for _, this := range t.ObjectsOf(call.X, frame, call.Method.Owner) {
		self := receiver
		if len(receiver.Objects) != 1 || receiver.Objects[0] != this {
			self = nil
		}
		switch {
		case call.Base || !call.Method.Virtual:
			open(t.Code.Func(call.Method), this, self)
		case !this.IsOutside():
			open(t.Code.Func(this.Type.Implementation(call.Method)), this, self)
		default:
			for _, f := range t.Code.Targets(call.Method, false) {
				open(f, t.anyOf(f.Method.Owner), nil)
			}
		}
	}
	return frames
}

// result returns what a call gives. A creature's stat that takes long to work out is its own, and no weapon's.
func (t *Tracer) result(call *Frame) *Value {
	if call.This.IsPart || t.limit > 0 || !t.Code.IsVictim(call.This.Type) {
		return t.Value(call.Func.Result, call)
	}
	return t.within(maxCreatureSteps, call.Func.Result, call)
}

// within returns a term's value if a few steps give it, and otherwise an unknown from outside the record.
func (t *Tracer) within(steps int, term *summary.Term, frame *Frame) *Value {
	doubts, outer := len(t.doubts), t.limit
	t.limit = t.steps + steps
	v := t.Value(term, frame)
	if t.steps > t.limit {
		t.forget(doubts)
		v = Unresolved("it depends on the state of play", Outer|Varies)
		frame.values.set(term, v)
	}
	t.limit = outer
	return v
}

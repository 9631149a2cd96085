package trace

import (
	"math"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// The bounds on one record's work.
const (
	maxSteps         = 40_000
	maxGuardSteps    = 300
	maxCreatureSteps = 600
	maxDepth         = 150
)

// Value returns what a term comes to in a frame.
func (t *Tracer) Value(term *summary.Term, frame *Frame) *Value {
	if known := frame.values.get(term); known != nil {
		return known
	} else if t.steps++; t.Exhausted() || t.depth > maxDepth || t.limit > 0 && t.steps > t.limit {
		t.guesses++
		return t.givenUp
	}
	guesses := t.guesses
	t.depth++
	v := t.evaluate(term, frame)
	t.depth--
	if frame.values.set(term, v); guesses != t.guesses {
		t.doubts = append(t.doubts, func() { frame.values.set(term, nil) })
	}
	return v
}

func (t *Tracer) evaluate(term *summary.Term, frame *Frame) *Value {
	if behaviour.IsFrameTime(term) {
		return &Value{Kind: Number, Number: 1, Formula: "1", Frames: 1, Name: term.Bare().Name}
	} else if behaviour.IsClock(term) {
		return Unresolved("it depends on the clock", Varies)
	}
	switch term.Kind {
	case summary.Number:
		return t.constant(term, frame)
	case summary.Text:
		return &Value{Kind: Text, Text: term.Name, Formula: strconv.Quote(term.Name)}
	case summary.Null:
		return &Value{Kind: Null, Formula: "none"}
	case summary.This:
		if frame.self != nil {
			return frame.self
		}
		return valueOf(frame.This)
	case summary.Param:
		return t.parameter(term, frame)
	case summary.Field:
		return t.member(term, frame)
	case summary.Call:
		return t.call(term, frame)
	case summary.Engine:
		return t.engine(term, frame)
	case summary.New:
		return t.construct(term, frame)
	case summary.Item:
		return t.itemOf(term, frame)
	case summary.Operator:
		return t.operate(term, frame)
	case summary.Choice:
		return t.choose(term, frame)
	case summary.Convert:
		return t.convert(term, frame)
	case summary.Is:
		return t.isOfClass(term, frame)
	case summary.Counter:
		// A variable that each turn sets anew has that value from the second turn on.
		if term.Next != nil && !term.Next.Contains(func(part *summary.Term) bool { return part == term }) {
			return t.Value(term.Next, frame)
		}
		return Unresolved("it changes in a loop", Varies)
	case summary.Repeated:
		return undecided(Unresolved("it is added up in a loop", Opaque), t.start(term, frame))
	}
	return Unresolved("it comes from code that init cannot follow", Outer|Opaque)
}

// start returns the value that a loop's variable had before the loop.
func (t *Tracer) start(repeated *summary.Term, frame *Frame) *Value {
	first := Unresolved("", 0)
	repeated.Walk(func(part *summary.Term) bool {
		if part.Kind == summary.Counter && part.Local == repeated.Local {
			first = t.Value(part.X, frame)
		}
		return part.Kind != summary.Counter
	})
	return first
}

// valueOf returns the same value for as long as the object stays in or out of the record.
func valueOf(o *Object) *Value {
	flags := Outer
	if o.IsPart {
		flags = 0
	}
	if o.value == nil || o.value.Flags != flags {
		o.value = &Value{Kind: Objects, Objects: []*Object{o}, Formula: o.Formula, Flags: flags}
	}
	return o.value
}

func (t *Tracer) constant(term *summary.Term, frame *Frame) *Value {
	v := Literal(term.Number)
	switch named := term.Field; {
	case term.Type.Kind == types.Bool:
		return truth(term.Number != 0)
	case term.Type.Kind == types.Enum:
		v.Flags = 0
	case named != nil && !named.Owner.Library:
		v.Name, v.Names = named.Name, []string{named.Name}
		v.Calls = []string{"constant(" + strconv.Quote(named.Owner.Name+"."+named.Name) + ")"}
		if frame.This.IsPart {
			v.Flags |= Own
		}
	}
	return v
}

func (t *Tracer) parameter(term *summary.Term, frame *Frame) *Value {
	if frame.Parent == nil || frame.via.Kind == summary.Engine || term.Index >= len(frame.via.Args) {
		v := Unresolved(frame.Func.Method.String()+" is given it from outside the code", Outer|Varies)
		v.Name, v.Names = term.Name, []string{term.Name}
		return v
	}
	v := t.Value(frame.via.Args[term.Index], frame.Parent)
	if v.Kind == Number && v.Has(Computed) && frame.Call != nil && (len(v.Calls) == 0 || frame.via.Args[term.Index].Bare().Kind == summary.Operator) {
		v = v.WithCalls(Passed(Event{frame.Call, frame.Parent}, term.Index))
	}
	if v.Name == "" || words.English(term.Name).Any(words.Levels) {
		v = v.named(term.Name)
	}
	return v
}

func (v *Value) named(name string) *Value {
	renamed := *v
	renamed.Name, renamed.Names = name, union(v.Names, []string{name})
	return &renamed
}

func (t *Tracer) construct(term *summary.Term, frame *Frame) *Value {
	if seconds := behaviour.Pause(term); seconds != nil {
		return t.pause(seconds, frame)
	} else if behaviour.IsVector(term.Type) {
		return t.vector(term, frame)
	}
	i := slices.IndexFunc(frame.Func.Effects, func(e *summary.Effect) bool { return e.Kind == summary.Calls && e.Term == term })
	if term.Type.Library || term.Type.Kind == types.Missing || i < 0 {
		return &Value{Why: "it is made as the game runs", Flags: Varies, fresh: len(term.Args) == 0}
	}
	return valueOf(t.madeBy(Event{frame.Func.Effects[i], frame}))
}

func (t *Tracer) pause(seconds *summary.Term, frame *Frame) *Value {
	v := *t.Value(seconds, frame).Settled()
	v.IsPause = true
	return &v
}

func (t *Tracer) convert(term *summary.Term, frame *Frame) *Value {
	v := t.Value(term.X, frame)
	switch {
	case term.Truncates() && v.Settled().Kind == Number:
		return truncated(v.Settled())
	case v.Kind == Objects && !term.Type.Library && term.Type.Kind != types.TypeParam && term.Type.Kind != types.Missing &&
		!slices.ContainsFunc(v.Objects, func(o *Object) bool { return o.IsOutside() || derives(o.Type, term.Type) }):
		return (&Value{Kind: Null, Formula: "none"}).from(v)
	case v.Kind == Number && term.X.Type.Kind == types.Enum && term.Type.Kind.IsNumeric() && v.Has(Own):
		return Function("int", v.Number, v)
	}
	return v
}

// truncated drops a fraction as C# does, which has rounded to 32 bits by then.
func truncated(v *Value) *Value {
	if whole := math.Round(v.Number); whole != v.Number && Near(v.Number, whole) {
		return Function("round", whole, v)
	}
	return Function("int", math.Trunc(v.Number), v)
}

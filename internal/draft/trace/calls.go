package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// WithCalls returns v with further ways to have the C# compute it, which come before those that it has.
func (v *Value) WithCalls(calls []string) *Value {
	if len(calls) == 0 || v.Has(Handed) {
		return v
	}
	lifted := *v
	// The innermost calls are the likeliest to work, so some of those always stay.
	kept := v.Calls[max(0, len(v.Calls)-maxCalls/2):]
	lifted.Calls = union(calls[:min(len(calls), maxCalls-len(kept))], kept)
	return &lifted
}

// callsOf returns the formulas that make a call as the code does.
func (t *Tracer) callsOf(call *summary.Term, frame *Frame, opened []*Frame) []string {
	if len(opened) != 1 || !isPlain(call.Type) || call.Base {
		return nil
	}
	member := Member("", call.Name)
	if call.Method.Kind == types.Conversion {
		return nil
	}
	if call.Method.Kind != types.Getter {
		member += "(%s)"
	} else if len(call.Args) > 0 {
		return nil
	}
	var receivers []string
	if this := opened[0].This; call.X == nil {
		receivers = []string{"static(" + strconv.Quote(call.Method.Owner.Name) + ")"}
	} else if self := opened[0].self; this.Stored != nil && self != nil && self.Levels != "" {
		receivers = []string{self.Formula}
	} else {
		receivers = this.receivers()
	}
	var calls []string
	for _, args := range t.arguments(call, frame) {
		for _, receiver := range receivers {
			calls = append(calls, receiver+strings.Replace(member, "%s", args, 1))
		}
	}
	return calls
}

// receivers returns the formulas for an object as it is stored, and once it has started.
func (o *Object) receivers() []string {
	if o.Stored == nil {
		return nil
	} else if o.Inline || o.Stored.GameObject() == nil {
		return []string{o.Formula}
	}
	return []string{o.Formula, "started(" + o.Formula + ")"}
}

// arguments returns the ways to write a call's arguments: two if one is a level that may count from 0 or from 1.
func (t *Tracer) arguments(call *summary.Term, frame *Frame) []string {
	ways := [2][]string{}
	for i, arg := range call.Args {
		v := t.Value(arg, frame)
		if i < len(call.Method.Params) && v.named(call.Method.Params[i].Name).isLevel() || v.isLevel() {
			first, second := levelFromOne, levelFromZero
			if !t.countsFromOne(call, i) && v.Kind == Number && v.Number == 0 {
				first, second = second, first
			}
			ways[0], ways[1] = append(ways[0], first), append(ways[1], second)
			continue
		} else if v.Kind == Unknown || v.Formula == "" || v.Frames != 0 {
			return nil
		}
		ways[0], ways[1] = append(ways[0], v.Formula), append(ways[1], v.Formula)
	}
	return slices.Compact([]string{strings.Join(ways[0], ", "), strings.Join(ways[1], ", ")})
}

// leftToInterpreter returns an unknown that, when a stat needs it, is what the first of some calls that works gives.
func (t *Tracer) leftToInterpreter(unknown *Value, calls []string, name string, this *Object) *Value {
	v := *unknown
	v.later = func() *Value {
		if t.inGuard {
			return nil
		}
		for _, call := range slices.Backward(calls) {
			if result := t.Compute(call); result.IsNumber() {
				ran := t.read(result, call, nil).named(name)
				ran.Flags, ran.Sources = Own|Varies, []*Object{this}
				return ran
			}
		}
		return unknown.Settled()
	}
	return &v
}

// entries returns the calls from which the interpreter may reach an event, the nearest first.
func entries(e Event) []string {
	const maxEntries = 3
	var calls []string
	for link := range e.Chain() {
		if m := link.Func.Method; m.Kind == types.Ordinary && isPlainName(m.Name) && len(calls) < maxEntries {
			for _, receiver := range link.Frame.This.receivers() {
				calls = append(calls, receiver+"."+m.Name+"()")
			}
		}
	}
	return calls
}

// Passed returns the formulas for an argument of the call that an event makes.
func Passed(call Event, position int) []string {
	name := call.Term.Name
	if call.Term.Kind == summary.Call && call.Term.Method.Kind == types.Setter {
		return probes(call, "assigned", strconv.Quote(call.Term.Method.Property.Name))
	} else if position > 0 {
		return probes(call, "passed", strconv.Quote(name)+", "+strconv.Itoa(position))
	}
	return probes(call, "passed", strconv.Quote(name))
}

// Assigned returns the formulas for what an event writes.
func Assigned(write Event) []string { return probes(write, "assigned", strconv.Quote(write.Term.Name)) }

func probes(e Event, function, what string) []string {
	var formulas []string
	for _, entry := range entries(e) {
		formulas = append(formulas, function+"("+entry+", "+what+")")
	}
	return formulas
}

// At returns v as the value of a term at an event, which joins its evidence and may offer a call for it.
func (v *Value) At(e Event, term *summary.Term) *Value {
	seen := *v
	seen.Evidence = union([]*summary.Effect{e.Effect}, v.Evidence)
	if term == nil || v.Kind != Number || !v.Has(Computed) || v.Frames != 0 {
		return &seen
	}
	var calls []string
	position := slices.IndexFunc(e.Term.Args, func(arg *summary.Term) bool { return arg.Bare() == term.Bare() })
	switch bare := term.Bare(); {
	case (bare.Kind == summary.Call || bare.Kind == summary.Field || bare.Kind == summary.Param) && len(v.Calls) > 0 && !term.Truncates():
	case e.Kind == summary.Calls && position >= 0:
		calls = Passed(e, position)
	case e.Kind == summary.Writes && e.Value.Contains(behaviour.IsClock):
		calls, seen.Givens = Assigned(e), union(v.Givens, []Given{clockOf(e.Value)})
	case e.Kind == summary.Writes && e.Value.Bare() == bare:
		calls = Assigned(e)
	case term.Local != "":
		calls = probes(e, "assigned", strconv.Quote(term.Local))
	}
	if behaviour.IsVector(term.Type) {
		return &seen // its direction is not known, and so neither is it
	}
	return seen.WithCalls(calls)
}

// AtPause is At for the WaitForSeconds that an event yields.
func (v *Value) AtPause(yield Event) *Value {
	made := yield.Term.Bare()
	for _, e := range yield.Func.Effects[:yield.Order] {
		if e.Term == made && len(made.Args) > 0 {
			return v.At(Event{e, yield.Frame}, made.Args[0])
		}
	}
	return v.At(yield, nil)
}

// clockOf returns the entry that makes a deadline its own length.
func clockOf(deadline *summary.Term) Given {
	var given Given
	deadline.Walk(func(t *summary.Term) bool {
		if t.Kind == summary.Call && behaviour.IsClock(t) {
			given = Given{t.Method.String(), "0"}
		} else if t.Kind == summary.Engine && behaviour.IsClock(t) {
			given = Given{t.Owner + "." + t.Name, "0"}
		}
		return true
	})
	return given
}

// countsFromOne reports whether a method takes 1 from a parameter.
func (t *Tracer) countsFromOne(call *summary.Term, param int) bool {
	f := t.Code.Func(call.Method)
	return f != nil && f.Result.Contains(func(part *summary.Term) bool {
		return part.IsOp(ir.Subtract) && part.Args[0].Bare().Kind == summary.Param && part.Args[0].Bare().Index == param && part.Args[1].Bare().Number == 1
	})
}

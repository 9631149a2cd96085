package formula

// This file runs the game's C#, and turns its values into a formula's.

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/host"
)

const (
	callSteps = 20 // the least price of a call of C#
	// codePerStep is how many of the interpreter's steps count as one, so that a call that reaches its own limit stays within the formula's.
	codePerStep = 10
)

// perform makes a request, or watches it if there is a probe.
func perform(e *env, at moment, request interp.Request, probe *interp.Probe) Value {
	if !e.Spend(callSteps) {
		return e.stopped()
	}
	request.State = at.state
	var result interp.Result
	if machine := at.code().Machine; probe != nil {
		result = machine.Observe(request, *probe)
	} else {
		result = machine.Run(request)
	}
	e.Spend(result.Steps / codePerStep)
	e.cite(at.Session, result.Evidence.Sources)
	if at.state = result.State; e.sequence != nil && probe == nil {
		*e.sequence = at
	}
	if why := result.Failure; why != nil && why.Code == interp.NotReached {
		return e.failAs(why.Why().Code, why.Subject, "%s", why.Text())
	}
	v := fromCode(e, at, result.Value, 0)
	v.ran = result.Failure == nil
	return v
}

// cite records what a C# value rests on.
func (e *env) cite(s *Session, sources []*interp.Source) {
	e.calledCode = true
	for _, key := range s.code().Record(&e.inputs, sources) {
		if !slices.Contains(e.givenUsed, key) {
			e.givenUsed = append(e.givenUsed, key)
		}
	}
}

// deepestList stops a collection that holds itself.
const deepestList = 16

func fromCode(e *env, at moment, v interp.Value, depth int) Value {
	game := at.code()
	if data, ok := game.Data(game.Unboxed(at.state, v)); ok {
		converted := FromData(data).expecting(kindOfType(v.Type))
		if depth > 0 { // an item is cited when it is used
			converted.live = &live{session: at.Session, state: at.state, value: v}
		}
		return converted
	}
	converted := Value{kind: kind.Struct, data: value.OfStruct(nil).AsManaged(v.Type.Name)}
	stored, imported := host.Referent(v.Object())
	switch {
	case stored != nil:
		converted = ofObject(stored)
	case imported != nil:
		converted = FromData(value.OfRef(imported))
	case v.Type.Is("UnityEngine.AnimationCurve"):
		converted = FromData(game.Curve(at.state, v))
	case isSequence(v) && depth < deepestList:
		items, why := game.Machine.Items(at.state, v)
		if why != nil {
			return FromData(why.Why().Value()).expecting(kind.List)
		}
		converted = e.generate(len(items), func(i int) Value { return fromCode(e, at, items[i], depth+1) })
	}
	converted.live = &live{session: at.Session, state: at.state, value: v}
	return converted
}

// isSequence reports whether v is better shown as a list than as an object with members.
func isSequence(v interp.Value) bool {
	t := v.Type
	if t.Kind == types.Array {
		return true
	}
	enumerable := t.Universe().Library("System.Collections.IEnumerable")
	return t.Library && t.AssignableTo(enumerable) && !t.DerivesFrom("UnityEngine.Object") && !strings.HasSuffix(t.Name, "Dictionary")
}

// kindOfType returns the kind that a C# type's values have, where that is plain.
func kindOfType(t *types.Type) kind.Kind {
	switch {
	case t == nil:
		return kind.None
	case t.Kind == types.Bool:
		return kind.Bool
	case t.Kind == types.String || t.Kind == types.Char:
		return kind.String
	case t.Kind.IsInteger():
		return kind.Int
	case t.Kind.IsNumeric():
		return kind.Float
	case t.Library && t.Namespace == "UnityEngine":
		return engineKinds()[t.Name]
	default:
		return kind.None
	}
}

package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// engine returns the value of a member of Unity or .NET.
func (t *Tracer) engine(term *summary.Term, frame *Frame) *Value {
	if prefab := behaviour.Spawned(term); prefab != nil {
		return t.copyOf(prefab, term, frame)
	} else if seconds := behaviour.Pause(term); seconds != nil {
		return t.pause(seconds, frame)
	}
	var v *Value
	switch {
	case strings.Contains(term.Owner, "Random") && !behaviour.IsVector(term.Type):
		v = t.roll(term, frame)
	case term.Owner == "Mathf" || term.Owner == "Math" || term.Owner == "MathF":
		v = t.maths(term, frame)
	case behaviour.IsVector(term.Type):
		v = t.direction(term, frame)
	case term.X != nil:
		v = t.engineMember(term, t.Value(term.X, frame).Settled(), frame)
	}
	if v == nil && term.Method != nil && strings.HasPrefix(term.Method.Owner.Namespace, "System") {
		return Unresolved("it depends on "+term.Owner+"."+term.Name, Outer|Varies|Opaque)
	} else if v == nil {
		return Unresolved("it depends on "+strings.TrimPrefix(term.Owner+"."+term.Name, "."), Outer|Varies)
	}
	return v
}

// roll returns a random number, which is known if its bounds are the same.
func (t *Tracer) roll(term *summary.Term, frame *Frame) *Value {
	v := Unresolved("it is random", Random|Varies)
	if len(term.Args) == 2 {
		low, high := t.Value(term.Args[0], frame), t.Value(term.Args[1], frame)
		if low.Equals(high) {
			return low
		} else if v.from(low, high); low.Kind == Number && high.Kind == Number {
			v.Why += ", from " + low.String() + " to " + high.String()
		}
	}
	return v
}

// formulaName returns the function of the formula language for a method of Mathf, or "".
func formulaName(method string) string {
	const same words.Set = "abs min max clamp clamp01 lerp pow sqrt exp log log10 round floor ceil sign"
	name := strings.Replace(strings.ToLower(strings.TrimSuffix(method, "ToInt")), "ceiling", "ceil", 1)
	if !same.Has(name) {
		return ""
	}
	return name
}

func (t *Tracer) maths(term *summary.Term, frame *Frame) *Value {
	name := formulaName(term.Name)
	if name == "" {
		return nil
	}
	args := make([]*Value, len(term.Args))
	literals := make([]string, len(args))
	for i, arg := range term.Args {
		args[i] = t.Value(arg, frame).Settled().counted()
		literals[i] = Literal(args[i].Number).Formula
	}
	if slices.ContainsFunc(args, func(arg *Value) bool { return arg.Kind != Number }) {
		return undecided(args...)
	}
	result := t.Compute(name + "(" + strings.Join(literals, ", ") + ")")
	if !result.IsNumber() {
		return undecided(args...)
	}
	return Function(name, result.Float(), args...)
}

// copyOf returns what a spawn gives, which is told from its prefab by nothing.
func (t *Tracer) copyOf(prefab, call *summary.Term, frame *Frame) *Value {
	if prefab == call {
		return Unresolved("it comes from a pool", Varies)
	}
	return t.Value(prefab, frame).Settled()
}

func (t *Tracer) engineMember(term *summary.Term, of *Value, frame *Frame) *Value {
	switch {
	case term.IsEngine("Count", "Length") && of.Kind == List && len(term.Args) == 0:
		return of.Count()
	case term.IsEngine("Count") && of.fresh:
		return Literal(0).from(of)
	case term.IsEngine("Value", "GetValueOrDefault", "ToList", "ToArray", "AsReadOnly") && (of.Kind == Number || of.Kind == List):
		return of
	case term.IsEngine("HasValue") && of.Kind != Unknown:
		return truth(of.Kind != Null).from(of)
	case of.Kind != Objects:
		return nil
	}
	var v *Value
	for _, o := range of.Objects {
		if o.Stored == nil {
			return nil
		}
		found := t.storedMember(term, o, frame)
		if found == nil {
			return nil
		}
		v = Either(v, found.from(&Value{Flags: of.Flags &^ Computed, Names: of.Names}))
	}
	return v
}

// storedMember returns a new value for an engine member of a stored object, or nil.
func (t *Tracer) storedMember(term *summary.Term, o *Object, frame *Frame) *Value {
	node := o.Stored.GameObject()
	switch {
	case o.Inline:
		return t.engineStruct(term, o, frame)
	case term.IsEngine("name") && !o.Spawned:
		return &Value{Kind: Text, Text: o.Stored.Name(), Formula: "name(" + o.Formula + ")", Flags: Varies}
	case node == nil:
		return nil
	case term.IsEngine("gameObject", "transform"):
		return nodeOf(t.object(node, o.Formula, o), o)
	case term.IsEngine("GetComponent", "GetComponentInChildren", "GetComponentInParent", "TryGetComponent"):
		return t.component(term, o)
	case term.IsEngine("GetChild") && len(term.Args) == 1:
		if i := t.Value(term.Args[0], frame); i.Kind == Number && i.Number >= 0 && int(i.Number) < len(node.Children()) {
			return nodeOf(t.object(node.Children()[int(i.Number)], "children("+o.Formula+")["+i.String()+"]", o), o)
		}
	case term.IsEngine("Find") && len(term.Args) == 1:
		if name := t.Value(term.Args[0], frame); name.Kind == Text {
			formula := "find(" + o.Formula + ", " + strconv.Quote(name.Text) + ")"
			if found := t.Compute(formula); found.Kind() == value.Ref {
				return t.read(found, formula, o)
			}
		}
	case term.IsEngine("mass", "radius"):
		key := "m_" + strings.ToUpper(term.Name[:1]) + term.Name[1:]
		if stored, ok := o.Fields().Field(key); ok {
			return t.read(stored, Member(o.Formula, key), o)
		}
	}
	return nil
}

// nodeOf returns another object of the same hierarchy, which is as much the record's as from is.
func nodeOf(o, from *Object) *Value {
	if o.Type == nil {
		o.IsPart, o.Spawned = from.IsPart, from.Spawned
	}
	return &Value{Kind: Objects, Objects: []*Object{o}, Formula: o.Formula}
}

func (t *Tracer) component(term *summary.Term, o *Object) *Value {
	class := term.Target
	if class == nil || class.Kind == types.TypeParam {
		return nil
	}
	matches := func(c *project.Object) bool {
		return derives(t.TypeOf(c.Class()), class) || (class.Library || class.Kind == types.Missing) && c.Is(class.Name)
	}
	found := t.components(o, term.Name == "GetComponentInChildren", matches)
	if term.Name == "GetComponentInParent" {
		if above := t.above(o, matches); above != nil {
			found = []*Object{above}
		} else {
			return nil // a prefab gets its parent as the game runs
		}
	}
	switch {
	case term.Name == "TryGetComponent":
		return truth(len(found) > 0)
	case len(found) == 0:
		return &Value{Kind: Null, Formula: "none"}
	case slices.Contains(found, t.Root):
		return nodeOf(t.Root, o)
	}
	return nodeOf(found[0], o)
}

// engineStruct returns an axis of a stored vector, or the value of a stored curve.
func (t *Tracer) engineStruct(term *summary.Term, o *Object, frame *Frame) *Value {
	formula := Member(o.Formula, term.Name)
	switch {
	case term.IsEngine("Evaluate") && len(term.Args) > 0:
		// Damage that falls off with distance is given at its start.
		at := t.Value(term.Args[0], frame).counted()
		if at.Kind != Number {
			at = Literal(0)
		}
		formula = "evaluate(" + o.Formula + ", " + at.Formula + ")"
	case term.IsEngine("constant"):
		formula = "evaluate(" + o.Formula + ")"
	case !term.IsEngine("x", "y", "z"):
		return nil
	}
	v := t.read(t.Compute(formula), formula, o)
	v.Sources = []*Object{o.Holder}
	return v
}

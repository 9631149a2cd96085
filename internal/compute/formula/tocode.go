package formula

// This file turns a formula's values into the game's.

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/host"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// cost says how well a value suits a type, for choosing among overloads. Lower is better.
type cost int

const (
	exact    cost = iota
	resized       // an integer of another width, or a nullable
	toSingle      // an int as a float
	toDouble
	toBase                // plus the distance to it
	reinterpret cost = 50 // by a rule of ours that C# lacks: text as an enum, a whole float as an int
	misfit      cost = math.MaxInt32
)

// naturalType returns the C# type that v has of itself, or nil.
func (s *Session) naturalType(v Value) *types.Type {
	game := s.code()
	switch {
	case v.live != nil && v.live.value.Type != nil:
		return v.live.value.Type
	case v.kind == kind.Ref && v.object != nil:
		return game.TypeOf(v.object.Object)
	case v.data.Type() != nil && v.kind != kind.Ref:
		return game.TypeOfStored(v.data.Type())
	case v.data.Kind() == value.Uint:
		return game.Universe.Basic(types.ULong)
	case v.kind == kind.Int && v.data.Int() != int64(int32(v.data.Int())):
		return game.Universe.Basic(types.Long)
	default:
		return typeOfKind(game.Universe, v.Expected())
	}
}

func typeOfKind(u *types.Universe, k kind.Kind) *types.Type {
	switch k {
	case kind.Bool:
		return u.Basic(types.Bool)
	case kind.Int:
		return u.Basic(types.Int)
	case kind.Float:
		return u.Basic(types.Float)
	case kind.String:
		return u.Basic(types.String)
	}
	for name, engineKind := range engineKinds() {
		if k == engineKind && name != "Vector4" {
			return u.Library("UnityEngine." + name)
		}
	}
	return nil
}

func engineKinds() map[string]kind.Kind {
	return map[string]kind.Kind{
		"Vector2": kind.Vec2, "Vector3": kind.Vec3, "Vector4": kind.Quat, "Quaternion": kind.Quat, "Color": kind.Color, "AnimationCurve": kind.Curve,
	}
}

// toCode returns v as a value of the wanted type, unless the cost is misfit.
func (s *Session) toCode(v Value, want *types.Type) (interp.Value, cost) {
	natural := s.naturalType(v)
	switch {
	case v.kind == kind.Unknown:
		if natural != nil && natural != want {
			return host.Unknown(want, v.data.Why()), reinterpret
		}
		return host.Unknown(want, v.data.Why()), exact
	case v.kind == kind.None && (want.IsValueType() && want.Kind != types.Nullable):
		return interp.Value{}, misfit
	case v.kind == kind.None:
		return interp.Null(want), exact
	case want.Kind == types.Nullable:
		converted, c := s.toCode(v, want.Elem)
		return converted, min(c+resized, misfit)
	case v.live != nil && v.live.class != nil:
		return interp.OfType(want, v.live.class), costIf(want.Is("System.Type"), exact)
	case v.kind == kind.Ref:
		return s.referenceToCode(v, want)
	case v.live != nil && v.live.value.Type != nil && (v.kind == kind.Struct || natural.AssignableTo(want)):
		return v.live.value, distance(natural, want)
	case v.kind == kind.List:
		return s.listToCode(v, want)
	case v.kind == kind.Struct || v.kind == kind.Curve || v.isVector():
		return s.structToCode(v, natural, want)
	case natural != nil && natural != want && distance(natural, want) != misfit:
		converted, _ := s.scalarToCode(v, natural, natural)
		return converted, distance(natural, want)
	default:
		return s.scalarToCode(v, natural, want)
	}
}

func costIf(fits bool, c cost) cost {
	if !fits {
		return misfit
	}
	return c
}

// distance is the cost of passing an object as one of its bases. What has no source may be any.
func distance(from, to *types.Type) cost {
	switch {
	case types.Identical(from, to):
		return exact
	case from.AssignableTo(to):
		// Each class that is one too is a step, and an interface stands between the last of them and the next.
		steps := toBase
		for class := range from.Lineage() {
			if class.AssignableTo(to) {
				steps += 2
			}
		}
		if to.Kind == types.Interface {
			steps++
		}
		return min(steps, reinterpret-1)
	default:
		return costIf(to.Kind == types.Missing || from.HasMissingBase() && to.IsReference() && to.Kind != types.String, reinterpret)
	}
}

func (s *Session) referenceToCode(v Value, want *types.Type) (interp.Value, cost) {
	var converted interp.Value
	switch {
	case v.live != nil && v.live.value.Type != nil:
		converted = v.live.value
	case v.object != nil:
		converted = interp.OfObject(s.code().Object(v.object))
	default:
		converted = s.code().Reference(v.data.Target(), want)
	}
	return converted, distance(converted.Type, want)
}

func (s *Session) scalarToCode(v Value, natural, want *types.Type) (interp.Value, cost) {
	switch {
	case want.Kind == types.Bool:
		return interp.OfBool(want, v.data.Bool()), min(costIf(v.kind == kind.Bool, exact), costIf(v.isSwitch(), reinterpret))
	case v.kind == kind.String:
		return s.textToCode(v.Text(), want)
	case want.Kind == types.Enum:
		return interp.OfInt(want, v.data.Int()), min(costIf(natural == want, exact), costIf(v.kind == kind.Int, reinterpret))
	case want.Is("UnityEngine.LayerMask") && v.kind == kind.Int:
		bits := want.InstanceFields()[0]
		return interp.OfStruct(want, []interp.Value{interp.OfInt(bits.Type, v.data.Int())}), reinterpret
	case !v.isNumber():
		return interp.Value{}, misfit
	}
	converted, c := numberToCode(v.plain(), natural, want)
	if v.kind == kind.Enum {
		c = max(c, reinterpret+c)
	}
	return converted, min(c, misfit)
}

func numberToCode(v Value, natural, want *types.Type) (interp.Value, cost) {
	switch {
	case want.Kind == types.Float:
		return interp.OfFloat(want, v.float()), min(costIf(v.kind == kind.Float, exact), toSingle)
	case want.Kind == types.Double:
		return interp.OfFloat(want, v.float()), toDouble
	case !want.Kind.IsInteger():
		return interp.Value{}, misfit
	case v.kind == kind.Float:
		whole, ok := ofWhole(v.float())
		converted, c := numberToCode(whole, natural, want)
		return converted, costIf(ok && v.isWholeFloat() && c != misfit, reinterpret+c)
	}
	n := v.data.Int()
	holds := want.Kind.Wrap(n) == n && (n >= 0 || want.Kind.IsSigned() == (v.data.Kind() != value.Uint))
	if want.Kind == types.Char {
		return interp.OfInt(want, n), costIf(holds, reinterpret)
	}
	return interp.OfInt(want, n), costIf(holds, min(costIf(natural == want, exact), resized))
}

func (s *Session) textToCode(text string, want *types.Type) (interp.Value, cost) {
	switch letter, size := utf8.DecodeRuneInString(text); {
	case want.Kind == types.String:
		return interp.OfString(want, text), exact
	case want.Kind == types.Char:
		return interp.OfInt(want, int64(letter)), costIf(size == len(text) && size > 0 && letter <= math.MaxUint16, resized)
	case want.Kind == types.Enum:
		n, ok := s.code().EnumNumber(want, text)
		return interp.OfInt(want, n), costIf(ok, reinterpret)
	case want.Is("System.Type"):
		if found := s.code().Universe.Named(text); len(found) == 1 {
			return interp.OfType(want, found[0]), reinterpret
		}
	}
	return interp.Value{}, misfit
}

func (s *Session) structToCode(v Value, natural, want *types.Type) (interp.Value, cost) {
	game, d := s.code(), provenance.Datum{Value: v.data}
	if v.place != nil {
		d = v.datum()
	}
	switch {
	case natural != nil && distance(natural, want) != misfit:
		return game.Convert(d, natural), distance(natural, want)
	case v.isVector():
		return vectorToCode(v, want)
	case v.isMask() && want.Kind == types.Int:
		bits, _ := d.Field(engine.MaskBits)
		return game.Convert(provenance.Datum{Value: bits.Value}, want), reinterpret
	case natural == nil && v.kind == kind.Struct && !want.Library && (want.Kind == types.Struct || want.Kind == types.Class):
		declared := !slices.ContainsFunc(v.fieldNames(), func(name string) bool { return want.Field(name) == nil })
		converted := game.Convert(provenance.Datum{Value: v.Data()}, want)
		return converted, costIf(declared && converted.Unknown() == nil, reinterpret)
	default:
		return interp.Value{}, misfit
	}
}

// vectorToCode converts among the engine's vectors, adding zeros or dropping axes as C# does.
func vectorToCode(v Value, want *types.Type) (interp.Value, cost) {
	if want.Namespace != "UnityEngine" || !strings.HasPrefix(want.Name, "Vector") {
		return interp.Value{}, misfit
	}
	components, fields := v.components(), make([]interp.Value, len(want.InstanceFields()))
	for i, f := range want.InstanceFields() {
		var c cost
		if fields[i], c = numberToCode(ofFloat(components[i]), nil, f.Type); c == misfit {
			return interp.Value{}, misfit
		}
	}
	return interp.OfStruct(want, fields), min(costIf(len(fields) == v.Len(), resized), reinterpret)
}

func (s *Session) listToCode(list Value, want *types.Type) (interp.Value, cost) {
	u, worst := s.code().Universe, exact
	if host.ItemType(want) == nil {
		if len(want.Args) != 1 || !u.Library("System.Collections.Generic.List", want.Args[0]).AssignableTo(want) {
			return interp.Value{}, misfit
		}
		want, worst = u.Library("System.Collections.Generic.List", want.Args[0]), toBase
	}
	items := make([]interp.Value, list.Len())
	for i := range items {
		var c cost
		items[i], c = s.toCode(list.item(i), host.ItemType(want))
		worst = max(worst, c)
	}
	return s.code().List(want, items), worst
}

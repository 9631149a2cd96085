package host

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Record logs the inputs and the lines among a value's sources, and returns the keys of its `given` entries.
func (g *Game) Record(log *provenance.Log, sources []*interp.Source) (given []string) {
	for _, source := range sources {
		switch source.Kind {
		case interp.Input:
			log.Read(source.Data.(provenance.Datum))
		case interp.Given:
			given = append(given, source.Member)
		case interp.Line:
			log.Through(g.line(source))
		case interp.Neutral, interp.Constant:
			g.recordInitial(log, source)
		}
	}
	return given
}

func (g *Game) line(source *interp.Source) provenance.Line {
	text := strings.TrimSpace(g.lineText(source.File, source.Line))
	return provenance.Line{File: source.File, Number: source.Line, Member: source.Member, Text: wording.Shorten(text, longestLine)}
}

// longestLine bounds the text that is quoted for a line.
const longestLine = 200

// recordInitial logs a field's initial value as an input, or as its line if it is a collection or an object.
func (g *Game) recordInitial(log *provenance.Log, source *interp.Source) {
	data, ok := g.Data(source.Value)
	if !ok {
		log.Through(g.line(source))
		return
	}
	via := value.Constant
	if source.Kind == interp.Neutral {
		via = value.Neutral
	}
	log.Read(provenance.Datum{Place: provenance.Place{Path: source.Member}, Value: data.At(&source.File, source.Line, via)})
}

// Data returns a value that stands alone as data: an unknown, a null, a number,
// a text, an enum, or a vector or colour. It reports false for anything else.
func (g *Game) Data(v interp.Value) (value.Value, bool) {
	switch t := v.Type; {
	case v.Unknown() != nil:
		return v.Unknown().Why().Value(), true
	case t == nil || v.IsNull():
		return value.Value{}, true
	case t.Kind == types.Bool:
		return value.OfBool(v.Bool()), true
	case t.Kind == types.String:
		return value.OfString(v.Text()), true
	case t.Kind == types.Char:
		return value.OfString(string(rune(v.Int()))), true
	case t.Kind == types.Float:
		return value.OfFloat(value.Shortest32(v.Float())), true
	case t.Kind == types.Double:
		return value.OfDouble(v.Float()), true
	case t.Kind == types.ULong:
		return value.OfUint(v.Uint()), true
	case t.Kind.IsInteger():
		return value.OfInt(v.Int()), true
	case t.Kind == types.Enum:
		if stored := g.stored(t); stored != nil && stored.Kind == value.Enum {
			return value.OfEnum(stored, v.Int()), true
		}
		return value.OfInt(v.Int()), true
	case isPlainStruct(t) && v.Object() == nil:
		members := make([]value.Member, len(t.InstanceFields()))
		for i, f := range t.InstanceFields() {
			members[i].Name = f.Name
			members[i].Value, _ = g.Data(v.Field(i))
		}
		return value.OfStruct(members).WithType(g.stored(t)), true
	default:
		return value.Value{}, false
	}
}

func isPlainStruct(t *types.Type) bool {
	return t.Library && t.Namespace == "UnityEngine" &&
		slices.Contains([]string{"Vector2", "Vector3", "Vector4", "Vector2Int", "Vector3Int", "Quaternion", "Color", "LayerMask", "Keyframe"}, t.Name)
}

// Curve returns an AnimationCurve as it would be stored.
func (h *Host) Curve(state interp.State, curve interp.Value) value.Value {
	var members []value.Member
	for _, f := range curve.Type.InstanceFields() {
		v, _ := h.Machine.Peek(state, curve, f)
		data, ok := h.Data(v)
		if !ok {
			keys, why := h.Machine.Items(state, v)
			if why != nil {
				return why.Why().Value()
			}
			items := make([]value.Value, len(keys))
			for i, key := range keys {
				items[i], _ = h.Data(key)
			}
			data = value.OfList(items...)
		}
		members = append(members, value.Member{Name: f.Name, Value: data})
	}
	return value.OfStruct(members).WithType(h.stored(curve.Type))
}

// Unboxed returns the struct that v holds as an object, or else v itself.
func (h *Host) Unboxed(state interp.State, v interp.Value) interp.Value {
	if v.Object() == nil || !isPlainStruct(v.Type) {
		return v
	}
	fields := make([]interp.Value, len(v.Type.InstanceFields()))
	for i, f := range v.Type.InstanceFields() {
		fields[i], _ = h.Machine.Peek(state, v, f)
	}
	return interp.OfStruct(v.Type, fields)
}

package project

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/formats/odin"
)

// scalar falls back on what Odin itself says the value is, where the C# does not.
func (c *odinConverter) scalar(v *odin.Value, t *types.Type) value.Value {
	stored := c.project.Code().Stored(t)
	var truth uint64
	if v.Kind == odin.Bool && strings.EqualFold(v.Text, "true") {
		truth = 1
	}
	isText := v.Kind == odin.String || v.Kind == odin.GUID
	switch {
	case t.Kind == types.Char && v.Kind == odin.String:
		r, _ := utf8.DecodeRuneInString(v.Text)
		return stored.FromBits(uint64(r))
	case stored != nil && stored.Kind != value.Unknown:
	case isText:
		return value.OfString(v.Text)
	case v.Kind == odin.Bool:
		return value.OfBool(truth == 1)
	default:
		if f, ok := parseFloat(v.Text, 64); ok && !untypedScalar(v.Text).IsNumber() {
			return value.OfDouble(f)
		}
		return untypedScalar(v.Text)
	}
	bits, err := strconv.ParseUint(v.Text, 10, 64)
	switch typed, ok := typedScalar(v.Text, stored); {
	case v.Kind == odin.Bool && (stored.Kind == value.Bool || stored.Kind == value.Int): // the engine's types keep an int
		return stored.FromBits(truth)
	case v.Kind == odin.Integer && stored.Kind == value.Enum && err == nil: // a negative member comes as 64 bits
		return stored.FromBits(bits)
	case ok && isText == (stored.Kind == value.String):
		return typed
	default:
		return value.OfUnknown(value.TypeMismatch, v.Name, "Odin holds "+strconv.Quote(v.Text[:min(len(v.Text), 40)])+" where the C# declares "+t.String())
	}
}

// unnamed reads a boxed value, or one of the engine's structs, whose members go by position.
func (c *odinConverter) unnamed(v *odin.Value, t *types.Type, shape *csharp.OdinShape) value.Value {
	switch {
	case t.Is("System.Collections.Generic.KeyValuePair") && len(v.Members) == 2:
		return c.pair(v, t.Args)
	case t.Library && slices.Contains([]string{"Vector2", "Vector2Int", "Vector3", "Vector3Int", "Vector4", "Quaternion", "Color", "Rect", "LayerMask"}, t.Name):
		object := shape.Stored.New().AllFrom(c.at(value.Value{}, v))
		numbers := object.Members()
		if len(numbers) > 0 && numbers[0].Name == "serializedVersion" {
			numbers = numbers[1:]
		}
		if len(numbers) != len(v.Members) {
			break
		}
		for i, m := range v.Members {
			typed, ok := typedScalar(m.Text, shape.Stored.Class.Field(numbers[i].Name).Type)
			if numbers[i].Value = c.at(typed, m); !ok {
				numbers[i].Value = c.unread(m, "it is not a number")
			}
		}
		return object
	case len(v.Members) == 1 && t.Kind != types.Class && t.Kind != types.Struct:
		return c.value(v.Members[0], t)
	case len(v.Members) == 1 && v.Members[0].Kind != odin.Object && strings.HasPrefix(v.Type, "System."):
		return c.value(v.Members[0], c.missing())
	}
	return c.unread(v, "the order of the members of this "+cmp.Or(t.Name, "struct")+" is not known")
}

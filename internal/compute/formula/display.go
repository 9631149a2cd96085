package formula

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// shownItems is how much of a list is shown in a message or a filled-in formula.
const shownItems = 8

// Text returns v as it reads inside a name: a string without quotes, an enum's
// member, an object's name.
func (v Value) Text() string {
	switch {
	case v.kind == kind.String:
		return v.data.Text()
	case v.kind == kind.Ref:
		target := v.data.Target()
		return cmp.Or(target.Node[strings.LastIndexByte(target.Node, '/')+1:], target.Name, target.Path, target.GUID)
	case v.isFlags():
		names, unnamed := v.data.FlagNames()
		if unnamed != 0 || len(names) == 0 {
			name, ok := v.data.Type().Enum.NameOf(unnamed)
			if !ok {
				name = strconv.FormatInt(unnamed, 10)
			}
			names = append(names, name)
		}
		return strings.Join(names, ", ")
	default:
		return v.String()
	}
}

// String returns v much as a formula would write it, with long lists cut short.
func (v Value) String() string {
	switch v.kind {
	case kind.None, kind.Unknown, kind.Curve, kind.Struct:
		return cmp.Or(v.data.ManagedClass(), v.kind.String())
	case kind.Float:
		return floatText(v.float())
	case kind.Vec2, kind.Vec3, kind.Quat, kind.Color:
		components := v.components()
		parts := make([]string, v.data.Len())
		for i := range parts {
			parts[i] = floatText(components[i])
		}
		return v.kind.String() + "(" + strings.Join(parts, ", ") + ")"
	case kind.Ref:
		return v.Text()
	case kind.List:
		return v.listText()
	default:
		return v.data.String()
	}
}

func (v Value) listText() string {
	var parts []string
	for i := range min(v.Len(), shownItems) {
		if item := v.item(i); item.kind == kind.List {
			parts = append(parts, "[...]")
		} else {
			parts = append(parts, wording.Excerpt(item.String()))
		}
	}
	if v.Len() > shownItems {
		parts = append(parts, "...")
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func floatText(f float64) string { return string(value.AppendFloat(nil, withoutNegativeZero(f), 32)) }

// describe names v's kind and shows it, for a message about the wrong type.
func (v Value) describe() string {
	switch {
	case v.kind == kind.None:
		return "none"
	case v.kind == kind.Struct || v.kind == kind.Curve:
		return "a " + v.String()
	case v.kind == kind.Ref:
		return "the object " + wording.Excerpt(v.Text())
	case v.isVector():
		return v.String()
	default:
		return "the " + v.kind.String() + " " + wording.Excerpt(v.String())
	}
}

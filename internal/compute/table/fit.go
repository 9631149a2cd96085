package table

import (
	"math"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// Fit returns v as a cell of type t holds it, or false if that would lose
// anything. A value with an unknown part becomes unknown as a whole, because
// a record has one reason per field and a null inside a list would mean none.
func (t Type) Fit(v value.Value) (value.Value, bool) {
	var unknown *value.Value
	v.Find(value.Unknown, func(path string, found value.Value) {
		if unknown == nil {
			if path != "" && t.Axes() == nil {
				found = found.Why().After(path + " is unknown: ").Value()
			}
			unknown = &found
		}
	})
	if unknown != nil {
		return *unknown, true
	}
	return t.fitKnown(v)
}

func (t Type) fitKnown(v value.Value) (value.Value, bool) {
	if v.Kind() == value.None {
		return v, true
	}
	switch t.Kind {
	case kind.Bool:
		return fitBool(v)
	case kind.Int:
		return fitInt(v)
	case kind.Float:
		return fitFloat(v)
	case kind.String:
		return fitString(v)
	case kind.Enum:
		return fitEnum(t.Enum, v)
	case kind.Vec2, kind.Vec3, kind.Quat, kind.Color:
		if v.Kind() != value.List || v.Len() != len(t.Axes()) {
			return v, false
		}
		return fitItems(v, fitFloat)
	case kind.List:
		if v.Kind() != value.List {
			return v, false
		}
		return fitItems(v, t.Elem.fitKnown)
	case kind.Curve:
		_, ok := v.Field("m_Curve")
		return v, ok
	default:
		return v, t.Kind == kind.Ref && v.Kind() == value.Ref
	}
}

// fitBool accepts 0 and 1, which is how the engine's own components store a bool.
func fitBool(v value.Value) (value.Value, bool) {
	if v.Kind() == value.Int && (v.Int() == 0 || v.Int() == 1) {
		return value.OfBool(v.Int() == 1), true
	}
	return v, v.Kind() == value.Bool
}

func fitInt(v value.Value) (value.Value, bool) {
	switch v.Kind() {
	case value.Int, value.Uint:
		return v, true
	case value.Enum:
		return value.OfInt(v.Int()), true
	case value.Float, value.Double:
		f := v.Float()
		if f != math.Trunc(f) {
			f = v.Rounded() // 0.1 * 30 is exported as 3
		}
		if f == math.Trunc(f) && math.Abs(f) < 1<<63 {
			return value.OfInt(int64(f)), true
		}
	}
	return v, false
}

func fitFloat(v value.Value) (value.Value, bool) {
	if v.Kind() == value.Int || v.Kind() == value.Uint {
		return value.OfFloat(v.Float()), true
	}
	return v, v.IsNumber()
}

// fitString accepts numbers, since text with no known C# type can look like one.
func fitString(v value.Value) (value.Value, bool) {
	if v.Kind() == value.Enum || v.IsNumber() {
		return value.OfString(v.String()), true
	}
	return v, v.Kind() == value.String
}

func fitEnum(t *value.Type, v value.Value) (value.Value, bool) {
	switch v.Kind() {
	case value.Enum:
		return v, v.Type().Enum.FullName == t.Enum.FullName
	case value.Int:
		return value.OfEnum(t, v.Int()), true
	case value.String:
		if number, ok := t.Enum.NumberOf(v.Text()); ok {
			return value.OfEnum(t, number), true
		}
	}
	return v, false
}

func fitItems(list value.Value, fit func(value.Value) (value.Value, bool)) (value.Value, bool) {
	items := make([]value.Member, list.Len())
	for i, item := range list.Items() {
		fitted, ok := fit(item)
		if !ok {
			return list, false
		}
		items[i].Value = fitted
	}
	return value.OfItems(items), true
}

// InBounds reports whether every number in v, as exported, is within the
// column's bounds. NaN is within none.
func (c *Column) InBounds(v value.Value) bool {
	if v.Kind() == value.List {
		for _, item := range v.Items() {
			if !c.InBounds(item) {
				return false
			}
		}
	}
	return !v.IsNumber() || c.admits(v.Rounded())
}

func (c *Column) admits(f float64) bool {
	return (c.Min == nil || f >= *c.Min) && (c.Max == nil || f <= *c.Max)
}

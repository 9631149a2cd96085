package engine

import (
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

// IsCurve reports whether data is shaped like an AnimationCurve.
func IsCurve(data value.Value) bool {
	_, ok := data.Field("m_PreInfinity")
	return ok
}

// DecodeCurve reads a stored AnimationCurve.
func DecodeCurve(data value.Value) (maths.Curve, *Failure) {
	var d curveDecoder
	curve := maths.Curve{Before: maths.Wrap(d.number(data, "m_PreInfinity")), After: maths.Wrap(d.number(data, "m_PostInfinity"))}
	keys, _ := data.Field("m_Curve")
	if keys.Kind() != value.List {
		d.reject(keys, "m_Curve")
		return curve, d.failure
	}
	for _, key := range keys.Items() {
		curve.Keys = append(curve.Keys, d.key(key))
	}
	return curve, d.failure
}

// curveDecoder keeps the last failure that it met.
type curveDecoder struct{ failure *Failure }

func (d *curveDecoder) key(data value.Value) maths.Key {
	key := maths.Key{
		Time: d.number(data, "time"), Value: d.number(data, "value"),
		InSlope: d.number(data, "inSlope"), OutSlope: d.number(data, "outSlope"),
	}
	if mode, _ := data.Field("weightedMode"); mode.Kind() == value.None || d.number(data, "weightedMode") == 0 {
		return key.Weighted(0, 0, 0)
	}
	return key.Weighted(int(d.number(data, "weightedMode")), d.number(data, "inWeight"), d.number(data, "outWeight"))
}

func (d *curveDecoder) number(data value.Value, name string) float64 {
	field, _ := data.Field(name)
	if field.IsNumber() || field.Kind() == value.Enum {
		return field.Float()
	}
	// Where no C# type says so, Infinity is read as text.
	if number, err := strconv.ParseFloat(strings.TrimSpace(field.Text()), 64); err == nil && field.Kind() == value.String {
		return number
	}
	d.reject(field, name)
	return 0
}

func (d *curveDecoder) reject(field value.Value, name string) {
	if d.failure = failureIn(field); d.failure == nil {
		d.failure = unknown(value.TypeMismatch, name, "the curve has no readable "+name)
	}
}

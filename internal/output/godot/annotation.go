package godot

import (
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

// floatStep is the step of a float's range. The inspector rounds what it shows
// to the step, and refuses a step of 0; this one keeps 0.14285715 whole.
const floatStep = "1e-8"

// annotation returns the @export that shows a property as Unity's inspector did.
func annotation(p *property, t scriptType) string {
	if p.field != nil && p.field.Hidden {
		return "@export_storage"
	}
	inner := t.innermost()
	if inner.enum != nil && inner.enum.Flags {
		if flags := inner.enum.flagsAnnotation(); flags != "" {
			return flags
		}
	}
	var suffix []string
	if p.unit != "" { // Godot splits a hint at its commas
		suffix = []string{literal.Quote("suffix:" + strings.ReplaceAll(p.unit, ",", ";"))}
	}
	if arguments := rangeArguments(p, inner.builtin); arguments != nil {
		return "@export_range(" + strings.Join(append(arguments, suffix...), ", ") + ")"
	}
	if suffix != nil && (t.builtin == integer || t.builtin == float || strings.HasPrefix(t.builtin, "Vector")) {
		return "@export_custom(PROPERTY_HINT_NONE, " + suffix[0] + ")"
	}
	return "@export"
}

// bounds returns a field's range in order, with an infinity for an open end.
func bounds(field *value.Field) (least, most float64) {
	least, most = math.Inf(-1), math.Inf(1)
	if field == nil {
		return least, most
	}
	if field.Min != nil && math.Abs(*field.Min) < math.MaxFloat32 {
		least = *field.Min
	}
	if field.Max != nil && math.Abs(*field.Max) < math.MaxFloat32 {
		most = *field.Max
	}
	return min(least, most), max(least, most)
}

// noteNumber records whether a stored number lies outside the property's range,
// which Unity enforces only when the number is edited.
func (p *property) noteNumber(number float64) {
	least, most := bounds(p.field)
	p.belowRange = p.belowRange || float32(number) < float32(least)
	p.aboveRange = p.aboveRange || float32(number) > float32(most)
}

// rangeArguments returns those of @export_range, or nil. The inspector clamps
// what it shows, so an end that a stored number passes is left open. A lone
// bound stands for both ends, as in "0 or greater".
func rangeArguments(p *property, builtin string) []string {
	least, most := bounds(p.field)
	step, bitSize := floatStep, 32
	if builtin == integer { // steps count from the lower end, which must be whole too
		least, most, step, bitSize = math.Ceil(least), math.Floor(most), "1", 64
	}
	noLeast, noMost := math.IsInf(least, 0), math.IsInf(most, 0)
	switch {
	case builtin != integer && builtin != float, noLeast && noMost, least > most:
		return nil
	case noLeast:
		least = most
	case noMost:
		most = least
	}
	arguments := []string{string(value.AppendFloat(nil, least, bitSize)), string(value.AppendFloat(nil, most, bitSize)), step}
	if noLeast || p.belowRange {
		arguments = append(arguments, `"or_less"`)
	}
	if noMost || p.aboveRange {
		arguments = append(arguments, `"or_greater"`)
	}
	if least == most && builtin == float {
		arguments = append(arguments, `"hide_slider"`)
	}
	return arguments
}

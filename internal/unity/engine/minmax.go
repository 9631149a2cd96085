package engine

import "slices"

// The modes of a MinMaxCurve.
const (
	oneConstant = iota
	oneCurve
	twoCurves
	twoConstants
)

// MinMaxLayout holds the names under which a MinMaxCurve is stored.
type MinMaxLayout struct {
	Mode                                       string
	multiplier, lowCurve, highCurve, low, high string
	hasLow                                     bool
}

// MinMaxLayoutOf tells a particle system's MinMaxCurve from one in a script's
// field, by the names of its members. It reports false for anything else.
func MinMaxLayoutOf(fields []string) (MinMaxLayout, bool) {
	has := func(name string) bool { return slices.Contains(fields, name) }
	if has("minMaxState") {
		return MinMaxLayout{"minMaxState", "scalar", "minCurve", "maxCurve", "minScalar", "scalar", has("minScalar")}, true
	}
	return MinMaxLayout{"m_Mode", "m_CurveMultiplier", "m_CurveMin", "m_CurveMax", "m_ConstantMin", "m_ConstantMax", has("m_ConstantMin")}, has("m_ConstantMax")
}

// Bound names the fields that give one limit of a MinMaxCurve.
type Bound struct {
	Factor string
	Curve  string // that Factor multiplies, if any
	Flat   bool   // Curve only holds a constant, at time 0
}

// Bounds returns the two limits of a random mode, the one of any other, or nil
// for a number that is no mode. What other modes left behind is not named.
func (l MinMaxLayout) Bounds(mode int64) []Bound {
	switch {
	case mode == oneConstant:
		return []Bound{{Factor: l.high}}
	case mode == oneCurve:
		return []Bound{{Factor: l.multiplier, Curve: l.highCurve}}
	case mode == twoConstants && l.hasLow:
		return []Bound{{Factor: l.low}, {Factor: l.high}}
	case mode == twoCurves || mode == twoConstants: // older files keep the constants as flat curves
		return []Bound{{l.multiplier, l.lowCurve, mode == twoConstants}, {l.multiplier, l.highCurve, mode == twoConstants}}
	default:
		return nil
	}
}

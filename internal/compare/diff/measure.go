package diff

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// extent is how far a value moved.
type extent struct {
	percent *float64 // of the number that moved most; nil if there is none, or it is not the whole story
	// unbounded says why no percentage can vouch for the change.
	unbounded string
	// wording is set if text or a reference changed.
	wording bool
}

func measure(before, after value.Value) extent {
	var e extent
	walker{found: e.add}.values("", before, after)
	if e.unbounded != "" {
		e.percent = nil
	}
	return e
}

func (e *extent) add(d delta) {
	switch a, b := d.old, d.new; {
	case b != nil && b.Kind() == value.Unknown:
		e.unbounded = "a known value turned unknown"
	case a != nil && a.Kind() == value.Unknown:
		e.unbounded = "the old value is unknown"
	case isWording(a) && isWording(b):
		e.wording = true
	case a == nil || b == nil:
		e.unbounded = "an item came or went"
	case !a.IsNumber() || !b.IsNumber():
		e.unbounded = "the change has no percentage"
	case a.Rounded() == 0:
		e.unbounded = "it changed from zero"
	default:
		e.addNumbers(a.Rounded(), b.Rounded())
	}
}

func (e *extent) addNumbers(before, after float64) {
	percent := math.Round((after-before)/math.Abs(before)*1e4) / 100
	switch {
	case math.IsNaN(percent) || math.IsInf(percent, 0):
		e.unbounded = "the change has no percentage"
	case percent == 0 && e.percent == nil:
		e.percent = new(0.0) // never -0
	case e.percent == nil || math.Abs(percent) > math.Abs(*e.percent):
		e.percent = &percent
	}
}

// isWording reports whether v, which may be absent, holds only text and references.
func isWording(v *value.Value) bool {
	if v == nil {
		return true
	}
	switch v.Kind() {
	case value.None, value.Ref:
		return true
	case value.String:
		return !slices.Contains([]string{"Infinity", "-Infinity", "NaN"}, v.Text())
	case value.List, value.Struct:
		return !v.IsPacked() && !slices.ContainsFunc(v.Members(), func(m value.Member) bool { return !isWording(&m.Value) })
	default:
		return false
	}
}

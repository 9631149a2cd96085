package query

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// order compares any two values. None and then unknown come last in either direction.
func order(a, b formula.Value, descending bool) int {
	x, y := a.Data(), b.Data()
	if descending && rank(x) < rankOfNone && rank(y) < rankOfNone {
		x, y = y, x
	}
	return compare(x, y)
}

const (
	rankOfNumber = iota
	rankOfList
	rankOfText
	rankOfNone
	rankOfUnknown
)

func rank(v value.Value) int {
	switch v.Kind() {
	case value.Bool, value.Int, value.Uint, value.Float, value.Double, value.Enum:
		return rankOfNumber
	case value.List:
		return rankOfList
	case value.None:
		return rankOfNone
	case value.Unknown:
		return rankOfUnknown
	default:
		return rankOfText
	}
}

// compare puts an enum in its declared order, so that Common comes before Rare and Epic.
func compare(a, b value.Value) int {
	switch {
	case rank(a) != rank(b) || rank(a) >= rankOfNone:
		return rank(a) - rank(b)
	case a.Kind() == value.Int && b.Kind() == value.Int:
		return cmp.Compare(a.Int(), b.Int())
	case rank(a) == rankOfNumber:
		return cmp.Compare(a.Float(), b.Float())
	case rank(a) == rankOfList:
		return slices.CompareFunc(a.Members(), b.Members(), func(x, y value.Member) int { return compare(x.Value, y.Value) })
	default:
		x, y := describe.Value(a), describe.Value(b)
		return cmp.Or(strings.Compare(strings.ToLower(x), strings.ToLower(y)), strings.Compare(x, y))
	}
}

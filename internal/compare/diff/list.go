package diff

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

const (
	// maxAlignedPairs bounds the work of aligning two lists. Longer ones pair by position.
	maxAlignedPairs = 1 << 20
	// maxPackedItems is the size past which a hex-packed array is bulk data, and one change.
	maxPackedItems = 1024
)

// lists aligns items so that an insertion or removal is one difference.
func (w walker) lists(path string, a, b value.Value) bool {
	switch {
	case a.IsPacked() && a.Text() == b.Text() && a.Len() == b.Len() && a.Type().Elem.Kind != value.Enum:
		return true
	case w.found == nil:
		return slices.EqualFunc(a.Members(), b.Members(), func(x, y value.Member) bool { return w.same(x.Value, y.Value) })
	case (a.IsPacked() || b.IsPacked()) && max(a.Len(), b.Len()) > maxPackedItems:
		return w.same(a, b) || w.report(delta{path: path, old: new(a), new: new(b)})
	}
	before, after := a.Members(), b.Members()
	for _, p := range w.pairItems(before, after) {
		switch {
		case p.Old < 0:
			w.found(delta{path: value.ItemPath(path, p.New), new: &after[p.New].Value})
		case p.New < 0:
			w.found(delta{path: value.ItemPath(path, p.Old), old: &before[p.Old].Value})
		case !p.same:
			w.values(value.ItemPath(path, p.New), before[p.Old].Value, after[p.New].Value)
		}
	}
	return true
}

// Align pairs the items of two lists in order, each with the one most like it.
func Align(before, after []value.Value) []Pairing {
	return walker{}.pairItems(value.OfList(before...).Members(), value.OfList(after...).Members())
}

// pairItems pairs the items of two lists in order. Only what lies between their common ends needs aligning.
func (w walker) pairItems(before, after []value.Member) []Pairing {
	start, end := 0, 0
	shorter := min(len(before), len(after))
	for start < shorter && w.same(before[start].Value, after[start].Value) {
		start++
	}
	for start+end < shorter && w.same(before[len(before)-1-end].Value, after[len(after)-1-end].Value) {
		end++
	}
	pairs := make([]Pairing, 0, max(len(before), len(after)))
	for i := range start {
		pairs = append(pairs, Pairing{Old: i, New: i, same: true})
	}
	for _, p := range w.align(before[start:len(before)-end], after[start:len(after)-end]) {
		if p.Old >= 0 {
			p.Old += start
		}
		if p.New >= 0 {
			p.New += start
		}
		pairs = append(pairs, p)
	}
	for i := end; i > 0; i-- {
		pairs = append(pairs, Pairing{Old: len(before) - i, New: len(after) - i, same: true})
	}
	return pairs
}

// Pairing is two positions that hold the same item. One is -1 if the item came or went.
type Pairing struct {
	Old, New int
	same     bool // known to be unchanged
}

// gapCost is the cost of an insertion or removal, and the most that an edit costs.
const gapCost = 100

// align returns the cheapest way to edit one list into the other.
func (w walker) align(before, after []value.Member) []Pairing {
	n, m := len(before), len(after)
	inPlace := func(int, int) bool { return true }
	var rest [][]int // the cost of turning before[i:] into after[j:]
	if n*m > 1 && n*m <= maxAlignedPairs {
		rest = w.editCosts(before, after)
		inPlace = func(i, j int) bool { return rest[i][j] == rest[i+1][j+1]+w.editCost(before[i].Value, after[j].Value) }
	}
	var pairs []Pairing
	for i, j := 0, 0; i < n || j < m; {
		switch {
		case i < n && j < m && inPlace(i, j):
			pairs = append(pairs, Pairing{Old: i, New: j})
			i, j = i+1, j+1
		case j == m || i < n && rest[i][j] == rest[i+1][j]+gapCost:
			pairs = append(pairs, Pairing{Old: i, New: -1})
			i++
		default:
			pairs = append(pairs, Pairing{Old: -1, New: j})
			j++
		}
	}
	return pairs
}

func (w walker) editCosts(before, after []value.Member) [][]int {
	n, m := len(before), len(after)
	rest := make([][]int, n+1)
	for i := n; i >= 0; i-- {
		rest[i] = make([]int, m+1)
		for j := m; j >= 0; j-- {
			if i == n || j == m {
				rest[i][j] = (n - i + m - j) * gapCost
				continue
			}
			rest[i][j] = min(rest[i+1][j+1]+w.editCost(before[i].Value, after[j].Value), rest[i+1][j]+gapCost, rest[i][j+1]+gapCost)
		}
	}
	return rest
}

// editCost is lower the more members two items share, so that an edited item
// pairs with its former self and not with a new neighbour.
func (w walker) editCost(a, b value.Value) int {
	if w.same(a, b) {
		return 0
	}
	if a.Kind() != value.Struct || b.Kind() != value.Struct || b.Len() == 0 {
		return gapCost
	}
	shared := 0
	for _, m := range b.Members() {
		if other, ok := a.Field(m.Name); ok && w.same(other, m.Value) {
			shared++
		}
	}
	return gapCost - gapCost/2*shared/b.Len()
}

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
	start := 0
	for start < min(len(before), len(after)) && w.same(before[start].Value, after[start].Value) {
		start++
	}
	before, after = before[start:], after[start:]
	for len(before) > 0 && len(after) > 0 && w.same(before[len(before)-1].Value, after[len(after)-1].Value) {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for _, p := range w.align(before, after) {
		switch {
		case p.old < 0:
			w.found(delta{path: value.ItemPath(path, start+p.new), new: &after[p.new].Value})
		case p.new < 0:
			w.found(delta{path: value.ItemPath(path, start+p.old), old: &before[p.old].Value})
		default:
			w.values(value.ItemPath(path, start+p.new), before[p.old].Value, after[p.new].Value)
		}
	}
	return true
}

// pairing is two positions that hold the same item. One is -1 if the item came or went.
type pairing struct{ old, new int }

// gapCost is the cost of an insertion or removal, and the most that an edit costs.
const gapCost = 100

// align returns the cheapest way to edit one list into the other.
func (w walker) align(before, after []value.Member) []pairing {
	n, m := len(before), len(after)
	inPlace := func(int, int) bool { return true }
	var rest [][]int // the cost of turning before[i:] into after[j:]
	if n*m > 1 && n*m <= maxAlignedPairs {
		rest = w.editCosts(before, after)
		inPlace = func(i, j int) bool { return rest[i][j] == rest[i+1][j+1]+w.editCost(before[i].Value, after[j].Value) }
	}
	var pairs []pairing
	for i, j := 0, 0; i < n || j < m; {
		switch {
		case i < n && j < m && inPlace(i, j):
			pairs = append(pairs, pairing{i, j})
			i, j = i+1, j+1
		case j == m || i < n && rest[i][j] == rest[i+1][j]+gapCost:
			pairs = append(pairs, pairing{i, -1})
			i++
		default:
			pairs = append(pairs, pairing{-1, j})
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

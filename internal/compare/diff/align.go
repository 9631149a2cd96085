package diff

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

const sizeSuffix = ".length"

// readItem is the parts of one list item that a cell read.
type readItem struct {
	index int
	parts []*table.Input
}

// alignLists pairs the items of each list that was gone through or resized,
// since by position every item after an insertion would look edited. Old inputs
// take the positions that their items have now, and those of items that came or
// went become one cause each.
func (b *blame) alignLists() {
	var sizes []*table.Input
	for _, in := range b.new {
		if strings.HasSuffix(in.Field, sizeSuffix) {
			sizes = append(sizes, in)
		}
	}
	depth := func(in *table.Input) int { return strings.Count(in.Field, "[") }
	slices.SortStableFunc(sizes, func(x, y *table.Input) int { return depth(x) - depth(y) })
	// An inner list's path is final only once the lists around it are aligned.
	for start, end := 0, 0; start < len(sizes); start = end {
		for end < len(sizes) && depth(sizes[end]) == depth(sizes[start]) {
			end++
		}
		earlier := b.earlier()
		oldItems, newItems := b.itemsAt(b.old, depth(sizes[start])), b.itemsAt(b.new, depth(sizes[start]))
		for _, size := range sizes[start:end] {
			if was := earlier[keyOf(size)]; was != nil && !b.settled[size] {
				list := inputKey{keyOf(size).owner, strings.TrimSuffix(size.Field, sizeSuffix)}
				b.alignList(list.field, was, size, oldItems[list], newItems[list])
			}
		}
	}
}

// itemsAt sorts inputs into the items of the lists that lie inside so many others.
func (b *blame) itemsAt(inputs []*table.Input, depth int) map[inputKey][]readItem {
	parts := map[inputKey]map[int][]*table.Input{}
	for _, in := range inputs {
		steps := strings.SplitN(in.Field, "[", depth+2)
		digits, _, _ := strings.Cut(steps[len(steps)-1], "]")
		if index, err := strconv.Atoi(digits); err == nil && len(steps) == depth+2 && !b.settled[in] {
			list := inputKey{keyOf(in).owner, strings.Join(steps[:depth+1], "[")}
			if parts[list] == nil {
				parts[list] = map[int][]*table.Input{}
			}
			parts[list][index] = append(parts[list][index], in)
		}
	}
	lists := map[inputKey][]readItem{}
	for list, byIndex := range parts {
		for _, index := range slices.Sorted(maps.Keys(byIndex)) {
			lists[list] = append(lists[list], readItem{index, byIndex[index]})
		}
	}
	return lists
}

func (b *blame) alignList(list string, oldSize, newSize *table.Input, before, after []readItem) {
	resized, goneThrough := !Same(oldSize.Value, newSize.Value), oldSize.Incidental && newSize.Incidental
	samePositions := slices.EqualFunc(before, after, func(x, y readItem) bool { return x.index == y.index })
	if !resized && (samePositions || !goneThrough) {
		return
	}
	count := len(b.causes)
	for _, p := range (walker{}).pairItems(valuesOf(list, before), valuesOf(list, after)) {
		switch {
		case p.Old < 0:
			b.unpairedItem(list, after[p.New], NewSide)
		case p.New < 0:
			b.unpairedItem(list, before[p.Old], OldSide)
		default:
			for _, in := range before[p.Old].parts {
				in.Field = value.ItemPath(list, after[p.New].index) + before[p.Old].pathOf(list, in)
			}
		}
	}
	b.settled[oldSize], b.settled[newSize] = true, true
	if resized && len(b.causes) == count {
		b.add(inputCause(oldSize, newSize), goneThrough && len(before)+len(after) > 0)
	}
}

func (b *blame) unpairedItem(list string, item readItem, side Side) {
	whole := *item.parts[0]
	whole.Field, whole.Value = value.ItemPath(list, item.index), item.value(list)
	for _, in := range item.parts {
		b.settled[in], whole.Incidental = true, whole.Incidental && in.Incidental
	}
	if side == OldSide {
		b.add(inputCause(&whole, nil), whole.Incidental)
	} else {
		b.add(inputCause(nil, &whole), whole.Incidental)
	}
}

// pathOf returns where in the item an input lies, such as ".count".
func (item readItem) pathOf(list string, in *table.Input) string {
	return strings.TrimPrefix(in.Field, value.ItemPath(list, item.index))
}

// value rebuilds the item from the parts that were read.
func (item readItem) value(list string) value.Value {
	members := make([]value.Member, len(item.parts))
	for i, in := range item.parts {
		if members[i].Name = strings.TrimPrefix(item.pathOf(list, in), "."); members[i].Name == "" {
			return in.Value
		}
		members[i].Value = in.Value
	}
	return value.OfStruct(members)
}

func valuesOf(list string, items []readItem) []value.Member {
	values := make([]value.Member, len(items))
	for i, item := range items {
		values[i].Value = item.value(list)
	}
	return values
}

package diff

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// Trend is like changes to the records of a table that share a value, as patch notes sum them up.
type Trend struct {
	Table string
	Group *value.Value // nil if the table lacks the column
	// Changes are of one kind and field, one for each record. Their percentages
	// have one sign, or there are none.
	Changes []*Change
}

// Range returns the percentages that are nearest to zero and furthest from it, or nil.
func (t *Trend) Range() (least, most *float64) {
	if t.Changes[0].Percent == nil {
		return nil, nil
	}
	bySize := func(a, b *Change) int { return cmp.Compare(math.Abs(*a.Percent), math.Abs(*b.Percent)) }
	return slices.MinFunc(t.Changes, bySize).Percent, slices.MaxFunc(t.Changes, bySize).Percent
}

// GroupBy fills in Trends. A record counts under the value that it has last.
func (r *Report) GroupBy(column string, before, after []*table.Table) error {
	groups, err := groupsOf(column, slices.Concat(before, after))
	if err != nil {
		return err
	}
	type key struct {
		table, group, field string
		kind                Kind
		sign                int
	}
	r.GroupedBy = column
	positions := map[key]int{}
	for i := range r.Changes {
		c := &r.Changes[i]
		if c.Kind == Renamed || c.Scene != nil || c.merged {
			continue
		}
		group := groups[[2]string{c.Table, c.ID}]
		at := key{table: c.Table, group: groupKey(group), field: c.Field, kind: c.Kind}
		if c.Percent != nil {
			at.sign = int(math.Copysign(1, *c.Percent))
		}
		if _, listed := positions[at]; !listed {
			positions[at], r.Trends = len(r.Trends), append(r.Trends, Trend{Table: c.Table, Group: group})
		}
		r.Trends[positions[at]].Changes = append(r.Trends[positions[at]].Changes, c)
	}
	slices.SortStableFunc(r.Trends, func(a, b Trend) int { return cmp.Or(cmp.Compare(a.Table, b.Table), compareGroups(a.Group, b.Group)) })
	return nil
}

// groupsOf returns the value of a column for each table and id.
func groupsOf(column string, tables []*table.Table) (map[[2]string]*value.Value, error) {
	groups := map[[2]string]*value.Value{}
	var names []string
	for _, t := range tables {
		for _, c := range t.Columns {
			names = append(names, c.Name)
		}
		for i, at := 0, t.ColumnIndex(column); at >= 0 && i < len(t.Records); i++ {
			groups[[2]string{t.Name, t.Records[i].ID}] = &t.Records[i].Cells[at].Value
		}
	}
	if !slices.Contains(names, column) {
		return nil, fmt.Errorf("--group-by: no table has the column %q%s", column, wording.HintOrList(column, slices.Compact(slices.Sorted(slices.Values(names)))))
	}
	return groups, nil
}

func groupKey(group *value.Value) string {
	if group == nil {
		return ""
	}
	return identity(*group)
}

func compareGroups(a, b *value.Value) int {
	if a != nil && b != nil && a.IsNumber() && b.IsNumber() {
		return cmp.Compare(a.Float(), b.Float())
	}
	if a != nil && b != nil && a.Kind() == value.Ref && b.Kind() == value.Ref {
		return cmp.Or(cmp.Compare(a.Target().Path, b.Target().Path), cmp.Compare(a.Target().ID, b.Target().ID))
	}
	return cmp.Compare(groupKey(a), groupKey(b))
}

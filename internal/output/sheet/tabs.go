package sheet

// This file spreads a workbook's records over sheets, rows and columns.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unique"

	"github.com/unity2data/unity2data/internal/base/value"
)

// limits are what a workbook can hold.
type limits struct{ sheets, rows, columns, links int }

func excelLimits() limits {
	// Excel takes 65,530 links on a sheet, but excelize's time grows with their square.
	return limits{sheets: 1000, rows: 1 << 20, columns: maxColumns, links: 20_000}
}

// tab is one sheet of a workbook.
type tab struct {
	path   string // the table or class, and then the fields down to its list
	name   string // as Excel allows it
	doc    string
	units  map[string]string
	parent *tab
	lists  map[string]*tab // the child sheets, by column
	order  []*tab

	tree   column
	places map[headers][]*column
	lines  []*line
}

// line is a row of a tab.
type line struct {
	entry   *entry
	titles  []string // until it is placed
	columns []*column
	cells   []datum
	reasons []string
}

// datum is a cell.
type datum struct {
	value value.Value // never a struct or list
	to    address     // where a click leads, if it has a tab
}

// address is a line of a tab, from 0.
type address struct {
	tab  *tab
	line int
}

// placeKey finds a row by its object's id, or else by its GameObject's node.
type placeKey struct {
	path, node string
	id         int64
}

type spreader struct {
	limits
	tabs    int
	rows    map[placeKey]address
	crowded bool // some list stays in one cell for want of sheets
}

// spread returns the tabs, each before those of its lists.
func (s *spreader) spread(groups []*entryGroup) []*tab {
	s.rows, s.tabs = map[placeKey]address{}, len(groups)
	roots := make([]*tab, len(groups))
	for i, group := range groups {
		roots[i] = &tab{path: group.name, doc: group.doc, units: group.units}
		for n, e := range group.entries {
			for _, key := range []placeKey{{path: e.object.Path, id: e.object.ID}, {path: e.object.Path, node: e.object.Node}} {
				if _, taken := s.rows[key]; !taken && (key.id != 0 || key.node != "") {
					s.rows[key] = address{roots[i], n}
				}
			}
		}
	}
	var all []*tab
	for i, group := range groups {
		if group.blank != nil {
			s.addLine(roots[i], group.blank, "", value.OfStruct(group.blank.fields), address{})
			roots[i].lines = nil
		}
		for _, e := range group.entries {
			s.addLine(roots[i], e, "", value.OfStruct(e.fields), address{})
		}
		all = roots[i].appendFamily(all)
	}
	return all
}

func (t *tab) appendFamily(all []*tab) []*tab {
	all = append(all, t)
	for _, child := range t.order {
		all = child.appendFamily(all)
	}
	return all
}

// addLine adds the value at a path of an entry. Its first cells are always those that identify it.
func (s *spreader) addLine(t *tab, e *entry, path string, v value.Value, parent address) {
	l := &line{entry: e}
	here := address{t, len(t.lines)}
	t.lines = append(t.lines, l)
	l.add("name", value.OfString(e.name), parent)
	l.add("source", value.OfString(e.source), address{})
	l.add("id", value.OfString(e.id), address{})
	if t.parent != nil {
		l.add("place", value.OfString(path), address{})
	}
	title := ""
	if v.Kind() != value.Struct {
		title = "value"
	}
	if t.parent == nil || v.Kind() != value.None {
		s.addValue(here, title, path, v)
	}
	key := headers(unique.Make(strings.Join(l.titles, headerEnd) + headerEnd))
	if t.places[key] == nil {
		if t.places == nil {
			t.places = map[headers][]*column{}
		}
		t.places[key] = t.tree.place(key)
	}
	l.columns, l.titles = t.places[key], nil
}

func (l *line) add(title string, v value.Value, to address) {
	l.titles, l.cells = append(l.titles, strings.ReplaceAll(title, headerEnd, `\0`)), append(l.cells, datum{v, to})
}

func (s *spreader) addValue(at address, title, path string, v value.Value) {
	l := at.tab.lines[at.line]
	isShallow := strings.Count(path, ".") < deepestColumn
	switch {
	case v.Kind() == value.Struct && (isShallow || title == ""):
		if class := v.ManagedClass(); class != "" {
			l.add(value.FieldPath(title, "$type"), value.OfString(class), address{})
		}
		for _, m := range v.Members() {
			s.addValue(at, value.FieldPath(title, cmp.Or(m.Name, `""`)), value.FieldPath(path, m.Name), m.Value)
		}
		return
	case v.Kind() == value.List && isShallow && s.addList(at, title, path, v):
		return
	}
	v.Find(value.Unknown, func(below string, unknown value.Value) {
		if below != "" && below[0] != '[' {
			below = "." + below
		}
		l.reasons = append(l.reasons, title+below+": "+cmp.Or(unknown.Reason(), "unknown"))
	})
	l.add(title, plain(v), s.target(l.entry, path, v))
}

// addList gives a child sheet to a list of structs, or of things that have rows. It reports false for any other.
func (s *spreader) addList(at address, title, path string, list value.Value) bool {
	l, ofStructs := at.tab.lines[at.line], holdsStructs(&list)
	if ofStructs && list.Len() == 0 {
		l.add(title, value.OfInt(0), address{})
		return true
	}
	if !ofStructs && (list.IsPacked() && l.entry.links == nil || !s.leadsToRows(l.entry, path, list)) {
		return false
	}
	child := at.tab.lists[title]
	if child == nil {
		if s.tabs++; s.tabs > s.sheets {
			s.crowded = true
			return false
		}
		if at.tab.lists == nil {
			at.tab.lists = map[string]*tab{}
		}
		child = &tab{path: at.tab.path + "." + title, parent: at.tab}
		at.tab.lists[title], at.tab.order = child, append(at.tab.order, child)
	}
	shown := value.OfInt(int64(list.Len()))
	if !ofStructs {
		shown = plain(list)
	}
	l.add(title, shown, address{child, len(child.lines)})
	for i, item := range list.Items() {
		s.addLine(child, l.entry, value.ItemPath(path, i), item, at)
	}
	return true
}

func (s *spreader) leadsToRows(e *entry, path string, list value.Value) bool {
	for i, item := range list.Items() {
		if s.target(e, value.ItemPath(path, i), item).tab != nil {
			return true
		}
	}
	return false
}

// target returns the row that a reference or a link's key leads to, if there is one.
func (s *spreader) target(e *entry, path string, v value.Value) address {
	target := e.links[path]
	if v.Kind() == value.Ref {
		target = v.Target()
	}
	if target == nil {
		return address{}
	}
	return cmp.Or(s.rows[placeKey{path: target.Path, id: target.ID}], s.rows[placeKey{path: target.Path, node: target.Node}])
}

// heading returns the titles in the order shown, and where in that each of the tree's columns stands.
// The name comes first, and the source and id last.
func (t *tab) heading() (titles []string, positions []int) {
	titles = t.tree.number(nil)
	last := []int{t.tree.child("source").position, t.tree.child("id").position}
	var order []int
	for i := range titles {
		if !slices.Contains(last, i) {
			order = append(order, i)
		}
	}
	shown := make([]string, len(titles))
	positions = make([]int, len(titles))
	for at, i := range append(order, last...) {
		shown[at], positions[i] = titles[i], at
		if field, _, _ := strings.Cut(titles[i], "."); t.units[field] != "" && i > 0 && !slices.Contains(last, i) {
			shown[at] = fmt.Sprintf("%s (%s)", titles[i], t.units[field])
		}
	}
	return shown, positions
}

package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Workbook gathers tables, or else ScriptableObjects, for one .xlsx file. Its zero value is ready.
type Workbook struct {
	// Notes go on the contents sheet, such as what --with replaced.
	Notes []string

	mu      sync.Mutex
	classes map[class][]*entry
	groups  []*entryGroup
}

// entryGroup is the records of one table or class.
type entryGroup struct {
	name, doc string
	units     map[string]string // by column
	blank     *entry            // gives a table its columns even with no records
	entries   []*entry
}

// entry is a record before it is spread over columns.
type entry struct {
	name, source, id string
	object           table.Object
	order            int // in its asset
	fields           []value.Member
	links            map[string]*value.Target // what the keys at these paths name
}

// AddAsset takes an asset's ScriptableObjects. It may be called from several goroutines.
func (w *Workbook) AddAsset(asset *project.Asset) {
	for i, o := range scriptableObjects(asset) {
		e := &entry{
			name: o.Name(), source: asset.Path, id: objectID(o), object: table.Object{Path: asset.Path, ID: o.ID()}, order: i,
			fields: slices.DeleteFunc(o.Fields().Members(), func(m value.Member) bool { return m.Name == "m_Name" }),
		}
		for _, keyed := range o.KeyedReferences() {
			e.link(keyed.Path, &keyed)
		}
		w.mu.Lock()
		if w.classes == nil {
			w.classes = map[class][]*entry{}
		}
		w.classes[classOf(o)] = append(w.classes[classOf(o)], e)
		w.mu.Unlock()
	}
}

func (e *entry) link(path string, keyed *project.KeyedReference) {
	if keyed == nil || !keyed.Set() {
		return
	}
	if target, why := keyed.Target(); why == nil {
		if e.links == nil {
			e.links = map[string]*value.Target{}
		}
		e.links[path] = target.Object.Target()
	}
}

// AddTable takes a table of the project p.
func (w *Workbook) AddTable(p *project.Project, t *table.Table) {
	group := &entryGroup{name: t.Name, doc: t.Doc, units: map[string]string{}}
	for _, column := range t.Columns {
		group.units[column.Name] = column.Unit
	}
	group.blank = entryOf(t, &table.Record{Cells: make([]table.Cell, len(t.Columns))})
	index := engine.NewIndex(p, nil)
	for i := range t.Records {
		e := entryOf(t, &t.Records[i])
		for j := 0; j < len(t.Columns) && p.HasKeyRules(); j++ {
			e.link(t.Columns[j].Name, keyBehind(index, &t.Records[i].Cells[j]))
		}
		group.entries = append(group.entries, e)
	}
	for _, gap := range t.Gaps {
		w.Notes = append(w.Notes, t.Name+" may lack records from "+gap.Path+": "+gap.Reason)
	}
	w.groups = append(w.groups, group)
}

func entryOf(t *table.Table, r *table.Record) *entry {
	e := &entry{name: r.Name, source: r.Source, id: r.ID, object: r.Object}
	for i, column := range t.Columns {
		e.fields = append(e.fields, value.Member{Name: column.Name, Value: withAxes(column.Type, r.Cells[i].Value)})
	}
	return e
}

// withAxes names the components of a vector. None and unknown fill every axis.
func withAxes(t table.Type, v value.Value) value.Value {
	var members []value.Member
	for i, axis := range t.Axes() {
		if members = append(members, value.Member{Name: axis, Value: v}); v.Kind() == value.List {
			members[i].Value = v.Index(i)
		}
	}
	if members == nil {
		return v
	}
	return value.OfStruct(members)
}

// keyBehind returns the link that a cell shows as it is stored, if it shows one.
func keyBehind(index *engine.Index, cell *table.Cell) *project.KeyedReference {
	for _, in := range cell.Inputs {
		if in.Object.Path == "" || in.Origin != cell.Value.Origin() || !value.Equal(in.Value, cell.Value) {
			continue
		}
		if asset, err := index.Project.Asset(in.Object.Path); err == nil {
			return index.KeyedAt(provenance.Place{Object: asset.Object(in.Object.ID), Path: in.Field})
		}
	}
	return nil
}

// allGroups returns the tables in their order, and then the classes by name.
func (w *Workbook) allGroups() []*entryGroup {
	var classes []*entryGroup
	for key, stem := range stems(slices.Collect(maps.Keys(w.classes))) {
		entries := w.classes[key]
		slices.SortFunc(entries, func(a, b *entry) int { return cmp.Or(cmp.Compare(a.source, b.source), a.order-b.order) })
		classes = append(classes, &entryGroup{name: stem, entries: entries})
	}
	slices.SortFunc(classes, func(a, b *entryGroup) int { return cmp.Compare(a.name, b.name) })
	return slices.Concat(w.groups, classes)
}

func objectID(o *project.Object) string {
	return cmp.Or(o.Asset().GUID, o.Asset().Path) + ":" + strconv.FormatInt(o.ID(), 10)
}

package project

import (
	"iter"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// managedTable returns the block that holds an object's SerializeReference
// objects, which a script's own field named references must not be taken for.
func managedTable(doc *unityyaml.Document) unityyaml.Node {
	var table unityyaml.Node
	for n := range doc.Body.Children() {
		if n.Key() != "references" {
			continue
		}
		switch n.Get("version").Text() {
		case "1":
			if n.Len() == 1 || n.Get("00000000").Kind() == unityyaml.Mapping {
				table = n
			}
		case "2":
			if n.Get("RefIds").Kind() != unityyaml.Absent {
				table = n
			}
		}
	}
	return table
}

// managedEntries iterates over a table by id. Version 1 keys are hexadecimal,
// although the fields that point at them are decimal.
func managedEntries(table unityyaml.Node) iter.Seq2[int64, unityyaml.Node] {
	return func(yield func(int64, unityyaml.Node) bool) {
		for entry := range table.Get("RefIds").Children() {
			if !yield(integerOf(entry.Get("rid")), entry) {
				return
			}
		}
		for entry := range table.Children() {
			if entry.Kind() != unityyaml.Mapping {
				continue
			}
			if id, err := strconv.ParseInt(entry.Key(), 16, 64); err == nil && !yield(id, entry) {
				return
			}
		}
	}
}

func (d *decoder) readManaged(s *state, table unityyaml.Node) {
	d.hasManaged, d.hasRIDs = table.Kind() != unityyaml.Absent, table.Get("version").Text() == "2"
	for id, entry := range managedEntries(table) {
		class := entry.Get("type").Get("class").Text()
		if class == "" {
			s.setManaged(id, value.Value{})
			continue
		}
		var object value.Value
		if t := d.project.entryType(entry.Get("type")); t != nil {
			object = value.OfStruct(d.classMembers(nil, entry.Get("data"), t.Class, nil)).WithType(t)
		} else {
			object = d.mapping(entry.Get("data"), nil, nil)
		}
		s.setManaged(id, d.at(object.AsManaged(managedName(object.Type(), class)), entry.Get("type")))
	}
}

// entryType returns the type that an entry names, or nil if it has no source.
func (p *Project) entryType(name unityyaml.Node) *value.Type {
	return p.managedType(name.Get("ns").Text(), name.Get("class").Text(), name.Get("asm").Text())
}

func (p *Project) managedType(namespace, class, assembly string) *value.Type {
	t := p.Code().Managed(namespace, class, assembly)
	if t == nil || t.Class == nil {
		return nil
	}
	if t.Managed { // the entry itself holds fields, not a link
		inline := *t
		inline.Managed = false
		return &inline
	}
	return t
}

func managedName(t *value.Type, stored string) string {
	if t != nil {
		return t.Class.Name
	}
	return shortName(stored)
}

// managedLink reads {rid: N} or, where t is marked SerializeReference, {id: N}.
func (d *decoder) managedLink(n unityyaml.Node, t *value.Type) (value.Value, bool) {
	managed := t.Managed
	if !managed && !d.hasRIDs || n.Len() != 1 {
		return value.Value{}, false
	}
	id := n.Get("rid")
	if managed && id.Kind() == unityyaml.Absent {
		id = n.Get("id")
	}
	if id.Kind() != unityyaml.Scalar || !managed && t.Class != nil && t.Class.Field("rid") != nil {
		return value.Value{}, false
	}
	return value.OfLink(integerOf(id)), true
}

// newManaged creates the object that an override describes as "Assembly Namespace.Class".
func (d *decoder) newManaged(description string) value.Value {
	assembly, fullName, ok := strings.Cut(description, " ")
	if !ok {
		return value.Value{}
	}
	outer, _, _ := strings.Cut(fullName, "`")
	dot := strings.LastIndexByte(outer, '.')
	t := d.project.managedType(fullName[:max(dot, 0)], fullName[dot+1:], assembly)
	if t == nil {
		return value.OfStruct(nil).AsManaged(shortName(fullName))
	}
	return t.New().AsManaged(t.Class.Name)
}

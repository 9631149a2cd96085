package project

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// decoder turns one file's nodes into values.
type decoder struct {
	project *Project
	file    *string
	via     value.Via
	report  *diag.Collector
	// hasRIDs is set for an object with a version 2 table of SerializeReference
	// objects, in which {rid: N} is a link even where no C# says so.
	hasRIDs bool
	// hasManaged is set for an object with either version of that table.
	hasManaged bool
	arena      *arena         // nil to allocate as usual
	modular    unityyaml.Node // the body of an object whose members may be read as their JSON
}

func (d *decoder) at(v value.Value, n unityyaml.Node) value.Value {
	return v.At(d.file, n.Line(), d.via)
}

func (d *decoder) object(doc *unityyaml.Document, k *kind) *state {
	s := &state{kind: k}
	skip := engineKeys(doc, k)
	if k.engineType == monoBehaviour {
		d.readManaged(s, managedTable(doc))
		defer d.retypeOdin(s, doc.Body.Get(odinKey))
	}
	if k.class == nil {
		if d.arena != nil && d.arena.modules != nil {
			d.modular = doc.Body
		}
		s.fields = d.at(d.mapping(doc.Body, nil, skip), doc.Body)
		return s
	}
	members := d.arena.members(1 + len(k.class.Fields))
	key := "m_Name"
	if ownerOf(doc) != 0 {
		key = "m_Enabled"
	}
	if n := doc.Body.Get(key); n.Kind() != unityyaml.Absent && k.class.Field(key) == nil {
		members = append(members, value.Member{Name: key, Value: d.untyped(n)})
	}
	s.fields = d.at(value.OfStruct(d.classMembers(members, doc.Body, k.class, skip)), doc.Body)
	return s
}

// engineKeys returns a test for the keys of doc that are not its data.
func engineKeys(doc *unityyaml.Document, k *kind) func(unityyaml.Node) bool {
	if k.engineType != monoBehaviour {
		return func(n unityyaml.Node) bool { return isBookkeeping(n.Key(), k) }
	}
	table, component := managedTable(doc), ownerOf(doc) != 0
	// Unity writes these two itself first; a script may declare its own later.
	name, enabled := doc.Body.Get("m_Name"), doc.Body.Get("m_Enabled")
	return func(n unityyaml.Node) bool {
		switch n {
		case name:
			return component || k.class != nil && (k.class.Field("m_Name") == nil || isRepeated(doc.Body, n))
		case enabled:
			return !component || k.class != nil && (k.class.Field("m_Enabled") == nil || isRepeated(doc.Body, n))
		case table:
			// Without the C#, nothing tells a version 1 link from a struct with an id.
			return k.class != nil || n.Get("version").Text() != "1"
		default:
			return isBookkeeping(n.Key(), k)
		}
	}
}

func isRepeated(mapping, first unityyaml.Node) bool {
	for n := range mapping.Children() {
		if n != first && n.Key() == first.Key() {
			return true
		}
	}
	return false
}

// typed reads n as the type t, which may be nil.
func (d *decoder) typed(n unityyaml.Node, t *value.Type) value.Value {
	if t == nil || t.Kind == value.Unknown || isUnread(n) {
		return d.untyped(n)
	}
	v, ok := d.fit(n, t)
	if !ok {
		v = d.mismatch(n.Key(), n, t)
	}
	return d.at(v, n)
}

// fit reads n as the type t, or reports false if it has another shape.
func (d *decoder) fit(n unityyaml.Node, t *value.Type) (value.Value, bool) {
	switch t.Kind {
	case value.List:
		return d.list(n, t)
	case value.Struct:
		return d.structure(n, t)
	case value.Ref:
		return reference(n).WithType(t), isReference(n)
	default:
		v, ok := typedScalar(n.Text(), t)
		return v, ok && n.Kind() == unityyaml.Scalar
	}
}

// mismatch is the value of a field whose type changed after its file was saved.
// Unity converts some such values and resets others, so neither can be assumed.
func (d *decoder) mismatch(name string, n unityyaml.Node, t *value.Type) value.Value {
	found := "a list"
	switch {
	case n.Kind() == unityyaml.Scalar:
		const shown = 40
		found = strconv.Quote(n.Text()[:min(len(n.Text()), shown)])
	case isReference(n):
		found = "a reference"
	case n.Kind() == unityyaml.Mapping:
		found = "a struct"
	}
	reason := fmt.Sprintf("the file holds %s where the C# declares %s", found, t.Name)
	if name = exportedName(name); name == "" {
		name = "a list item"
	}
	d.report.Add(diag.Warnf(diag.TypeMismatch, *d.file, n.Line(), "%s is unknown: %s; save the file again in Unity", name, reason))
	return value.OfUnknown(value.TypeMismatch, exportedName(n.Key()), reason)
}

func (d *decoder) list(n unityyaml.Node, t *value.Type) (value.Value, bool) {
	switch {
	case n.Kind() == unityyaml.Sequence:
		return d.items(n, t.Elem).WithType(t), true
	case n.Kind() != unityyaml.Scalar:
		return value.Value{}, false
	case n.Text() == "":
		return t.Zero(), true
	case t.Elem.Kind == value.Unknown:
		return value.OfUnknown(value.UnknownType, t.Elem.Name, "the list is packed as "+n.Text()[:min(len(n.Text()), 64)]+
			", and its element type "+t.Elem.Name+" has no source in the project"), true
	default:
		return value.OfPacked(t, n.Text())
	}
}

func (d *decoder) items(n unityyaml.Node, elem *value.Type) value.Value {
	if !d.hasManaged && isLong(n) {
		nodes, lazy := slices.AppendSeq(make([]unityyaml.Node, 0, n.Len()), n.Children()), *d
		lazy.arena = nil
		return value.OfLazy(len(nodes), func(i int) value.Value { return lazy.typed(nodes[i], elem) })
	}
	items := d.arena.members(n.Len())[:n.Len()]
	i := 0
	for item := range n.Children() {
		items[i].Value = d.typed(item, elem)
		i++
	}
	return value.OfItems(items)
}

// isLong reports whether a list is so large that its values should not all be in memory at once.
func isLong(list unityyaml.Node) bool {
	const manyLines = 20_000
	for item := range list.Children() {
		if item.Line()-list.Line() > manyLines {
			return true
		}
	}
	return false
}

func (d *decoder) structure(n unityyaml.Node, t *value.Type) (value.Value, bool) {
	if link, ok := d.managedLink(n, t); ok {
		return link, true
	}
	isEmpty := n.Kind() == unityyaml.Scalar && n.Text() == "" // a class with no fields
	switch {
	case t.Class == nil, !isEmpty && n.Kind() != unityyaml.Mapping:
		return value.Value{}, false
	case t.Class.Role == value.EngineStruct:
		return d.mapping(n, t.Class, nil).WithType(t), !isReference(n)
	case isReference(n) && t.Class.Field("fileID") == nil:
		return value.Value{}, false
	default:
		return value.OfStruct(d.classMembers(d.arena.members(len(t.Class.Fields)), n, t.Class, nil)).WithType(t), true
	}
}

func (d *decoder) untyped(n unityyaml.Node) (v value.Value) {
	d.readUntyped(&v, n.Key(), n)
	return v
}

// readUntyped writes in place because most of a project's values pass through it.
func (d *decoder) readUntyped(v *value.Value, key string, n unityyaml.Node) {
	switch kind := n.Kind(); {
	case kind == unityyaml.Scalar && isNameKey(key):
		*v = value.OfString(n.Text())
	case kind == unityyaml.Scalar:
		readUntypedScalar(v, n.Text())
	case kind == unityyaml.Sequence:
		*v = d.items(n, nil)
	case isReference(n):
		*v = reference(n)
	case d.hasRIDs && n.Len() == 1 && n.Get("rid").Kind() == unityyaml.Scalar:
		*v = value.OfLink(integerOf(n.Get("rid")))
	case isUnread(n):
		*v = value.OfUnknown(value.UnknownType, "", lastChild(n).Text())
	default:
		*v = d.mapping(n, nil, nil)
	}
	v.SetOrigin(d.file, n.Line(), d.via)
}

func isReference(n unityyaml.Node) bool {
	if n.Kind() != unityyaml.Mapping || n.Len() > 3 {
		return false
	}
	for first := range n.Children() {
		return first.Key() == "fileID" && first.Kind() == unityyaml.Scalar
	}
	return false
}

// reference returns a reference as it is stored, for the linker to complete.
func reference(n unityyaml.Node) value.Value {
	to := pointerOf(n)
	if to.id == 0 {
		return value.Value{}
	}
	return value.OfRef(&value.Target{GUID: to.guid, ID: to.id})
}

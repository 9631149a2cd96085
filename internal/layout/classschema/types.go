package classschema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
)

// ofType returns a new node for values of t, as value.AppendJSON writes them.
func (b *builder) ofType(t *value.Type) *node {
	switch t.Kind {
	case value.Bool:
		return known("true or false", "boolean")
	case value.String:
		return known("a string", "string")
	case value.Int:
		return integer(t)
	case value.Float, value.Double:
		return b.shared("float", float)
	case value.Enum:
		return b.enum(t.Enum)
	case value.Ref:
		return b.shared("reference", reference)
	case value.List:
		list := known("a list", "array")
		list.Items = b.ofType(t.Elem)
		return list
	case value.Struct:
		if t.Managed {
			return b.managed(t)
		}
		if t.Class != nil {
			return b.class(t.Class)
		}
	}
	return &node{Description: t.Name + " has no source in the project, so any value is accepted."}
}

// shared refers to a definition that does not depend on the C#. The dash keeps
// its key apart from those of classes.
func (b *builder) shared(name string, build func() *node) *node {
	key := "unity-" + name
	if b.defs[key] == nil {
		b.defs[key] = build()
	}
	return refTo(key)
}

func integer(t *value.Type) *node {
	spare := 64 - 8*t.Bytes
	least, most := strconv.FormatInt(math.MinInt64>>spare, 10), strconv.FormatInt(math.MaxInt64>>spare, 10)
	if t.Unsigned {
		least, most = "0", strconv.FormatUint(math.MaxUint64>>spare, 10)
	}
	n := known(fmt.Sprintf("an integer (%s)", t.Name), "integer")
	n.Minimum, n.Maximum = json.Number(least), json.Number(most)
	return n
}

func float() *node {
	n := known("a number", "number", "string")
	n.Pattern = "^(-?Infinity|NaN)$"
	return n
}

func reference() *node {
	text := func(types ...string) *node { return &node{Type: append([]string{"string"}, types...)} }
	return &node{
		Type:   []string{"object", "null"},
		Wanted: "a reference or null",
		Properties: map[string]*node{
			"path": text("null"),
			"guid": text("null"),
			"id":   {Type: []string{"string"}, Pattern: "^-?[0-9]+$", Wanted: "an object id, as a string of digits"},
			"node": text(),
			"name": text(),
		},
		Required: []string{"path", "guid", "id"},
	}
}

// enum accepts a member's name or any number, since Unity stores numbers that
// no member has.
func (b *builder) enum(e *value.Enumeration) *node {
	if key, ok := b.enums[e]; ok {
		return refTo(key)
	}
	n := known("a member of "+e.Name, "integer")
	if len(e.Members) > 0 {
		n = known(n.Wanted, "string", "integer")
		n.If, n.Then = &node{Type: []string{"string"}}, &node{Enum: e.Names()}
	}
	if e.Flags {
		flag := n
		n = known("a list of "+e.Name+" flags", "array")
		n.Items = flag
	}
	n.Title, n.Description = e.FullName, e.Doc
	b.enums[e] = b.define(e.FullName, n)
	return refTo(b.enums[e])
}

func (b *builder) class(class *value.Class) *node {
	if _, ok := b.classes[class]; !ok {
		n := known("an object ("+class.Name+")", "object")
		n.Title = class.FullName
		b.classes[class] = b.define(class.FullName, n) // before the fields, which may lead back here
		b.addFields(n, class)
	}
	return refTo(b.classes[class])
}

// managed describes a SerializeReference slot: null, a cycle marker, or an
// object whose "$type" selects its class. A class with no source is accepted.
func (b *builder) managed(t *value.Type) *node {
	object := &node{Required: []string{"$type"}}
	candidates := b.candidates(t)
	for _, name := range slices.Sorted(maps.Keys(candidates)) {
		fields := &node{}
		for _, class := range candidates[name] {
			fields.AnyOf = append(fields.AnyOf, b.class(class))
		}
		if len(fields.AnyOf) == 1 {
			fields = fields.AnyOf[0]
		}
		b.tagged = append(b.tagged, candidates[name]...)
		named := objectWith("$type")
		named.Properties = map[string]*node{"$type": {Enum: []string{name}}}
		object.AllOf = append(object.AllOf, &node{If: named, Then: fields})
	}
	return &node{
		Type:       []string{"object", "null"},
		Wanted:     `an object with a "$type", or null`,
		Properties: map[string]*node{"$type": {Type: []string{"string"}}, "$cycle": {Type: []string{"string"}}},
		If:         objectWith("$cycle"),
		Else:       object,
	}
}

func objectWith(key string) *node { return &node{Type: []string{"object"}, Required: []string{key}} }

// candidates returns the classes that a slot of type t can hold, by short name.
func (b *builder) candidates(t *value.Type) map[string][]*value.Class {
	base := t.Name
	byName := map[string][]*value.Class{}
	if t.Class != nil {
		base = cmp.Or(t.Class.FullName, base)
		byName[t.Class.Name] = []*value.Class{t.Class}
	}
	for _, class := range b.declared.derivedFrom(base) {
		if class != t.Class {
			byName[class.Name] = append(byName[class.Name], class)
		}
	}
	return byName
}

// allowTypeTags admits "$type" in the classes that SerializeReference can hold.
func (b *builder) allowTypeTags() {
	for _, class := range b.tagged {
		b.defs[b.classes[class]].Properties["$type"] = &node{}
	}
}

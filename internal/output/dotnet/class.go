package dotnet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

// class is a generated record: one of the game's classes, one of the engine's, or a table's.
type class struct {
	source     *value.Class
	key        typeKey
	base       *class
	properties []*property // its own
	byKey      map[string]*property
	count      int      // of instances, with those of subclasses
	isObject   bool     // it is a ScriptableObject or a MonoBehaviour
	isManaged  bool     // a SerializeReference field holds one
	isInferred bool     // it has no C#
	isRecord   bool     // of a table
	scripts    []string // the scriptKeys of its objects

	name    string
	members *names.Scope
}

type property struct {
	key      string       // in the JSON
	field    *value.Field // nil if no C# declares it, as when a base has no source
	unit     string
	count    int // of instances that have it
	position int // the least at which an undeclared one was seen; 0 for a declared one
	slot     slot
	name     string
}

func (e *Export) class(source *value.Class) *class {
	key := typeKey{source.FullName, source.File}
	if c := e.classes[key]; c != nil {
		return c
	}
	c := &class{source: source, key: key, byKey: map[string]*property{}, isObject: source.Role == value.Behaviour || source.Role == value.Scriptable}
	e.classes[key] = c
	if source.Base != nil {
		c.base = e.class(source.Base)
	}
	for _, field := range source.Fields {
		if c.byKey[field.Name] == nil && (source.Base == nil || source.Base.Field(field.Name) == nil) {
			e.declare(&c.add(field.Name, field).slot, field.Type)
		}
	}
	return c
}

func (c *class) add(key string, field *value.Field) *property {
	p := &property{key: key, field: field}
	c.properties, c.byKey[key] = append(c.properties, p), p
	return p
}

// declared returns the own or inherited property that the C# declares for a key, or nil.
func (c *class) declared(key string) *property {
	for ; c != nil; c = c.base {
		if p := c.byKey[key]; p != nil && p.field != nil {
			return p
		}
	}
	return nil
}

func (c *class) extends(ancestor *class) bool {
	return c != nil && (c == ancestor || c.base.extends(ancestor))
}

func (c *class) root() *class {
	if c.base == nil {
		return c
	}
	return c.base.root()
}

func (c *class) folder() string {
	if c.isRecord {
		return "Tables/"
	}
	return "Classes/"
}

func (e *Export) surveyMembers(c *class, members []value.Member) {
	for above := c; above != nil; above = above.base {
		above.count++
	}
	for i := range members {
		m := &members[i]
		p := cmp.Or(c.declared(m.Name), c.byKey[m.Name])
		if p == nil {
			p = c.add(strings.Clone(m.Name), nil)
			p.position = i + 1
		}
		p.count, p.position = p.count+1, min(p.position, i+1)
		e.survey(c, m.Name, &p.slot, &m.Value)
	}
}

// settle completes the classes with what only the whole survey shows, and returns them in order.
func (e *Export) settle() []*class {
	classes := sortedTypes(e.classes)
	for _, c := range classes {
		c.root().isObject = c.root().isObject || c.isObject
		c.properties = slices.DeleteFunc(c.properties, c.mergeUp)
		slices.SortStableFunc(c.properties, compareProperties)
	}
	managed := slices.DeleteFunc(slices.Clone(classes), func(c *class) bool { return !c.isManaged })
	for _, c := range classes {
		for _, p := range c.properties {
			p.slot.nullable = p.slot.nullable || p.count < c.count
			e.settleSlot(&p.slot, managed)
		}
	}
	return classes
}

// compareProperties leaves declared properties in their order, before the others.
func compareProperties(a, b *property) int {
	if a.position == 0 && b.position == 0 {
		return 0
	}
	return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.key, b.key))
}

// mergeUp gives p's values to the highest base that has its key too, and reports whether there is one.
func (c *class) mergeUp(p *property) bool {
	var highest *property
	for above := c.base; above != nil; above = above.base {
		highest = cmp.Or(above.byKey[p.key], highest)
	}
	if highest != nil {
		highest.count += p.count
		highest.slot.merge(&p.slot)
	}
	return highest != nil
}

// commonBase returns the nearest class that all extend, or nil.
func commonBase(classes []*class) *class {
	if len(classes) == 0 {
		return nil
	}
	common := classes[0]
	for common != nil && slices.ContainsFunc(classes, func(c *class) bool { return !c.extends(common) }) {
		common = common.base
	}
	return common
}

func sortedTypes[T any](types map[typeKey]T) []T {
	var sorted []T
	for _, key := range slices.SortedFunc(maps.Keys(types), func(a, b typeKey) int {
		return cmp.Or(cmp.Compare(a.fullName, b.fullName), cmp.Compare(a.file, b.file))
	}) {
		sorted = append(sorted, types[key])
	}
	return sorted
}

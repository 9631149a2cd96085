package godot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

// class is a GDScript class: a C# class, a table's record, or the shape of
// values that have no C#.
type class struct {
	number   int    // by which drafts name it
	title    string // what Unity calls it, in full
	identity string // unique, and the same in every run
	choices  []string
	doc      string
	file     string // where it is declared, or else the first asset that uses it
	line     int
	source   *value.Class // nil if it is inferred
	base     *class

	own      []*property
	byKey    map[string]*property // of own
	count    int                  // of instances, with those of subclasses
	isObject bool                 // it is a ScriptableObject or a MonoBehaviour
	isRecord bool
	records  *class // set on the class of a table itself

	name     string // with the prefix
	stem     string // of its script's file name
	members  names.Scope
	preloads []*class
	custom   string // the porter's script, if there is one
}

// property is a member of a class.
type property struct {
	number   int          // by which drafts name it
	key      string       // as in the JSON export
	field    *value.Field // nil if it is inferred
	owner    *class
	unit     string
	position int // the least at which an inferred one was seen
	count    int // of instances that have it
	slot     slot
	// belowRange and aboveRange say that a stored number passes an end of the field's range.
	belowRange, aboveRange bool
	// items is the class of an array's items, where its type cannot say so.
	items *class

	name string
	// stored is the name under which files hold it: another for links, which
	// the property follows when it is read.
	stored string
}

// classKey identifies a class by one of three things.
type classKey struct {
	source *value.Class
	holder *property // of a struct with no C# type
	// name is that of a script or a SerializeReference class with no source.
	name       string
	scriptGUID string
	scriptID   int64
}

func (c *class) isSupport() bool { return c.identity == "" }

func (c *class) scriptPath() string { return "classes/" + c.stem + ".gd" }

// property returns the own or inherited property for a key, or nil.
func (c *class) property(key string) *property {
	for ; c != nil; c = c.base {
		if p := c.byKey[key]; p != nil {
			return p
		}
	}
	return nil
}

func (e *Export) addProperty(c *class, key string, field *value.Field) *property {
	p := &property{number: len(e.properties), key: key, field: field, owner: c}
	e.properties = append(e.properties, p)
	c.own, c.byKey[key] = append(c.own, p), p
	return p
}

// hostOfUndeclared returns the class that gets the keys which no C# declares.
// They come from a base with no source, so its subclasses share them.
func (c *class) hostOfUndeclared() *class {
	for c.base != nil && c.base.source != nil && !c.base.source.Complete {
		c = c.base
	}
	return c
}

func (c *class) extends(ancestor *class) bool {
	for ; c != nil; c = c.base {
		if c == ancestor {
			return true
		}
	}
	return false
}

// keyOf says which class a struct in the property p belongs to.
func (e *Export) keyOf(v value.Value, p *property) classKey {
	if t := v.Type(); t != nil && t.Class != nil {
		return classKey{source: t.Class}
	}
	if name := v.ManagedClass(); name != "" {
		return classKey{name: name}
	}
	if p.field != nil {
		if t := innermost(p.field.Type); t.Kind == value.Struct && t.Class != nil && !t.Managed {
			return classKey{source: t.Class}
		}
	}
	if e.event != nil && v.Len() > 0 && v.Members()[0].Name == "m_PersistentCalls" {
		return classKey{source: e.event}
	}
	return classKey{holder: p}
}

func innermost(t *value.Type) *value.Type {
	for t.Kind == value.List {
		t = t.Elem
	}
	return t
}

// class returns the class for a key, which it makes if need be, with every
// class that its declarations name.
func (e *Export) class(key classKey) *class {
	if c := e.classes[key]; c != nil {
		return c
	}
	key.name = strings.Clone(key.name) // it would keep a whole file's text in memory
	c := &class{number: len(e.classList), source: key.source, byKey: map[string]*property{}}
	e.classes[key], e.classList = c, append(e.classList, c)
	switch {
	case key.source != nil:
		e.declareClass(c)
	case key.holder != nil:
		owner := key.holder.owner
		c.title, c.identity = owner.title+"."+key.holder.key, names.Shorten(owner.identity+"."+key.holder.key, names.MaxTypeBytes)
		c.choices = names.TypeChoices(owner.choices[0]+names.Pascal(strings.TrimPrefix(key.holder.key, "m_")), "")
		c.doc = "The project has no C# for this type, so its properties are those seen in the assets."
	default:
		c.title, c.identity = key.name, key.name+" "+key.scriptGUID+" "+strconv.FormatInt(key.scriptID, 10)
		c.choices = names.TypeChoices(key.name[strings.LastIndexByte(key.name, '.')+1:], key.name)
		c.doc = "The project has no C# for this class, so its properties are those seen in the assets."
	}
	return c
}

func (e *Export) declareClass(c *class) {
	source := c.source
	c.title, c.identity, c.doc = source.FullName, source.FullName+" "+source.File, source.Doc
	c.file, c.line = source.File, source.Line
	c.choices = names.TypeChoices(source.Name+names.TypeArguments(source.FullName), source.FullName)
	c.isObject = source.Role == value.Behaviour || source.Role == value.Scriptable
	if source.Base != nil {
		c.base = e.class(classKey{source: source.Base})
	}
	for _, field := range source.Fields {
		// The C# is asked, since the base may itself be half declared just now.
		if c.byKey[field.Name] == nil && (source.Base == nil || source.Base.Field(field.Name) == nil) {
			e.declare(&e.addProperty(c, field.Name, field).slot, field.Type)
		}
	}
}

// declare gives a slot the type that its C# states.
func (e *Export) declare(s *slot, t *value.Type) {
	switch t.Kind {
	case value.Bool, value.Int, value.Float, value.Double, value.String:
		s.addBuiltin(builtinOf(t.Kind))
	case value.Enum:
		s.addEnum(e.enum(t))
	case value.List:
		if isByteList(t) {
			s.addBuiltin(packedBytes)
		} else {
			e.declare(s.items(), t.Elem)
		}
	case value.Struct:
		e.declareStruct(s, t)
	case value.Ref:
		s.null = true
		if t.Class != nil && t.Class.File != "" {
			s.addClass(e.class(classKey{source: t.Class}))
			s.linked = true
		} else if t.Name == "Sprite" {
			s.addClass(e.support.sprite)
		}
	default:
	}
}

func (e *Export) declareStruct(s *slot, t *value.Type) {
	if t.Class == nil {
		s.addClass(e.support.data)
	} else if native := literal.NativeOfClass(t.Class); native != nil {
		s.addBuiltin(native.Type)
	} else {
		s.addClass(e.class(classKey{source: t.Class}))
	}
}

// orderClasses sorts the classes, and roots each family in a support class.
func (e *Export) orderClasses() {
	e.classOrder = slices.Clone(e.classList)
	for _, c := range e.classOrder {
		slices.SortStableFunc(c.own, compareProperties)
		for above := c.base; above != nil && c.isObject; above = above.base {
			above.isObject = true
		}
	}
	slices.SortFunc(e.classOrder, func(a, b *class) int {
		return cmp.Or(cmp.Compare(a.identity, b.identity), cmp.Compare(a.line, b.line))
	})
	for _, c := range e.classOrder {
		switch {
		case c.base != nil, c.records != nil:
		case c.isRecord:
			c.base = e.support.record
		case c.isObject:
			c.base = e.support.object
		default:
			c.base = e.support.data
		}
	}
}

// compareProperties leaves declared properties in their order, before the inferred ones.
func compareProperties(a, b *property) int {
	switch {
	case a.field != nil && b.field != nil:
		return 0
	case a.field != nil:
		return -1
	case b.field != nil:
		return 1
	default:
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.key, b.key))
	}
}

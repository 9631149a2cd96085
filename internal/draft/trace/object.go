package trace

import (
	"slices"
	"strconv"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Object is something that code runs on: a stored object or struct, one that the code makes, or any of a class outside the record.
type Object struct {
	Type    *types.Type     // nil for one of the engine's
	Stored  *project.Object // for a struct, the object that it is in; nil if it is not stored
	Formula string
	Holder  *Object // through which it was reached
	IsPart  bool    // of the record
	Inline  bool    // a struct
	// Spawned marks a part in another prefab, which exists only once code makes a copy.
	Spawned bool
	Maker   Event // of one that the code makes

	fields value.Value
	loaded bool
	value  *Value // see valueOf
}

// objectKey names a stored object, or the struct at a path inside one.
type objectKey struct {
	file string
	id   int64
	path string
}

// IsOutside reports whether o stands for any object of its class that is no part of the record.
func (o *Object) IsOutside() bool { return o.Stored == nil && o.Maker.Effect == nil }

// Fields returns what is stored for o.
func (o *Object) Fields() value.Value {
	if !o.loaded && o.Stored != nil {
		o.fields, o.loaded = o.Stored.Fields(), true
	}
	return o.fields
}

// item reads an item of a stored list. One that is alone of its class is found by that, wherever it stands.
func (t *Tracer) item(list value.Value, i int, formula string, holder *Object) *Value {
	path := formula + "[" + strconv.Itoa(i) + "]"
	class, declared := t.className(list.Index(i)), list.Type()
	if class == "" || list.Len() > maxListItems || declared == nil || declared.Elem == nil || declared.Elem.Class != nil && declared.Elem.Class.Name == class {
		return t.read(list.Index(i), path, holder)
	}
	for j, other := range list.Items() {
		if j != i && t.className(other) == class {
			return t.read(list.Index(i), path, holder)
		}
	}
	return t.read(list.Index(i), "first(filter("+formula+", type(#) == "+strconv.Quote(class)+"))", holder)
}

func (t *Tracer) className(stored value.Value) string {
	if stored.Kind() == value.Ref {
		if o := t.follow(stored); o != nil && o.Class() != nil {
			return o.Class().Name
		}
		return ""
	}
	return stored.ManagedClass()
}

func (t *Tracer) follow(ref value.Value) *project.Object {
	if !project.IsResolvable(ref.Target().Path) {
		return nil
	}
	o, _ := t.Project.Follow(ref.Target())
	return o
}

// read returns stored data as a Value.
func (t *Tracer) read(stored value.Value, formula string, holder *Object) *Value {
	v := &Value{Formula: formula}
	switch stored.Kind() {
	case value.None:
		v.Kind = Null
	case value.Bool:
		v.Kind, v.Number = Number, truth(stored.Bool()).Number
	case value.Int, value.Enum:
		v.Kind, v.Number = Number, float64(stored.Int())
	case value.Float, value.Double:
		v.Kind, v.Number = Number, stored.Float()
	case value.String:
		v.Kind, v.Text = Text, stored.Text()
	case value.List:
		v.Kind, v.items = List, &storedList{stored, holder, formula}
	case value.Struct:
		v.Kind, v.Objects = Objects, []*Object{t.inline(stored, formula, holder)}
	case value.Ref:
		if o := t.follow(stored); o != nil {
			v.Kind, v.Objects = Objects, []*Object{t.object(o, formula, holder)}
		} else {
			v.Why = AtFirstLevel(formula) + " refers to something that cannot be read"
		}
	default:
		v.Why = stored.Reason()
	}
	return v
}

func (t *Tracer) object(stored *project.Object, formula string, holder *Object) *Object {
	key := objectKey{file: stored.Asset().Path, id: stored.ID()}
	if t.stored[key] == nil {
		t.stored[key] = &Object{Type: t.TypeOf(stored.Class()), Stored: stored, Formula: formula, Holder: holder}
	}
	return t.stored[key]
}

func (t *Tracer) inline(stored value.Value, formula string, holder *Object) *Object {
	// Formulas that reach one struct by different ways end alike, from its holder on.
	key := objectKey{holder.Stored.Asset().Path, holder.Stored.ID(), AtFirstLevel(formula)}
	if t.stored[key] == nil {
		o := &Object{Stored: holder.Stored, Formula: key.path, Holder: holder, Inline: true, Spawned: holder.Spawned, fields: stored, loaded: true}
		if declared := stored.Type(); declared != nil {
			o.Type = t.TypeOf(declared.Class)
		}
		t.stored[key] = o
	}
	return t.stored[key]
}

// ScriptsBelow returns the scripts on an object's GameObject and under it.
func (t *Tracer) ScriptsBelow(o *Object) []*Object {
	return t.components(o, true, func(c *project.Object) bool { return c.Class() != nil })
}

// components returns those of o's GameObject, and with deep also those under it, that match.
func (t *Tracer) components(o *Object, deep bool, matches func(*project.Object) bool) []*Object {
	if o.Stored == nil || o.Stored.GameObject() == nil {
		return nil
	}
	var found []*Object
	seen := map[string]int{}
	var visit func(node *project.Object)
	visit = func(node *project.Object) {
		for _, c := range node.Components() {
			class := c.Type()
			if seen[class]++; !matches(c) {
				continue
			}
			formula := "components_in_children(" + o.Formula + ", " + strconv.Quote(class) + ")[" + strconv.Itoa(seen[class]-1) + "]"
			if node.Same(o.Stored.GameObject()) && len(slices.DeleteFunc(slices.Clone(node.Components()), func(other *project.Object) bool { return !other.Is(class) })) == 1 {
				formula = "component(" + o.Formula + ", " + strconv.Quote(class) + ")"
			}
			found = append(found, t.object(c, formula, o))
		}
		if deep {
			for _, child := range node.Children() {
				visit(child)
			}
		}
	}
	visit(o.Stored.GameObject())
	return found
}

func isPlainName(name string) bool {
	for i, r := range name {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsNumber(r)) {
			return false
		}
	}
	return name != ""
}

// Reserved words mean something in a formula, so they cannot follow a dot or name a field.
const Reserved words.Set = "and or not in if else let matches contains startsWith endsWith true false nil null none self pi infinity"

// Member returns the formula for a member of what base gives.
func Member(base, name string) string {
	if isPlainName(name) && !Reserved.Has(name) {
		return base + "." + name
	}
	return base + "[" + strconv.Quote(name) + "]"
}

// Reference returns the shortest formula for an object of o's prefab.
func (o *Object) Reference() string {
	for o.Holder != nil && o.Holder.Stored != nil && o.Holder.Stored.Asset().Path == o.Stored.Asset().Path {
		o = o.Holder
	}
	return o.Formula
}

// OnlyPrefab returns the object of a class in a prefab, if the game has just one.
func (t *Tracer) OnlyPrefab(class *types.Type) *Object {
	prefabs := slices.DeleteFunc(slices.Clone(t.instancesOf(class)), func(o *project.Object) bool { return !project.IsPrefab(o.Asset().Path) })
	if len(prefabs) != 1 {
		return nil
	}
	return t.placedObject(prefabs[0])
}

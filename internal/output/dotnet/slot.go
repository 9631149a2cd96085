package dotnet

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// form is a kind of value, as finely as C# tells them apart.
type form struct {
	kind   value.Kind
	vector string // the type that holds a Struct which is a vector or a colour
	enum   *enum
}

// slot gathers what a property, or the items of a list, can hold. Everything in
// it is a set, so the order in which assets are seen does not matter.
type slot struct {
	declared *value.Type // nil if there is no C#
	forms    []form
	elem     *slot
	// classes are those of its objects; or of its references' targets, with nil for one that is no script.
	classes []*class
	targets map[project.Key]bool // of references with no declared class, until the survey ends

	nullable bool
	marked   bool // it holds a marker for an object that is written elsewhere, perhaps around it
	narrows  bool // its declared type is a table's, which says only that it is an integer
	wide     bool // it holds an integer past 32 bits
}

func (s *slot) holdsMarkers() bool { return s != nil && (s.marked || s.elem.holdsMarkers()) }

func (s *slot) items() *slot {
	if s.elem == nil {
		s.elem = &slot{}
	}
	return s.elem
}

// declare gives a slot the type that its C# states.
func (e *Export) declare(s *slot, t *value.Type) {
	s.declared = t
	f := form{kind: t.Kind}
	switch t.Kind {
	case value.Unknown:
		return
	case value.Enum:
		f.enum = e.enum(t)
	case value.List:
		e.declare(s.items(), t.Elem)
	case value.Struct:
		if f.vector = vectorOf(t.Class); f.vector == "" && t.Class != nil {
			s.classes = addOnce(s.classes, e.class(t.Class))
		}
		s.nullable = s.nullable || t.Managed
	case value.Ref:
		s.nullable = true
		if t.Class != nil && t.Class.File != "" {
			s.classes = addOnce(s.classes, e.class(t.Class))
			e.class(t.Class).isObject = true
		}
	default:
	}
	s.forms = addOnce(s.forms, f)
}

// survey notes a value that is in a slot of the given class's property.
func (e *Export) survey(holder *class, key string, s *slot, v *value.Value) {
	f := form{kind: v.Kind()}
	switch v.Kind() {
	case value.None, value.Unknown:
		s.nullable = true
		return
	case value.Cycle:
		s.marked, f.kind = true, value.Struct
	case value.Int:
		s.wide = s.wide || v.Int() < math.MinInt32 || v.Int() > math.MaxInt32
	case value.Enum:
		f.enum = e.enum(v.Type())
	case value.List:
		elem := s.items()
		if v.IsPacked() && elem.declared != nil { // every item is of that type, and there may be millions
			break
		}
		for _, item := range v.Items() {
			e.survey(holder, key, elem, &item)
		}
	case value.Struct:
		f.vector = e.surveyStruct(holder, key, s, v)
	case value.Ref:
		s.nullable = true
		if s.declared == nil || s.declared.Class == nil || s.declared.Class.File == "" {
			s.addTarget(project.KeyOf(v.Target()))
		}
	default:
	}
	s.forms = addOnce(s.forms, f)
}

func (s *slot) addTarget(target project.Key) {
	if s.targets == nil {
		s.targets = map[project.Key]bool{}
	}
	s.targets[target] = true
}

// surveyStruct returns the type of a vector, or "" for an object.
func (e *Export) surveyStruct(holder *class, key string, s *slot, v *value.Value) string {
	var source *value.Class
	if t := v.Type(); t != nil && t.Class != nil {
		source = t.Class
	} else if s.declared != nil && s.declared.Kind == value.Struct && !s.declared.Managed {
		source = s.declared.Class
	}
	var c *class
	switch {
	case vectorOf(source) != "" && v.Len() == len(source.Fields):
		s.nullable = s.nullable || slices.ContainsFunc(v.Members(), func(m value.Member) bool { return m.Value.Kind() <= value.Unknown })
		return vectorOf(source)
	case source != nil:
		c = e.class(source)
	case inferVector(v) != "":
		return inferVector(v)
	default:
		c = e.inferStruct(holder, key, v)
	}
	c.isManaged, s.classes = c.isManaged || v.ManagedClass() != "", addOnce(s.classes, c)
	e.surveyMembers(c, v.Members())
	return ""
}

func (s *slot) merge(other *slot) {
	for _, f := range other.forms {
		s.forms = addOnce(s.forms, f)
	}
	for _, c := range other.classes {
		s.classes = addOnce(s.classes, c)
	}
	for target := range other.targets {
		s.addTarget(target)
	}
	if other.elem != nil {
		s.items().merge(other.elem)
	}
	s.nullable, s.marked, s.wide = s.nullable || other.nullable, s.marked || other.marked, s.wide || other.wide
}

// settleSlot gives references the classes of their targets, and markers each of the managed classes that fits.
func (e *Export) settleSlot(s *slot, managed []*class) {
	for ; s != nil; s = s.elem {
		if s.marked {
			s.addFitting(managed)
		}
		for target := range s.targets {
			s.classes = addOnce(s.classes, e.objects[target])
		}
		if s.targets = nil; s.elem != nil {
			s.elem.narrows = s.narrows
		}
	}
}

func (s *slot) addFitting(classes []*class) {
	for _, c := range classes {
		if s.declared == nil || s.declared.Class == nil || c.extends(s.classes[0]) { // the declared class is the first
			s.classes = addOnce(s.classes, c)
		}
	}
}

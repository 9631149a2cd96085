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
	// classes are those of its objects, with nil for one that has no C#; or those of its references' targets.
	classes []*class
	targets map[project.Key]bool // of references with no declared class, until the survey ends

	nullable bool
	cyclic   bool // it may hold an object that encloses it, or that stands elsewhere too
	narrows  bool // its declared type is a table's, which says only that it is an integer
	wide     bool // it holds an integer past 32 bits
}

// vectorOf returns the type for an engine struct that has a counterpart, and its number of axes.
func vectorOf(c *value.Class) (name string, axes int) {
	if c == nil || c.Role != value.EngineStruct {
		return "", 0
	}
	switch c.Name {
	case "Vector2", "Vector3", "Vector4", "Quaternion":
		return c.Name, len(c.Fields)
	case "Color":
		return "UnityColor", len(c.Fields)
	default:
		return "", 0
	}
}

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
		if f.vector, _ = vectorOf(t.Class); f.vector == "" && t.Class != nil {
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

func (e *Export) survey(s *slot, v *value.Value) {
	f := form{kind: v.Kind()}
	switch v.Kind() {
	case value.None, value.Unknown:
		s.nullable = true
		return
	case value.Cycle:
		s.cyclic, f.kind = true, value.Struct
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
			e.survey(elem, &item)
		}
	case value.Struct:
		f.vector = e.surveyStruct(s, v)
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
func (e *Export) surveyStruct(s *slot, v *value.Value) string {
	var source *value.Class
	if t := v.Type(); t != nil && t.Class != nil {
		source = t.Class
	} else if s.declared != nil && s.declared.Kind == value.Struct && !s.declared.Managed {
		source = s.declared.Class
	}
	if vector, axes := vectorOf(source); vector != "" && v.Len() == axes {
		s.nullable = s.nullable || slices.ContainsFunc(v.Members(), func(m value.Member) bool { return m.Value.Kind() <= value.Unknown })
		return vector
	}
	var c *class
	if source != nil {
		c = e.class(source)
		e.surveyMembers(c, v.Members())
	}
	s.classes = addOnce(s.classes, c)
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
	s.nullable, s.cyclic, s.wide = s.nullable || other.nullable, s.cyclic || other.cyclic, s.wide || other.wide
}

// settleSlot gives references the classes of their targets.
func (e *Export) settleSlot(s *slot) {
	for ; s != nil; s = s.elem {
		for target := range s.targets {
			s.classes = addOnce(s.classes, e.objects[target])
		}
		if s.targets = nil; s.elem != nil {
			s.elem.narrows = s.narrows
		}
	}
}

package project

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

const (
	managedPrefix = "managedReferences["
	arrayPrefix   = "Array."
)

// overrider applies one file's overrides to an object. Each sets one leaf, and
// one that names something the object no longer has is skipped, as in Unity.
type overrider struct {
	decoder
	state     *state
	component bool
	grown     int // values added by resizing lists
	// positions indexes the members of wide structs, each known by its first member.
	positions map[*value.Member]map[string]int

	// The override in hand.
	path            string
	text, reference unityyaml.Node
	pending         []unityyaml.Node // those after it
}

func (v *overrider) applyAll(overrides []unityyaml.Node) {
	// SerializeReference objects are created first, since their members can be listed earlier.
	for _, override := range overrides {
		if id, rest, ok := managedPath(override.Get("propertyPath").Text()); ok && rest == "" {
			v.createManaged(id, override.Get("value"))
		}
	}
	for v.pending = overrides; len(v.pending) > 0; {
		v.takeNext()
		if id, rest, ok := managedPath(v.path); !ok {
			v.applyToObject()
		} else if object := v.state.managed[id]; object != nil && rest != "" && object.Kind() == value.Struct {
			v.apply(object, object.Type(), rest)
		}
	}
}

func (v *overrider) takeNext() {
	override := v.pending[0]
	v.path, v.pending = override.Get("propertyPath").Text(), v.pending[1:]
	v.text, v.reference = override.Get("value"), override.Get("objectReference")
}

// managedPath splits "managedReferences[ID].rest".
func managedPath(path string) (id int64, rest string, ok bool) {
	after, ok := strings.CutPrefix(path, managedPrefix)
	if !ok {
		return 0, "", false
	}
	digits, rest, _ := strings.Cut(after, "]")
	id, err := strconv.ParseInt(digits, 10, 64)
	return id, strings.TrimPrefix(rest, "."), err == nil
}

func (v *overrider) createManaged(id int64, description unityyaml.Node) {
	created := v.at(v.newManaged(description.Text()), description)
	if existing := v.state.managed[id]; existing == nil || existing.ManagedClass() != created.ManagedClass() {
		v.state.setManaged(id, created)
	}
}

func (v *overrider) applyToObject() {
	k := v.state.kind
	key, _, _ := strings.Cut(v.path, ".")
	declared := false
	if k.class != nil {
		_, declared = v.project.layoutOf(k.class)[key]
	}
	switch {
	case declared:
	case isBookkeeping(key, k), key == "m_Name" && v.component && k.engineType != gameObject:
		return
	case key == "m_Enabled" || key == "m_Name":
		v.applyToMember(&v.state.fields, nil, v.path)
		return
	}
	v.applyToMember(&v.state.fields, k.class, v.path)
}

// apply follows path down from place, whose type is t or nil if that is not known.
func (v *overrider) apply(place *value.Value, t *value.Type, path string) {
	if t != nil && t.Kind == value.Unknown {
		t = nil
	}
	switch {
	case path == "":
		v.setLeaf(place, t)
	case place.Kind() == value.Link: // older editors reach SerializeReference objects through the field
		if object := v.state.managed[place.Int()]; object != nil && object.Kind() == value.Struct {
			v.apply(object, object.Type(), path)
		}
	case strings.HasPrefix(path, arrayPrefix):
		if t == nil || t.Kind == value.List {
			v.applyToList(place, t, path[len(arrayPrefix):])
		}
	default:
		v.applyToStruct(place, t, path)
	}
}

func (v *overrider) applyToStruct(place *value.Value, t *value.Type, path string) {
	var class *value.Class
	if t != nil && t.Kind == value.Struct {
		class = t.Class
	}
	switch {
	case place.Kind() == value.Struct:
	case place.Kind() != value.Unknown:
		return
	case t == nil:
		*place = value.OfStruct(nil).From(*place)
	case class != nil && !t.Managed:
		*place = unknownMembers(class, *place).WithType(t).From(*place)
	default:
		return
	}
	v.applyToMember(place, class, path)
}

func (v *overrider) applyToMember(parent *value.Value, class *value.Class, path string) {
	key, rest, _ := strings.Cut(path, ".")
	name := exportedName(key)
	var t *value.Type
	if class != nil {
		if slot, declared := v.project.layoutOf(class)[key]; declared {
			name, t = class.Fields[slot.index].Name, class.Fields[slot.index].Type
		} else if class.Role != value.EngineStruct && (class.Complete || class.Field(name) != nil) {
			return
		}
	}
	place := v.member(parent, name)
	for _, spelling := range otherSpellings(name) {
		place = cmp.Or(place, member(parent, spelling))
	}
	if place != nil {
		v.apply(place, t, rest)
		return
	}
	// The source was saved before the field existed, or cannot be read.
	added := v.at(value.OfUnknown(value.PartialOverride, name, "only an override names "+name+", and it does not give the whole value"), v.text)
	if v.apply(&added, t, rest); added.Kind() != value.Unknown {
		*parent = parent.WithMembers(append(parent.Members(), value.Member{Name: name, Value: added}))
	}
}

// member finds a struct's member in constant time, so that many overrides of a wide object stay linear.
func (v *overrider) member(parent *value.Value, name string) *value.Value {
	const wide = 128
	members := parent.Members()
	if len(members) < wide {
		return member(parent, name)
	}
	if v.positions == nil {
		v.positions = map[*value.Member]map[string]int{}
	}
	positions := v.positions[&members[0]]
	if positions == nil {
		positions = make(map[string]int, len(members))
		v.positions[&members[0]] = positions
	}
	for i := len(positions); i < len(members); i++ { // members are only ever appended
		positions[members[i].Name] = i
	}
	if i, ok := positions[name]; ok {
		return &members[i].Value
	}
	return nil
}

// otherSpellings gives the names that other versions of Unity have for a rigid body's damping.
func otherSpellings(name string) []string {
	switch name {
	case "m_LinearDrag", "m_Drag":
		return []string{"m_LinearDamping"}
	case "m_LinearDamping":
		return []string{"m_LinearDrag", "m_Drag"}
	case "m_AngularDrag":
		return []string{"m_AngularDamping"}
	case "m_AngularDamping":
		return []string{"m_AngularDrag"}
	default:
		return nil
	}
}

func (v *overrider) setLeaf(place *value.Value, t *value.Type) {
	text := v.text.Text()
	switch {
	case t == nil:
		v.setUntypedLeaf(place)
	case t.Kind == value.Ref:
		if text == "" {
			*place = v.at(reference(v.reference).WithType(t), v.reference)
		}
	case t.Managed:
		if _, err := strconv.ParseInt(text, 10, 64); err == nil {
			*place = v.at(value.OfLink(integerOf(v.text)), v.text)
		} else { // older editors name the class here
			*place = v.at(v.newManaged(text), v.text)
		}
	case t.Kind == value.Struct, t.Kind == value.List, fileID(v.reference) != 0:
		// The field had another type when the override was made.
	default:
		leaf, ok := typedScalar(text, t)
		if !ok {
			leaf = v.mismatch(v.path, v.text, t)
		}
		*place = v.at(leaf, v.text)
	}
}

// setUntypedLeaf lets the value that is replaced stand for the missing type.
func (v *overrider) setUntypedLeaf(place *value.Value) {
	text := v.text.Text()
	switch kind := place.Kind(); {
	case kind == value.Struct, kind == value.List:
	case kind == value.Link:
		*place = v.at(value.OfLink(integerOf(v.text)), v.text)
	case fileID(v.reference) != 0, text == "" && (kind == value.Ref || kind == value.None):
		*place = v.at(reference(v.reference), v.reference)
	case text == "" && kind == value.Unknown: // empty text or null
	case isNameKey(v.path[strings.LastIndexByte(v.path, '.')+1:]):
		*place = v.at(value.OfString(text), v.text)
	default:
		*place = v.at(untypedScalar(text), v.text)
	}
}

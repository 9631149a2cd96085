package fbx

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// objectID names an object: by a number from version 7 on, and before by its name.
type objectID struct {
	number int64
	name   string
}

// link connects a child to a parent, or to one property of it.
type link struct {
	child    objectID
	property string
}

type sceneReader struct {
	root      *record
	named     bool // of version 6
	objects   map[objectID]*record
	links     map[objectID][]link // by parent
	template  properties
	indexes   map[objectID]int // in nodes
	deformers map[objectID][]string
	nodes     []Node
	keysLeft  int
	err       error
}

func (s *sceneReader) read() (*Scene, error) {
	s.indexObjects()
	for kind := range s.root.child("Definitions").all("ObjectType") {
		if kind.value().text == "Model" {
			s.template = propertiesOf(kind.child("PropertyTemplate"))
		}
	}
	var scene objectID
	if s.indexes, s.deformers = map[objectID]int{}, map[objectID][]string{}; s.named {
		scene.name = "Scene"
	}
	if s.addChildren(scene, -1, 0); s.named {
		s.applyOldTake()
	} else {
		s.applyTake()
	}
	settings := propertiesOf(cmp.Or(s.root.child("GlobalSettings"), s.root.child("Objects").child("GlobalSettings")))
	result := &Scene{Nodes: s.nodes, UnitScale: s.number(settings["UnitScaleFactor"], 1)}
	used := 0
	for i, name := range []string{"CoordAxis", "UpAxis", "FrontAxis"} {
		axis := Axis{int(s.number(settings[name], float64(i))), s.number(settings[name+"Sign"], 1)}
		if result.Axes[i] = axis; axis.Index >= 0 && axis.Index < 3 && math.Abs(axis.Sign) == 1 {
			used |= 1 << axis.Index
		}
	}
	if used != 0b111 {
		s.fail(errors.New("its three axes are not x, y and z"))
	}
	return result, s.err
}

func (s *sceneReader) fail(err error) { s.err = cmp.Or(s.err, err) }

func (s *sceneReader) idOf(d datum) objectID {
	if s.named {
		return objectID{name: bareName(d.text, "Model")}
	}
	return objectID{number: d.integer}
}

// bareName drops the class from an object's name, which the two syntaxes join differently.
func bareName(stored, class string) string {
	if name, ok := strings.CutSuffix(stored, "\x00\x01"+class); ok {
		return name
	}
	if name, ok := strings.CutPrefix(stored, class+"::"); ok {
		return name
	}
	return "\x00" + stored // of another class, which may use the same names
}

func (s *sceneReader) indexObjects() {
	s.objects, s.links = map[objectID]*record{}, map[objectID][]link{}
	for _, object := range s.root.child("Objects").children {
		id := s.idOf(object.value())
		if object.name == "Model" && s.objects[id] != nil {
			s.fail(fmt.Errorf("two of its objects are both known as %.100v", cmp.Or(id.name, fmt.Sprint(id.number))))
		}
		s.objects[id] = object
	}
	for connection := range s.root.child("Connections").all("C", "Connect") {
		if parts := connection.first(4); parts[0].text == "OO" || parts[0].text == "OP" {
			parent := s.idOf(parts[2])
			s.links[parent] = append(s.links[parent], link{s.idOf(parts[1]), parts[3].text})
		}
	}
}

// linked returns the object at the child's end of a link, if it is of the given kind.
func (s *sceneReader) linked(l link, kind string) *record {
	if object := s.objects[l.child]; object != nil && object.name == kind {
		return object
	}
	return nil
}

func (s *sceneReader) addChildren(parent objectID, parentIndex, depth int) {
	for _, l := range s.links[parent] {
		object := s.linked(l, "Model")
		if object == nil || l.property != "" || s.err != nil {
			continue
		}
		switch earlier, seen := s.indexes[l.child]; {
		case seen && s.nodes[earlier].Parent == parentIndex: // the connection is merely repeated
		case seen:
			s.fail(fmt.Errorf("its node %.100q has two parents", s.nodes[earlier].Name))
		case depth == maxDepth:
			s.fail(errLimit(maxDepth, "levels of nodes"))
		case len(s.nodes) == maxNodes:
			s.fail(errLimit(maxNodes, "nodes"))
		default:
			s.indexes[l.child] = len(s.nodes)
			s.nodes = append(s.nodes, s.node(object, parentIndex))
			s.nodes[len(s.nodes)-1].Deformers = s.deformersOf(l.child)
			s.addChildren(l.child, len(s.nodes)-1, depth+1)
		}
	}
}

// deformersOf looks at a node's mesh, which in version 6 is the node itself.
func (s *sceneReader) deformersOf(id objectID) []string {
	if kinds, known := s.deformers[id]; known { // many nodes may share a mesh
		return kinds
	}
	var kinds []string
	if object := s.objects[id]; object.name == "Deformer" {
		if _, kind := s.heading(object); kind == "Skin" || kind == "BlendShape" {
			kinds = []string{kind}
		}
	} else {
		for _, l := range s.links[id] {
			if s.linked(l, "Deformer") != nil || s.linked(l, "Geometry") != nil && object.name == "Model" {
				kinds = append(kinds, s.deformersOf(l.child)...)
			}
		}
		slices.Sort(kinds)
		kinds = slices.Compact(kinds)
	}
	s.deformers[id] = kinds
	return kinds
}

// heading returns an object's stored name and its kind, which follow its id if it has one.
func (s *sceneReader) heading(object *record) (name, kind string) {
	values := object.first(3)
	if !s.named {
		values = values[1:]
	}
	return values[0].text, values[1].text
}

func (s *sceneReader) node(object *record, parent int) Node {
	stored, kind := s.heading(object)
	own := propertiesOf(object)
	find := func(name string) *record { return cmp.Or(own[name], s.template[name]) }
	vector := func(name string) Vector { return s.vector(find(name), 0) }
	channel := func(name string, absent float64) Channel {
		stored := s.vector(find(name), absent)
		return Channel{Stored: stored, First: stored}
	}
	name := strings.TrimPrefix(bareName(stored, "Model"), "\x00")
	return Node{
		Name: string(textfile.Decode([]byte(name))), Kind: kind, Parent: parent, Line: object.line,
		Translation: channel("Lcl Translation", 0), Rotation: channel("Lcl Rotation", 0), Scaling: channel("Lcl Scaling", 1),
		PreRotation: vector("PreRotation"), PostRotation: vector("PostRotation"),
		RotationOffset: vector("RotationOffset"), RotationPivot: vector("RotationPivot"),
		ScalingOffset: vector("ScalingOffset"), ScalingPivot: vector("ScalingPivot"),
		RotationActive: s.number(find("RotationActive"), 0) != 0,
		RotationOrder:  int(s.number(find("RotationOrder"), 0)), InheritType: int(s.number(find("InheritType"), 0)),
	}
}

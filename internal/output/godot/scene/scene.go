// Package scene turns a prefab into the nodes of a Godot scene: its hierarchy,
// physics, sprites and meshes, with a note of whatever is unknown or left out.
//
// Every node is first placed where Unity has it, measured from the root, and its
// local transform is derived last. So a body can shed its scale, which Godot's
// physics does not support, and nothing below it moves.
package scene

import (
	"cmp"
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const defaultPixelsPerUnit = 100

// Scene is a .tscn file but for its head, which must declare what Text names.
type Scene struct {
	Text    []byte          // the shapes and meshes, and then the nodes
	Scripts []int64         // objects whose data Text names by ScriptID
	Media   []*value.Target // references that it names by MediaID
	Loaders []string        // scripts of Loaders that it names as external resources, by their stems
	Notes   []Note
}

// Note tells of something that is unknown or not carried over.
type Note struct {
	Node      string // the GameObject's path
	What, Why string // What is a property or a component
}

// Builder makes the scenes of one project. It is safe for concurrent use.
type Builder struct {
	index         *engine.Index
	pixelsPerUnit float64
	flatByDefault func() bool
}

// NewBuilder returns a builder for a project's prefabs.
func NewBuilder(p *project.Project, options recipe.GodotOptions) *Builder {
	return &Builder{
		index: engine.NewIndex(p, nil), pixelsPerUnit: cmp.Or(options.PixelsPerUnit, defaultPixelsPerUnit),
		flatByDefault: sync.OnceValue(func() bool {
			return options.DefaultDimension == recipe.Dimension2D || options.DefaultDimension == "" && isFlatProject(p)
		}),
	}
}

// builder makes one scene.
type builder struct {
	*Builder
	Scene
	flat       bool // it is 2D
	resources  int
	mediaIDs   map[value.Target]string
	primitives map[string]string // by class
}

// Build returns the scene of the prefab with the given root.
func (b *Builder) Build(root *project.Object) Scene {
	s := &builder{Builder: b, flat: b.isFlat(root.Asset()), mediaIDs: map[value.Target]string{}, primitives: map[string]string{}}
	top := s.add(root, nil)
	top.name = nodeName(top.name)
	s.write(top, nil, "")
	return s.Scene
}

// gameObject is one that is being converted.
type gameObject struct {
	*project.Object
	reader *engine.Reader
	parent *gameObject
	local  maths.Transform
	world  affine // from the root, in Unity's axes and units
	node   *node
	// body is the moving body that owns the GameObject's colliders, and detached
	// says that an inactive GameObject lies between the two.
	body     *body
	detached bool
	model    *node             // shows the model that it is in or below
	carried  []*project.Object // the components that are dealt with
}

func (s *builder) add(o *project.Object, parent *gameObject) *node {
	g := &gameObject{Object: o, reader: s.index.NewOutputReader(), parent: parent}
	g.node = &node{name: o.Name(), class: s.class("Node"), source: o}
	if parent != nil {
		g.body, g.detached, g.model = parent.body, parent.detached, parent.model
	}
	s.place(g)
	s.describe(g)
	s.addPhysics(g)
	s.addVisuals(g)
	s.addComponents(g)
	for _, child := range o.Children() {
		below := s.add(child, g)
		g.node.children, g.node.holdsPhysics = append(g.node.children, below), g.node.holdsPhysics || below.holdsPhysics
	}
	if g.node.holdsPhysics && g.node.global.isCollapsed() { // 32-bit floats could not undo its scale for the bodies below
		s.shedScale(g)
	}
	return g.node
}

// class returns the 2D or 3D one of a pair of Godot's classes.
func (s *builder) class(stem string) string {
	if s.flat {
		return stem + "2D"
	}
	return stem + "3D"
}

// describe carries over what a GameObject itself stores.
func (s *builder) describe(g *gameObject) {
	g.noteContents()
	if !g.switchedOn(g.Object, "m_IsActive", "visible") {
		const disabled = "4" // Node.PROCESS_MODE_DISABLED, which also takes bodies out of the world
		g.node.set("process_mode", disabled)
		g.node.set("visible", "false")
		g.detached = true
	}
	if tag, ok := g.read(g.Object, "m_TagString", "groups"); ok {
		if g.node.group = tag.Text(); tag.IsNumber() {
			g.node.group = tag.String()
		} else if tag.Text() == "Untagged" {
			g.node.group = ""
		}
	}
	if layer, ok := g.number(g.Object, "m_Layer", "unity_layer"); ok && layer != 0 {
		g.node.set("metadata/unity_layer", integer(layer))
	}
}

// addComponents links the scripts' data, and lists the components that nothing has dealt with.
func (s *builder) addComponents(g *gameObject) {
	g.node.ids = []int64{g.ID()}
	for _, c := range g.Components() {
		g.node.ids = append(g.node.ids, c.ID())
		switch {
		case c.IsScript():
			g.node.scripts, s.Scripts = append(g.node.scripts, c.ID()), append(s.Scripts, c.ID())
		case c.Type() != "Transform" && !slices.Contains(g.carried, c):
			g.omit(c, omissionReason(c, s.flat))
		}
	}
}

// Package model does to an FBX hierarchy what Unity's importer does: it settles
// the root, the order of children, each local transform and each object's id.
//
// The importer's source is not published. Every rule here agrees with prefabs
// that Unity wrote; where none has been seen to, the result is in doubt.
package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/formats/fbx"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

// Model is an imported file. It is safe for concurrent use.
type Model struct {
	// Nodes holds the root first, and then the hierarchy depth first.
	Nodes []Node
	// Resize is the model's size in Unity over its size in metres by the file's own unit.
	Resize float64

	// offsets holds the Offset of each mesh node.
	offsets    map[string]maths.Vec3
	rootOffset maths.Vec3
	settings   Settings
	ids        parallel.Memo[string, map[int64]int]
}

// Node is a GameObject with its Transform.
type Node struct {
	Name   string // empty for the root, which is named after the file
	Parent int    // an index in Nodes; -1 for the root
	Line   int    // in an ASCII file
	Pose
	GameObjectID, TransformID int64
	// Unidentified is set if Unity's ids for the node are not known, as when its name
	// is repeated. It then has ids of our own, which no override will name.
	Unidentified bool
}

const centimetres = 100 // in a metre

// Import reads an FBX file. An error is worded to follow the file's name.
func Import(data []byte, settings Settings) (*Model, error) {
	if settings.OptimizeGameObjects {
		return nil, errors.New("it is imported with Optimize Game Objects, which removes bones")
	}
	scene, err := fbx.Read(data)
	if err != nil {
		return nil, err
	}
	in := importer{Scene: scene, Settings: settings, children: map[int][]int{}, scale: settings.GlobalScale}
	if settings.UseFileScale {
		in.scale *= scene.UnitScale / centimetres
	}
	for i := range scene.Nodes {
		in.children[scene.Nodes[i].Parent] = append(in.children[scene.Nodes[i].Parent], i)
	}
	root, err := in.root()
	if err != nil {
		return nil, err
	}
	m := &Model{Nodes: []Node{{Parent: -1, Pose: restPose()}}, Resize: in.scale * centimetres / scene.UnitScale, settings: settings}
	if root >= 0 {
		m.Nodes[0].Line, m.Nodes[0].Pose = scene.Nodes[root].Line, in.rootPose(&scene.Nodes[root])
	}
	in.addChildren(m, root, 0)
	in.addOffsets(m, root)
	m.identify()
	return m, nil
}

type importer struct {
	*fbx.Scene
	Settings
	children map[int][]int
	scale    float64
}

// root returns the node that becomes the root, or -1 if Unity adds one.
func (in *importer) root() (int, error) {
	top := in.children[-1]
	if len(top) != 1 || in.PreserveHierarchy {
		return -1, nil
	}
	switch kind := in.Nodes[top[0]].Kind; kind {
	case "Mesh", "Null":
		return top[0], nil
	case "LimbNode", "Limb", "Root":
		return -1, nil
	default:
		return 0, fmt.Errorf("its only top node is a %.40s, and whether that becomes the root is not known", kind)
	}
}

func (in *importer) addChildren(m *Model, source, parent int) {
	children := in.children[source]
	if in.SortByName {
		slices.SortStableFunc(children, func(a, b int) int { return compareNames(in.Nodes[a].Name, in.Nodes[b].Name) })
	}
	for _, i := range children {
		n := &in.Nodes[i]
		m.Nodes = append(m.Nodes, Node{Name: n.Name, Parent: parent, Line: n.Line, Pose: in.pose(n)})
		in.addChildren(m, i, len(m.Nodes)-1)
	}
}

// compareNames ignores letter case, and takes each run of digits as a number.
func compareNames(a, b string) int {
	const digits = "0123456789"
	for a, b = strings.ToLower(a), strings.ToLower(b); a != "" && b != ""; {
		afterA, afterB := strings.TrimLeft(a, digits), strings.TrimLeft(b, digits)
		order := cmp.Compare(a[0], b[0])
		if afterA != a && afterB != b {
			x, y := strings.TrimLeft(a[:len(a)-len(afterA)], "0"), strings.TrimLeft(b[:len(b)-len(afterB)], "0")
			order, a, b = cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y)), afterA, afterB
		} else {
			a, b = a[1:], b[1:]
		}
		if order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

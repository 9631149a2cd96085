package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/unityyaml"
)

// mainScriptID is the id of a ScriptableObject asset's main object.
const mainScriptID = 11400000

// listObjects flattens the asset into its exported order, leaving out what was removed.
func (r *resolver) listObjects() {
	standalone := r.standaloneObjects()
	if len(standalone) > 0 && !IsPrefab(r.asset.Path) && !IsScene(r.asset.Path) {
		main := r.mainIndex(standalone)
		r.list(standalone[main])
		standalone = slices.Delete(standalone, main, main+1)
	}
	if IsPrefab(r.asset.Path) {
		r.chooseRoot()
	} else if r.sceneRoots.Kind() == unityyaml.Sequence {
		r.orderSceneRoots()
	}
	reached := 0
	for _, root := range slices.Concat(r.roots, r.strays) {
		reached += r.listSubtree(root, 0, false)
	}
	if r.refusal == nil && reached < r.nodeCount {
		r.refuse(diag.MalformedAsset, 0, "some GameObjects are their own ancestors, in a cycle of m_Father links; repair the file")
	}
	for _, o := range standalone {
		r.list(o)
	}
}

func (r *resolver) standaloneObjects() []*Object {
	var standalone []*Object
	for _, o := range r.own {
		if o.node == nil && !o.removed {
			standalone = append(standalone, o)
		}
	}
	for _, in := range r.instances {
		for i := range in.copies {
			if o := &in.copies[i]; o.node == nil {
				standalone = append(standalone, o)
			} else if o.kind.engineType == gameObject && o.node.parent == nil && o.node != in.root {
				r.strays = append(r.strays, o.node)
			}
		}
	}
	return standalone
}

func (r *resolver) mainIndex(standalone []*Object) int {
	withID := func(id int64) int { return slices.IndexFunc(standalone, func(o *Object) bool { return o.id == id }) }
	if len(standalone) == 1 {
		return 0
	}
	if i := withID(r.project.Meta(r.asset.Path).MainObjectID); i >= 0 {
		return i
	}
	return max(withID(mainScriptID), 0)
}

func (r *resolver) chooseRoot() {
	if len(r.roots) == 0 {
		r.refuse(diag.TruncatedAsset, 0, "the file is truncated or damaged: the prefab has no root object; restore it from version control")
		return
	}
	r.asset.root = r.roots[0]
	for _, in := range r.instances {
		if in.root == r.asset.root {
			r.asset.base = in
		}
	}
}

// orderSceneRoots follows the list that newer scenes keep, which names Transforms and instances.
func (r *resolver) orderSceneRoots() {
	var listed []*Object
	for item := range r.sceneRoots.Children() {
		if in := r.instanceWithID(fileID(item)); in != nil {
			listed = append(listed, in.root.transform)
		} else if o := r.asset.byID.get(fileID(item)); o != nil {
			listed = append(listed, o)
		}
	}
	sortByList(r.roots, listed, transformOf)
}

// listSubtree lists n and what is below it, and returns how many nodes it reached.
// A removed GameObject takes its components and children with it.
func (r *resolver) listSubtree(n *node, depth int, removed bool) int {
	if depth > maxNesting {
		r.refuse(diag.LimitExceeded, n.gameObject.Origin().Line,
			"GameObjects are nested more than the limit of 1,000 deep; flatten them, or exclude the file")
		return 0
	}
	n.gameObject.removed = n.gameObject.removed || removed
	r.list(n.gameObject)
	for _, component := range n.components {
		component.removed = component.removed || n.gameObject.removed
		r.list(component)
	}
	reached := 1
	for _, child := range n.children {
		reached += r.listSubtree(child, depth+1, n.gameObject.removed)
	}
	n.components = slices.DeleteFunc(n.components, func(o *Object) bool { return o.removed })
	n.children = slices.DeleteFunc(n.children, func(child *node) bool { return child.gameObject.removed })
	return reached
}

func (r *resolver) list(o *Object) {
	if !o.removed {
		o.index = int32(len(r.asset.Objects))
		r.asset.Objects = append(r.asset.Objects, o)
		if o.node != nil && o.node.gameObject == o {
			r.asset.nodeCount++
		}
	}
}

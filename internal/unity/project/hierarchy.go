package project

import (
	"cmp"
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

func (r *resolver) newNode(o *Object) *node {
	o.node = &node{gameObject: o}
	r.nodeCount++
	return o.node
}

func (n *node) add(component *Object) {
	component.node = n
	n.components = append(n.components, component)
	if n.transform == nil && component.kind.isTransform() {
		n.transform = component
	}
}

func (n *node) adopt(child *node) {
	child.parent = n
	n.children = append(n.children, child)
}

// buildHierarchy attaches this file's objects by the links that point upward,
// which every version of Unity writes. The lists that point downward give only the order.
func (r *resolver) buildHierarchy() {
	for _, o := range r.own {
		if o.kind.engineType == gameObject {
			r.newNode(o)
		}
	}
	for _, o := range r.own {
		if o.kind.engineType != gameObject {
			r.attachComponent(o)
		}
	}
	r.attachChildren()
	for _, o := range r.own {
		if o.kind.engineType == gameObject {
			r.orderOwn(o.node)
		}
	}
	for _, in := range r.instances {
		r.orderAdditions(in)
	}
}

func (r *resolver) attachComponent(o *Object) {
	ownerID := ownerOf(o.doc)
	if ownerID == 0 {
		return
	}
	owner := r.asset.byID.get(ownerID)
	if owner != nil && owner.kind.engineType == gameObject {
		owner.node.add(o)
		return
	}
	o.removed = true
	if s, isStub := r.stubs[ownerID]; isStub {
		r.warn(diag.MissingObject, o.doc.Line, "this %s was added to a GameObject that %s no longer has, and is left out; "+
			"save the file again in Unity", o.Type(), s.instance.sourcePath)
	} else {
		r.brokenLink(o.doc.Line, "GameObject", ownerID)
	}
}

// placement is a node and the Transform that it wants as its parent.
type placement struct {
	node     *node
	parentID int64
	order    int64
	line     int
}

func (r *resolver) attachChildren() {
	var placements []placement
	for _, o := range r.own {
		if o.node != nil && o.node.transform == o && o.node.gameObject.instance == nil {
			body := o.doc.Body
			placements = append(placements, placement{o.node, fileID(body.Get("m_Father")), integerOf(body.Get("m_RootOrder")), o.doc.Line})
		}
	}
	for _, in := range r.instances {
		placements = append(placements, placement{in.root, in.parentID(), in.order, in.doc.Line})
	}
	slices.SortStableFunc(placements, func(a, b placement) int { return cmp.Compare(a.order, b.order) })
	for _, place := range placements {
		if place.parentID == 0 {
			r.roots = append(r.roots, place.node)
			continue
		}
		parent := r.asset.byID.get(place.parentID)
		s, isStub := r.stubs[place.parentID]
		switch {
		case parent != nil && parent.node != nil:
			parent.node.adopt(place.node)
		case isStub:
			place.node.unknownParent = because(value.DanglingReference, s.instance.sourcePath,
				"it was added under a GameObject that %s no longer has", s.instance.sourcePath)
			s.instance.root.adopt(place.node)
		default:
			r.brokenLink(place.line, "parent Transform", place.parentID)
			place.node.unknownParent = because(value.DanglingReference, r.asset.Path, "its parent is missing from %s", r.asset.Path)
			r.strays = append(r.strays, place.node)
		}
	}
}

// orderOwn sorts the components and children of a GameObject stored in this file as it lists them.
func (r *resolver) orderOwn(n *node) {
	doc := n.gameObject.doc
	if n.transform == nil {
		r.refuse(diag.TruncatedAsset, doc.Line, "the file is truncated or damaged: the GameObject %q has no Transform; "+
			"restore it from version control", n.gameObject.name)
		return
	}
	sortByList(n.components, r.listed(n, doc.Body.Get("m_Component"), "component"), func(o *Object) *Object { return o })
	sortByList(n.children, r.listed(n, n.transform.doc.Body.Get("m_Children"), "child"), transformOf)
}

func transformOf(n *node) *Object { return n.transform }

// listed returns the objects in one of n's lists, and notes on n any that are missing.
func (r *resolver) listed(n *node, list unityyaml.Node, what string) []*Object {
	objects := make([]*Object, 0, list.Len())
	for item := range list.Children() {
		id := listedID(item)
		_, isStub := r.stubs[id]
		switch o := r.asset.byID.get(id); {
		case o != nil:
			objects = append(objects, o)
		case id != 0 && !isStub:
			r.brokenLink(item.Line(), what, id)
			n.partial = &unknownPart{why: *because(value.DanglingReference, r.asset.Path, "a %s of %s is missing from %s", what, n.gameObject.name, r.asset.Path)}
			r.asset.unknownParts = append(r.asset.unknownParts, *n.partial)
		}
	}
	return objects
}

// sortByList puts items in the order of listed, and those that it lacks last.
func sortByList[T any](items []T, listed []*Object, objectOf func(T) *Object) {
	if len(items) < 2 {
		return
	}
	fromEnd := make(map[*Object]int, len(listed))
	for i, o := range listed {
		fromEnd[o] = len(listed) - i
	}
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(fromEnd[objectOf(b)], fromEnd[objectOf(a)]) })
}

// orderAdditions applies the positions that files from 2022 on give for added objects.
func (r *resolver) orderAdditions(in *instance) {
	for _, list := range []string{"m_AddedComponents", "m_AddedGameObjects"} {
		places := map[*Object]addition{}
		touched := map[*node]bool{}
		for item := range in.modification(list).Children() {
			if o := r.asset.byID.get(fileID(item.Get("addedObject"))); o != nil && o.node != nil {
				places[o] = addition{sequence: len(places), index: integerOf(item.Get("insertIndex"))}
				touched[o.node] = true
			}
		}
		done := map[*node]bool{nil: true}
		for n := range touched {
			if list == "m_AddedComponents" {
				n.components = placeAdditions(n.components, places, func(o *Object) *Object { return o })
			} else if !done[n.parent] {
				n.parent.children, done[n.parent] = placeAdditions(n.parent.children, places, transformOf), true
			}
		}
	}
}

type addition struct {
	sequence int
	index    int64 // negative to append
}

func placeAdditions[T any](items []T, places map[*Object]addition, objectOf func(T) *Object) []T {
	var kept, added []T
	for _, item := range items {
		if _, ok := places[objectOf(item)]; ok {
			added = append(added, item)
		} else {
			kept = append(kept, item)
		}
	}
	slices.SortFunc(added, func(a, b T) int { return cmp.Compare(places[objectOf(a)].sequence, places[objectOf(b)].sequence) })
	for _, item := range added {
		index := places[objectOf(item)].index
		if index < 0 {
			index = math.MaxInt64
		}
		kept = slices.Insert(kept, int(min(index, int64(len(kept)))), item)
	}
	return kept
}

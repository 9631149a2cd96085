package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Matches is the outcome of a search.
type Matches struct {
	Found []*project.Object
	Gap   *value.Why // why there may be more than were found
}

// Hierarchy searches GameObjects and their components, inactive ones included.
type Hierarchy struct{ budget Budget }

// Hierarchy returns the searches, charged to the reader's budget.
func (r *Reader) Hierarchy() Hierarchy { return Hierarchy{r.budget} }

// Components finds the components of a GameObject that are of the class.
func (h Hierarchy) Components(holder *project.Object, class string) Matches {
	var m Matches
	h.addComponents(&m, holder, class)
	return m
}

// Component is Components for a caller that wants just one.
func (h Hierarchy) Component(holder *project.Object, class string) Matches {
	m := h.Components(holder, class)
	// Of these a GameObject can have only one, so a match rules out a hidden second.
	if len(m.Found) == 1 && slices.Contains([]string{"Transform", "RectTransform", "Rigidbody", "Rigidbody2D", "Animator", "MeshFilter"}, class) {
		m.Gap = nil
	}
	return m
}

// ComponentsInChildren finds those on a GameObject and below it, depth first.
func (h Hierarchy) ComponentsInChildren(holder *project.Object, class string) Matches {
	var m Matches
	h.Descend(holder, func(node *project.Object) { h.addComponents(&m, node, class) })
	return m
}

// ComponentsInParents finds those on a GameObject and above it, nearest first.
func (h Hierarchy) ComponentsInParents(holder *project.Object, class string) Matches {
	var m Matches
	for node := holder; node != nil && h.budget.Spend(1); node = node.Parent() {
		h.addComponents(&m, node, class)
	}
	return m
}

func (h Hierarchy) addComponents(m *Matches, holder *project.Object, class string) {
	components := holder.Components()
	h.budget.Spend(len(components))
	for _, c := range components {
		if c.Is(class) {
			m.Found = append(m.Found, c)
		}
	}
	if m.Gap == nil && holder.MayHide(class) {
		m.Gap = holder.Opaque()
	}
}

// Descend visits a GameObject and all below it, depth first in Unity's order.
func (h Hierarchy) Descend(top *project.Object, visit func(*project.Object)) {
	for stack := []*project.Object{top}; len(stack) > 0 && h.budget.Spend(1); {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		visit(node)
		for _, child := range slices.Backward(node.Children()) {
			stack = append(stack, child)
		}
	}
}

// Named matches the end of each node's path, so "Barrel/Muzzle" narrows "Muzzle".
// A match stands in spite of a model, or nothing could be found on a gun with a mesh.
func (h Hierarchy) Named(top *project.Object, query string) Matches {
	var m Matches
	var hidden *value.Why
	above := len(top.Node()) - len(top.Name())
	h.Descend(top, func(node *project.Object) {
		if strings.HasSuffix(query, node.Name()) && strings.HasSuffix("/"+node.Node()[above:], "/"+query) {
			m.Found = append(m.Found, node)
		}
		hidden = cmp.Or(hidden, node.HiddenChildren())
		if len(m.Found) == 0 && node.MayHide("MonoBehaviour") {
			m.Gap = cmp.Or(m.Gap, node.Opaque())
		}
	})
	if len(m.Found) == 0 {
		m.Gap = hidden
	}
	if strings.Contains(query, "/") {
		m.Found = preferPath(m.Found, top.Node()+"/"+query)
	}
	return m
}

// preferPath keeps the objects at the given node path, if there are any.
func preferPath(found []*project.Object, node string) []*project.Object {
	exact := slices.DeleteFunc(slices.Clone(found), func(o *project.Object) bool { return o.Node() != node })
	if len(exact) > 0 {
		return exact
	}
	return found
}

// Children finds the GameObjects directly below one.
func (Hierarchy) Children(holder *project.Object) Matches {
	return Matches{Found: holder.Children(), Gap: holder.HiddenChildren()}
}

// Parent returns the GameObject above one, or nil for a root.
func (Hierarchy) Parent(holder *project.Object) (*project.Object, *Failure) {
	if why := holder.UnknownParent(); why != nil {
		return nil, because(why)
	}
	return holder.Parent(), nil
}

// Root returns the topmost GameObject at or above one.
func (h Hierarchy) Root(holder *project.Object) *project.Object {
	for holder.Parent() != nil && h.budget.Spend(1) {
		holder = holder.Parent()
	}
	return holder
}

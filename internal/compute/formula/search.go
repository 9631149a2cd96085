package formula

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func objectFunctions() map[string]builtin {
	// onHolder defines a function of the GameObject that its first argument is or is on.
	onHolder := func(params string, returns Kind, f func(r *run, holder *project.Object, text string) Value) builtin {
		return define(params, returns, func(r *run, args []Value) Value {
			return r.onGameObject(args[0].object, func(holder *object) Value { return f(r, holder.Object, args[len(args)-1].Text()) })
		})
	}
	return reading(map[string]builtin{
		"component":              onHolder("object Class", KindRef, (*run).component),
		"try_component":          onHolder("object Class", KindRef, (*run).tryComponent),
		"components":             onHolder("object Class", KindList, (*run).components),
		"components_in_children": onHolder("object Class", KindList, (*run).componentsInChildren),
		"components_in_parents":  onHolder("object Class", KindList, (*run).componentsInParents),
		"find":                   onHolder("object name", KindRef, (*run).find),
		"children":               onHolder("object", KindList, (*run).children),
		"parent":                 onHolder("object", KindRef, (*run).parent),
		"root":                   onHolder("object", KindRef, (*run).root),
		"path":                   onHolder("object", KindString, (*run).nodePath),
		"referrer":               define("object Class", KindRef, (*run).referrer),
		"referrers":              define("object Class", KindList, (*run).allReferrers),
		"objects":                define("Class", KindList, (*run).allObjects),
		"asset":                  define("file", KindRef, (*run).asset),
		"asset_path":             define("value", KindString, (*run).assetPath),
		"asset_name":             define("value", KindString, (*run).assetName),
		"nested":                 define("object", KindBool, (*run).nested),
		"is":                     define("value Class", KindBool, (*run).is),
		"type":                   define("value", KindString, (*run).typeOf),
		"has":                    define("value field", KindBool, (*run).has),
		"name":                   define("value", KindString, (*run).name),
		"tag":                    define("object", KindString, (*run).tag),
		"layer":                  define("object", KindInt, (*run).layer),
	})
}

// matches is the outcome of a search.
type matches struct {
	found []*project.Object
	gap   *value.Why // why there may be more than were found
}

// all returns every match, which a gap makes unknown.
func (r *run) all(m matches) Value {
	if m.gap != nil {
		return unknownFor(m.gap)
	}
	return r.generate(len(m.found), func(i int) Value { return r.wrap(m.found[i]) })
}

// only returns the single match, or none if there is none for certain.
func (r *run) only(m matches, what, remedy string) Value {
	switch {
	case len(m.found) > 1:
		return r.fail("there are %d %s, such as %s and %s; %s", len(m.found), what, label(m.found[0]), label(m.found[1]), remedy)
	case m.gap != nil:
		return unknownFor(m.gap)
	case len(m.found) == 0:
		return Value{}
	default:
		return r.wrap(m.found[0])
	}
}

// addComponents adds the components of holder that are of the class.
func (r *run) addComponents(m *matches, holder *project.Object, class string) {
	components := holder.Components()
	r.spend(len(components))
	for _, c := range components {
		if c.Is(class) {
			m.found = append(m.found, c)
		}
	}
	if m.gap == nil && holder.MayHide(class) {
		m.gap = holder.Opaque()
	}
}

func (r *run) tryComponent(holder *project.Object, class string) Value {
	var m matches
	r.addComponents(&m, holder, class)
	// Of these a GameObject can have only one, so a match rules out a hidden second.
	if len(m.found) == 1 && slices.Contains([]string{"Transform", "RectTransform", "Rigidbody", "Rigidbody2D", "Animator", "MeshFilter"}, class) {
		m.gap = nil
	}
	return r.only(m, class+" components", "pick one from components(x, "+class+")")
}

func (r *run) component(holder *project.Object, class string) Value {
	if v := r.tryComponent(holder, class); v.kind != KindNone {
		return v
	}
	var types []string
	for _, c := range holder.Components() {
		types = append(types, c.Type())
	}
	return r.failAs(value.MissingObject, class, "%s has no component %s%s", label(holder), shorten(class), fieldHint(class, types))
}

func (r *run) components(holder *project.Object, class string) Value {
	var m matches
	r.addComponents(&m, holder, class)
	return r.all(m)
}

func (r *run) componentsInChildren(holder *project.Object, class string) Value {
	var m matches
	r.descend(holder, func(node *project.Object) { r.addComponents(&m, node, class) })
	return r.all(m)
}

func (r *run) componentsInParents(holder *project.Object, class string) Value {
	var m matches
	for node := holder; node != nil && r.spend(1); node = node.Parent() {
		r.addComponents(&m, node, class)
	}
	return r.all(m)
}

// descend visits a GameObject and all below it, depth first in Unity's order.
func (r *run) descend(top *project.Object, visit func(*project.Object)) {
	for stack := []*project.Object{top}; len(stack) > 0 && r.spend(1); {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		visit(node)
		for _, child := range slices.Backward(node.Children()) {
			stack = append(stack, child)
		}
	}
}

// find matches the end of each node's path, so "Barrel/Muzzle" narrows "Muzzle".
// A match stands in spite of a model, or nothing could be found on a gun with a mesh.
func (r *run) find(top *project.Object, query string) Value {
	var m matches
	var names []string
	var hidden *value.Why
	above := len(top.Node()) - len(top.Name())
	r.descend(top, func(node *project.Object) {
		if strings.HasSuffix(query, node.Name()) && strings.HasSuffix("/"+node.Node()[above:], "/"+query) {
			m.found = append(m.found, node)
		}
		names = append(names, node.Name())
		hidden = cmp.Or(hidden, node.Opaque())
		if len(m.found) == 0 && node.MayHide("MonoBehaviour") {
			m.gap = cmp.Or(m.gap, node.Opaque())
		}
	})
	if len(m.found) == 0 {
		m.gap = hidden
	}
	if strings.Contains(query, "/") {
		m.found = preferPath(m.found, top.Node()+"/"+query)
	}
	if v := r.only(m, "objects named "+shorten(query), "give a path such as Parent/"+shorten(query)); v.kind != KindNone {
		return v
	}
	return r.failAs(value.MissingObject, query, "%s has nothing named %s at or below it%s", label(top), shorten(query), hintAmong(query[strings.LastIndexByte(query, '/')+1:], names))
}

// preferPath keeps the objects at the given node path, if there are any.
func preferPath(found []*project.Object, node string) []*project.Object {
	exact := slices.DeleteFunc(slices.Clone(found), func(o *project.Object) bool { return o.Node() != node })
	if len(exact) > 0 {
		return exact
	}
	return found
}

func (r *run) children(holder *project.Object, _ string) Value {
	return r.all(matches{found: holder.Children(), gap: holder.Opaque()})
}

func (r *run) parent(holder *project.Object, _ string) Value {
	if why := holder.UnknownParent(); why != nil {
		return unknownFor(why)
	}
	return r.wrap(holder.Parent())
}

func (r *run) root(holder *project.Object, _ string) Value {
	for holder.Parent() != nil && r.spend(1) {
		holder = holder.Parent()
	}
	return r.wrap(holder)
}

// nodePath matches the node of an exported object, placeholders included.
func (r *run) nodePath(holder *project.Object, _ string) Value { return ofString(holder.Node()) }

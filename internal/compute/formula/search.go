package formula

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func objectFunctions() map[string]builtin {
	// onHolder defines a function of the GameObject that its first argument is or is on.
	onHolder := func(params string, returns kind.Kind, f func(e *env, holder *project.Object, text string) Value) builtin {
		return define(params, returns, func(e *env, args []Value) Value {
			return e.onGameObject(args[0].object, func(holder *project.Object) Value { return f(e, holder, args[len(args)-1].Text()) })
		})
	}
	listing := func(search func(engine.Hierarchy, *project.Object, string) engine.Matches) builtin {
		return onHolder("object Class", kind.List, func(e *env, holder *project.Object, class string) Value {
			return everyMatch(e, search(e.unity.Hierarchy(), holder, class))
		})
	}
	return reading(map[string]builtin{
		"component":              onHolder("object Class", kind.Ref, component),
		"try_component":          onHolder("object Class", kind.Ref, tryComponent),
		"components":             listing(engine.Hierarchy.Components),
		"components_in_children": listing(engine.Hierarchy.ComponentsInChildren),
		"components_in_parents":  listing(engine.Hierarchy.ComponentsInParents),
		"find":                   onHolder("object name", kind.Ref, find),
		"children":               onHolder("object", kind.List, childrenOf),
		"parent":                 onHolder("object", kind.Ref, parentOf),
		"root":                   onHolder("object", kind.Ref, rootOf),
		"path":                   onHolder("object", kind.String, nodePath),
		"referrer":               define("object Class", kind.Ref, referrer),
		"referrers":              define("object Class", kind.List, referrers),
		"objects":                define("Class file?", kind.List, objects),
		"asset":                  define("file", kind.Ref, asset),
		"linked":                 define("value", kind.Ref, linked),
		"asset_path":             define("value", kind.String, assetPath),
		"asset_name":             define("value", kind.String, assetName),
		"nested":                 define("object", kind.Bool, func(_ *env, a []Value) Value { return ofBool(a[0].object.Nested()) }),
		"is":                     define("value Class", kind.Bool, is),
		"type":                   define("value", kind.String, typeOf),
		"has":                    define("value field", kind.Bool, has),
		"name":                   define("value", kind.String, nameOf),
		"tag":                    define("object", kind.String, tagOf),
		"layer":                  define("object", kind.Int, layerOf),
	})
}

// everyMatch returns what was found, which a gap makes unknown.
func everyMatch(e *env, m engine.Matches) Value {
	if m.Gap != nil {
		return unknownFor(m.Gap)
	}
	return e.generate(len(m.Found), func(i int) Value { return e.wrap(m.Found[i]) })
}

// onlyMatch returns the single match, or none if there is none for certain.
func onlyMatch(e *env, m engine.Matches, what, remedy string) Value {
	switch {
	case len(m.Found) > 1:
		return e.fail("there are %d %s, such as %s and %s; %s", len(m.Found), what, engine.Label(m.Found[0]), engine.Label(m.Found[1]), remedy)
	case m.Gap != nil:
		return unknownFor(m.Gap)
	case len(m.Found) == 0:
		return Value{}
	default:
		return e.wrap(m.Found[0])
	}
}

func tryComponent(e *env, holder *project.Object, class string) Value {
	return onlyMatch(e, e.unity.Hierarchy().Component(holder, class), class+" components", "pick one from components(x, "+class+")")
}

func component(e *env, holder *project.Object, class string) Value {
	if v := tryComponent(e, holder, class); v.kind != kind.None {
		return v
	}
	var types []string
	for _, c := range holder.Components() {
		types = append(types, c.Type())
	}
	return e.failAs(value.MissingObject, class, "%s has no component %s%s", engine.Label(holder), wording.Excerpt(class), wording.HintOrList(class, types))
}

func find(e *env, top *project.Object, query string) Value {
	found := e.unity.Hierarchy().Named(top, query)
	if v := onlyMatch(e, found, "objects named "+wording.Excerpt(query), "give a path such as Parent/"+wording.Excerpt(query)); v.kind != kind.None {
		return v
	}
	var names []string
	e.unity.Hierarchy().Descend(top, func(node *project.Object) { names = append(names, node.Name()) })
	hint := wording.HintIfAbsent(query[strings.LastIndexByte(query, '/')+1:], names)
	return e.failAs(value.MissingObject, query, "%s has nothing named %s at or below it%s", engine.Label(top), wording.Excerpt(query), hint)
}

func childrenOf(e *env, holder *project.Object, _ string) Value {
	return everyMatch(e, e.unity.Hierarchy().Children(holder))
}

func parentOf(e *env, holder *project.Object, _ string) Value {
	parent, failure := e.unity.Hierarchy().Parent(holder)
	return e.answer(e.wrap(parent), failure)
}

func rootOf(e *env, holder *project.Object, _ string) Value {
	return e.wrap(e.unity.Hierarchy().Root(holder))
}

// nodePath matches the node of an exported object, placeholders included.
func nodePath(_ *env, holder *project.Object, _ string) Value { return ofString(holder.Node()) }

package formula

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"
)

// classParam is the parameter that may be written as a bare name.
const classParam = "Class"

const recursionMessage = "functions call each other more than 1,000 levels deep; check that the recursion ends"

// builtin is a function of the language. One of call, lazy and iterate is set.
type builtin struct {
	// params name the arguments, and each name implies a type: see argument. An
	// optional one ends in "?", and one that repeats in "...".
	params  []string
	returns Kind // where it is always the same
	keeps   bool // its result is of the kind of its first argument
	// reads marks a function whose result comes from the project, and so is shown
	// in place of the call when a formula is filled in.
	reads bool

	call    func(r *run, args []Value) Value                // gets only known arguments of the right types
	lazy    func(r *run, args []ast.Node) Value             // computes its own arguments
	iterate func(r *run, list Value, rest []ast.Node) Value // runs a formula for each item
}

func define(params string, returns Kind, call func(*run, []Value) Value) builtin {
	return builtin{params: strings.Fields(params), returns: returns, call: call}
}

// keeping marks b as giving the kind that it is given.
func keeping(b builtin) builtin {
	b.keeps = true
	return b
}

// reading marks every function of a group as one that reads the project.
func reading(group map[string]builtin) map[string]builtin {
	for name, b := range group {
		b.reads = true
		group[name] = b
	}
	return group
}

// builtins returns every function by name. The map is shared, and never changed.
var builtins = sync.OnceValue(func() map[string]builtin {
	all := map[string]builtin{}
	for _, group := range []map[string]builtin{
		objectFunctions(), settingFunctions(), transformFunctions(), vectorFunctions(), godotFunctions(),
		curveFunctions(), mathFunctions(), conversionFunctions(), listFunctions(), loopFunctions(), textFunctions(),
	} {
		maps.Copy(all, group)
	}
	return all
})

func (b builtin) accepts(count int) bool {
	least, repeats := 0, false
	for _, param := range b.params {
		if !strings.HasSuffix(param, "?") {
			least++
		}
		repeats = strings.HasSuffix(param, "...")
	}
	return count >= least && (repeats || count <= len(b.params))
}

func (r *run) call(node ast.Node) Value {
	name, args := callParts(node)
	if problem := callProblem(name, len(args), r.functions, r.builtins); problem != "" {
		return r.fail("%s", problem)
	}
	if function := r.functions[name]; function != nil {
		return r.callFunction(name, function, args)
	}
	b := r.builtins[name]
	v := r.callBuiltin(name, b, args)
	if b.lazy == nil && !b.keeps {
		v = v.expecting(b.returns)
	}
	if b.reads {
		// A function of any value, such as type, tells of the project only what came from there.
		r.searched = r.searched || !slices.Contains(b.params, "value")
		r.noteFilling(node, v)
	}
	return v
}

func (r *run) callFunction(name string, function *Function, args []ast.Node) Value {
	if r.calls >= maxNesting {
		return r.stop(recursionMessage)
	}
	var params *binding
	for i, arg := range args {
		params = &binding{name: function.Params[i], value: r.reach(arg), outer: params}
	}
	locals, loop, caller := r.locals, r.loop, r.function
	r.locals, r.loop, r.function = params, nil, name
	r.calls++
	v := r.reach(function.Body.root)
	r.calls--
	r.locals, r.loop, r.function = locals, loop, caller
	return v
}

func (r *run) callBuiltin(name string, b builtin, nodes []ast.Node) Value {
	if b.lazy != nil {
		return b.lazy(r, nodes)
	}
	if b.iterate != nil {
		list := r.argument(name, "list", r.eval(nodes[0]))
		if list.kind == KindUnknown {
			return list
		}
		return b.iterate(r, list, nodes[1:])
	}
	args := make([]Value, len(nodes))
	for i, node := range nodes {
		param := strings.TrimRight(b.params[min(i, len(b.params)-1)], "?.")
		args[i] = r.argument(name, param, r.evalParam(param, node))
	}
	for _, arg := range args {
		if arg.kind == KindUnknown {
			return arg.expecting(args[0].Expected())
		}
	}
	return b.call(r, args)
}

// evalParam takes a bare name that is no variable as text, where a class is wanted.
func (r *run) evalParam(param string, node ast.Node) Value {
	if param == classParam {
		if name, root := dottedName(node); root != nil {
			if _, ok := r.variable(root.Value); !ok {
				return ofString(name)
			}
		}
	}
	return r.eval(node)
}

// argument returns v if it suits the parameter, and otherwise an unknown. A
// reference passed as an object is followed.
func (r *run) argument(function, param string, v Value) Value {
	if v.kind == KindUnknown {
		return v
	}
	var ok bool
	var wanted string
	switch param {
	case "value", "layer", "curve": // these take several kinds, and check for themselves
		return v
	case "object", "ancestor", "collider":
		if v.kind == KindRef {
			return r.follow(v)
		}
		wanted = "an object"
	case classParam, "text", "name", "file", "field", "reason", "separator", "old", "new", "dimension":
		ok, wanted = v.kind == KindString || v.kind == KindEnum, "text"
	case "list":
		if v.isFlags() {
			return r.flagList(v)
		}
		ok, wanted = v.kind == KindList, "a list"
	case "vector":
		ok, wanted = v.kind == KindVec2 || v.kind == KindVec3, "a vec2 or vec3"
		if v.kind == KindList {
			return r.fail("%s needs %s, not a list; vec2(list) and vec3(list) convert one, and len(list) counts it", function, wanted)
		}
	case "quat":
		ok, wanted = v.kind == KindQuat, "a quat"
	case "index", "digits":
		ok, wanted = v.kind == KindInt || v.kind == KindEnum, "a whole number"
	default:
		ok, wanted = v.isNumber(), "a number"
	}
	if !ok {
		return r.fail("%s needs %s, not %s", function, wanted, v.describe())
	}
	return v
}

// flagList lets a flags value stand for the list of names that it is exported as.
func (r *run) flagList(flags Value) Value {
	names, _ := flags.data.FlagNames()
	return r.generate(len(names), func(i int) Value { return ofString(names[i]) })
}

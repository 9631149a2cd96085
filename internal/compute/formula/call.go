package formula

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

// classParam is the parameter that may be written as a bare name.
const classParam = "Class"

const recursionMessage = "functions call each other more than 1,000 levels deep; check that the recursion ends"

// builtin is a function of the language. One of call, lazy and iterate is set.
type builtin struct {
	// params name the arguments, and each name implies a type: see argument. An
	// optional one ends in "?", and one that repeats in "...".
	params  []string
	returns kind.Kind // where it is always the same
	keeps   bool      // its result is of the kind of its first argument
	// reads marks a function whose result comes from the project, and so is shown
	// in place of the call when a formula is filled in.
	reads bool

	call    func(e *env, args []Value) Value                   // gets only known arguments of the right types
	lazy    func(w *walker, args []ast.Node) Value             // computes its own arguments
	iterate func(w *walker, list Value, rest []ast.Node) Value // runs a formula for each item
}

func define(params string, returns kind.Kind, call func(*env, []Value) Value) builtin {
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
		objectFunctions(), settingFunctions(), dataFunctions(), transformFunctions(), vectorFunctions(), godotFunctions(),
		curveFunctions(), mathFunctions(), conversionFunctions(), listFunctions(), loopFunctions(), textFunctions(), codeFunctions(),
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
		repeats = strings.Contains(param, "...")
	}
	return count >= least && (repeats || count <= len(b.params))
}

func (w *walker) call(node ast.Node) Value {
	name, args := callParts(node)
	if problem := callProblem(name, len(args), w.functions, w.builtins); problem != "" {
		return w.fail("%s", problem)
	}
	if function := w.functions[name]; function != nil {
		return w.callFunction(name, function, args)
	}
	b := w.builtins[name]
	v := w.callBuiltin(name, b, args)
	if b.lazy == nil && !b.keeps {
		v = v.expecting(b.returns)
	}
	if b.reads {
		// A function of any value, such as type, tells of the project only what came from there.
		w.searched = w.searched || !slices.Contains(b.params, "value")
		w.noteFilling(node, v)
	}
	return v
}

func (w *walker) callFunction(name string, function *Function, args []ast.Node) Value {
	if w.calls >= maxNesting {
		return w.stop(recursionMessage)
	}
	var params *binding
	for i, arg := range args {
		params = &binding{name: function.Params[i], value: w.reach(arg), outer: params}
	}
	locals, loop, caller, running := w.locals, w.loop, w.function, w.running
	w.locals, w.loop, w.function, w.running = params, nil, name, function.Body
	w.calls++
	v := w.reach(function.Body.root)
	w.calls--
	w.locals, w.loop, w.function, w.running = locals, loop, caller, running
	return v
}

func (w *walker) callBuiltin(name string, b builtin, nodes []ast.Node) Value {
	if b.lazy != nil {
		return b.lazy(w, nodes)
	}
	if b.iterate != nil {
		list := argument(w.env, name, "list", w.eval(nodes[0]))
		if list.kind == kind.Unknown {
			return list
		}
		return b.iterate(w, list, nodes[1:])
	}
	args := make([]Value, len(nodes))
	for i, node := range nodes {
		param := strings.TrimRight(b.params[min(i, len(b.params)-1)], "?.")
		args[i] = argument(w.env, name, param, w.evalParam(param, node))
	}
	for _, arg := range args {
		if arg.kind == kind.Unknown {
			return arg.expecting(args[0].Expected())
		}
	}
	if !b.reads || len(args) == 0 {
		return b.call(w.env, args)
	}
	return b.call(w.env, args).reachedIn(args[0].live)
}

// evalParam takes a bare name that is no variable as text, where a class is wanted.
func (w *walker) evalParam(param string, node ast.Node) Value {
	if param == classParam {
		if name, root := dottedName(node); root != nil {
			if _, ok := w.variable(root.Value); !ok {
				return ofString(name)
			}
		}
	}
	return w.eval(node)
}

package formula

import (
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/suggest"
)

// Scope is what a formula may name, besides the built-in functions.
type Scope struct {
	Variables []string
	Functions map[string]*Function // these hide built-in functions of the same name
}

// IsReserved reports whether name cannot be given to a recipe's function,
// because the parser reads calls of it in a special way.
func IsReserved(name string) bool { return builtins()[name].iterate != nil }

// IsPredefined reports whether name means something when no variable has it,
// as pi and fixed_timestep do.
func IsPredefined(name string) bool { return slices.Contains(predefinedNames(), name) }

func predefinedNames() []string { return []string{"none", "null", "pi", "infinity", "fixed_timestep"} }

// Names returns the names that f reads and does not itself define, once each
// and in order. They include predefined names and bare class names, since a
// variable of the same name would be used instead.
func (f *Formula) Names() []string {
	var names []string
	seen := map[string]bool{}
	walkScoped(f.root, nil, func(node ast.Node, bound *binding) {
		if id, ok := node.(*ast.IdentifierNode); ok && bound.find(id.Value) == nil && !seen[id.Value] {
			seen[id.Value] = true
			names = append(names, id.Value)
		}
	})
	return names
}

// Check returns the mistakes that show without a project: unknown names and
// functions, wrong argument counts and unsupported syntax.
func (f *Formula) Check(scope Scope) []Mistake {
	c := checker{Scope: scope, builtins: builtins(), classes: map[ast.Node]bool{}}
	walkScoped(f.root, nil, c.visit)
	slices.SortStableFunc(c.mistakes, func(a, b Mistake) int { return a.Offset - b.Offset })
	return slices.Compact(c.mistakes)
}

type checker struct {
	Scope
	builtins map[string]builtin
	classes  map[ast.Node]bool // names that stand where a class is wanted
	mistakes []Mistake
}

func (c *checker) report(node ast.Node, format string, args ...any) {
	c.mistakes = append(c.mistakes, mistakeAt(node, format, args...))
}

func (c *checker) visit(node ast.Node, bound *binding) {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		c.name(node, bound)
	case *ast.CallNode, *ast.BuiltinNode:
		c.call(node)
	case *ast.PointerNode:
		if !slices.Contains([]string{"", "index", "acc"}, node.Name) {
			c.report(node, "unknown name #%s; write # for the item, #.%s for its field, or #index", node.Name, node.Name)
		}
	case *ast.SequenceNode, *ast.BytesNode:
		c.report(node, "%s", unsupported(node))
	}
}

func (c *checker) name(node *ast.IdentifierNode, bound *binding) {
	name := node.Value
	if c.classes[node] || bound.find(name) != nil || slices.Contains(c.Variables, name) || IsPredefined(name) {
		return
	}
	known := slices.Concat(c.Variables, predefinedNames())
	for b := bound; b != nil; b = b.outer {
		known = append(known, b.name)
	}
	hint := suggest.Hint(name, known)
	if _, ok := c.builtins[name]; ok || c.Functions[name] != nil {
		hint = "; it is a function, so write " + name + "(...)"
	} else if hint == "" && slices.Contains(c.Variables, "self") {
		hint = "; write self." + name + ` for a field, or "` + name + `" for text`
	}
	c.report(node, "unknown name %s%s", name, hint)
}

func (c *checker) call(node ast.Node) {
	name, args := callParts(node)
	if problem := callProblem(name, len(args), c.Functions, c.builtins); problem != "" {
		c.report(node, "%s", problem)
	}
	if c.Functions[name] != nil {
		return
	}
	for i, param := range c.builtins[name].params {
		if param == classParam && i < len(args) {
			if _, root := dottedName(args[i]); root != nil {
				c.classes[root] = true
			}
		}
	}
}

// callProblem says why name cannot be called with so many arguments, or returns "".
func callProblem(name string, count int, functions map[string]*Function, builtins map[string]builtin) string {
	if name == "" {
		return "values have no methods; write f(x) rather than x.f()"
	}
	b, ok := builtins[name]
	if function := functions[name]; function != nil {
		b, ok = builtin{params: function.Params}, true
	}
	if !ok {
		known := slices.AppendSeq(slices.Collect(maps.Keys(builtins)), maps.Keys(functions))
		return "unknown function " + name + suggest.Hint(name, known)
	}
	if !b.accepts(count) {
		return name + "(" + strings.Join(b.params, ", ") + ") cannot take " + plural(count, "argument")
	}
	return ""
}

func unsupported(node ast.Node) string {
	if _, ok := node.(*ast.SequenceNode); ok {
		return "a semicolon may only end a let, as in: let x = 1; x + 1"
	}
	return `byte strings are not supported; write "text" without the b`
}

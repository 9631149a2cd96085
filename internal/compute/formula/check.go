package formula

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/wording"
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

// ClassName is a class that a formula spells out.
type ClassName struct {
	Name   string
	Offset int // as in a Mistake
}

// Check returns the mistakes that show without a project: unknown names and
// functions, wrong argument counts and unsupported syntax. It also returns the
// classes that f names, which only a project can check.
func (f *Formula) Check(scope Scope) ([]Mistake, []ClassName) {
	c := checker{Scope: scope, builtins: builtins(), classes: map[ast.Node]bool{}}
	walkScoped(f.root, nil, c.visit)
	slices.SortStableFunc(c.mistakes, func(a, b Mistake) int { return a.Offset - b.Offset })
	return slices.Compact(c.mistakes), c.named
}

type checker struct {
	Scope
	builtins map[string]builtin
	classes  map[ast.Node]bool // names that stand where a class is wanted
	named    []ClassName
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
		c.call(node, bound)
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
	hint := wording.Hint(name, known)
	switch _, isBuiltin := c.builtins[name]; {
	case isBuiltin || c.Functions[name] != nil:
		hint = "; it is a function, so write " + name + "(...)"
	case name == "Mathf" || name == "Math":
		hint = "; its members stand alone, as pi and round(x) do"
	case hint != "":
	case slices.Contains(c.Variables, "self"):
		hint = "; write self." + name + ` for a field, or "` + name + `" for text`
	default:
		hint = "; a function sees only the assumptions and its parameters, declared as in f(a, b): a + b"
	}
	c.report(node, "unknown name %s%s", name, hint)
}

func (c *checker) call(node ast.Node, bound *binding) {
	if _, _, isMethod := methodCall(node); isMethod {
		return
	}
	name, args := callParts(node)
	if problem := callProblem(name, len(args), c.Functions, c.builtins); problem != "" {
		c.report(node, "%s", problem)
	}
	if c.Functions[name] != nil {
		return
	}
	if params := c.builtins[name].params; len(params) > 0 {
		c.callsOfCode(params, args)
	}
	i := slices.Index(c.builtins[name].params, classParam)
	if i < 0 || i >= len(args) {
		return
	}
	if text, ok := args[i].(*ast.StringNode); ok {
		c.named = append(c.named, ClassName{text.Value, text.Location().From})
	} else if class, root := dottedName(args[i]); root != nil {
		c.classes[root] = true
		if bound.find(root.Value) == nil && !slices.Contains(c.Variables, root.Value) {
			c.named = append(c.named, ClassName{class, root.Location().From})
		}
	}
}

// callsOfCode checks the arguments that must call the game's C#. A name would not, since its value is already computed.
func (c *checker) callsOfCode(params []string, args []ast.Node) {
	for i, arg := range args {
		switch params[min(i, len(params)-1)] {
		case callParam:
			name, _ := callParts(arg)
			_, isMember := unchained(arg).(*ast.MemberNode)
			if _, _, isMethod := methodCall(unchained(arg)); !isMethod && !isMember && name != "new" {
				c.report(arg, notACall)
			}
		case callsParam:
			if !holds(arg, func(node ast.Node) bool { _, is := node.(*ast.CallNode); return is }) {
				c.report(arg, "this calls nothing; write the call here, as in after(self, self.SetLevel(2))")
			}
		}
	}
}

// callProblem says why name cannot be called with so many arguments, or returns "".
func callProblem(name string, count int, functions map[string]*Function, builtins map[string]builtin) string {
	if name == "" {
		return "only a function or a method can be called"
	}
	b, ok := builtins[name]
	if function := functions[name]; function != nil {
		b, ok = builtin{params: function.Params}, true
	}
	if !ok {
		known := slices.AppendSeq(slices.Collect(maps.Keys(builtins)), maps.Keys(functions))
		return "unknown function " + name + cmp.Or(spellingOf(name), wording.Hint(name, known))
	}
	if !b.accepts(count) {
		return name + "(" + strings.Join(b.params, ", ") + ") cannot take " + wording.Count(count, "argument")
	}
	return ""
}

// spellingOf ends a message about a function of other languages with what it is here.
func spellingOf(name string) string {
	switch strings.ToLower(name) {
	case "range", "seq":
		return "; write a range as 1..5, which includes both ends"
	case "str", "text", "tostring", "to_string":
		return "; write string(x)"
	case "magnitude", "norm":
		return "; write length(v)"
	case "godot", "to_godot", "godot2", "godot3", "godot_position", "godot_vec2", "godot_vec3":
		return "; write godot_2d(v, pixels_per_unit) or godot_3d(v)"
	case "deg", "rad2deg", "rad", "deg2rad":
		return "; write degrees(radians) or radians(degrees)"
	default:
		return ""
	}
}

func unsupported(node ast.Node) string {
	if _, ok := node.(*ast.SequenceNode); ok {
		return "a semicolon may only end a let, as in: let x = 1; x + 1"
	}
	return `byte strings are not supported; write "text" without the b`
}

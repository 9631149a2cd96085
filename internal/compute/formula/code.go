package formula

// This file has the functions that run the game's C#. docs/code.md describes them.

import (
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// The parameters that are calls of C#, which the function makes itself.
const (
	callParam  = "call"
	callsParam = "calls..."
)

func codeFunctions() map[string]builtin {
	lazily := func(params string, f func(*walker, []ast.Node) Value) builtin {
		return builtin{params: strings.Fields(params), lazy: f}
	}
	probing := func(params string, probe interp.Probe) builtin {
		return lazily(params, func(w *walker, args []ast.Node) Value { return observe(w, probe, args) })
	}
	return reading(map[string]builtin{
		"static":       define("Class", kind.None, static),
		"new":          lazily("Class arguments...?", func(w *walker, args []ast.Node) Value { return construct(w, args, nil) }),
		"started":      define("value", kind.None, started),
		"after":        lazily("subject calls...", after),
		"passed":       probing("call callee which?", interp.Probe{Kind: interp.Passed}),
		"passed_all":   probing("call callee which?", interp.Probe{Kind: interp.Passed, All: true}),
		"assigned":     probing("call name", interp.Probe{Kind: interp.Assigned}),
		"assigned_all": probing("call name", interp.Probe{Kind: interp.Assigned, All: true}),
	})
}

func static(e *env, args []Value) Value {
	class, problem := classNamed(e, args[0].Text())
	if class == nil {
		return problem
	}
	return receiver{moment: moment{Session: e.Session}, class: class}.value(e)
}

func classNamed(e *env, name string) (*types.Type, Value) {
	u := e.game().Universe
	found := u.Named(name)
	if strings.ContainsAny(name, "<[") {
		if t, err := u.Parse(name); err == nil {
			found = []*types.Type{t}
		}
	}
	// As in a script that uses both namespaces and must choose, Random and Object are Unity's.
	if i := slices.IndexFunc(found, func(t *types.Type) bool { return t.Library && t.Namespace == "UnityEngine" }); i >= 0 {
		found = found[i : i+1]
	}
	switch {
	case len(found) == 0 || found[0].Kind == types.Missing:
		hint := e.classHints.Get(name, func() string { return wording.HintIfAbsent(name, e.index.Project.Code().TypeNames()) })
		return nil, e.failAs(value.UnknownType, name, "the project's C# has no class %s%s", wording.Excerpt(name), hint)
	case len(found) > 1:
		return nil, e.fail("%s could be %s or %s; add its namespace", name, found[0].FullName(), found[1].FullName())
	case found[0].IsOpen():
		return nil, e.fail(`%s is generic, so give its type arguments, as in "%[1]s<int>"`, name)
	default:
		return found[0], Value{}
	}
}

func construct(w *walker, nodes []ast.Node, probe *interp.Probe) Value {
	name := argument(w.env, "new", classParam, w.evalParam(classParam, nodes[0]))
	if name.kind == kind.Unknown {
		return name
	}
	class, problem := classNamed(w.env, name.Text())
	if class == nil {
		return problem
	}
	args := w.evalAll(nodes[1:])
	at, problem := momentOf(w.env, args...)
	switch {
	case problem.kind == kind.Unknown:
		return problem
	case class.IsAbstract() || class.IsStatic() || class.Kind == types.Interface:
		return w.fail("%s is abstract or static, so there can be no object of it", class)
	case class.IsValueType() && len(args) == 0 && !slices.ContainsFunc(class.Constructors(), func(m *types.Method) bool { return len(m.Params) == 0 }):
		return fromCode(w.env, at, at.code().Machine.Blank(class), 0)
	default:
		return invoke(w.env, receiver{moment: at, class: class}, class.Constructors(), args, probe)
	}
}

// subjectOf returns what `started` or `after` is about, as the game's code has it.
func subjectOf(e *env, function string, v Value) (receiver, Value) {
	if v.kind == kind.Ref {
		v = e.follow(v).reachedIn(v.live)
	}
	if v.kind == kind.Unknown {
		return receiver{}, v.expecting(kind.None)
	}
	r, problem, ok := receiverOf(e, v)
	if problem.kind != kind.Unknown && (!ok || r.object.Type != nil && (r.object.Object() == nil || v.kind == kind.List && v.live == nil)) {
		problem = e.fail("%s needs an object, not %s, which C# copies; give it the object that holds this", function, v.describe())
	}
	return r, problem
}

func (r receiver) value(e *env) Value {
	if r.object.Type == nil {
		return Value{kind: kind.Struct, data: value.OfStruct(nil).AsManaged(r.class.Name), live: &live{session: r.Session, state: r.state, class: r.class}}
	}
	return fromCode(e, r.moment, r.object, 0)
}

func started(e *env, args []Value) Value {
	r, problem := subjectOf(e, "started", args[0])
	if problem.kind == kind.Unknown {
		return problem
	}
	if r.object.Object() == nil {
		return e.fail("started needs an object, not a class")
	}
	if !e.Spend(callSteps) {
		return e.stopped()
	}
	key := startKey{r.state, r.object.Object()}
	result, done := r.started[key]
	if !done {
		if result = r.code().Machine.Start(r.state, key.object); r.started == nil {
			r.started = map[startKey]interp.Result{}
		}
		r.started[key] = result
		e.Spend(result.Steps / codePerStep)
	}
	if r.state = result.State; result.Failure != nil {
		return fromCode(e, r.moment, result.Value, 0)
	}
	if e.sequence != nil {
		*e.sequence = r.moment
	}
	return r.value(e)
}

// after runs every call in the arguments on the state that the one before it left.
func after(w *walker, args []ast.Node) Value {
	r, problem := subjectOf(w.env, "after", w.eval(args[0]))
	if problem.kind == kind.Unknown {
		return problem
	}
	outer := w.sequence
	w.sequence = &r.moment
	defer func() { w.sequence = outer }()
	for _, call := range args[1:] {
		if v, failed := unfinished(w.reach(call)); failed {
			return v.expecting(kind.None)
		}
	}
	return r.value(w.env)
}

// unfinished finds an unknown that stands for a call that was not made, or did not end.
func unfinished(v Value) (Value, bool) {
	if v.kind == kind.List && v.built != nil && !v.ran {
		for _, item := range v.built.items {
			if item, failed := unfinished(item); failed {
				return item, true
			}
		}
	}
	return v, v.kind == kind.Unknown && !v.ran
}

func observe(w *walker, probe interp.Probe, args []ast.Node) Value {
	name := argument(w.env, "the name to look for", "name", w.eval(args[1]))
	if probe.Name = name.Text(); name.kind == kind.Unknown {
		return name.expecting(kind.None)
	}
	if len(args) > 2 {
		switch which := w.eval(args[2]); {
		case which.kind == kind.Unknown:
			return which.expecting(kind.None)
		case which.kind == kind.String:
			probe.Param = which.Text()
		case which.kind == kind.Int && which.data.Uint() <= math.MaxInt16:
			probe.Position = int(which.data.Int())
		default:
			return w.fail("an argument is chosen by its name or its position from 0, not by %s", which.describe())
		}
	}
	v := w.probe(unchained(args[0]), &probe)
	v.ran = false
	return v
}

// probe makes the one call that node ends in, and returns what the probe sees of it.
func (w *walker) probe(node ast.Node, probe *interp.Probe) Value {
	if name, args := callParts(node); name == "new" && w.functions[name] == nil && len(args) > 0 {
		return construct(w, args, probe)
	}
	if call, member, ok := methodCall(node); ok {
		v, _ := w.method(call, member, probe)
		return v
	}
	member, ok := node.(*ast.MemberNode)
	if !ok {
		return w.fail(notACall)
	}
	v, _ := w.link(member, member.Node, member.Optional, func(base Value) Value {
		name := w.eval(member.Property).Text()
		if base.kind == kind.Ref {
			base = w.follow(base).reachedIn(base.live)
		}
		if v, ok := codeMember(w.env, base, name, probe); ok {
			return v
		}
		if v := memberOf(w.env, base, name); v.kind == kind.Unknown {
			return v
		}
		return w.fail(notACall)
	})
	return v
}

const notACall = "this must be a call of the game's C#, such as self.Fire(), self.Damage or new(...)"

func (w *walker) method(call *ast.CallNode, member *ast.MemberNode, probe *interp.Probe) (v Value, cut bool) {
	return w.link(call, member.Node, member.Optional, func(base Value) Value {
		name := w.eval(member.Property)
		if name.kind != kind.String {
			return w.fail("a method's name must be text, not %s", name.describe())
		}
		return callMethod(w.env, base, name.Text(), w.evalAll(call.Arguments), probe)
	})
}

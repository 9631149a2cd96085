package formula

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// receiver is a value whose C# members are wanted.
type receiver struct {
	moment
	class  *types.Type
	object interp.Value // zero for static("Class")
}

// receiverOf reports false for a value that has no C# type. An unknown says why operands cannot be used together.
func receiverOf(e *env, base Value, operands ...Value) (r receiver, problem Value, ok bool) {
	if r.moment, problem = momentOf(e, append([]Value{base}, operands...)...); problem.kind == kind.Unknown {
		return r, problem, true
	}
	if base.live != nil && base.live.class != nil {
		r.class = base.live.class
		return r, problem, true
	}
	if r.class = r.naturalType(base); r.class == nil || r.class.Kind == types.Missing {
		return r, problem, false
	}
	var c cost
	r.object, c = r.toCode(base, r.class)
	return r, problem, c != misfit
}

// members returns what a recipe may name. The game's private members count, but not the library's.
func (r receiver) members(name string) []types.Member {
	return slices.DeleteFunc(slices.Clone(r.class.Lookup(name)), func(m types.Member) bool {
		symbol := m.Common()
		return symbol.Owner.Library && symbol.Access != types.Public || r.object.Type == nil && !symbol.Static
	})
}

func (r receiver) request(member types.Member, args []interp.Value) interp.Request {
	if member.Common().Static {
		return interp.Request{Member: member, Via: r.class, Args: args}
	}
	return interp.Request{Object: r.object, Member: member, Args: args}
}

// codeMember reads a field or property of the C#. It reports false if there is none of that name.
func codeMember(e *env, base Value, name string, probe *interp.Probe) (Value, bool) {
	r, problem, ok := receiverOf(e, base)
	if !ok || problem.kind == kind.Unknown {
		return problem, ok
	}
	found := r.members(name)
	if len(found) == 0 {
		return Value{}, false
	}
	if _, isMethod := found[0].(*types.Method); isMethod {
		return e.fail("%s is a method, so write %s()", found[0].Common(), name), true
	}
	e.use(base)
	if f := r.class.Field(name); base.live != nil && probe == nil && f != nil && !f.Static && r.code().IsSerialized(r.class, f) {
		return storedField(e, r, f), true
	}
	return perform(e, r.moment, r.request(found[0], nil), probe), true
}

// storedField gives the stored value unless code has changed it, even where Awake would.
func storedField(e *env, r receiver, f *types.Field) Value {
	v, _ := r.code().Machine.Peek(r.state, r.object, f)
	e.cite(r.Session, slices.Concat(r.object.Sources(), v.Sources()))
	return fromCode(e, r.moment, v, 0)
}

// codeIndex calls an indexer. It reports false if there is none.
func codeIndex(e *env, base, key Value) (Value, bool) {
	r, problem, ok := receiverOf(e, base, key)
	if !ok || problem.kind == kind.Unknown {
		return problem, ok
	}
	var getters []*types.Method
	for _, member := range r.members(types.IndexerName) {
		if p, ok := member.(*types.Property); ok && p.Getter != nil {
			getters = append(getters, p.Getter)
		}
	}
	if getters == nil {
		return Value{}, false
	}
	return invoke(e, r, getters, []Value{key}, nil), true
}

// callMethod calls the method of that name which best fits the arguments.
func callMethod(e *env, base Value, name string, args []Value, probe *interp.Probe) Value {
	if base.kind == kind.Ref {
		base = e.follow(base).reachedIn(base.live)
	}
	switch base.kind {
	case kind.Unknown:
		return base.expecting(kind.None)
	case kind.None:
		return e.fail("cannot call %s on none; write ?.%[1]s(...) to get none instead", wording.Excerpt(name))
	}
	r, problem, ok := receiverOf(e, base, args...)
	if problem.kind == kind.Unknown {
		return problem
	}
	if !ok {
		return e.fail("%s has no methods%s", base.describe(), asFunction(e, name))
	}
	e.useAll(base)
	var methods []*types.Method
	for _, member := range r.members(name) {
		method, isMethod := member.(*types.Method)
		if !isMethod {
			return e.fail("%s is not a method, so leave out the brackets", member.Common())
		}
		methods = append(methods, method)
	}
	if methods != nil {
		return invoke(e, r, methods, args, probe)
	}
	if extensions := r.code().Extensions(r.class, name); extensions != nil && r.object.Type != nil {
		return invoke(e, r, extensions, append([]Value{base}, args...), probe)
	}
	return noMethod(e, base, r, name)
}

func noMethod(e *env, base Value, r receiver, name string) Value {
	if base.object != nil && base.object.IsScript() && base.object.Class() == nil || r.class.HasMissingBase() {
		return e.failAs(value.UnknownType, r.class.Name, "%s has no method %s in the source that the project has", base.describe(), wording.Excerpt(name))
	}
	hint := wording.Hint(wording.Excerpt(name), r.names())
	v := e.failAs(value.MissingField, r.class.FullName()+"."+name, "%s has no method %s%s", r.class, wording.Excerpt(name), cmp.Or(hint, asFunction(e, name)))
	if hint != "" && !e.declaresMember(name) {
		e.typos[e.mistake(v.Reason())] = true
	}
	return v
}

func asFunction(e *env, name string) string {
	if _, ok := e.builtins[name]; ok || e.functions[name] != nil {
		return "; write " + name + "(x) rather than x." + name + "()"
	}
	return ""
}

// names returns the members to suggest. Those that a script has from the engine would crowd out its own.
func (r receiver) names() []string {
	return slices.DeleteFunc(r.class.MemberNames(), func(name string) bool {
		found := r.members(name)
		return len(found) == 0 || found[0].Common().Owner.Library && (!r.class.Library || found[0].Common().Owner.Kind == types.Object)
	})
}

// memberNames returns the C# members of v, or nil if it has none.
func memberNames(e *env, v Value) []string {
	if r, problem, ok := receiverOf(e, v); ok && problem.kind != kind.Unknown {
		return r.names()
	}
	return nil
}

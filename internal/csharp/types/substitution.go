package types

import "slices"

// Substitution replaces each of Params by the type at its place in Args.
type Substitution struct{ Params, Args []*Type }

// Substitution returns what turns the definition of t into t.
func (t *Type) Substitution() Substitution { return Substitution{t.Definition.Args, t.Args} }

// Substitution returns what turns the definition of m into m.
func (m *Method) Substitution() Substitution {
	return Substitution{slices.Concat(m.Owner.Definition.Args, m.Definition.TypeArgs), slices.Concat(m.Owner.Args, m.TypeArgs)}
}

// Type applies s to t.
func (s Substitution) Type(t *Type) *Type {
	switch {
	case !t.open:
		return t
	case t.Kind == Array:
		return t.universe.Array(s.Type(t.Elem), t.Rank)
	case t.Kind != TypeParam:
		return t.Definition.instantiate(s.Types(t.Args), t.Names)
	}
	if n := slices.Index(s.Params, t); n >= 0 {
		return s.Args[n]
	}
	return t
}

// Types applies s to each of types.
func (s Substitution) Types(types []*Type) []*Type {
	result := make([]*Type, len(types))
	for n, t := range types {
		result[n] = s.Type(t)
	}
	return result
}

// owner applies s to the owner of a member. Where that would grow past maxSize, the member stays as it is.
func (s Substitution) owner(t *Type) *Type {
	if owner := s.Type(t); owner.Definition == t.Definition {
		return owner
	}
	return t
}

// Field applies s to f.
func (s Substitution) Field(f *Field) *Field { return s.owner(f.Owner).fieldSet().all[f.index] }

// Property applies s to p.
func (s Substitution) Property(p *Property) *Property { return s.owner(p.Owner).Properties()[p.index] }

// Method applies s to the owner and the type arguments of m.
func (s Substitution) Method(m *Method) *Method {
	if m.Kind == LocalFunction {
		return s.method(m, s.owner(m.Owner))
	}
	return m.in(s.owner(m.Owner)).Instantiate(s.Types(m.TypeArgs))
}

// in returns the uninstantiated counterpart of m in another instantiation of its owner.
func (m *Method) in(owner *Type) *Method { return owner.methodSet().all[m.index] }

// Instantiate returns m with the given arguments for its own type parameters.
func (m *Method) Instantiate(args []*Type) *Method {
	generic := m.generic
	if slices.Equal(args, generic.TypeArgs) {
		return generic
	}
	key := idsOf(args)
	known, ok := generic.instances.Load(key)
	if !ok {
		// From the definition, as the owner's arguments may mention the method's own parameters.
		from, s := generic, Substitution{generic.TypeArgs, args}
		if m.Kind != LocalFunction {
			from, s = m.Definition, Substitution{slices.Concat(m.Owner.Definition.Args, generic.TypeArgs), slices.Concat(m.Owner.Args, args)}
		}
		made := s.method(from, m.Owner)
		made.generic, made.TypeArgs = generic, slices.Clone(args)
		known, _ = generic.instances.LoadOrStore(key, made)
	}
	return known.(*Method)
}

// method returns a copy of m for another owner, with s applied to its signature.
func (s Substitution) method(m *Method, owner *Type) *Method {
	made := &Method{
		Symbol: m.Symbol, Kind: m.Kind, Definition: m.Definition, TypeArgs: m.TypeArgs, Params: s.params(m.Params), Result: s.Type(m.Result),
		Virtual: m.Virtual, Abstract: m.Abstract, Override: m.Override, Extern: m.Extern, Extension: m.Extension, Async: m.Async,
		ReturnsRef: m.ReturnsRef, Decl: m.Decl, Variants: m.Variants, scope: m.scope,
	}
	made.Owner, made.generic = owner, made
	if m.Interface != nil {
		made.Interface = s.Type(m.Interface)
	}
	return made
}

func (s Substitution) params(params []*Param) []*Param {
	result := slices.Clone(params)
	for n, p := range params {
		if p.Type.open {
			changed := *p
			changed.Type = s.Type(p.Type)
			result[n] = &changed
		}
	}
	return result
}

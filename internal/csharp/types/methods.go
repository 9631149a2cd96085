package types

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// methodSet holds the members that have code. Those that no player compiles are left out.
type methodSet struct {
	all        []*Method // accessors and constructors too
	properties []*Property
	byName     map[string][]Member // explicit implementations and accessors too
}

// AllMethods returns all that t itself declares and that has code: constructors and accessors too.
func (t *Type) AllMethods() []*Method { return t.methodSet().all }

// Methods returns the ordinary methods, operators and conversions that t itself declares.
func (t *Type) Methods() []*Method {
	return slices.DeleteFunc(slices.Clone(t.AllMethods()), func(m *Method) bool {
		return m.Kind != Ordinary && m.Kind != Operator && m.Kind != Conversion
	})
}

// MethodsNamed returns the methods of that name, as .NET has it, that t itself declares.
func (t *Type) MethodsNamed(name string) []*Method {
	var found []*Method
	for _, member := range t.methodSet().byName[name] {
		if m, ok := member.(*Method); ok {
			found = append(found, m)
		}
	}
	return found
}

// Constructors returns those for instances. A class that declares none has an implicit one; a struct has not.
func (t *Type) Constructors() []*Method { return t.MethodsNamed(".ctor") }

// StaticConstructor returns the one that t declares, or nil.
func (t *Type) StaticConstructor() *Method { return t.onlyMethod(".cctor") }

// Invoke returns the signature of a delegate type, or nil.
func (t *Type) Invoke() *Method {
	if t.Kind != Delegate {
		return nil
	}
	return t.onlyMethod("Invoke")
}

func (t *Type) onlyMethod(name string) *Method {
	if found := t.MethodsNamed(name); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Properties returns the properties, indexers and events that t itself declares.
func (t *Type) Properties() []*Property { return t.methodSet().properties }

func (t *Type) methodSet() methodSet {
	return t.methods.get(func() methodSet {
		set := &methodSet{byName: map[string][]Member{}}
		if t.Definition == t {
			set.declare(t)
		} else {
			set.substitute(t)
		}
		for _, p := range set.properties {
			p.inheritAccessors()
		}
		return *set
	})
}

func (set *methodSet) substitute(t *Type) {
	s := t.Substitution()
	for _, m := range t.Definition.AllMethods() {
		set.append(s.method(m, t))
	}
	for _, p := range t.Definition.Properties() {
		made := *p
		made.Owner, made.Type, made.Params = t, s.Type(p.Type), s.params(p.Params)
		if p.Backing != nil {
			made.Backing = t.Fields()[p.Backing.index]
		}
		for _, accessor := range made.accessors() {
			if m := *accessor; m != nil && m.Property == p {
				*accessor = set.all[m.index]
				(*accessor).Property = &made
			} else {
				*accessor = nil
			}
		}
		set.appendProperty(&made)
	}
}

func (set *methodSet) append(m *Method) {
	m.index = len(set.all)
	set.all, set.byName[m.Name] = append(set.all, m), append(set.byName[m.Name], m)
}

// add appends a definition, or makes it a variant of the one with its signature. It returns the one that stands.
func (set *methodSet) add(m *Method) *Method {
	for _, member := range set.byName[m.Name] {
		earlier, ok := member.(*Method)
		if !ok || !sameSignature(earlier, m) || earlier.Interface != m.Interface || m.Kind == Conversion && earlier.Result != m.Result {
			continue
		}
		m.index, earlier.Variants = earlier.index, append(earlier.Variants, m)
		return earlier
	}
	set.append(m)
	return m
}

func (set *methodSet) declare(t *Type) {
	var unimplemented []*Method // the halves of partial methods that have no body
	for _, part := range t.Parts {
		s := t.Scope(part)
		set.declareHeader(s, part)
		for _, member := range part.Members {
			switch decl := member.(type) {
			case *syntax.Field:
				set.declareEvent(s, decl)
			case *syntax.Property:
				set.declareProperty(s, decl)
			case *syntax.Method:
				switch {
				case decl.InPlayer == syntax.Never || decl.Kind == syntax.Finalizer:
				case decl.Body == nil && decl.Modifiers.Has(syntax.Partial):
					unimplemented = append(unimplemented, s.newMethod(decl))
				default:
					set.add(s.newMethod(decl))
				}
			}
		}
	}
	for _, m := range unimplemented {
		if !slices.ContainsFunc(set.all, func(other *Method) bool { return other.Name == m.Name && sameSignature(other, m) }) {
			set.append(m)
		}
	}
	if (t.Kind == Class || t.Kind == Object) && len(t.Parts) > 0 && set.byName[".ctor"] == nil {
		set.append(t.Scope(t.Parts[0]).impliedConstructor(t.Parts[0]))
	}
}

// declareHeader adds what the parentheses after a type's name declare.
func (set *methodSet) declareHeader(s Scope, part *syntax.TypeDecl) {
	switch {
	case part.Kind == syntax.Delegate:
		m := s.define(&Method{Symbol: impliedSymbol(s.Owner, part, "Invoke"), Kind: DelegateInvoke, Abstract: true})
		m.Params, m.Result = s.Params(part.Params), s.Type(part.Result)
		set.add(m)
	case part.Params != nil:
		m := s.impliedConstructor(part)
		m.Params, m.Decl = s.Params(part.Params), part
		set.add(m)
		for _, p := range s.Owner.positionalProperties(part) {
			backing := s.Owner.ownField(p.Name)
			set.addProperty(s, &Property{Symbol: impliedSymbol(s.Owner, part, p.Name), Type: backing.Type, Backing: backing}, nil, &syntax.Accessor{}, &syntax.Accessor{})
		}
	}
}

func (s Scope) impliedConstructor(part *syntax.TypeDecl) *Method {
	m := s.define(&Method{Symbol: impliedSymbol(s.Owner, part, ".ctor"), Kind: Constructor})
	m.label = s.Owner.Name
	return m
}

// define completes m as a definition in s.
func (s Scope) define(m *Method) *Method {
	m.Definition, m.generic, m.scope, m.Result = m, m, s, s.universe.basic[Void]
	return m
}

func (s Scope) newMethod(decl *syntax.Method) *Method {
	m := s.define(&Method{Symbol: newSymbol(s.Owner, &decl.Decl), Decl: decl, Extension: len(decl.Params) > 0 && decl.Params[0].This})
	m.setSignature(decl.TypeParams, decl.Params, decl.Result)
	m.setModifiers(decl.Modifiers, decl.Interface, decl.Body != nil)
	switch {
	case decl.Kind == syntax.Constructor && m.Static:
		m.Kind, m.Name = StaticConstructor, ".cctor"
	case decl.Kind == syntax.Constructor:
		m.Kind, m.Name = Constructor, ".ctor"
	case decl.Kind == syntax.UserOperator:
		m.Kind, m.Name, m.label = Operator, OperatorName(decl.Name, len(decl.Params)), "operator "+decl.Name
	case decl.Kind == syntax.ImplicitConversion:
		m.Kind, m.Name, m.label = Conversion, "op_Implicit", "operator "+m.Result.String()
	case decl.Kind == syntax.ExplicitConversion:
		m.Kind, m.Name, m.label = Conversion, "op_Explicit", "operator "+m.Result.String()
	}
	for n, p := range m.TypeArgs {
		if m.Override {
			p.parameter.inherited = func() []*Type { return m.inheritedConstraints(n) }
		}
	}
	return m
}

// LocalFunction returns the signature of a function that is declared inside a member written at s.
func (s Scope) LocalFunction(decl *syntax.LocalFunc, within *Symbol) *Method {
	m := s.define(&Method{Symbol: *within, Kind: LocalFunction, Decl: decl, Async: decl.Modifiers.Has(syntax.Async), Extern: decl.Body == nil})
	m.Name, m.label, m.Line, m.Attributes, m.ReturnsRef = decl.Name, decl.Name, int(decl.Line), nil, decl.Modifiers.Has(syntax.Ref)
	m.setSignature(decl.TypeParams, decl.Params, decl.Result)
	return m
}

func (m *Method) setSignature(typeParams []*syntax.TypeParam, params []*syntax.Param, result syntax.Type) {
	m.TypeArgs = m.scope.universe.newParameters(typeParams, m.Scope)
	m.scope.typeParams = slices.Concat(m.scope.typeParams, m.TypeArgs)
	m.Params = m.scope.Params(params)
	if result != nil {
		m.Result = m.scope.Type(result)
	}
}

func (m *Method) setModifiers(modifiers syntax.Modifiers, explicit *syntax.NamedType, hasBody bool) {
	ofInterface := m.Owner.Kind == Interface && !m.Static && m.Access != Private && explicit == nil
	m.Extern, m.Async, m.Override = modifiers.Has(syntax.Extern), modifiers.Has(syntax.Async), modifiers.Has(syntax.Override)
	m.Abstract = modifiers.Has(syntax.Abstract) || ofInterface && !hasBody && !m.Extern
	m.Virtual = ofInterface || modifiers.Has(syntax.Virtual|syntax.Abstract|syntax.Override)
	m.ReturnsRef = modifiers.Has(syntax.Ref)
	if explicit != nil {
		m.Interface = m.scope.Type(explicit)
	}
}

// Params returns the parameters that are written.
func (s Scope) Params(decls []*syntax.Param) []*Param {
	params := make([]*Param, len(decls))
	for n, p := range decls {
		params[n] = &Param{Name: p.Name, Type: s.Type(p.Type), Ref: RefKind(p.Passing), Params: p.Params, Default: p.Default, Attributes: p.Attributes}
	}
	return params
}

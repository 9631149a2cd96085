package types

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// typeTable holds definitions by typeKey. Separate assemblies may each declare one name.
type typeTable map[string][]*Type

// typeKey names a type as .NET does, since Pair and Pair<T> may both exist.
func typeKey(name string, arity int) string {
	if arity == 0 {
		return name
	}
	return name + "`" + strconv.Itoa(arity)
}

var declaredKinds = [...]Kind{
	syntax.Class: Class, syntax.Struct: Struct, syntax.Interface: Interface, syntax.Enum: Enum, syntax.Delegate: Delegate,
}

func (u *Universe) declareFile(file *syntax.File, assembly *Assembly) {
	u.assemblies[file] = assembly
	for _, decl := range file.Types {
		t := u.declare(decl, nil, assembly)
		if !assembly.library && !slices.Contains(u.byPath[file.Path], t) {
			u.byPath[file.Path] = append(u.byPath[file.Path], t)
		}
		for s := decl.Scope; s != nil && !slices.Contains(u.namespaces[s.Namespace], assembly); s = s.Parent {
			u.namespaces[s.Namespace] = append(u.namespaces[s.Namespace], assembly)
		}
	}
	for _, using := range file.Root.Usings {
		if using.Global {
			u.globalUsings[assembly] = append(u.globalUsings[assembly], using)
		}
	}
}

// declare adds a type or a further part of one, and the types inside it.
func (u *Universe) declare(decl *syntax.TypeDecl, outer *Type, assembly *Assembly) *Type {
	table, name := u.topLevel, qualify(decl.Scope.Namespace, decl.Name)
	if outer != nil {
		if outer.nested == nil {
			outer.nested = typeTable{}
		}
		table, name = outer.nested, decl.Name
	}
	key := typeKey(name, len(decl.TypeParams))
	var t *Type
	if n := slices.IndexFunc(table[key], func(t *Type) bool { return t.Assembly == assembly && t.continuedBy(decl) }); n >= 0 {
		t = table[key][n]
	} else {
		t = u.newDefinition(decl, outer, assembly)
		table[key] = append(table[key], t)
	}
	t.Parts = append(t.Parts, decl)
	for _, member := range decl.Members {
		if inner, ok := member.(*syntax.TypeDecl); ok {
			u.declare(inner, t, assembly)
		}
	}
	return t
}

func (t *Type) continuedBy(decl *syntax.TypeDecl) bool {
	return decl.Modifiers.Has(syntax.Partial) && t.hasModifier(syntax.Partial) && decl.Kind == t.Parts[0].Kind
}

func (u *Universe) newDefinition(decl *syntax.TypeDecl, outer *Type, assembly *Assembly) *Type {
	t := &Type{
		Kind: declaredKinds[decl.Kind], Name: decl.Name, Namespace: decl.Scope.Namespace,
		Library: assembly.library, Assembly: assembly,
	}
	container := t.Namespace
	if outer != nil {
		container, t.Args = outer.fullName, slices.Clone(outer.Args)
	}
	t.Args = append(t.Args, u.newParameters(decl.TypeParams, func() Scope { return t.Scope(decl) })...)
	u.newType(t, qualify(container, decl.Name)).outer = outer
	if t.Is("System.Nullable") && len(t.Args) == 1 {
		t.Kind, t.Elem = Nullable, t.Args[0]
	}
	u.declared = append(u.declared, t)
	u.byName[t.Name] = append(u.byName[t.Name], t)
	return t
}

// declareBasics gives the library's primitives their kinds, and makes up any that it lacks.
func (u *Universe) declareBasics() {
	for k := Void; k <= Object; k++ {
		name := basicNames[k].system
		t := u.Library("System." + name)
		if t.Kind == Missing {
			t = u.newType(&Type{Name: name, Namespace: "System", Library: true, Assembly: u.library}, "System."+name)
			u.topLevel[t.fullName] = append(u.topLevel[t.fullName], t)
		}
		t.Kind, u.basic[k] = k, t
	}
}

// basicKind returns Int for "Int32" and so on, or Missing.
func basicKind(systemName string) Kind {
	for k := Void; k <= Object; k++ {
		if basicNames[k].system == systemName {
			return k
		}
	}
	return Missing
}

// parameter is what a type parameter has.
type parameter struct {
	decl        *syntax.TypeParam
	scope       func() Scope // of its constraints
	constraints lazy[[]*Type]
	inherited   func() []*Type // an override's constraints, which it may not repeat
}

func (u *Universe) newParameters(decls []*syntax.TypeParam, scope func() Scope) []*Type {
	var params []*Type
	for _, decl := range decls {
		params = append(params, u.newType(&Type{Kind: TypeParam, Name: decl.Name, parameter: &parameter{decl: decl, scope: scope}}, decl.Name))
	}
	return params
}

// Constraints returns the types in the where clause of a type parameter.
func (t *Type) Constraints() []*Type {
	p := t.parameter
	return p.constraints.get(func() []*Type {
		if p.inherited != nil {
			return p.inherited()
		}
		var constraints []*Type
		for _, written := range p.decl.Constraints {
			constraints = append(constraints, p.scope().Type(written))
		}
		return constraints
	})
}

// Parameter returns the declaration of a type parameter.
func (t *Type) Parameter() *syntax.TypeParam { return t.parameter.decl }

package bind

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// found is what a name means in a type.
type found struct {
	variable types.Member // a field or property
	methods  []*types.Method
}

func (f found) any() bool { return f.variable != nil || f.methods != nil }

// lookup finds the accessible members with a name, that take so many type arguments if any are given.
func (s *scope) lookup(t *types.Type, name string, typeArgs int, invoked bool) found {
	var result found
	for member := range t.Members(name) {
		m, isMethod := member.(*types.Method)
		switch {
		case !member.Common().AccessibleFrom(s.types.Owner):
		case isMethod:
			if result.variable == nil && (typeArgs == 0 || typeArgs == len(m.TypeArgs)) {
				result.methods = append(result.methods, m)
			}
		case typeArgs > 0 || invoked && !isInvocable(member) || result.methods != nil:
		case result.variable == nil && member.Common().Owner.Kind != types.Interface:
			return found{variable: member}
		case result.variable == nil || member.Common().Owner.AssignableTo(result.variable.Common().Owner):
			result.variable = member // interfaces do not come in order of derivation
		}
	}
	return result
}

func isInvocable(member types.Member) bool {
	var t *types.Type
	switch member := member.(type) {
	case *types.Field:
		t = member.Type
	case *types.Property:
		t = member.Type
	}
	return t.Kind == types.Delegate || t.Kind == types.Missing || t.Kind == types.Object
}

// named binds a simple or dotted name.
func (s *scope) named(x syntax.Expr, invoked bool) ir.Expr {
	switch x := x.(type) {
	case *syntax.Name:
		typeArgs := s.types.Types(x.TypeArgs)
		if x.Alias != "" {
			return s.meaning(lineOf(x), x.Name, s.types.Inside(s.types.Alias(x.Alias), x.Name, typeArgs))
		}
		return s.simpleName(lineOf(x), x.Name, typeArgs, invoked)
	case *syntax.Selector:
		return s.memberOf(lineOf(x), s.expr(x.X), x.Name, s.types.Types(x.TypeArgs), invoked)
	}
	return s.expr(x)
}

func (s *scope) simpleName(line int, name string, typeArgs []*types.Type, invoked bool) ir.Expr {
	if d := s.find(name); d != nil && (len(typeArgs) == 0 || d.signature != nil) {
		return s.local(line, d, typeArgs)
	}
	if p := s.types.TypeParam(name); p != nil && !invoked {
		return &typeName{typed(line, p)}
	}
	for owner := s.types.Owner; owner != nil; owner = owner.Outer() {
		if f := s.lookup(owner, name, len(typeArgs), invoked); f.any() {
			return s.access(line, s.this(line), owner, f, typeArgs)
		}
		if m := s.types.Inside(types.Meaning{Type: owner}, name, typeArgs); m.Found() && !invoked {
			return s.meaning(line, name, m)
		}
	}
	if m := s.types.InNamespaces(name, typeArgs); m.Found() && !invoked {
		return s.meaning(line, name, m)
	}
	if imported := s.importedMember(line, name, typeArgs, invoked); imported != nil {
		return imported
	}
	if name == "_" {
		return s.ofAnyType(line, func(t *types.Type) ir.Expr { return s.temporary(line, t) })
	}
	return &unresolvedName{typed(line, s.untold), name}
}

func (s *scope) importedMember(line int, name string, typeArgs []*types.Type, invoked bool) ir.Expr {
	var methods []*types.Method
	for _, t := range s.types.StaticImports() {
		f := s.lookup(t, name, len(typeArgs), invoked)
		if f.variable != nil && f.variable.Common().Static {
			return s.access(line, nil, t, f, nil)
		}
		methods = append(methods, slices.DeleteFunc(f.methods, func(m *types.Method) bool { return !m.Static })...)
	}
	if len(methods) == 0 {
		return nil
	}
	return s.access(line, nil, methods[0].Owner, found{methods: methods}, typeArgs)
}

func (s *scope) local(line int, d *declared, typeArgs []*types.Type) ir.Expr {
	switch {
	case d.signature != nil:
		return &methodGroup{Typed: typed(line, s.untold), name: d.signature.Name, via: s.types.Owner, methods: []*types.Method{d.signature}, typeArgs: typeArgs, local: d.body}
	case d.constant != nil:
		c := *d.constant
		c.At = line
		return &c
	case d.in != s.function:
		d.local.Captured = true
	}
	return localRef(line, d.local)
}

func (s *scope) meaning(line int, name string, m types.Meaning) ir.Expr {
	switch {
	case m.Type != nil:
		return &typeName{typed(line, m.Type)}
	case m.IsNamespace:
		return &namespaceName{typed(line, s.untold), m.Namespace}
	}
	return &typeName{typed(line, s.universe.Missing(name))}
}

// memberOf binds left.name.
func (s *scope) memberOf(line int, left ir.Expr, name string, typeArgs []*types.Type, invoked bool) ir.Expr {
	switch x := left.(type) {
	case *namespaceName:
		return s.meaning(line, name, s.types.Inside(types.Meaning{Namespace: x.name, IsNamespace: true}, name, typeArgs))
	case *unresolvedName:
		if first, _ := utf8.DecodeRuneInString(x.name); unicode.IsUpper(first) {
			left = &typeName{typed(x.At, s.universe.Missing(x.name))}
		}
	}
	object, t := left, left.Type()
	switch left.(type) {
	case *typeName:
		object = nil
	case *baseRef:
	default:
		object = s.settle(left)
		t = object.Type()
	}
	if element := s.namedElement(object, name); element != nil {
		return element
	}
	if f := s.lookup(t, name, len(typeArgs), invoked); f.any() {
		x := s.access(line, object, t, f, typeArgs)
		if group, ok := x.(*methodGroup); ok {
			group.extensible = object != nil
		}
		return x
	}
	if m := s.types.Inside(types.Meaning{Type: t}, name, typeArgs); m.Found() {
		return s.meaning(line, name, m)
	}
	group := &methodGroup{Typed: typed(line, s.untold), object: object, via: t, name: name, typeArgs: typeArgs, extensible: object != nil}
	if invoked || object != nil && t.Kind != types.Missing && s.hasExtension(group) {
		return group
	}
	return s.unknownMember(ir.OpaqueMember, group, nil)
}

// unknownMember returns the use of a member that is not found.
func (s *scope) unknownMember(kind ir.OpaqueKind, group *methodGroup, args []argument) *ir.Opaque {
	var object ir.Expr
	if group.object != nil {
		object = s.settle(group.object)
	}
	if isDamaged(group.via) {
		return s.unsupported(group.At, group.name+", whose declaration could not be parsed", operandsOf(args)...)
	}
	name := group.via.Name + "." + group.name
	if group.via == s.untold {
		name = group.name
		if left, ok := object.(*ir.Opaque); ok && left.Kind == ir.OpaqueMember { // which may have been a namespace and a type
			name = left.Name[strings.LastIndexByte(left.Name, '.')+1:] + "." + name
		}
	}
	return s.opaque(kind, group.Typed, name, object, args)
}

// access returns the use of members that were found in the type via. A static one ignores the
// object, which is how a property named like its type, as in Color Color, can stand for that type.
func (s *scope) access(line int, object ir.Expr, via *types.Type, f found, typeArgs []*types.Type) ir.Expr {
	if f.variable == nil {
		return &methodGroup{Typed: typed(line, s.untold), object: object, via: via, name: f.methods[0].Name, methods: f.methods, typeArgs: typeArgs}
	}
	if !f.variable.Common().Static && object == nil {
		return s.unsupported(line, f.variable.Common().String()+" without an object")
	}
	field, _ := f.variable.(*types.Field)
	p, _ := f.variable.(*types.Property)
	if p != nil && p.Event && p.Backing != nil && s.types.Owner.IsWithin(p.Owner) {
		field = p.Backing
	}
	if field == nil {
		ref := &ir.PropertyRef{Typed: typed(line, p.Type), Property: p}
		ref.Object, ref.Via, ref.Base = s.target(object, via, p.Static)
		return ref
	}
	if c := s.fieldConstant(field, s.evaluating); c.literal != nil {
		literal := *c.literal
		literal.Typed, literal.Field = typed(line, field.Type), field
		return &literal
	}
	ref := fieldRef(line, nil, field)
	ref.Object, ref.Via, _ = s.target(object, via, field.Static)
	return ref
}

// target returns the parts of a node that say whose member is used.
func (s *scope) target(object ir.Expr, via *types.Type, static bool) (_ ir.Expr, _ *types.Type, base bool) {
	if static {
		return nil, via, false
	}
	_, base = object.(*baseRef)
	return s.settle(object), nil, base
}

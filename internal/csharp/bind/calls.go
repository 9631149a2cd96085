package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// methodGroup is the methods of one name, before arguments or a delegate type choose among them.
type methodGroup struct {
	ir.Typed
	object     ir.Expr // nil after a type
	via        *types.Type
	name       string
	methods    []*types.Method
	typeArgs   []*types.Type
	extensible bool         // it follows a value and a dot
	local      *ir.Function // of a local function
}

// argument is a provisional or finished operand of a call.
type argument struct {
	ir.Expr
	name     string
	ref      types.RefKind
	receiver bool // of an extension method
}

func (a argument) byRef() bool { return a.ref == types.Ref || a.ref == types.Out }

func (s *scope) arguments(written []*syntax.Argument) []argument {
	args := make([]argument, len(written))
	for n, arg := range written {
		args[n] = argument{Expr: s.expr(arg.X), name: arg.Name, ref: types.RefKind(arg.Passing)}
	}
	return args
}

func positional(operands ...ir.Expr) []argument {
	args := make([]argument, len(operands))
	for n, x := range operands {
		args[n].Expr = x
	}
	return args
}

func operandsOf(args []argument) []ir.Expr {
	operands := make([]ir.Expr, len(args))
	for n, arg := range args {
		operands[n] = arg.Expr
	}
	return operands
}

func (s *scope) invocation(x *syntax.Call) ir.Expr {
	callee := s.named(x.Func, true)
	name, unresolved := callee.(*unresolvedName)
	if unresolved && name.name == "nameof" && len(x.Args) == 1 {
		return s.nameof(x.Args[0].X)
	}
	if group, ok := callee.(*methodGroup); ok {
		return s.callGroup(group, s.arguments(x.Args))
	}
	if unresolved {
		return s.inherited(ir.OpaqueCall, name, s.arguments(x.Args))
	}
	callee = s.settle(callee)
	group := &methodGroup{Typed: typed(lineOf(x), s.untold), object: callee, via: callee.Type(), name: "Invoke"}
	if invoke := callee.Type().Invoke(); invoke != nil {
		group.methods = []*types.Method{invoke}
	}
	return s.callGroup(group, s.arguments(x.Args))
}

func (s *scope) nameof(x syntax.Expr) ir.Expr {
	switch x := x.(type) {
	case *syntax.Name:
		return s.text(lineOf(x), x.Name)
	case *syntax.Selector:
		return s.text(lineOf(x), x.Name)
	}
	return s.unsupported(lineOf(x), "this nameof")
}

// callMethod binds object.name(args) for code that the binder writes.
func (s *scope) callMethod(object ir.Expr, name string, args []argument) ir.Expr {
	if group, ok := s.memberOf(object.Line(), object, name, nil, true).(*methodGroup); ok {
		return s.callGroup(group, args)
	}
	return s.unsupported(object.Line(), "a call of "+name, operandsOf(args)...)
}

// choose resolves a call of a group: among its own methods, or else among extensions, for which it adds the receiver to args.
func (s *scope) choose(group *methodGroup, args []argument) (chosen *candidate, rivals []*candidate, passed []argument) {
	methods := group.methods
	if group.object == nil && group.local == nil {
		methods = slices.DeleteFunc(slices.Clone(methods), func(m *types.Method) bool { return !m.Static })
	}
	chosen, rivals = s.resolve(methods, group.typeArgs, args)
	if chosen != nil && chosen.fit > doubtful || len(rivals) > 0 && rivals[0].fit > doubtful || !group.extensible || group.via == s.untold {
		return chosen, rivals, args
	}
	extended := append([]argument{{Expr: s.settle(group.object), receiver: true}}, args...)
	for methods := range s.types.Extensions(group.name) {
		if extension, others := s.resolve(methods, group.typeArgs, extended); extension != nil || others != nil {
			return extension, others, extended
		}
	}
	return chosen, rivals, args
}

func (s *scope) hasExtension(group *methodGroup) bool {
	for methods := range s.types.Extensions(group.name) {
		if slices.ContainsFunc(methods, func(m *types.Method) bool { return !m.Owner.Library }) {
			return true
		}
	}
	return false
}

func (s *scope) callGroup(group *methodGroup, args []argument) ir.Expr {
	chosen, rivals, passed := s.choose(group, args)
	if chosen == nil {
		return s.unresolvedCall(group, rivals, args)
	}
	line, m := group.At, chosen.method
	values := s.pass(line, chosen, passed)
	switch m.Kind {
	case types.LocalFunction:
		made := &ir.CallLocal{Typed: typed(line, m.Result), Function: group.local, Args: values}
		s.genericCalls = append(s.genericCalls, genericCall{&made.Function, m})
		return made
	case types.DelegateInvoke:
		return &ir.CallLocal{Typed: typed(line, m.Result), Delegate: group.object, Args: values}
	}
	made, via := call(line, nil, m, values...), group.via
	if len(passed) > len(args) {
		via = m.Owner
	}
	made.Object, made.Via, made.Base = s.target(group.object, via, m.Static)
	if made.Object != nil && s.isReadOnly(made.Object) {
		made.Object = &ir.Sequence{Typed: typed(line, made.Object.Type()), Value: made.Object}
	}
	return s.ifCompiled(made)
}

// isReadOnly reports whether x is a struct that a method must get a copy of: a readonly field, an in parameter, or a part of one.
func (s *scope) isReadOnly(x ir.Expr) bool {
	if kind := x.Type().Kind; kind != types.Struct && kind != types.TypeParam {
		return false
	}
	switch x := x.(type) {
	case *ir.LocalRef:
		return slices.Contains(s.inParams, x.Local)
	case *ir.FieldRef:
		m := s.function.Method
		constructing := m != nil && (m.Kind == types.Constructor || m.Kind == types.StaticConstructor) && m.Owner == x.Field.Owner
		return x.Field.ReadOnly && !constructing || x.Object != nil && s.isReadOnly(x.Object)
	}
	return false
}

// ifCompiled drops the call of a [Conditional] method whose symbols are off, or of a partial one with no body.
func (s *scope) ifCompiled(x *ir.Call) ir.Expr {
	if decl, ok := x.Method.Decl.(*syntax.Method); ok && decl.Body == nil && decl.Modifiers.Has(syntax.Partial) && x.Of.Kind == types.Void {
		return s.nothing(x.At)
	}
	var result ir.Expr = x
	for _, attribute := range x.Method.Root().Attributes {
		symbol := conditionalSymbol(attribute)
		if symbol == "" {
			continue
		}
		switch on, decided := s.types.File().PlayerSymbol(symbol); {
		case !decided:
			result = conditional(s.undecided(x.At, "#if "+symbol), s.nothing(x.At), x)
		case on:
			return x
		case result == ir.Expr(x):
			result = s.nothing(x.At)
		}
	}
	return result
}

func conditionalSymbol(attribute *syntax.Attribute) string {
	if attribute.Name != "Conditional" || attribute.Args == nil {
		return ""
	}
	args, err := attribute.Args.Parse()
	if err != nil || len(args) != 1 {
		return ""
	}
	if literal, ok := args[0].X.(*syntax.Literal); ok {
		return literal.Text
	}
	return attribute.Args.Text()
}

// unresolvedCall stands for a call that fits no method, or several. If it may be of the project's code, it may do anything.
func (s *scope) unresolvedCall(group *methodGroup, rivals []*candidate, args []argument) ir.Expr {
	ofProject := func(m *types.Method) bool { return !m.Owner.Library && m.Kind != types.DelegateInvoke }
	made := s.unknownMember(ir.OpaqueCall, group, args)
	mayBeUnseen := len(rivals) == 0 && (group.via.HasMissingBase() || group.via.DerivesFrom("UnityEngine.Object"))
	if slices.ContainsFunc(rivals, func(c *candidate) bool { return ofProject(c.method) }) || !mayBeUnseen && slices.ContainsFunc(group.methods, ofProject) {
		made.Kind, made.Detail = ir.Unsupported, "a call of "+made.Name+" that matches no one declaration"
	}
	if len(rivals) > 0 && !slices.ContainsFunc(rivals, func(c *candidate) bool { return c.method.Result != rivals[0].method.Result }) {
		made.Of = rivals[0].method.Result
	}
	return made
}

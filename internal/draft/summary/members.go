package summary

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// member returns the term for a use of a field, property, method or delegate.
func (b *builder) member(x ir.Expr) *Term {
	t := x.Type()
	switch x := x.(type) {
	case *ir.FieldRef:
		if x.Field.Owner.Library {
			return engine(&x.Field.Symbol, b.term(x.Object), nil, t)
		}
		return &Term{Kind: Field, Field: x.Field.Definition, Name: x.Field.Name, X: b.term(x.Object), Type: t}
	case *ir.PropertyRef:
		return b.property(x)
	case *ir.Element:
		return &Term{Kind: Item, X: b.term(x.Array), Args: b.terms(x.Indices), Type: t}
	case *ir.Call:
		return b.call(x)
	case *ir.New:
		made := &Term{Kind: New, Name: t.Name, Args: b.terms(x.Args), Type: t}
		if x.Constructor != nil && !t.Library {
			made.Method = x.Constructor.Definition
		}
		return b.called(made, x)
	case *ir.MethodRef:
		if !x.Method.Owner.Library {
			return b.called(&Term{Kind: Delegate, Method: x.Method.Definition, Name: x.Method.Name, X: b.term(x.Object), Type: t}, x)
		}
	case *ir.Lambda:
		if result := b.inline(x.Function, nil, true); result != nil {
			return &Term{Kind: Delegate, Args: []*Term{result}, Type: t}
		}
	case *ir.CallLocal:
		if args := b.terms(x.Args); x.Function == nil {
			return b.called(&Term{Kind: Engine, Owner: "Delegate", Name: "DynamicInvoke", X: b.term(x.Delegate), Args: args, Type: t}, x)
		} else if result := b.inline(x.Function, args, false); result != nil {
			return result
		}
	case *ir.Copy:
		return b.term(x.X)
	case *ir.Opaque:
		return b.opaque(x)
	}
	return unknown(t)
}

func engine(member *types.Symbol, object *Term, args []*Term, t *types.Type) *Term {
	return &Term{Kind: Engine, Owner: member.Owner.Name, Name: member.Name, X: object, Args: args, Type: t}
}

func (b *builder) called(t *Term, x ir.Expr) *Term {
	b.record(Calls, t, nil, x.Line())
	return t
}

func (b *builder) property(x *ir.PropertyRef) *Term {
	p, object, args := x.Property, b.term(x.Object), b.terms(x.Args)
	switch field := b.fieldBehind(p); {
	case p.Owner.Library && len(args) > 0:
		return &Term{Kind: Item, X: object, Args: args, Type: x.Type()}
	case p.Owner.Library || p.Getter == nil:
		return engine(&p.Symbol, object, args, x.Type())
	case field != nil:
		return &Term{Kind: Field, Field: field, Name: p.Name, X: object, Type: x.Type()}
	default:
		return b.called(&Term{Kind: Call, Method: p.Getter.Definition, Name: p.Name, X: object, Args: args, Base: x.Base, Type: x.Type()}, x)
	}
}

// fieldBehind returns the field that a property does no more than return, or nil.
func (b *builder) fieldBehind(p *types.Property) *types.Field {
	if p.Getter == nil || p.Getter.Virtual || p.Owner.Library {
		return nil
	}
	if only, ok := onlyStatement(b.binder.Method(p.Getter.Definition)).(*ir.Return); ok {
		return ownField(only.Value)
	}
	return nil
}

// isPlainSetter reports whether a setter does no more than write the field that target reads.
func (b *builder) isPlainSetter(setter *types.Method, target *Term) bool {
	only, ok := onlyStatement(b.binder.Method(setter.Definition)).(*ir.Do)
	if !ok || target.Kind != Field {
		return false
	}
	assign, ok := only.X.(*ir.Assign)
	if !ok {
		return false
	}
	_, isValue := assign.Value.(*ir.LocalRef)
	return isValue && ownField(assign.Target) == target.Field
}

func onlyStatement(f *ir.Function) ir.Stmt {
	if f == nil {
		return nil
	}
	var only ir.Stmt = f.Body
	for {
		block, ok := only.(*ir.Block)
		if !ok || len(block.Stmts) != 1 {
			return only
		}
		only = block.Stmts[0]
	}
}

func ownField(x ir.Expr) *types.Field {
	if ref, ok := x.(*ir.FieldRef); ok && !ref.Field.Owner.Library {
		if _, isOwn := ref.Object.(*ir.This); isOwn || ref.Object == nil {
			return ref.Field.Definition
		}
	}
	return nil
}

func (b *builder) call(x *ir.Call) *Term {
	m, object, args := x.Method, b.term(x.Object), b.terms(x.Args)
	t := &Term{Kind: Call, Method: m.Definition, Name: m.Name, X: object, Args: args, Base: x.Base, Type: x.Type()}
	if m.Owner.Library {
		if t = engine(&m.Symbol, object, args, x.Type()); m.Extension {
			t.X, t.Args = args[0], args[1:]
		}
		if lowered := b.lowerOperator(t, x); lowered != nil {
			return lowered
		}
		t.Method = m.Definition
	}
	if len(m.TypeArgs) > 0 {
		t.Target = m.TypeArgs[0]
	}
	b.called(t, x)
	for i, param := range m.Params {
		if i < len(args) && (param.Ref == types.Out || param.Ref == types.Ref) {
			b.store(x.Args[i], args[i], output(t, x.Args[i].Type()))
		}
	}
	return t
}

// output is what a call leaves in an out argument.
func output(call *Term, t *types.Type) *Term {
	if call.IsEngine("TryGetComponent") {
		return &Term{Kind: Engine, Owner: call.Owner, Name: "GetComponent", X: call.X, Target: t, Type: t}
	}
	return &Term{Kind: Unknown, X: call, Type: t}
}

// lowerOperator turns a call of an engine type's operator into the plain operator, so that vectors read as numbers do.
func (b *builder) lowerOperator(call *Term, x ir.Expr) *Term {
	operands := call.Args
	if call.IsEngine("Equals") && call.X != nil {
		operands = append([]*Term{call.X}, operands...)
	}
	op, ok := operatorNamed(call.Name)
	switch {
	case call.IsEngine("op_Implicit", "op_Explicit") && len(operands) == 1 && x.Type().Kind == types.Bool:
		return b.operator(ir.NotEqual, operands[0], &Term{Kind: Null, Type: operands[0].Type}, x)
	case call.IsEngine("op_Implicit", "op_Explicit") && len(operands) == 1:
		return &Term{Kind: Convert, X: operands[0], Type: x.Type()}
	case call.IsEngine("op_UnaryNegation") && len(operands) == 1:
		return &Term{Kind: Operator, Op: ir.Negate, Args: operands, Type: x.Type()}
	case ok && len(operands) == 2:
		return b.operator(op, operands[0], operands[1], x)
	}
	return nil
}

func operatorNamed(name string) (ir.Op, bool) {
	switch name {
	case "op_Addition":
		return ir.Add, true
	case "op_Subtraction":
		return ir.Subtract, true
	case "op_Multiply":
		return ir.Multiply, true
	case "op_Division":
		return ir.Divide, true
	case "op_Equality", "Equals":
		return ir.Equal, true
	case "op_Inequality":
		return ir.NotEqual, true
	case "op_LessThan":
		return ir.Less, true
	case "op_LessThanOrEqual":
		return ir.LessOrEqual, true
	case "op_GreaterThan":
		return ir.Greater, true
	case "op_GreaterThanOrEqual":
		return ir.GreaterOrEqual, true
	}
	return 0, false
}

// opaque treats a member with no source as one of the engine's, since most are.
func (b *builder) opaque(x *ir.Opaque) *Term {
	dot := strings.LastIndexByte(x.Name, '.')
	t := &Term{Kind: Engine, Owner: x.Name[:max(dot, 0)], Name: x.Name[dot+1:], X: b.term(x.Object), Type: x.Type()}
	if t.X != nil && t.X.Kind == Engine && t.X.X == nil && t.X.Owner == "" {
		t.Owner = t.X.Name // a static member of a class that is itself only a name
	}
	for _, arg := range x.Args {
		t.Args = append(t.Args, b.term(arg.X))
	}
	switch x.Kind {
	case ir.OpaqueMember:
		if len(t.Args) > 0 {
			t.Kind = Item
		}
		return t
	case ir.OpaqueOperator:
		if lowered := b.lowerOperator(t, x); lowered != nil {
			return lowered
		}
	case ir.OpaqueNew:
		t.Kind = New
		return b.called(t, x)
	case ir.OpaqueCall:
		b.called(t, x)
		for i, arg := range x.Args {
			if arg.ByRef {
				b.store(arg.X, t.Args[i], output(t, arg.X.Type()))
			}
		}
		return t
	}
	return &Term{Kind: Unknown, Args: slices.Clip(t.Args), Type: x.Type()}
}

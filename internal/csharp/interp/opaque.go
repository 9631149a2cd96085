package interp

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file is about the members and types that have no source.

func (m *Machine) opaque(n *ir.Opaque) Value {
	switch m.frame.line = n.Line(); n.Kind {
	case ir.Unsupported:
		return m.abort(m.unsupported(n.Detail))
	case ir.Undecided:
		return OfUnknown(n.Type(), m.unknownHere(Undecided, n.Detail, "%s, %s, depends on how the game is built"))
	}
	this, self := m.receiver(n.Object)
	list := make([]ir.Expr, len(n.Args))
	for i, arg := range n.Args {
		list[i] = arg.X
	}
	args := m.arguments(list, func(i int) bool { return n.Args[i].ByRef })
	if m.frame.line = n.Line(); !m.live() {
		return Value{}
	}
	switch n.Kind {
	case ir.OpaqueMember:
		return m.opaqueValue(n, this)
	case ir.OpaqueOperator:
		return m.opaqueOperator(n, args)
	}
	if m.probe != nil {
		m.observeOpaque(n, args)
	}
	return m.opaqueCall(n, this, self, args)
}

func (m *Machine) opaqueValue(n *ir.Opaque, this Value) Value {
	if v, ok := m.givenOpaque(n.Name, n.Type()); ok {
		return v
	}
	why := m.noSource(n.Name)
	if class, _ := splitMember(n.Name); class == "" {
		why = firstOf(this.Unknown(), why)
	}
	m.mayThrow(why)
	return OfUnknown(n.Type(), why).with(this.trace)
}

// opaqueCall forgets all that a method with no source is handed, since it could reach any of it by reflection.
func (m *Machine) opaqueCall(n *ir.Opaque, this Value, self *place, args []Value) Value {
	v := m.opaqueValue(n, this)
	why := m.unknownHere(NoSource, n.Name, "%s, %s, has no source and may change what it is handed")
	m.mayCall(args, why)
	m.mayRunCoroutines(args, why)
	for _, arg := range args {
		m.forget(m.passed(arg), why)
		if p, isReference := arg.ref.(*place); isReference {
			m.store(p, OfUnknown(arg.Type, why))
		}
	}
	// A base with no source does not know the fields of the game's subclass.
	if self != nil && this.Type.Library {
		m.store(self, OfUnknown(this.Type, why))
	} else if this.assigned() && (!isEngineObject(this.Type) || this.Object() != nil && m.isUntyped(n.Object)) {
		m.forget(this, why)
	} else if o := this.Object(); o != nil && o.Type.Library && !onlyAsks(n.Name) {
		m.forgetSettings(o, why)
	} else if this.Unknown() != nil && this.Type.Library && !onlyAsks(n.Name) {
		m.forgetAliases(this)
	}
	if lost := v.Unknown(); lost != nil && len(args) > 0 {
		v.ref = lost.lost()
	}
	return v
}

// onlyAsks goes by a method's name, as there is no source to read.
func onlyAsks(method string) bool {
	_, name := splitMember(method)
	return slices.ContainsFunc([]string{"Get", "TryGet", "Is", "Has", "Find", "Compare"}, func(verb string) bool { return strings.HasPrefix(name, verb) })
}

// forgetSettings is for a method with no source, such as a tween, on one of the engine's own objects. It may change
// what the inspector shows of it, and the Transform of a GameObject or a body, but not the hierarchy.
func (m *Machine) forgetSettings(o *Object, why *Unknown) {
	holder := o
	if o.Type.Is("UnityEngine.Rigidbody") || o.Type.Is("UnityEngine.Rigidbody2D") {
		holder = m.engineState(o, GameObjectField).value.Object()
	}
	if transform := m.engineState(holder, TransformField).value.Object(); transform != nil {
		m.forgetSettings(transform, why)
	}
	for _, f := range o.Type.InstanceFields() {
		if f.Backing && f.Owner.DerivesFrom("UnityEngine.Component") && f != m.engineFields()[EnabledField] {
			m.writeField(OfObject(o), f, OfUnknown(f.Type, why))
		}
	}
}

func (m *Machine) setOpaque(p *place, v Value) {
	n := p.node.(*ir.Opaque)
	switch why, o := m.noSource(n.Name), p.holder.Object(); {
	case p.outer != nil:
		m.store(p.outer, OfUnknown(p.holder.Type, why))
	case o != nil && (isCollection(o.Type) || m.isUntyped(n.Object)):
		m.forgetObject(o, why)
	case p.holder.Unknown() != nil && m.isUntyped(n.Object): // what code with no source gave may be one of the game's objects
		_, name := splitMember(n.Name)
		for _, f := range m.flow.Assignable(name) {
			m.forgetField(f, m.changedThrough(f.String(), p.holder.Unknown()))
		}
	}
	m.escape(v)
}

// isUntyped holds for a receiver that is dynamic, or whose type cannot be told.
func (p *Program) isUntyped(receiver ir.Expr) bool {
	return receiver != nil && (receiver.Type() == p.objectType || receiver.Type() == p.universe.Untold())
}

// opaqueOperator is C#'s own where `given` has made numbers of operands whose types have no source.
func (m *Machine) opaqueOperator(n *ir.Opaque, args []Value) Value {
	if why := firstUnknown(args...); why != nil {
		return OfUnknown(n.Type(), why)
	}
	kind := types.Int
	for _, arg := range args {
		if !arg.assigned() || !slices.Contains([]types.Kind{types.Int, types.Long, types.Float, types.Double}, arg.Type.Kind) {
			return m.opaqueValue(n, Value{})
		}
		kind = max(kind, arg.Type.Kind)
	}
	t := m.universe.Basic(kind)
	switch {
	case n.Op != nil && len(args) == 2:
		left, right := m.convert(args[0], args[0].Type, t, false), m.convert(args[1], args[1].Type, t, false)
		operand := &ir.Default{Typed: ir.Typed{At: n.At, Of: t}}
		return m.operate(&ir.Binary{Typed: n.Typed, Op: *n.Op, Left: operand, Right: operand}, left, right).with(union(left.trace, right.trace))
	case n.Converts && n.Type().Kind.IsNumeric():
		return m.convert(args[0], args[0].Type, n.Type(), false)
	default:
		return m.opaqueValue(n, Value{})
	}
}

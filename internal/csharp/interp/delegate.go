package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// closure is a delegate: of a lambda, of a method, or of several others in turn.
type closure struct {
	function *ir.Function
	captured []*slot
	method   *types.Method
	base     bool
	this     Value
	parts    []*closure
	underWay *Object // set where it stands for advancing this iterator
}

func (*closure) payload() {}

func (c *closure) equal(d *closure) bool {
	return c == d || c.function == d.function && c.method == d.method && c.underWay == d.underWay && slices.Equal(c.captured, d.captured) &&
		identical(c.this, d.this) && slices.EqualFunc(c.parts, d.parts, (*closure).equal)
}

func (c *closure) list() []*closure {
	if c.parts != nil {
		return c.parts
	}
	return []*closure{c}
}

func (m *Machine) closeOver(function *ir.Function) *closure {
	m.steps += len(m.frame.captured) / swapsPerStep
	return &closure{function: function, captured: slices.Clone(m.frame.captured), this: m.thisOf(m.frame)}
}

func (m *Machine) methodDelegate(n *ir.MethodRef) Value {
	c := &closure{method: n.Method, base: n.Base}
	if n.Object != nil {
		if c.this = m.eval(n.Object); !n.Method.Static {
			c.this = m.box(m.dereference(c.this))
		}
	}
	return Value{Type: n.Type(), ref: c}
}

func (m *Machine) callLocal(n *ir.CallLocal) Value {
	if n.Function != nil {
		m.frame.line = n.Line()
		args := m.arguments(n.Args, func(i int) bool { return n.Function.Params[i].ByRef })
		if m.probe != nil && m.observeLocal(n.Function, args) {
			m.probe.muted++
			defer func() { m.probe.muted-- }()
		}
		return m.invokeClosure(m.closeOver(n.Function), args)
	}
	callee, signature := m.eval(n.Delegate), n.Delegate.Type().Invoke()
	m.frame.line = n.Line()
	args := m.argumentsFor(signature, n.Args)
	if m.frame.line = n.Line(); m.probe != nil {
		m.observeDelegate(n.Delegate, signature, args)
	}
	return m.invokeDelegate(callee, args, n.Type())
}

func (m *Machine) invokeDelegate(callee Value, args []Value, result *types.Type) Value {
	if callee = m.dereference(callee); !m.live() {
		return Value{}
	}
	if c, isKnown := callee.ref.(*closure); isKnown {
		return m.invokeClosure(c, args).with(callee.trace)
	}
	why := callee.Unknown()
	if why == nil {
		return m.abort(m.unsupported("a call of a " + callee.Type.String()))
	}
	// It is one of the delegates that were merged into it, or was made by a method that sets its field.
	m.mayRun(why.alias.closures, why)
	if why.alias.known {
		m.mayRun(m.stashed(nil), why)
	}
	if field := why.alias.field; field != nil {
		m.mayRun(m.stashed(field.Definition), why)
		m.markEffects(m.flow.DelegateEffects(field), m.changedThrough("what "+field.String()+" calls", why))
	}
	if signature := callee.Type.Invoke(); signature != nil {
		m.forgetArguments(signature, args, why, true)
	}
	return m.unknownResult(result, why.unaliased().lost()).with(callee.trace)
}

func (m *Machine) invokeClosure(c *closure, args []Value) (result Value) {
	switch {
	case !m.spend(1):
	case c.parts != nil:
		for _, part := range c.parts {
			result = m.invokeClosure(part, args)
		}
	case c.function != nil:
		f := m.newFrame(c.function, c.captured)
		f.this = c.this
		result = m.start(f, args)
	case c.method.Static && c.this.assigned():
		result = m.invoke(invocation{method: c.method, args: append([]Value{c.this}, args...)})
	default:
		result = m.invoke(invocation{method: c.method, this: c.this, args: args, base: c.base})
	}
	return result
}

// forgetClosure stands in for calling a delegate by what it could change.
func (m *Machine) forgetClosure(c *closure, why *Unknown) {
	for _, part := range c.list() {
		if part.method != nil {
			m.forgetEffects(part.method, why)
			continue
		}
		m.markEffects(m.flow.FunctionEffects(part.function), why)
		for _, s := range part.captured {
			if s != nil && s.value.assigned() {
				m.forget(s.value, why)
				m.write(s, OfUnknown(s.value.Type, why.lost()))
			}
		}
	}
}

// combine is + and - on delegates.
func (m *Machine) combine(t *types.Type, left, right Value, add bool) Value {
	if why := firstOf(left.Unknown(), right.Unknown()); why != nil {
		either := *why
		either.alias.include(left)
		either.alias.include(right)
		return OfUnknown(t, &either)
	}
	parts, others := partsOf(left), partsOf(right)
	if m.spend(len(parts) + len(others)); add {
		parts = slices.Concat(parts, others)
	} else {
		for i := len(parts) - len(others); i >= 0 && len(others) > 0; i-- {
			if slices.EqualFunc(parts[i:i+len(others)], others, (*closure).equal) {
				parts = slices.Concat(parts[:i], parts[i+len(others):])
				break
			}
		}
	}
	switch len(parts) {
	case 0:
		return Null(t)
	case 1:
		return Value{Type: t, ref: parts[0]}
	default:
		return Value{Type: t, ref: &closure{parts: parts}}
	}
}

func partsOf(v Value) []*closure {
	if c, ok := v.ref.(*closure); ok {
		return c.list()
	}
	return nil
}

package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// invocation is a call whose operands have been evaluated.
type invocation struct {
	method *types.Method
	this   Value
	self   *place      // where this is, if it is a struct in a variable
	args   []Value     // that of a ref or out parameter holds a place
	via    *types.Type // the class that a static was reached through
	base   bool        // it is not dispatched
	// implicit is set for a call that the source does not spell out, which no probe can mean.
	implicit bool
}

// receiver evaluates what a member is reached through, which is nil for a static.
func (m *Machine) receiver(e ir.Expr) (this Value, self *place) {
	switch {
	case e == nil:
		return Value{}, nil
	case e.Type().Kind != types.Struct:
		return m.eval(e), nil
	default:
		self = m.placeOf(e)
		return m.loadStruct(self, e.Type()), self
	}
}

func (m *Machine) arguments(list []ir.Expr, byRef func(i int) bool) []Value {
	args, line := make([]Value, len(list)), m.frame.line
	for i, e := range list {
		if byRef(i) {
			args[i] = m.placeOf(e).reference(e.Type())
		} else {
			args[i] = m.eval(e)
			m.frame.line = line
			args[i] = m.passing(args[i], nil)
		}
	}
	return args
}

func (m *Machine) argumentsFor(method *types.Method, list []ir.Expr) []Value {
	return m.arguments(list, func(i int) bool { return isByRef(method.Params[i]) })
}

func isByRef(param *types.Param) bool {
	return param.Ref == types.Ref || param.Ref == types.Out
}

// passed returns an argument's value, whether or not it was passed by ref.
func (m *Machine) passed(arg Value) Value {
	if p, isReference := arg.ref.(*place); isReference {
		return m.load(p)
	}
	return arg
}

func (m *Machine) call(n *ir.Call) Value {
	c := invocation{method: n.Method, via: n.Via, base: n.Base}
	c.this, c.self = m.receiver(n.Object)
	m.frame.line = n.Line()
	c.args = m.argumentsFor(n.Method, n.Args)
	m.frame.line = n.Line()
	return m.invoke(c)
}

// access calls a property's accessor.
func (m *Machine) access(n *ir.PropertyRef, accessor *types.Method, this Value, self *place, args []Value) Value {
	if m.frame.line = n.Line(); accessor == nil {
		return m.abort(m.unsupported(n.Property.String()))
	}
	return m.invoke(invocation{method: accessor, this: this, self: self, args: args, via: n.Via, base: n.Base, implicit: true})
}

func (m *Machine) setProperty(p *place, v Value) {
	n := p.node.(*ir.PropertyRef)
	switch backing := n.Property.Backing; {
	case n.Property.Setter != nil || backing == nil:
		m.access(n, n.Property.Setter, p.holder, p.outer, append(p.args[:len(p.args):len(p.args)], v))
	case backing.Static: // from here on, a constructor sets a property that has only a getter
		m.write(m.staticSlot(backing), v)
	case p.outer != nil:
		m.storePart(&place{outer: p.outer, field: backing}, v)
	default:
		m.writeField(p.holder, backing, v)
	}
}

func (m *Machine) invoke(c invocation) Value {
	if !m.spend(1) {
		return Value{}
	}
	if m.probe != nil && !c.implicit && m.observeCall(c.method, c.args) {
		m.probe.muted++
		defer func() { m.probe.muted-- }()
	}
	if m.givens != nil {
		if v, ok := m.givenCall(c); ok {
			return v
		}
	}
	switch {
	case c.method.Static:
		return m.enter(c)
	case c.method.Owner.Kind == types.Nullable:
		return m.onNullable(c)
	}
	if c.this = m.dereference(c.this); !m.live() {
		return Value{}
	}
	switch ref := c.this.ref.(type) {
	case *Unknown:
		return m.onUnknown(c)
	case *closure:
		if c.method.Kind == types.DelegateInvoke {
			return m.invokeDelegate(c.this, c.args, c.method.Result)
		}
	case *Object:
		if ref.iterator != nil {
			return m.onIterator(ref, c)
		}
	}
	return m.dispatch(c)
}

func (m *Machine) givenCall(c invocation) (Value, bool) {
	member, through := &c.method.Symbol, c.via
	if c.method.Property != nil {
		if c.method.Kind != types.Getter {
			return Value{}, false
		}
		member = &c.method.Property.Symbol
	}
	if c.this.assigned() {
		through = c.this.Type
	}
	v, ok := m.given(member, through, c.method.Result)
	if ok {
		m.forgetArguments(c.method, c.args, m.unknownHere(Outside, member.String(), "%s, %s, is given only its result"), false)
	}
	return v, ok
}

// dispatch calls what a known receiver has for a method.
func (m *Machine) dispatch(c invocation) Value {
	if c.method.Virtual && !c.base {
		switch target := c.this.Type.Implementation(c.method); {
		case target != nil:
			c.method = target
		case c.method.Abstract || c.method.Owner.Kind == types.Interface:
			return m.notRun(c, m.noSource(c.this.Type.String()+"."+c.method.Name))
		}
	}
	if o := c.this.Object(); o != nil && o.isBox() && c.method.Owner.Kind == types.Struct {
		c.self = &place{kind: itemPlace, holder: c.this, index: m.ofInt(0)}
		c.this = m.load(c.self)
	}
	return m.enter(c)
}

// enter runs the very method that c names.
func (m *Machine) enter(c invocation) Value {
	r := m.routineOf(c.method)
	switch {
	case r.extern != nil:
		return m.callExtern(r.extern, c)
	case r.function == nil && c.method.Owner.Library:
		return m.notRun(c, m.outside(m.publicName(c.method)))
	case r.function == nil:
		return m.notRun(c, m.noSource(c.method.String()))
	case !c.method.Owner.Library && m.isRunaway(r.function):
		return m.summarize(c, m.changedThrough("what "+c.method.String()+" gives", m.doubt))
	}
	f := m.newFrame(r.function, nil)
	if f.this = c.this; !c.method.Static && c.method.Owner.Kind == types.Struct {
		if f.self = c.self; f.self == nil {
			f.self = m.temporary(c.this)
		}
	}
	return m.start(f, c.args)
}

func (m *Machine) create(n *ir.New) Value {
	t, constructor := n.Type(), n.Constructor
	m.frame.line = n.Line()
	var args []Value
	if constructor != nil {
		args = m.argumentsFor(constructor, n.Args)
	} else if args = m.evalAll(n.Args); len(args) > 0 && m.live() { // an anonymous type's
		return OfObject(m.newFilled(t, args))
	} else {
		constructor = parameterless(t)
	}
	m.frame.line = n.Line()
	return m.construct(t, constructor, args)
}

func (m *Machine) construct(t *types.Type, constructor *types.Method, args []Value) Value {
	if !m.live() {
		return Value{}
	}
	c := invocation{method: constructor, args: args, base: true}
	if t.Kind == types.Class {
		c.this = OfObject(m.newObject(t))
	} else if c.this = m.Blank(t); t.Kind == types.Struct {
		c.self = m.temporary(c.this)
	}
	if constructor == nil {
		return c.this
	}
	if m.probe != nil && m.observeCall(constructor, args) {
		m.probe.muted++
		defer func() { m.probe.muted-- }()
	}
	// An extern constructor gives the whole value, or an unknown.
	if made := m.enter(c); made.assigned() {
		made.Type = t
		return made
	}
	if c.self != nil {
		return m.load(c.self)
	}
	return c.this
}

// onNullable runs a member of Nullable<T>, which at run time is null or its value.
func (m *Machine) onNullable(c invocation) Value {
	v, name := c.this, c.method.Name
	switch why := v.Unknown(); {
	case why != nil:
		m.mayThrow(why)
		return OfUnknown(c.method.Result, why).with(v.trace)
	case name == "get_HasValue":
		return m.ofBool(!v.IsNull()).with(v.trace)
	case name == "ToString":
		return m.textOf(v, "")
	case name == "Equals":
		return m.equal(v, c.args[0])
	case name == "GetHashCode":
		return m.hashCode(v)
	case !v.IsNull():
		return v
	case name == "get_Value":
		return m.throwNew("System.InvalidOperationException")
	case len(c.args) > 0:
		return c.args[0].with(v.trace)
	default:
		return m.Blank(c.method.Result).with(v.trace)
	}
}

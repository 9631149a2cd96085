package interp

// This file is about calls that cannot simply be run: on an unknown object, or with no body.

import (
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// mostOverrides is how many overrides of a method are run for an object whose class is unknown.
const mostOverrides = 4

func (m *Machine) onUnknown(c invocation) Value {
	cause, member := c.this.Unknown(), &c.method.Symbol
	if c.method.Kind == types.DelegateInvoke {
		return m.invokeDelegate(c.this, c.args, c.method.Result)
	}
	var backing *types.Field
	if c.method.Property != nil {
		member, backing = &c.method.Property.Symbol, c.method.Property.Backing
	}
	why := cause.through(member, backing)
	if c.method.Owner.Library {
		return m.onUnknownOfLibrary(c, why).with(c.this.trace)
	}
	targets := []*types.Method{c.method}
	if c.method.Virtual && !c.base {
		targets = m.flow.Targets(c.method, c.this.Type)
	}
	if len(targets) == 0 || len(targets) > mostOverrides || m.unfollowed[c.method] != nil {
		return m.summarize(c, why).with(c.this.trace)
	}
	v, failure := m.detour(c, targets, why)
	if failure != nil {
		if m.unfollowed == nil {
			m.unfollowed = map[*types.Method]*Unknown{}
		}
		m.unfollowed[c.method] = failure
		v = m.summarize(c, why)
	}
	// The member that the code names is a better `given` than the field behind it.
	if inner := v.Unknown(); inner != nil && len(c.args) == 0 && inner.Reason == why.Reason {
		named := *inner
		named.Given = why.Given
		v.ref = &named
	}
	return v.with(c.this.trace)
}

// detour runs each method that a call on an unknown object may reach.
func (m *Machine) detour(c invocation, targets []*types.Method, why *Unknown) (v Value, failure *Unknown) {
	sides := make([]func() Value, len(targets))
	for i, target := range targets {
		sides[i] = func() Value {
			one := c
			if one.method = target; target.Owner.AssignableTo(one.this.Type) {
				one.this.Type = target.Owner
			}
			if target.Owner.Kind == types.Struct && c.this.Type.IsReference() && !m.flow.Effects(target).Empty() { // it may be any box
				m.setMark(markFor(m, &m.forgotten.types, target.Owner), m.changedThrough("a "+target.Owner.String(), why))
			}
			return m.enter(one)
		}
	}
	failure = m.attempt(detourSteps, func() {
		if len(sides) == 1 {
			v = sides[0]()
		} else {
			v = m.choose(why, sides...)
		}
	})
	return v, failure
}

func (m *Machine) onUnknownOfLibrary(c invocation, why *Unknown) Value {
	if why.alias.field == nil {
		why.alias.field = c.this.Unknown().alias.field
	}
	switch pending := c.this.Unknown().alias.closures; c.method.Name {
	case "GetEnumerator":
		why.alias.closures = pending
	case "MoveNext", "Dispose":
		m.mayRun(pending, why)
	}
	if flow.Mutates(c.method) {
		m.forgetAliases(c.this)
		for _, arg := range c.args {
			m.escape(arg)
		}
	}
	if flow.CallsByName(c.method) {
		m.forgetReceivers(c.args[0], why)
	}
	if flow.IsSystem(c.method.Owner) {
		for i, param := range c.method.Definition.Params {
			if param.Type.Kind == types.Delegate { // and not an item that happens to be one
				m.mayCall(c.args[i:i+1], why)
			}
		}
		m.forgetOverrides(c, why)
	}
	if c.method.Kind != types.Getter && c.method.Attributes.Find("AlsoOnUnknown") != nil {
		return m.enter(c)
	}
	return m.notRun(c, why)
}

// forgetReceivers allows for a call by name on any script.
func (m *Machine) forgetReceivers(name Value, cause *Unknown) {
	if why := name.Unknown(); why != nil {
		m.setMark(markFor(m, &m.forgotten.types, m.universe.Library("UnityEngine.MonoBehaviour")), m.changedThrough("a script", why))
	}
	for _, receiver := range m.flow.Receivers(name.Text()) {
		m.forgetEffects(receiver, m.changedThrough("what "+receiver.String()+" writes", cause))
	}
}

// forgetOverrides allows for the game's own Dispose, GetEnumerator and the like.
func (m *Machine) forgetOverrides(c invocation, cause *Unknown) {
	if !c.method.Virtual || c.base || c.this.Type.IsValueType() {
		return
	}
	for _, target := range m.flow.Targets(c.method, c.this.Type) {
		if !target.Owner.Library && (c.this.Type.Kind != types.Interface || len(target.Owner.Instances(c.this.Type.Definition)) > 0) {
			m.forgetEffects(target, m.changedThrough("what "+target.String()+" writes", cause))
		}
	}
}

// summarize stands in for a call of the game's code by what that code could change.
func (m *Machine) summarize(c invocation, cause *Unknown) Value {
	why := m.changedThrough("what "+c.method.String()+" writes", cause)
	m.forgetEffects(c.method, why)
	m.forgetArguments(c.method, c.args, why, true)
	m.mayCall(c.args, why)
	if c.self != nil {
		m.store(c.self, OfUnknown(c.this.Type, why))
	}
	return m.unknownResult(c.method.Result, cause.lost())
}

// notRun stands in for a method with no body, which changes only what it is handed.
func (m *Machine) notRun(c invocation, why *Unknown) Value {
	inert := c.method.Attributes.Find("Inert") != nil || c.method.Owner.Attributes().Find("Inert") != nil
	m.forgetArguments(c.method, c.args, why, !inert && c.method.Kind != types.Setter)
	if !inert {
		m.mayRunCoroutines(c.args, why)
	}
	if flow.Mutates(c.method) && c.method.Kind != types.Constructor {
		if c.self != nil {
			m.store(c.self, OfUnknown(c.this.Type, why))
		} else if o := c.this.Object(); o != nil && isCollection(o.Type) {
			m.forgetObject(o, why)
		}
	}
	if c.method.Kind == types.Constructor && !c.method.Owner.DerivesFrom("UnityEngine.Object") && c.this.Type == c.method.Owner {
		return OfUnknown(c.method.Owner, why)
	}
	return m.unknownResult(c.method.Result, why)
}

func (m *Machine) unknownResult(t *types.Type, why *Unknown) Value {
	if m.mayThrow(why); t.Kind == types.Void {
		return Value{}
	}
	return OfUnknown(t, why)
}

// forgetArguments makes ref and out arguments unknown, and if asked the items of collections.
func (m *Machine) forgetArguments(method *types.Method, args []Value, why *Unknown, collections bool) {
	for i, arg := range args {
		if p, isReference := arg.ref.(*place); isReference {
			m.store(p, OfUnknown(arg.Type, why))
		} else if o := arg.Object(); collections && o != nil && isCollection(o.Type) && method.Params[i].Type.Kind != types.Object {
			m.forgetCollection(o, why, method.Owner.Library)
		}
	}
}

// mayCall runs the delegates among args any number of times, with unknown arguments.
func (m *Machine) mayCall(args []Value, why *Unknown) {
	for _, arg := range args {
		if either := arg.Unknown(); either != nil && arg.Type.Kind == types.Delegate {
			m.mayRun(either.alias.closures, why)
		}
		callee, isKnown := arg.ref.(*closure)
		if !isKnown || !m.live() {
			continue
		}
		failure := m.attempt(detourSteps, func() {
			m.repeat(&repetition{
				test: func() Value { return OfUnknown(m.boolType, why) },
				body: func() { m.invokeClosure(callee, m.unknownArguments(callee, why.lost())) },
				step: func() {},
			})
		})
		if failure != nil {
			m.forgetClosure(callee, why)
		}
	}
}

// unknownArguments goes by the callee's own parameters, since its delegate type may have no source.
func (m *Machine) unknownArguments(callee *closure, why *Unknown) []Value {
	var args []Value
	add := func(t *types.Type, byRef bool) {
		v := OfUnknown(t, why)
		if byRef {
			v = m.temporary(v).reference(t)
		}
		args = append(args, v)
	}
	first := callee.list()[0]
	if first.function != nil {
		for _, param := range first.function.Params {
			add(param.Type, param.ByRef)
		}
		return args
	}
	for _, param := range first.method.Params {
		add(param.Type, isByRef(param))
	}
	if first.method.Static && first.this.assigned() {
		return args[1:]
	}
	return args
}

func (m *Machine) mayRunCoroutines(args []Value, why *Unknown) {
	for _, arg := range args {
		if o := arg.Object(); o != nil && o.iterator != nil && o.iterator.isCoroutine() && m.live() {
			m.maybe(why, func() { m.runCoroutine(arg) })
		} else if either := arg.Unknown(); either != nil && arg.Type.Name == "IEnumerator" {
			m.mayRun(either.alias.closures, why)
		}
	}
}

package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Request is one use of a member, from outside the game's code.
type Request struct {
	State  State
	Object Value        // the zero Value for a static or a constructor
	Member types.Member // a field or property is read; a constructor makes a new object
	Via    *types.Type  // the class that a static is reached through
	// Args are of the parameters' types. Those left out are unknown, but for Run they take their defaults.
	Args []Value
}

// Result is what an evaluation gave.
type Result struct {
	Value    Value // the zero Value for a void method that ran to its end
	State    State
	Evidence Evidence
	// Failure says why the call did not run to its end. Value, and all that the call could have changed, are then unknown.
	Failure *Unknown
	Steps   int // how much work it was
}

// begin starts an evaluation. The function that it returns ends it, since a `given` entry may start one inside another.
func (m *Machine) begin(from State) (end func()) {
	outer, nested := m.evaluation, m.nesting > 0
	if m.nesting++; !nested {
		m.spentAside = 0
	}
	if from.at == nil {
		from.at = m.root
	}
	m.restore(from.at)
	m.evaluation = newEvaluation(maxSteps)
	m.ceiling = mostOrderSteps
	return func() {
		m.nesting--
		m.evaluation = outer
	}
}

func (m *Machine) result(v Value, failure *Unknown) Result {
	return Result{Value: v, State: State{at: m.capture()}, Failure: failure, Steps: m.steps + m.spentAside, Evidence: Evidence{
		Sources: v.wholeTrace().sources(), Read: m.journal.read, Ran: m.journal.ran, Relaxed: m.relaxed,
	}}
}

// Run reads a field or property, or calls a method. A coroutine runs to its end.
func (m *Machine) Run(r Request) Result { return inAnyOrder(r, m.runOnce) }

func (m *Machine) runOnce(r Request) Result {
	defer m.begin(r.State)()
	start := m.capture()
	v := m.request(r)
	failure := m.outcome()
	if failure == nil {
		return m.result(v, nil)
	}
	m.restore(start)
	m.course = onward
	if method := methodOf(r.Member); method != nil {
		m.forgetEffects(method, failure)
		m.forget(r.Object, failure)
	}
	return m.result(OfUnknown(typeOf(r.Member), failure), failure)
}

func methodOf(member types.Member) *types.Method {
	if p, ok := member.(*types.Property); ok {
		return p.Getter
	}
	method, _ := member.(*types.Method)
	return method
}

func typeOf(member types.Member) *types.Type {
	switch member := member.(type) {
	case *types.Field:
		return member.Type
	case *types.Property:
		return member.Type
	default:
		method := methodOf(member)
		if method.Kind == types.Constructor {
			return method.Owner
		}
		return method.Result
	}
}

func (m *Machine) request(r Request) Value {
	if o := r.Object.Object(); o != nil && o.resident {
		m.touch(o)
	}
	if f, ok := r.Member.(*types.Field); ok {
		if f.Static {
			return m.readStatic(f, r.Via)
		}
		return m.readField(r.Object, f)
	}
	method := methodOf(r.Member)
	if method == nil {
		return m.abort(m.unknownHere(Unsupported, r.Member.Common().String(), "%s, used %s, has no getter"))
	}
	args := m.complete(method, r.Args)
	if method.Kind == types.Constructor {
		return m.construct(method.Owner, method, args)
	}
	m.enterPhase(r.Object.Object(), method)
	v := m.invoke(invocation{method: method, this: r.Object, args: args, via: r.Via, implicit: true})
	if o := v.Object(); o != nil && o.iterator != nil && (o.iterator.isCoroutine() || m.probe != nil) && m.live() {
		m.runThrough(o)
	}
	m.finish(0)
	return v
}

// complete returns one argument for each parameter.
func (m *Machine) complete(method *types.Method, given []Value) []Value {
	args := make([]Value, len(method.Params))
	for i, param := range method.Params {
		switch {
		case i < len(given):
			args[i] = given[i]
		case param.Default != nil && m.probe == nil:
			args[i] = m.run(m.newFrame(m.binder.DefaultArgument(method, i), nil), nil)
		case param.Params && m.probe == nil:
			args[i] = OfObject(m.newFilled(param.Type, nil))
		default:
			args[i] = OfUnknown(param.Type, &Unknown{
				Code: Argument, Subject: param.Name, Reason: "the recipe passes nothing for " + param.Name + " of " + method.String(),
			})
		}
		if isByRef(param) {
			args[i] = m.temporary(args[i]).reference(param.Type)
		}
	}
	return args
}

// Evaluate runs a function that takes nothing, such as an initializer, on the stored project.
func (m *Machine) Evaluate(f *ir.Function) Result {
	defer m.begin(State{})()
	v := m.run(m.newFrame(f, nil), nil)
	if failure := m.outcome(); failure != nil {
		return m.result(OfUnknown(f.Result, failure), failure)
	}
	return m.result(v, nil)
}

// Observe runs a request, and returns what it has at the probe's place on the paths that get there.
func (m *Machine) Observe(r Request, p Probe) Result {
	return inAnyOrder(r, func(r Request) Result {
		result, reached := m.observeOnce(r, p, false)
		if !reached {
			if again, reached := m.observeOnce(r, p, true); reached {
				return again
			}
		}
		return result
	})
}

func (m *Machine) observeOnce(r Request, p Probe, relaxed bool) (result Result, reached bool) {
	defer m.begin(r.State)()
	m.relaxed, m.probe = relaxed, &probe{Probe: p, slot: m.newSlot(), changing: map[*trace]*slot{}}
	m.probe.class, m.probe.member = splitMember(p.Name)
	m.write(&m.probe.slot, Value{Type: m.objectType, ref: &observation{}})
	start := m.capture()
	m.request(r)
	var failure *Unknown
	if !m.live() {
		failure = m.outcome()
	} else if p.Kind == Passed && !p.All { // what a path passed before it threw still counts
		m.gather(slices.DeleteFunc(m.take(0, func(e exit) bool { return e.course == throwing }), isSupposed))
	}
	if m.course == aborted {
		failure = m.failure
	}
	if failure == nil && len(m.observed().sightings) > 0 {
		return m.result(m.verdict(), nil), true
	}
	if failure == nil {
		verb := map[ProbeKind]string{Passed: " calls ", Assigned: " assigns "}[p.Kind]
		failure = &Unknown{Code: NotReached, Subject: p.Name, Reason: "no path through " + r.Member.Common().String() + verb + p.Name + m.probe.near}
	}
	m.restore(start)
	return m.result(OfUnknown(m.objectType, failure), failure), false
}

// Items returns the items of an array, or of anything else that foreach can go through.
func (m *Machine) Items(s State, v Value) ([]Value, *Unknown) {
	defer m.begin(s)()
	items, why := m.enumerate(v)
	return items, firstOf(m.outcome(), why)
}

func (m *Machine) enumerate(v Value) ([]Value, *Unknown) {
	if why := v.Unknown(); why != nil {
		return nil, why
	}
	if o := v.Object(); o != nil && o.Type.Kind == types.Array {
		return m.itemsOf(v), nil
	}
	enumerable, enumerator := m.universe.Library("System.Collections.IEnumerable"), m.universe.Library("System.Collections.IEnumerator")
	if !v.Type.AssignableTo(enumerable) {
		return nil, m.unsupported("going through a " + v.Type.String())
	}
	call := func(this Value, t *types.Type, name string) Value {
		return m.invoke(invocation{method: methodOf(t.Lookup(name)[0]), this: this, implicit: true})
	}
	var items []Value
	for cursor := call(v, enumerable, "GetEnumerator"); m.spend(itemSteps); {
		more := call(cursor, enumerator, "MoveNext")
		if why := more.Unknown(); why != nil || !more.Bool() {
			return items, why
		}
		items = append(items, m.unbox(call(cursor, enumerator, "Current")))
	}
	return nil, nil
}

// Peek returns a field as it is in a state, even before its script has started,
// and whether code may have changed it. A struct's fields never count as changed.
func (m *Machine) Peek(s State, v Value, f *types.Field) (Value, bool) {
	defer m.begin(s)()
	return m.peek(v, f)
}

func (m *Machine) peek(v Value, f *types.Field) (Value, bool) {
	o := v.Object()
	if o == nil || !o.has(f) {
		return m.readField(v, f), v.Unknown() != nil
	}
	held := m.slotOf(o, f.Slot, f)
	if why := m.staleness(held, o, f); why != nil {
		return OfUnknown(f.Type, why), true
	}
	return held.value, held.status&written != 0
}

// Sources returns what a value depends on, each before what uses it.
func (v Value) Sources() []*Source { return v.wholeTrace().sources() }

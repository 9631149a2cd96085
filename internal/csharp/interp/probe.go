package interp

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// ProbeKind says what sort of place a Probe names.
type ProbeKind uint8

// The kinds of probe.
const (
	Passed   ProbeKind = iota // an argument of a method or constructor
	Assigned                  // a field, property or local
)

// Probe names a place in the code that a call runs.
type Probe struct {
	Kind ProbeKind
	Name string // "TakeDamage" or "Health.TakeDamage"; a constructor goes by its type
	// Param names the argument, or if it is empty Position does. An extension method's receiver has no position.
	Position int
	Param    string
	// All asks for an array of every value that a path has there, in order, in place of the one that they agree on.
	All bool
}

// probe is a Probe at work. What it has seen is in a slot, and so belongs to the path.
type probe struct {
	Probe
	class, member string
	changing      map[*trace]*slot // when relaxed: the reads of fields that change as the game runs
	slot          slot
	muted         int    // inside the callee, or past the first turn of an endless loop
	near          string // what the place has, where it has the name but not the argument
}

// named reports whether the probe means the member of the given class, which may be nil.
func (m *Machine) named(kind ProbeKind, owner *types.Type, member string) bool {
	p := m.probe
	if p.Kind != kind || p.muted > 0 || member != p.member || m.frame.library || !m.live() {
		return false
	}
	if p.class == "" || owner == nil {
		return p.class == ""
	}
	return isNamed(owner, p.class) || slices.ContainsFunc(m.universe.Named(p.class), func(t *types.Type) bool {
		return t.AssignableTo(owner) || owner.AssignableTo(t)
	})
}

// observeCall reports whether a call is the probe's place, and if so notes its argument.
func (m *Machine) observeCall(method *types.Method, args []Value) bool {
	owner, name := method.Owner, method.Name
	if method.Kind == types.Constructor {
		if owner, name = nil, owner.Name; m.probe.class != "" && isNamed(method.Owner, m.probe.Name) {
			return m.probe.muted == 0 && m.observeArgument(paramNames(method), args)
		}
	}
	if flow.CallsByName(method) && len(args) > 1 && method.Params[1].Type.Kind == types.Object && m.named(Passed, nil, args[0].Text()) {
		return m.observeArgument([]string{"value"}, args[1:2])
	}
	if !m.named(Passed, owner, name) {
		return false
	}
	if method.Extension && m.probe.Param == "" {
		return m.observeArgument(paramNames(method)[1:], args[1:])
	}
	return m.observeArgument(paramNames(method), args)
}

func paramNames(method *types.Method) []string {
	names := make([]string, len(method.Params))
	for i, param := range method.Params {
		names[i] = param.Name
	}
	return names
}

func (m *Machine) observeLocal(function *ir.Function, args []Value) bool {
	if !m.named(Passed, nil, function.Name) {
		return false
	}
	names := make([]string, len(function.Params))
	for i, param := range function.Params {
		names[i] = param.Name
	}
	return m.observeArgument(names, args)
}

// observeDelegate takes a call of a delegate by the name of the variable that holds it.
func (m *Machine) observeDelegate(callee ir.Expr, signature *types.Method, args []Value) {
	if held, ok := callee.(*ir.LocalRef); ok && held.Local.Tested != nil {
		callee = held.Local.Tested
	}
	if owner, name := nameOf(callee); m.named(Passed, owner, name) || m.named(Passed, nil, "Invoke") {
		m.observeArgument(paramNames(signature), args)
	}
}

func (m *Machine) observeOpaque(n *ir.Opaque, args []Value) {
	if !m.namedOpaque(Passed, n) {
		return
	}
	names := make([]string, len(n.Args))
	for i, arg := range n.Args {
		names[i] = arg.Name
	}
	m.observeArgument(names, args)
}

func (m *Machine) namedOpaque(kind ProbeKind, n *ir.Opaque) bool {
	p := m.probe
	return p.Kind == kind && p.muted == 0 && !m.frame.library && m.live() && endsWithName(n.Name, p.Name)
}

func (m *Machine) observeArgument(names []string, args []Value) bool {
	p := m.probe
	i := p.Position
	if p.Param != "" {
		i = slices.Index(names, p.Param)
	}
	if i < 0 || i >= len(args) {
		p.near = fmt.Sprintf("; there it takes %d: %v", len(names), names)
		return false
	}
	if v := m.passed(args[i]); v.assigned() {
		m.observe(sighting{value: m.passing(v, m.frame.conditions())})
	}
	return true
}

func (m *Machine) observeAssignment(n *ir.Assign, target *place, v Value) {
	opaque, isOpaque := n.Target.(*ir.Opaque)
	owner, name := nameOf(n.Target)
	if isOpaque && !m.namedOpaque(Assigned, opaque) || !isOpaque && !m.named(Assigned, owner, name) {
		return
	}
	s := sighting{assignment: n, holder: target.holder.Object(), owner: owner, value: v}
	if local, ok := n.Target.(*ir.LocalRef); ok {
		s.local = local.Local
	}
	m.observe(s)
}

// nameOf returns the name of a variable, and the class of one that is a member.
func nameOf(e ir.Expr) (owner *types.Type, name string) {
	switch n := e.(type) {
	case *ir.LocalRef:
		return nil, n.Local.Name
	case *ir.FieldRef:
		return n.Field.Owner, n.Field.Name
	case *ir.PropertyRef:
		return n.Property.Owner, n.Property.Name
	default:
		return nil, ""
	}
}

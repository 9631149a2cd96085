package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// frame is one call of a function.
type frame struct {
	function *ir.Function
	caller   *frame
	depth    int
	library  bool

	this     Value
	self     *place // where this is, in a struct's method
	locals   []slot
	captured []*slot // by the same index: those that a closure may outlive
	result   slot
	current  Value // what the target of a compound assignment holds

	line, statement int
	control         *trace // the conditions that this call has decided
	inherited       *trace // those of its callers
	forks           int    // how many there had been when it began

	resumed   *Object // the iterator that it runs one step of
	disposing bool
}

func (f *frame) conditions() *trace { return union(f.control, f.inherited) }

func (m *Machine) newFrame(function *ir.Function, captured []*slot) *frame {
	f := &frame{function: function, locals: make([]slot, function.Locals), captured: slices.Clone(captured), result: m.newSlot()}
	m.steps += function.Locals / swapsPerStep
	for i := range f.locals {
		f.locals[i] = f.result
	}
	member := memberOf(function)
	f.library = member == nil || member.Common().Owner.Library
	return f
}

// memberOf returns the definition of the member that holds a function. An attribute's argument has none.
func memberOf(f *ir.Function) types.Member {
	switch {
	case f.Method != nil:
		return f.Method.Definition
	case f.Field != nil:
		return f.Field.Definition
	default:
		return nil
	}
}

func memberName(f *ir.Function) string {
	if member := memberOf(f); member != nil {
		return member.Common().String()
	}
	return "an attribute"
}

// publicName names a library method as the game's code knows it: a helper goes by the member that the game called.
func (m *Machine) publicName(method *types.Method) string {
	for f := m.frame; f.library && f.function != nil && f.function.Method != nil; f = f.caller {
		method = f.function.Method
	}
	return method.String()
}

// inLibrary reports whether a library method that fits has been called since the game's code last ran.
func (m *Machine) inLibrary(fits func(*types.Method) bool) bool {
	for f := m.frame; f.library && f.function != nil; f = f.caller {
		if f.function.Method != nil && fits(f.function.Method) {
			return true
		}
	}
	return false
}

// variable returns a local of the present call.
func (m *Machine) variable(local *ir.Local) *slot {
	f := m.frame
	if !local.Captured {
		return &f.locals[local.Index]
	}
	if f.captured == nil || f.captured[local.Index] == nil {
		m.declare([]*ir.Local{local})
	}
	return f.captured[local.Index]
}

// declare gives each captured local a new variable, so that closures made on different turns of a loop do not share it.
func (m *Machine) declare(locals []*ir.Local) {
	f := m.frame
	for _, local := range locals {
		if !local.Captured {
			continue
		}
		if f.captured == nil {
			f.captured = make([]*slot, f.function.Locals)
		}
		s := new(m.newSlot())
		if f.captured[local.Index] = s; m.settling != nil {
			m.settling.variables = append(m.settling.variables, s)
		}
	}
}

// push makes f the present call, and reports whether it may run.
func (m *Machine) push(f *frame) bool {
	caller := m.frame
	if caller.depth >= maxCalls {
		m.abort(m.unknownHere(Limit, m.runningMember(), "%s reaches the limit on nested calls %s"))
		return false
	}
	f.caller, f.depth, f.forks, f.inherited = caller, caller.depth+1, m.forks, caller.conditions()
	f.line, m.frame = f.function.Line, f
	if !f.library {
		m.journal.noteRan(memberOf(f.function))
	}
	return true
}

func (m *Machine) bindArguments(args []Value) {
	params := m.frame.function.Params
	m.declare(params)
	for i, param := range params[:min(len(params), len(args))] {
		m.write(m.variable(param), args[i])
	}
}

// run runs a frame's function from its first statement to its end, through any yield.
func (m *Machine) run(f *frame, args []Value) Value {
	if !m.push(f) {
		return Value{}
	}
	m.bindArguments(args)
	mark := len(m.parked)
	m.block(f.function.Body)
	m.arrive(mark, returning)
	m.frame = f.caller
	for i := range f.locals {
		f.locals[i].born = gone
	}
	f.result.born = gone
	return f.result.value
}

// start calls a function. An iterator only waits to be enumerated, and an
// async one runs to its end, though its caller cannot count on that.
func (m *Machine) start(f *frame, args []Value) Value {
	switch {
	case f.function.Iterator:
		return m.newIterator(&iterator{function: f.function, this: m.thisOf(f), captured: f.captured, args: args})
	case f.function.Async:
		mark := len(m.parked)
		if m.run(f, args); m.frame.depth > 0 {
			m.overlap(mark)
		}
		return OfUnknown(f.function.Result, m.unknownHere(Outside, memberName(f.function), "%s, called %s, finishes later"))
	default:
		return m.run(f, args)
	}
}

func (m *Machine) thisOf(f *frame) Value {
	if f.self != nil {
		return m.load(f.self)
	}
	return f.this
}

// isRunaway reports whether a function keeps calling itself under unknown conditions, which would have no end.
func (m *Machine) isRunaway(function *ir.Function) bool {
	const mostCalls = 3
	if m.forks == 0 {
		return false
	}
	calls, forks := 0, m.forks
	for f := m.frame; f != nil && calls < mostCalls; f = f.caller {
		if f.function == function && f.forks < forks {
			calls, forks = calls+1, f.forks
		}
	}
	return calls == mostCalls
}

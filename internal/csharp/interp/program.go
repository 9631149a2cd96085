package interp

import (
	"maps"
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Program is a project's C#, ready to run. It is safe for concurrent use.
type Program struct {
	binder   *bind.Binder
	universe *types.Universe
	flow     *flow.Index
	externs  map[string]Extern

	boolType, intType, stringType, objectType *types.Type
	engineFields                              func() []*types.Field // by EngineField

	routines sync.Map // *types.Method to *routine
	shapes   sync.Map // *types.Type to *shape
	routes   sync.Map // *ir.Yield to route
	causes   parallel.Memo[fieldUse, startingCauses]
}

// NewProgram returns a program whose extern members are those given, by signature.
func NewProgram(binder *bind.Binder, externs ...map[string]Extern) *Program {
	u := binder.Universe()
	p := &Program{
		binder: binder, universe: u, flow: flow.New(binder), externs: map[string]Extern{},
		boolType: u.Basic(types.Bool), intType: u.Basic(types.Int), stringType: u.Basic(types.String), objectType: u.Basic(types.Object),
	}
	p.engineFields = sync.OnceValue(func() []*types.Field { return findEngineFields(u) })
	for _, more := range externs {
		maps.Copy(p.externs, more)
	}
	return p
}

// Binder returns what gives the program its methods' bodies.
func (p *Program) Binder() *bind.Binder { return p.binder }

// Universe returns the program's types.
func (p *Program) Universe() *types.Universe { return p.universe }

// Flow returns the index of who reads, writes and calls what.
func (p *Program) Flow() *flow.Index { return p.flow }

// routine is how a method runs: as C#, in Go, or with neither as an unknown.
type routine struct {
	function *ir.Function
	extern   Extern
}

func (p *Program) routineOf(method *types.Method) *routine {
	if r, ok := p.routines.Load(method); ok {
		return r.(*routine)
	}
	r := &routine{function: p.binder.Method(method)}
	if r.function == nil && method.Owner.Library {
		if r.extern = p.externs[method.Signature()]; r.extern == nil {
			r.extern = builtin(method)
		}
	}
	p.routines.Store(method, r)
	return r
}

// shape holds the methods of a class that the engine itself calls.
type shape struct {
	constructor      *types.Method // the parameterless one, if it or a base's has statements of the game's, or sets up a collection
	afterDeserialize *types.Method
	phases           [onDestroy + 1]*types.Method
}

func (p *Program) shapeOf(t *types.Type) *shape {
	if s, ok := p.shapes.Load(t); ok {
		return s.(*shape)
	}
	s := &shape{afterDeserialize: message(t, "OnAfterDeserialize")}
	for phase := awake; phase <= onDestroy; phase++ {
		s.phases[phase] = message(t, phase.String())
	}
	for c := t; c != nil && !c.Library; c = c.Base() {
		base := c.Base()
		extendsCollection := base != nil && base.Base() != nil && isCollection(base)
		if extendsCollection || slices.ContainsFunc(c.Constructors(), func(m *types.Method) bool { return m.Decl != nil }) {
			s.constructor = parameterless(t)
		}
	}
	p.shapes.Store(t, s)
	return s
}

// message returns the nearest method that takes nothing and has the given name, however private.
func message(t *types.Type, name string) *types.Method {
	for c := t; c != nil && !c.Library; c = c.Base() {
		for _, method := range c.Methods() {
			if _, own := splitMember(method.Name); own == name && len(method.Params) == 0 && !method.Static && !method.Abstract {
				return method
			}
		}
	}
	return nil
}

func parameterless(t *types.Type) *types.Method {
	for _, c := range t.Constructors() {
		if len(c.Params) == 0 {
			return c
		}
	}
	return nil
}

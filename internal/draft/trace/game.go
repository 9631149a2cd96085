package trace

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Game is a project with its code: what the tracers of all its records share. It is safe for concurrent use.
type Game struct {
	Project *project.Project
	Code    *behaviour.Code
	// Placed returns the objects of exactly that class that the game uses.
	Placed func(*types.Type) []*project.Object
	// Hosts holds, for an inline class, the classes that store it.
	Hosts map[*types.Type][]*types.Type

	evaluator  *formula.Evaluator
	restOfGame *Value // any condition in code that has nothing to do with the record
	givenUp    *Value // any term once the steps have run out
	placed     parallel.Memo[*project.Object, placedObject]
	types      parallel.Memo[*value.Class, *types.Type]
	instances  parallel.Memo[*types.Type, []*project.Object]
	sorted     parallel.Memo[*types.Type, []*types.Type] // the same, by name
	wielders   parallel.Memo[*types.Type, map[*types.Type]bool]
}

// NewGame returns a game, whose Placed and Hosts are to be set before it is traced.
func NewGame(p *project.Project, code *behaviour.Code) *Game {
	return &Game{
		Project: p, Code: code, Hosts: map[*types.Type][]*types.Type{}, evaluator: formula.NewEvaluator(p, nil, nil),
		restOfGame: Unresolved("it depends on the rest of the game", Outer|Varies),
		givenUp:    Unresolved("the C# computes it in too many steps to follow", Contested),
	}
}

// TypeOf returns the C# type of a stored class, or nil.
func (g *Game) TypeOf(class *value.Class) *types.Type {
	if class == nil || class.Role == value.EngineStruct {
		return nil
	}
	return g.types.Get(class, func() *types.Type {
		for _, t := range g.Code.Universe.DeclaredIn(class.File) {
			if t.FullName() == class.FullName {
				return t
			}
		}
		t, err := g.Code.Universe.Parse(class.FullName)
		if err != nil || t.Library {
			return nil
		}
		return t
	})
}

// instancesOf returns the stored objects of a class and its subclasses.
func (g *Game) instancesOf(t *types.Type) []*project.Object {
	return g.instances.Get(t.Definition, func() []*project.Object {
		found := slices.Clone(g.Placed(t.Definition))
		for _, sub := range g.Code.Universe.Subtypes(t) {
			found = append(found, g.Placed(sub)...)
		}
		return found
	})
}

// wieldersOf returns the classes whose code uses objects of a class.
func (g *Game) wieldersOf(t *types.Type) map[*types.Type]bool {
	return g.wielders.Get(t, func() map[*types.Type]bool {
		classes := map[*types.Type]bool{}
		for _, f := range g.Code.Users(t) {
			classes[f.Method.Owner] = true
		}
		// A plain class that wraps it, such as an inventory's slot, passes it on to its own users.
		for _, wrapper := range slices.Collect(maps.Keys(classes)) {
			if !isUnityObject(wrapper) && slices.ContainsFunc(wrapper.Properties(), func(p *types.Property) bool { return derives(t, p.Type) }) ||
				!isUnityObject(wrapper) && slices.ContainsFunc(wrapper.Fields(), func(f *types.Field) bool { return derives(t, f.Type) }) {
				for _, f := range g.Code.Users(wrapper) {
					classes[f.Method.Owner] = true
				}
			}
		}
		return classes
	})
}

// Root is what a record stands for: an object, or a struct inside one.
type Root struct {
	Object *project.Object
	Field  string // that holds the struct; "" for the object itself
	Index  int    // of the struct in that field; -1 if it is no list
}

// Variable is the name by which formulas know the root.
func (r Root) Variable() string {
	if r.Field == "" {
		return "self"
	}
	return "weapon"
}

// Path returns the formula for the root's struct.
func (r Root) Path() string {
	if r.Index < 0 {
		return Member("self", r.Field)
	}
	return Member("self", r.Field) + "[" + strconv.Itoa(r.Index) + "]"
}

// Stored returns the root's fields.
func (r Root) Stored() value.Value {
	stored := r.Object.Fields()
	if r.Field != "" {
		stored, _ = stored.Field(r.Field)
	}
	if r.Field != "" && r.Index >= 0 {
		stored = stored.Index(r.Index)
	}
	return stored
}

// Bind returns the function that computes formulas for the root. One that does not parse is unknown.
func (r Root) Bind(evaluator *formula.Evaluator) func(text string) formula.Result {
	variables := map[string]formula.Value{"self": formula.OfObject(r.Object)}
	session, known := evaluator.NewSession(), map[string]formula.Result{}
	compute := func(text string) formula.Result {
		if result, ok := known[text]; ok {
			return result
		}
		parsed, _ := formula.Parse(AtFirstLevel(text))
		if parsed == nil {
			return formula.Result{Value: formula.Unknown(value.FormulaError, "", "the formula does not parse")}
		}
		known[text] = session.Eval(parsed, func(name string) (formula.Value, bool) {
			v, ok := variables[name]
			return v, ok
		})
		return known[text]
	}
	if r.Field != "" {
		variables[r.Variable()] = compute(r.Path()).Value
	}
	return compute
}

// Tracer follows the code for one record. It is for one goroutine.
type Tracer struct {
	*Game
	Root *Object
	// Parts are the record's objects: the root, its neighbours, and the assets and prefabs that they refer to.
	Parts []*Object

	compute func(formula string) formula.Result
	stored  map[objectKey]*Object
	outside map[*types.Type]*Object
	made    map[making]*Object
	classes map[*types.Type]bool // those of the parts, and their bases
	users   map[*types.Type]bool // the classes that use the root's
	typed   map[*types.Type][]*Object
	frames  map[activation][]*Frame
	fields  map[Place]*Value
	writes  map[Place][]Event
	pending map[Place]*draft // the fields that are being worked out
	guesses int              // how often one of those was read
	doubts  []func()         // forget what was remembered after such a read
	cuts    int              // how often the search for callers has met recursion or its bound
	limit   int              // the step at which the term that is being worked out is given up; 0 if there is none
	inGuard bool
	climbed int
	steps   int
	depth   int
}

// Trace returns the tracer of a record. Extra are prefabs that count as its own, though it does not refer to them.
func (g *Game) Trace(root Root, extra ...*Object) *Tracer {
	t := &Tracer{
		Game: g, compute: root.Bind(g.evaluator), stored: map[objectKey]*Object{}, outside: map[*types.Type]*Object{}, made: map[making]*Object{},
		typed: map[*types.Type][]*Object{}, frames: map[activation][]*Frame{}, fields: map[Place]*Value{}, writes: map[Place][]Event{}, pending: map[Place]*draft{},
	}
	t.gather(root, extra)
	t.classes, t.users = map[*types.Type]bool{}, g.wieldersOf(t.Root.Type)
	for _, part := range t.Parts {
		for class := range part.Type.Lineage() {
			t.classes[class.Definition] = true
		}
	}
	return t
}

// Compute returns the value of a formula for the record.
func (t *Tracer) Compute(text string) value.Value { return t.compute(text).Value.Data() }

// Exhausted reports whether the tracer has given up, so that what it returns may be incomplete.
func (t *Tracer) Exhausted() bool { return t.steps > maxSteps }

// Resume gives the tracer the steps for another question.
func (t *Tracer) Resume() { t.steps = 0 }

// Wields reports whether a method belongs to a class that uses objects of the record's class.
func (t *Tracer) Wields(f *summary.Func) bool { return t.users[f.Method.Owner] }

func isUnityObject(t *types.Type) bool {
	return t.DerivesFrom("UnityEngine.Object") || t.HasMissingBase()
}

// derives reports whether t is, extends or implements a type of the project, whatever their type arguments.
func derives(t, base *types.Type) bool {
	if t == nil || base.Library || base.Definition == nil {
		return false
	} else if base.Kind == types.Interface && slices.ContainsFunc(t.Interfaces(), func(face *types.Type) bool { return face.Definition == base.Definition }) {
		return true
	}
	for ; t != nil; t = t.Base() {
		if t.Definition == base.Definition {
			return true
		}
	}
	return false
}

// Wielders returns the classes that use objects of the record's class, by name.
func (t *Tracer) Wielders() []*types.Type {
	const maxWielders = 40
	classes := t.sorted.Get(t.Root.Type, func() []*types.Type {
		return slices.SortedFunc(maps.Keys(t.wieldersOf(t.Root.Type)), func(a, b *types.Type) int { return strings.Compare(a.FullName(), b.FullName()) })
	})
	return classes[:min(len(classes), maxWielders)]
}

package summary

import (
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Index holds the summaries of a game's methods, linked by what they use. It is safe for concurrent use.
type Index struct {
	Universe *types.Universe
	Funcs    []*Func // in file order

	binder       *bind.Binder
	byMethod     map[*types.Method]*Func
	declared     map[*types.Type][]*Func
	makers       map[*types.Type][]*Effect
	writers      map[*types.Field][]*Effect
	readers      map[*types.Field][]*Func
	users        map[*types.Type][]*Func
	overrides    parallel.Memo[*types.Method, []*Func]
	inherited    parallel.Memo[*types.Type, []*Func] // declared, with the bases'
	allUsers     parallel.Memo[*types.Type, []*Func] // users, with those of the bases and interfaces
	initializers sync.Map                            // *types.Field to *Term
}

// NewIndex summarizes the methods of the files that in accepts.
func NewIndex(universe *types.Universe, binder *bind.Binder, in func(path string) bool) *Index {
	x := &Index{
		Universe: universe, binder: binder, byMethod: map[*types.Method]*Func{}, declared: map[*types.Type][]*Func{},
		makers: map[*types.Type][]*Effect{}, writers: map[*types.Field][]*Effect{},
		readers: map[*types.Field][]*Func{}, users: map[*types.Type][]*Func{},
	}
	declared := slices.DeleteFunc(slices.Clone(universe.Types()), func(t *types.Type) bool {
		file, _ := t.Place()
		return !in(file)
	})
	for i, funcs := range parallel.Map(declared, x.summarizeType) {
		x.Funcs, x.declared[declared[i]] = append(x.Funcs, funcs...), funcs
		for _, f := range funcs {
			x.byMethod[f.Method] = f
		}
	}
	for _, f := range x.Funcs {
		x.link(f)
	}
	return x
}

func (x *Index) summarizeType(t *types.Type) []*Func {
	owner := words.English(t.Name)
	ownerUpgrades := owner.Any(words.Upgrades)
	methods := slices.Concat(t.Constructors(), t.Methods())
	for _, p := range t.Properties() {
		methods = append(methods, p.Getter, p.Setter)
	}
	var funcs []*Func
	for _, m := range methods {
		if m == nil || m.Name == "OnDrawGizmos" || m.Name == "OnDrawGizmosSelected" || m.Name == "OnValidate" { // only the editor calls these
			continue
		}
		if body := x.binder.MethodInPassing(m); body != nil {
			f := summarize(x.binder, x.Universe, body)
			f.Words, f.OwnerWords = words.English(m.Name), owner
			f.Upgrades, f.OwnerUpgrades = f.Words.Any(words.Upgrades), ownerUpgrades
			if t.DerivesFrom("UnityEngine.Object") || t.HasMissingBase() {
				f.Message = m.Name
			}
			funcs = append(funcs, f)
		}
	}
	return funcs
}

func (x *Index) link(f *Func) {
	use := func(t *Term) bool {
		switch t.Kind {
		case Field:
			x.readers[t.Field] = appendOnce(x.readers[t.Field], f)
			x.use(t, t.Field.Owner, f)
		case Call:
			x.use(t, t.Method.Owner, f)
		}
		return true
	}
	f.Result.Walk(use)
	var guards []Guard
	for _, e := range f.Effects {
		e.Walk(use)
		for i, g := range e.Guards {
			if i >= len(guards) || guards[i] != g {
				g.Cond.Walk(use)
			}
		}
		guards = e.Guards
		for _, loop := range e.Loops {
			loop.Over.Walk(use)
		}
		if field := e.Written(); field != nil {
			x.writers[field] = append(x.writers[field], e)
			x.use(e.Term, field.Owner, f)
		} else if e.Kind == Calls && e.Term.Kind == New {
			x.makers[e.Term.Type.Definition] = append(x.makers[e.Term.Type.Definition], e)
		}
		e.callees = x.findCallees(e)
		for _, callee := range e.callees {
			callee.callers = append(callee.callers, e)
		}
	}
}

func (x *Index) use(member *Term, owner *types.Type, f *Func) {
	if member.X == nil || member.X.Kind == This {
		return
	}
	users := x.users[owner.Definition]
	if more := appendOnce(users, f); len(more) > len(users) {
		x.users[owner.Definition], f.Used = more, append(f.Used, owner.Definition)
	}
}

// appendOnce relies on each method being linked in one go.
func appendOnce(funcs []*Func, f *Func) []*Func {
	if len(funcs) > 0 && funcs[len(funcs)-1] == f {
		return funcs
	}
	return append(funcs, f)
}

// Callees returns the methods that an effect may run: every override of a virtual one, and one that is named by a string.
func (x *Index) Callees(e *Effect) []*Func { return e.callees }

func (x *Index) findCallees(e *Effect) []*Func {
	t := e.Term
	if e.Kind != Calls {
		return nil
	} else if t.IsEngine("Invoke", "InvokeRepeating", "StartCoroutine", "RPC") && len(t.Args) > 0 && t.Args[0].Kind == Text {
		for _, member := range e.Func.Method.Owner.Lookup(t.Args[0].Name) {
			if m, ok := member.(*types.Method); ok {
				return x.Targets(m.Definition, false)
			}
		}
	}
	if t.Kind == Engine || t.Method == nil {
		return nil
	}
	return x.Targets(t.Method, t.Base)
}

// Targets returns the bodies that a call of m may run.
func (x *Index) Targets(m *types.Method, exact bool) []*Func {
	if m.Virtual && !exact {
		return x.overrides.Get(m, func() []*Func { return x.bodies(x.Universe.Overrides(m)...) })
	}
	return x.bodies(m)
}

func (x *Index) bodies(methods ...*types.Method) []*Func {
	var funcs []*Func
	for _, target := range methods {
		if f := x.byMethod[target]; f != nil {
			funcs = append(funcs, f)
		}
	}
	return funcs
}

// Func returns the summary of a method, or nil if it has no body.
func (x *Index) Func(m *types.Method) *Func {
	if m == nil {
		return nil
	}
	return x.byMethod[m.Definition]
}

// Declared returns the methods of a class and of its bases.
func (x *Index) Declared(t *types.Type) []*Func {
	return x.inherited.Get(t, func() []*Func { return alongBases(nil, x.declared, t) })
}

// Users returns the methods that use a member of some other object of the class, of a base or of one of its interfaces.
func (x *Index) Users(t *types.Type) []*Func {
	return x.allUsers.Get(t, func() []*Func {
		var funcs []*Func
		for _, face := range t.Interfaces() {
			funcs = append(funcs, x.users[face.Definition]...)
		}
		return alongBases(funcs, x.users, t)
	})
}

// alongBases adds to funcs what is listed for a class and for each of its bases.
func alongBases(funcs []*Func, listed map[*types.Type][]*Func, t *types.Type) []*Func {
	for ; t != nil; t = t.Base() {
		if len(funcs) == 0 {
			funcs = slices.Clip(listed[t.Definition]) // most classes have one list, which needs no copy
		} else {
			funcs = append(funcs, listed[t.Definition]...)
		}
	}
	return slices.Clip(funcs)
}

// Callers returns the effects that may run f, or make a delegate of it.
func (x *Index) Callers(f *Func) []*Effect { return f.callers }

// Makers returns the effects that construct a class.
func (x *Index) Makers(t *types.Type) []*Effect { return x.makers[t.Definition] }

// Writers returns the effects that write a field.
func (x *Index) Writers(f *types.Field) []*Effect { return x.writers[f] }

// Readers returns the methods that read a field.
func (x *Index) Readers(f *types.Field) []*Func { return x.readers[f] }

// Initializer returns the value that a field is declared with, or nil.
func (x *Index) Initializer(f *types.Field) *Term {
	known, ok := x.initializers.Load(f)
	if !ok {
		var term *Term
		if body := x.binder.Initializer(f); body != nil {
			term = summarize(x.binder, x.Universe, body).Result
		}
		known, _ = x.initializers.LoadOrStore(f, term)
	}
	return known.(*Term)
}

package weapon

import (
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// searched is the code in which a record's sites may be. Records share it if their parts are of the same classes.
type searched struct {
	once       sync.Once
	funcs      []*summary.Func                      // its own first
	sites      map[behaviour.Kind][]*behaviour.Site // in those, but for the ones that cannot bear on it
	ammoWrites []*summary.Effect                    // in those, to a field that is named as ammunition
	partTypes  map[*types.Type]bool                 // with their bases and interfaces
}

// lineUp is the classes of some parts in their order: those of a shorter one, and one more.
type lineUp struct {
	before *searched
	class  *types.Type
}

func (f *Finder) searchedBy(t *trace.Tracer) *searched {
	var classes []*types.Type
	var code *searched
	for _, part := range t.Parts {
		if !slices.Contains(classes, part.Type) {
			classes, code = append(classes, part.Type), f.lineUps.Get(lineUp{code, part.Type}, func() *searched { return &searched{} })
		}
	}
	code.once.Do(func() {
		code.funcs, code.partTypes = f.methodsFor(t, classes), map[*types.Type]bool{}
		for _, class := range classes {
			for _, other := range slices.AppendSeq(slices.Clone(class.Interfaces()), class.Lineage()) {
				code.partTypes[other.Definition] = true
			}
		}
		code.sortEffects(t)
	})
	return code
}

func (f *Finder) methodsFor(t *trace.Tracer, classes []*types.Type) []*summary.Func {
	var funcs []*summary.Func
	seen := map[*summary.Func]bool{}
	add := func(more []*summary.Func) {
		for _, fn := range more {
			if !seen[fn] {
				seen[fn], funcs = true, append(funcs, fn)
			}
		}
	}
	for _, class := range classes {
		add(f.scopeOf(class).own)
	}
	for _, class := range classes {
		add(f.scopeOf(class).users)
	}
	for _, wielder := range t.Wielders() {
		add(t.Code.Declared(wielder))
	}
	return funcs
}

func (s *searched) sortEffects(t *trace.Tracer) {
	s.sites = map[behaviour.Kind][]*behaviour.Site{}
	for _, fn := range s.funcs {
		sites := t.Code.Sites(fn)
		isStranger := len(sites) > 0 && t.IsStranger(fn)
		for _, site := range sites {
			if !isStranger || mayBear(t, site) {
				s.sites[site.Kind] = append(s.sites[site.Kind], site)
			}
		}
		for _, e := range fn.Effects {
			if field := e.Written(); field != nil && words.English(field.Name).Any(ammoWords) {
				s.ammoWrites = append(s.ammoWrites, e)
			}
		}
	}
}

// mayBear reports whether a stranger's site may bear on the record. Every enemy that has health
// finds the attacks of all the others among its users, and would otherwise work each of them out.
func mayBear(t *trace.Tracer, site *behaviour.Site) bool {
	switch site.Kind {
	case behaviour.Ray:
		return true // it may lead to a hurt that does
	case behaviour.Hurt, behaviour.Wait, behaviour.Overlap, behaviour.Distance:
		return !t.IsSurelyForeign(site.Amount)
	default:
		return false // what a stranger spawns or moves is its own affair
	}
}

// usesParts reports whether a method uses a member of some other object of a part's class.
func (s *searched) usesParts(fn *summary.Func) bool {
	return slices.ContainsFunc(fn.Used, func(class *types.Type) bool { return s.partTypes[class] })
}

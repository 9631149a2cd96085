package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// scope is the code that concerns a class.
type scope struct {
	own   []*summary.Func // its methods, and what they call
	users []*summary.Func // the methods of the classes that use its members
}

// The bounds on a scope, which keep the work for one class from growing with the game.
const (
	maxCallDepth = 4
	maxScope     = 300
)

func (f *Finder) scopeOf(t *types.Type) *scope {
	return f.scopes.Get(t.Definition, func() *scope {
		code := f.game.Code
		seen := map[*summary.Func]bool{}
		spread := func(from []*summary.Func, depth int) []*summary.Func {
			var found []*summary.Func
			limit := len(from) + maxScope
			add := func(funcs []*summary.Func) {
				for i := 0; i < len(funcs) && len(found) < limit; i++ {
					if fn := funcs[i]; !seen[fn] {
						seen[fn], found = true, append(found, fn)
					}
				}
			}
			add(from)
			for done := 0; depth > 0; depth-- {
				for _, fn := range found[done:] {
					for _, e := range fn.Effects {
						add(code.Callees(e))
					}
					done++
				}
			}
			return found
		}
		users := code.Users(t)
		return &scope{spread(code.Declared(t), maxCallDepth), spread(users[:min(len(users), maxScope)], 2)}
	})
}

// has reports whether some of the methods hold a site of one of the kinds.
func (f *Finder) has(funcs []*summary.Func, kinds ...behaviour.Kind) bool {
	return slices.ContainsFunc(funcs, func(fn *summary.Func) bool {
		return slices.ContainsFunc(f.game.Code.Sites(fn), func(site *behaviour.Site) bool { return slices.Contains(kinds, site.Kind) && !site.OnThis })
	})
}

// sightings returns the sites of a kind that can happen in the record's own code, or in that of the classes that use its parts.
func (s *study) sightings(kind behaviour.Kind) []sighting {
	found, ok := s.events[kind]
	if ok {
		return found
	}
	for _, site := range s.sites[kind] {
		for _, frame := range s.Frames(site.Func) {
			if event := (trace.Event{Effect: site.Effect, Frame: frame}); event.Any(s.touchesParts) && s.Live(event) {
				found = append(found, sighting{event, site})
			}
		}
	}
	s.events[kind] = found
	return found
}

func (s *study) touchesParts(link trace.Event) bool {
	return link.Frame.This.IsPart || s.Wields(link.Func) || s.usesParts(link.Func)
}

// isOwn reports whether some of the chain runs on one of the record's parts.
func isOwn(e trace.Event) bool {
	return e.Any(func(link trace.Event) bool { return link.Frame.This.IsPart })
}

// isWielded reports whether the chain is that of a class which uses the record, and reads the record on the way.
func (s *study) isWielded(e trace.Event) bool {
	return e.Any(func(link trace.Event) bool {
		return s.Wields(link.Func) && (link.Func.Uses(s.Root.Type) || s.Root.Inline ||
			slices.ContainsFunc(s.Gates(link.Guards, link.Frame), func(g trace.Gate) bool { return g.Place.Object != nil && g.Place.Object.IsPart }))
	})
}

// preferred keeps the sightings that the game at its start prefers.
func (s *study) preferred(all []sighting) []sighting {
	events := make([]trace.Event, len(all))
	for i, seen := range all {
		events[i] = seen.Event
	}
	if events = s.Prefer(events); len(events) == len(all) {
		return all
	}
	return keep(all, func(seen sighting) bool { return slices.Contains(events, seen.Event) })
}

// amount returns the value at a site, with the site among its evidence.
func (s *study) amount(seen sighting) *trace.Value {
	term := seen.site.Amount
	v := s.Value(term, seen.Frame).Settled()
	if behaviour.IsVector(term.Type) {
		v = v.Length()
	}
	if !v.Has(trace.Own|trace.Outer) && seen.Frame.This.IsPart {
		v = v.OwnedBy(seen.Frame.This)
	}
	return v.At(seen.Event, term)
}

// keep copies nothing if all or none are wanted.
func keep[T any](items []T, wanted func(T) bool) []T {
	first := slices.IndexFunc(items, func(item T) bool { return !wanted(item) })
	if first < 0 {
		return slices.Clip(items)
	}
	kept := items[:first:first]
	for _, item := range items[first+1:] {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// narrow applies each test in turn, unless it would leave nothing.
func narrow[T any](items []T, tests ...func(T) bool) []T {
	for _, test := range tests {
		if better := keep(items, test); len(better) > 0 {
			items = better
		}
	}
	return items
}

// agreed returns the one value of several, or nil if there are none.
func agreed(values []*trace.Value) *trace.Value {
	var one *trace.Value
	for _, v := range values {
		one = trace.Either(one, v)
	}
	return one
}

func isKnown(v *trace.Value) bool { return v.Kind == trace.Number }

func hasWords(set words.Set) func(*trace.Value) bool {
	return func(v *trace.Value) bool { return v.Mentions(set) }
}

func lacksWords(set words.Set) func(*trace.Value) bool {
	return func(v *trace.Value) bool { return !v.Mentions(set) }
}

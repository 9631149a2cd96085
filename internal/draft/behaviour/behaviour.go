// Package behaviour finds the places in a game's code that weapons are made of:
// where it hurts, spawns, waits, moves something or measures a distance. It goes
// by what the code does with the engine, and knows nothing of the game's assets.
package behaviour

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// Kind says what happens at a Site.
type Kind uint8

// The kinds of site, with the meaning of Amount.
const (
	Hurt     Kind = iota // what is taken from health
	Spawn                // the prefab; for a pool, what it hands out
	Wait                 // seconds
	Velocity             // a vector, in units per second
	Step                 // a vector or a length, in units per frame
	Impulse              // a vector, to be divided by the mass
	Force                // the same, acting for one physics step
	Ray                  // its length; nil if it has no end
	Overlap              // its radius; nil if it is a box
	Distance             // what a distance is compared with
)

// Site is a place where the code does something that a weapon does.
type Site struct {
	*summary.Effect
	Kind   Kind
	Amount *summary.Term
	// Subject is what is moved, or where a spawn or a ray starts. It may be nil.
	Subject *summary.Term
	Timer   *types.Field // the field that keeps the time of a Wait, if any
	OnThis  bool         // a Hurt's victim is the object that runs the code
	Squared bool         // a Distance's Amount is the square of one
}

// Code is a game's code, with its sites.
type Code struct {
	*summary.Index
	sites   map[*summary.Func][]*Site
	at      map[*summary.Effect][]*Site
	timers  map[*types.Field]timer
	hurting map[*summary.Func]injury
	victims map[*types.Type]bool
	onNew   map[*summary.Effect]bool
}

// Read finds the sites of every method.
func Read(index *summary.Index) *Code {
	c := &Code{
		Index: index, sites: map[*summary.Func][]*Site{}, at: map[*summary.Effect][]*Site{},
		timers: map[*types.Field]timer{}, hurting: map[*summary.Func]injury{}, victims: map[*types.Type]bool{}, onNew: map[*summary.Effect]bool{},
	}
	c.findTimers()
	c.findHurting()
	for _, f := range index.Funcs {
		c.findNewObjects(f)
		for _, e := range f.Effects {
			for _, site := range []*Site{c.hurt(e), spawn(e), c.wait(e), move(e), reach(e)} {
				if site != nil {
					site.Effect = e
					c.sites[f], c.at[e] = append(c.sites[f], site), append(c.at[e], site)
				}
			}
		}
	}
	return c
}

// Sites returns the sites of a method, in order.
func (c *Code) Sites(f *summary.Func) []*Site { return c.sites[f] }

// SiteAt returns the site of that kind at an effect, or nil.
func (c *Code) SiteAt(e *summary.Effect, kind Kind) *Site {
	if i := slices.IndexFunc(c.at[e], func(s *Site) bool { return s.Kind == kind }); i >= 0 {
		return c.at[e][i]
	}
	return nil
}

// argument returns the argument of an engine call for the parameter with one of the names, or nil.
func argument(call *summary.Term, names ...string) *summary.Term {
	if call.Method != nil {
		for i, param := range call.Method.Params {
			if i < len(call.Args) && slices.Contains(names, param.Name) {
				return call.Args[i]
			}
		}
	}
	return nil
}

func isNumber(t *summary.Term) bool { return t.Type.Kind.IsNumeric() }

// IsVector reports whether a type is one of the engine's vectors.
func IsVector(t *types.Type) bool {
	return t.Name == "Vector2" || t.Name == "Vector3" || t.Name == "float3"
}

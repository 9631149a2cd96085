package schema

import (
	"hash/maphash"
	"math/rand/v2"
	"sync/atomic"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

// guide splits a schema into small questions for the library, so that the answers
// can be remembered: assets differ as wholes, but repeat their keys and scalars.
// A nil guide accepts anything.
type guide struct {
	salt uint64 // keeps its questions apart from those of other guides
	// own judges a whole value, or, if split, all but its members and items.
	own           *jsonschema.Schema
	split         bool
	members       map[string]*guide
	others, items *guide
}

func unsplit(part *jsonschema.Schema) *guide { return &guide{salt: rand.Uint64(), own: part} }

func (g *guide) member(key []byte) *guide {
	if declared, ok := g.members[string(key)]; ok {
		return declared
	}
	return g.others
}

// guide returns the guide to the whole schema.
func (s *Schema) guide() *guide {
	s.guideOnce.Do(func() {
		if s.plain {
			s.rootGuide = s.guideTo(s.compiled, map[*jsonschema.Schema]*guide{})
		} else {
			s.rootGuide = unsplit(s.compiled)
		}
	})
	return s.rootGuide
}

func (s *Schema) guideTo(part *jsonschema.Schema, made map[*jsonschema.Schema]*guide) *guide {
	if g, ok := made[part]; ok || part == nil {
		return g
	}
	rule := s.ruleOf(part)
	if rule == nil {
		return unsplit(part)
	}
	widest, demands := nothing, 0
	for keyword := range rule {
		if scope := scopeOf(keyword); scope != nothing {
			widest, demands = max(widest, scope), demands+1
		}
	}
	if demands == 0 {
		return nil
	}
	if demands == 1 && part.Ref != nil && part.Ref.Ref == nil { // a longer chain could be a loop
		return s.guideTo(part.Ref, made)
	}
	g := unsplit(part)
	made[part], g.split = g, widest < wholeValue
	if widest != eachMember {
		return g
	}
	anything := &jsonschema.Schema{Always: new(true)}
	g.own = new(*part)
	g.own.Items, g.items = nil, s.guideTo(items(part), made)
	if below := others(part); below != nil {
		g.own.AdditionalProperties, g.others = nil, s.guideTo(below, made)
	}
	g.own.Properties, g.members = map[string]*jsonschema.Schema{}, map[string]*guide{}
	for key, below := range part.Properties {
		g.own.Properties[key], g.members[key] = anything, s.guideTo(below, made)
	}
	return g
}

// verdicts remembers the 64-bit hashes of what the library has accepted. It has
// a fixed size and needs no lock, as a hash that is pushed out is only asked again.
type verdicts struct {
	seed     maphash.Seed
	accepted [1 << 19]atomic.Uint64
}

func newVerdicts() *verdicts { return &verdicts{seed: maphash.MakeSeed()} }

// accepts reports whether g's own schema accepts the value that has the given hash.
func (v *verdicts) accepts(g *guide, hash uint64, build func() any) bool {
	hash ^= g.salt
	slot := &v.accepted[hash%uint64(len(v.accepted))]
	if slot.Load() == hash {
		return true
	}
	if g.own.Validate(build()) != nil {
		return false
	}
	slot.Store(hash)
	return true
}

// Package weapon works out the stats of one stored object, from what the game's code does with it.
//
// A stat is a value at a site of the code: the amount at a subtraction from health, the
// waits between two shots, the length of a projectile's velocity. Names only choose
// among sites that disagree, or stand in where the code that uses a field is out of sight.
package weapon

import (
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Stat is a column of the table.
type Stat string

// The stats.
const (
	Delivery        Stat = "delivery"
	Damage          Stat = "damage"
	FireInterval    Stat = "fire_interval"
	Cooldown        Stat = "cooldown"
	ReloadTime      Stat = "reload_time"
	Magazine        Stat = "magazine"
	Projectile      Stat = "projectile"
	ProjectileSpeed Stat = "projectile_speed"
	Range           Stat = "range"
	Pellets         Stat = "pellets"
	Spread          Stat = "spread"
	Knockback       Stat = "knockback"
	CritChance      Stat = "crit_chance"
	CritMultiplier  Stat = "crit_multiplier"
	DPS             Stat = "dps"
	Muzzle          Stat = "muzzle_offset"
)

// Weapon is what was found for one object. It may prove to be no weapon.
type Weapon struct {
	Root  trace.Root
	Type  *types.Type
	Stats map[Stat]*trace.Value // those that apply; a value may be unknown
	// IsWeapon is set if the object attacks, and has a part in it beyond holding what does.
	IsWeapon bool
	// Traced is set if its attack was found in the code.
	Traced bool
	// Uses are the other objects that supply its damage or timing, or run its attack.
	Uses []Use
	// Supplies is set if its own fields hold some of its damage or timing.
	Supplies bool
	Shots    []*project.Object // the roots of its projectiles' prefabs
	Traits   []string          // formulas for what may explain a difference from others of its class
	MaxLevel string            // a formula; "" if it is not known to have levels
}

// Use is an object that a weapon relies on.
type Use struct {
	Object *project.Object
	// Swapped is set if the code can put another in its place, or picks it from a list.
	Swapped bool
}

// Known returns how many of its stats have a value.
func (w *Weapon) Known() int {
	count := 0
	for _, v := range w.Stats {
		if v.Kind != trace.Unknown {
			count++
		}
	}
	return count
}

// Core returns how many of its damage and its interval have a value.
func (w *Weapon) Core() int {
	return len(keep([]Stat{Damage, FireInterval}, func(stat Stat) bool { return w.Stats[stat] != nil && isKnown(w.Stats[stat]) }))
}

// Finder examines the objects of one game. It is safe for concurrent use.
type Finder struct {
	game      *trace.Game
	scopes    parallel.Memo[*types.Type, *scope]
	lineUps   parallel.Memo[lineUp, *searched]
	attackers parallel.Memo[*types.Type, bool]
}

// NewFinder returns a finder for a game.
func NewFinder(game *trace.Game) *Finder { return &Finder{game: game} }

// study is the examination of one object.
type study struct {
	*Finder
	*trace.Tracer
	*searched
	events      map[behaviour.Kind][]sighting
	projectiles []*trace.Object // a GameObject or script of each prefab that it fires
	unfired     []*trace.Object // likewise of those that it refers to and does not fire
	shots       []sighting      // the spawns of projectiles, or else where it hurts
	hurts       []sighting
	cycle       map[*summary.Effect]bool // the waits between its shots
	actors      []*trace.Object
	spent       *[]trace.Place // its ammunition counters, once they are found
}

// sighting is a site as it happens for the record.
type sighting struct {
	trace.Event
	site *behaviour.Site
}

// Examine returns the stats of an object.
func (f *Finder) Examine(root trace.Root) *Weapon {
	if kind := root.Stored().Kind(); kind != value.Struct {
		return &Weapon{Root: root}
	}
	s := f.begin(root)
	if pooled := s.findProjectiles(); len(pooled) > 0 {
		s = f.begin(root, pooled...)
		s.findProjectiles()
	}
	return s.stats(root)
}

// ExamineNames returns the stats that an object's fields are named as, without a search of the code.
func (f *Finder) ExamineNames(root trace.Root) *Weapon {
	if root.Stored().Kind() != value.Struct {
		return &Weapon{Root: root}
	}
	return (&study{Finder: f, Tracer: f.game.Trace(root), searched: &searched{}, events: map[behaviour.Kind][]sighting{}}).stats(root)
}

func (s *study) stats(root trace.Root) *Weapon {
	s.Resume()
	w := &Weapon{Root: root, Type: s.Root.Type, Stats: map[Stat]*trace.Value{}}
	defer func() {
		for stat, v := range w.Stats {
			w.Stats[stat] = v.Detached()
		}
	}()
	set := func(stat Stat, v *trace.Value) {
		if v != nil && s.Exhausted() {
			v = trace.Unresolved("its code is too large for init to follow", 0)
		}
		if s.Resume(); v != nil {
			w.Stats[stat] = v
		}
	}
	damage, perSecond := s.damage()
	if set(Damage, damage); damage == nil && len(s.projectiles) == 0 && !FamilyWords(w.Type).Any(words.Weapons) {
		return w
	}
	s.findShots()
	interval, cooldown := s.timing()
	set(FireInterval, interval)
	set(Cooldown, cooldown)
	magazine, reload := s.ammunition()
	set(Magazine, magazine)
	set(ReloadTime, reload)
	set(DPS, s.statedDPS())
	w.Traced = w.Core() > 0 && len(s.shots) > 0 || len(s.projectiles) > 0
	defer func() { w.Traits = s.Traits() }()
	if s.judge(w); !w.IsWeapon {
		return w
	}
	set(Damage, unlessPlaceholder(w.Stats[Damage]))
	set(Delivery, s.delivery())
	set(Projectile, s.projectile())
	set(ProjectileSpeed, unlessPlaceholder(s.speed()))
	set(Range, unlessPlaceholder(s.reach()))
	set(Pellets, unlessStock(s.pellets(), w))
	set(Muzzle, s.muzzle())
	for _, stat := range []Stat{Spread, Knockback, CritChance, CritMultiplier} {
		set(stat, s.named(stat))
	}
	if perSecond == nil && !s.bursts() {
		perSecond = dps(w.Stats)
	}
	set(DPS, perSecond)
	w.MaxLevel = s.maxLevel(w.Stats)
	return w
}

func (f *Finder) begin(root trace.Root, extra ...*trace.Object) *study {
	s := &study{Finder: f, Tracer: f.game.Trace(root, extra...), events: map[behaviour.Kind][]sighting{}, cycle: map[*summary.Effect]bool{}}
	s.searched = f.searchedBy(s.Tracer)
	return s
}

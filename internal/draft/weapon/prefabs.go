package weapon

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// spawned returns the prefabs that a spawn may copy.
func (s *study) spawned(seen sighting, referred []*trace.Object) []*trace.Object {
	if prefab := s.Value(seen.site.Amount, seen.Frame).Settled(); prefab.Kind == trace.Objects && prefab.Objects[0].Stored != nil {
		return keep(prefab.Objects, func(o *trace.Object) bool { return o.Stored != nil && !o.Inline && o.Stored.GameObject() != nil })
	} else if prefab.Kind == trace.Null && !prefab.Has(trace.Varies|trace.Outer) {
		return nil
	}
	if seen.Term.X != nil && words.English(seen.Term.X.Name).Any(words.Effects) || seen.site.Amount != seen.Term && words.English(seen.site.Amount.Bare().Name).Any(words.Effects) {
		return nil
	}
	return s.spawnedByClass(seen, referred)
}

// spawnedByClass returns the prefabs of a spawn whose source is not known, by the script that the code expects on it.
func (s *study) spawnedByClass(seen sighting, referred []*trace.Object) []*trace.Object {
	classes := []*types.Type{seen.Term.Type}
	for _, e := range seen.Func.Effects[seen.Order:] {
		if e.Kind == summary.Calls && e.Term.IsEngine("GetComponent", "TryGetComponent") && e.Term.Target != nil && e.Term.X.Contains(func(t *summary.Term) bool { return t == seen.Term }) {
			classes = append(classes, e.Term.Target)
		}
	}
	for _, class := range classes {
		if class.Library || class.Kind != types.Class && class.Kind != types.Interface {
			continue
		} else if parts := keep(s.Of(class), func(o *trace.Object) bool { return o.Spawned && o.Stored != nil }); len(parts) > 0 {
			return parts
		} else if only := s.OnlyPrefab(class); only != nil {
			return []*trace.Object{only}
		}
	}
	if seen.site.Amount != seen.Term || !slices.ContainsFunc(classes, func(class *types.Type) bool { return !class.Library }) && len(referred) == 0 {
		return s.pooledBy(seen)
	}
	return referred
}

// pooledBy returns the one prefab that the pool of a spawn makes copies of.
func (s *study) pooledBy(seen sighting) []*trace.Object {
	if seen.Term.Kind != summary.Call {
		return nil
	}
	var prefab *trace.Value
	for _, fn := range s.Code.Declared(seen.Term.Method.Owner) {
		for _, site := range s.Code.Sites(fn) {
			for _, frame := range s.Frames(fn) {
				if site.Kind == behaviour.Spawn && site.Amount != site.Term {
					prefab = trace.Either(prefab, s.Value(site.Amount, frame).Settled())
				}
			}
		}
	}
	if prefab == nil || len(prefab.Objects) != 1 || prefab.Objects[0].Stored == nil || prefab.Objects[0].Stored.GameObject() == nil {
		return nil
	}
	return prefab.Objects
}

func (s *study) isNamedProjectile(prefab *trace.Object) bool {
	name := words.English(prefab.Stored.Name(), prefab.Formula[strings.LastIndexByte(prefab.Formula, '.')+1:])
	if name.Any(words.Effects + " shell muzzle hole hit") {
		return false
	}
	for _, script := range s.ScriptsBelow(prefab) {
		name = append(name, FamilyWords(script.Type)...)
	}
	return name.Any(words.Projectiles)
}

// isProjectile reports whether a prefab is what an attack sends out, rather than an effect, a gun or a creature.
func (s *study) isProjectile(prefab *trace.Object) bool {
	if sameFile(prefab, s.Root) {
		return false
	}
	hurts, lives := false, false
	for _, script := range s.ScriptsBelow(prefab) {
		if script.Type == nil {
			continue
		}
		own, code := s.Code.Declared(script.Type), s.scopeOf(script.Type)
		family := FamilyWords(script.Type)
		touches := slices.ContainsFunc(own, func(fn *summary.Func) bool {
			return strings.HasPrefix(fn.Method.Name, "OnTrigger") || strings.HasPrefix(fn.Method.Name, "OnCollision")
		})
		shoots := s.has(own, behaviour.Spawn, behaviour.Ray) && s.has(own, behaviour.Wait) && (!touches || family.Any("tower turret")) && !s.has(own, behaviour.Step, behaviour.Velocity)
		isNamed := family.Any("projectile bullet missile rocket arrow grenade fireball bomb")
		lives = lives || !isNamed && (s.Code.IsVictim(script.Type) || shoots || words.English(script.Type.Name).Ends("tower turret gun weapon enemy player") && !touches && (s.has(own, behaviour.Wait) || words.English(script.Type.Name).Ends("gun weapon") && !s.has(own, behaviour.Step, behaviour.Velocity)))
		hurts = hurts || s.has(code.own, behaviour.Hurt) || s.isReadToHurt(script.Type)
	}
	return !lives && (hurts || s.isNamedProjectile(prefab))
}

// isReadToHurt reports whether what is hit takes its damage from a class.
func (s *study) isReadToHurt(t *types.Type) bool {
	return slices.ContainsFunc(s.Code.Users(t), func(fn *summary.Func) bool {
		return slices.ContainsFunc(s.Code.Sites(fn), func(site *behaviour.Site) bool {
			return site.Kind == behaviour.Hurt && site.Amount.Contains(func(part *summary.Term) bool {
				return part.X != nil && part.X.Kind != summary.This && t.AssignableTo(part.X.Type) && !part.X.Type.Library
			})
		})
	})
}

// isProjectileItself reports whether the root is something that is fired, or its data.
func (s *study) isProjectileItself() bool {
	name := words.English(s.Root.Type.Name).Without("script controller behaviour behavior base mover movement data config so settings stats scriptable object")
	return name.Ends("projectile bullet missile arrow fireball explosion") && len(s.projectiles) == 0 || name.Ends("projectile bullet")
}

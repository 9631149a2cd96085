package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/usage"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// weapon is one record to be.
type weapon struct {
	object *project.Object
	fields value.Value // the object's own, or those of a struct inside it
}

// kind is the weapons that one script class gives. They share their formulas.
type kind struct {
	*inventory
	host    *value.Class
	slots   []*value.Field // the host's fields that hold weapons; none if it is one itself
	weapons []weapon
	facts   map[*leaf]usage.Facts

	switched    *leaf // the field that chooses between a ray and a projectile, if any
	projectiles []match
}

// root returns the formula for the weapon of a record.
func (k *kind) root() string {
	switch {
	case k.isRepeated():
		return "weapon"
	case k.slots != nil:
		return memberFormula("self", k.slots[0].Name)
	default:
		return "self"
	}
}

// isCoreStat reports whether a field is named as damage or a rate of fire.
func isCoreStat(field string) bool {
	return damageRank(nameOf(field)) > 0 || intervalRank(nameOf(field)) >= fairly
}

// storesStat reports whether a class, or a struct in it, has a core stat.
func storesStat(class *value.Class, depth int) bool {
	return slices.ContainsFunc(class.Fields, func(field *value.Field) bool {
		return isCoreStat(field.Name) || depth > 0 && field.Type.Kind == value.Struct && field.Type.Class != nil && storesStat(field.Type.Class, depth-1)
	})
}

func (s *survey) newKind(host *value.Class, objects []*project.Object) *kind {
	k := &kind{inventory: s.newInventory(), host: host, slots: slotsOf(host), facts: map[*leaf]usage.Facts{}}
	k.slots = slices.DeleteFunc(k.slots, func(slot *value.Field) bool { return s.isWorkingCopy(host, slot, objects) })
	for _, o := range objects {
		if k.slots == nil {
			k.weapons = append(k.weapons, weapon{o, o.Fields()})
			continue
		}
		for _, fields := range weaponsIn(o.Fields(), k.slots...) {
			k.weapons = append(k.weapons, weapon{o, fields})
		}
	}
	for i, w := range k.weapons {
		k.current = i
		k.list(w)
	}
	k.leaves = k.settled()
	k.switched = k.findSwitch()
	k.projectiles = k.best(k.projectileFit)
	if !k.isTorn() {
		k.listProjectiles()
	}
	return k
}

// list adds the fields of a weapon, and those of its holder and of the scripts beside it that serve it.
func (k *kind) list(w weapon) {
	if k.slots == nil {
		k.addFields(route{formula: "self"}, w.fields, k.host, k.host)
		k.addScripts(route{formula: "self"}, w.object, func(script *project.Object) bool {
			name := nameOf(script.Class().Name)
			return !script.Same(w.object) && name.Any("ammo magazine reload reloader") && !name.Any(asideWords)
		})
		return
	}
	k.addFields(route{formula: k.root()}, w.fields, w.fields.Type().Class, k.class())
	if isNamedWeapon(k.host) {
		shared := *k.host
		shared.Fields = slices.DeleteFunc(slices.Clone(shared.Fields), func(f *value.Field) bool { return slices.Contains(k.slots, f) })
		k.addFields(route{formula: "self", depth: 1}, w.object.Fields(), &shared, k.host)
	}
}

// listProjectiles adds the fields of the prefabs that are fired.
func (k *kind) listProjectiles() {
	fired := k.newInventory()
	if !k.alwaysFires() {
		fired.meet(nil) // stands for the weapons that have none
	}
	r := route{formula: "projectile", onProjectile: true}.guarded("projectile != none")
	for _, l := range k.projectiles {
		for _, target := range l.targets {
			fired.current++
			fired.addScripts(r, target, func(script *project.Object) bool { return !isAccessory(script.Class()) })
		}
	}
	k.leaves = append(k.leaves, fired.settled()...)
}

// isTorn reports whether two references are as likely to be the projectile.
func (k *kind) isTorn() bool {
	return len(k.projectiles) > 1 && len(rivalsOf(k.projectiles[0], k.projectiles)) > 1
}

// alwaysFires reports whether every weapon of the kind has a projectile.
func (k *kind) alwaysFires() bool {
	return k.switched == nil && len(k.projectiles) > 0 && len(k.projectiles[0].targets) == len(k.weapons)
}

// projectileFit ranks a reference as the prefab that the weapon fires.
func (k *kind) projectileFit(l *leaf) int {
	t := l.field.Type
	if t.Kind != value.Ref || t.Class != nil && t.Class.Role == value.Scriptable || l.name.Any(asideWords) {
		return 0
	}
	isPrefab := func(o *project.Object) bool {
		return o.GameObject() != nil && o.Parent() == nil && project.IsPrefab(o.Asset().Path)
	}
	switch {
	case t.Class == nil && !words.Set("GameObject Transform Rigidbody Rigidbody2D NetworkObject").Has(t.Name),
		k.switched == nil && !slices.ContainsFunc(l.values, func(v value.Value) bool { return v.Kind() == value.Ref }),
		len(l.targets) > 0 && !slices.ContainsFunc(l.targets, isPrefab):
		return 0
	case isProjectileClass(t.Class), slices.ContainsFunc(l.targets, isProjectile):
		return fairly + projectileRank(l.name)
	case l.onProjectile && l.name.Only("m prefab"):
		return fairly
	case t.Class != nil && slices.Contains(k.parts, firstOf(l.targets)):
		return 0
	default:
		return projectileRank(l.name)
	}
}

func firstOf[T any](list []T) (first T) {
	if len(list) > 0 {
		first = list[0]
	}
	return first
}

// factsOf returns what the C# does with a field of this kind of weapon.
func (k *kind) factsOf(l *leaf) usage.Facts {
	facts, ok := k.facts[l]
	if !ok {
		facts = k.code.Field(l.holder, k.host, l.field.Name)
		k.facts[l] = facts
	}
	return facts
}

// match is a field with how well it fits a stat.
type match struct {
	*leaf
	score int
}

// best returns the fields that fit, best first, up to the first that every
// weapon has, and any that fit just as well as that one.
func (k *kind) best(fit func(*leaf) int) []match {
	var found []match
	for _, l := range k.leaves {
		if rank := fit(l); rank > 0 {
			found = append(found, match{l, rank - l.depth})
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return b.score - a.score })
	if i := slices.IndexFunc(found, func(m match) bool { return m.when == "" }); i >= 0 {
		least := found[i].score
		found = slices.DeleteFunc(found, func(m match) bool { return m.score < least })
	}
	return found
}

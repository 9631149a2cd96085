package draft

import (
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/usage"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// survey is the search of one project.
type survey struct {
	project *project.Project
	code    *usage.Code
	classes []*value.Class // the project's own scripts, by full name
	found   map[*value.Class][]*project.Object
	gaps    []project.Gap // where objects may have been missed
}

func newSurvey(p *project.Project) *survey {
	s := &survey{project: p, found: map[*value.Class][]*project.Object{}}
	tree, classes := p.Tree(), map[string]*value.Class{}
	var scripts []string
	for _, name := range tree.Files {
		if !strings.HasSuffix(strings.ToLower(name), ".cs") || !tree.Exported(name) || strings.Contains("/"+name, "/Editor/") {
			continue
		}
		scripts = append(scripts, name)
		if class := p.Code().Script(name); class != nil && class.Role != value.Plain && !class.Abstract {
			classes[class.FullName] = class
		}
	}
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		s.classes = append(s.classes, classes[name])
	}
	s.code = usage.Read(tree.FS, scripts)
	return s
}

// objects returns the objects of exactly this class, without mere copies.
func (s *survey) objects(class *value.Class) []*project.Object {
	found, ok := s.found[class]
	if !ok {
		var gaps []project.Gap
		found, gaps = s.project.Objects(class.FullName, s.project.Tree().Exported)
		s.gaps = append(s.gaps, gaps...)
		found = slices.DeleteFunc(found, func(o *project.Object) bool { return o.Class() != class })
		found = withoutPlainCopies(found)
		s.found[class] = found
	}
	return found
}

// weaponKinds returns the classes that give weapons.
func (s *survey) weaponKinds() []*kind {
	var kinds []*kind
	for _, class := range s.classes {
		if !mayGiveWeapons(class) {
			continue
		}
		if k := s.newKind(class, s.objects(class)); len(k.weapons) > 0 && k.isWeapon() {
			kinds = append(kinds, k)
		}
	}
	kinds = without(kinds, func(k, other *kind) bool { return k.reaches(other) > 0 && k.merelyHolds(other) })
	return without(kinds, (*kind).isPartOf)
}

// without returns the kinds that give way to no other.
func without(kinds []*kind, givesWay func(k, other *kind) bool) []*kind {
	return slices.DeleteFunc(slices.Clone(kinds), func(k *kind) bool {
		return slices.ContainsFunc(kinds, func(other *kind) bool { return other != k && givesWay(k, other) && !givesWay(other, k) })
	})
}

// mayGiveWeapons turns most classes away before any asset is read.
func mayGiveWeapons(class *value.Class) bool {
	if isAccessory(class) || isFoe(class) {
		return false
	}
	return slotsOf(class) != nil ||
		!isProjectileClass(class) && (isNamedWeapon(class) || familyWords(class).Any(actionWords) || storesStat(class, 1))
}

// isWeapon weighs a class's name against what it stores: the vaguer the one, the more is asked of the other.
func (k *kind) isWeapon() bool {
	intervals := k.best(k.intervalFit)
	damages, fires, repeats := len(k.best(k.damageFit)) > 0, len(k.projectiles) > 0, len(intervals) > 0
	switch {
	case k.slots != nil:
		return damages || repeats
	case isNamedWeapon(k.host):
		return damages || repeats || fires || len(k.best(k.magazineFit)) > 0
	case familyWords(k.host).Any(actionWords):
		return damages || repeats && fires
	default:
		return repeats && (fires || damages && intervals[0].name.Any("fire firing shoot shooting shot shots bullets"))
	}
}

// isPartOf reports whether k is another kind's configuration or projectile, and so no second weapon.
func (k *kind) isPartOf(other *kind) bool {
	if reached := other.reaches(k); reached > 0 {
		return reached == len(k.weapons) || !k.standsAlone()
	}
	return !slices.ContainsFunc(k.weapons, func(w weapon) bool { return !other.fires(w.object) })
}

// reaches counts the weapons of another kind that are parts of this one's.
func (k *kind) reaches(other *kind) int {
	count := 0
	for _, w := range other.weapons {
		if slices.ContainsFunc(k.parts, w.object.Same) {
			count++
		}
	}
	return count
}

// merelyHolds reports whether k takes its numbers from another kind that is better listed itself.
func (k *kind) merelyHolds(other *kind) bool {
	stats := slices.Concat(k.best(k.damageFit), k.best(k.intervalFit))
	if !slices.ContainsFunc(stats, func(m match) bool { return m.part != nil && m.part.Class() == other.host }) {
		return false
	}
	addsStats := slices.ContainsFunc(stats, func(l match) bool {
		return !l.onProjectile && (l.part == nil || l.part.Class() != other.host)
	})
	isOneEach := k.reaches(other) == len(other.weapons) && len(k.weapons) == len(other.weapons)
	if k.slots == nil && !isNamedWeapon(k.host) && isNamedWeapon(other.host) && other.standsAlone() {
		return true
	}
	return !addsStats && (!isNamedWeapon(k.host) || !isOneEach)
}

func (k *kind) standsAlone() bool {
	return len(k.best(k.intervalFit)) > 0 && slices.ContainsFunc(k.best(k.damageFit), func(l match) bool { return !l.onProjectile })
}

func (k *kind) fires(o *project.Object) bool {
	return slices.ContainsFunc(k.projectiles, func(l match) bool {
		return slices.ContainsFunc(l.targets, func(target *project.Object) bool { return target.Asset().Path == o.Asset().Path })
	})
}

package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/weapon"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// record is an object, or a struct in one, that the table's search will meet.
type record struct {
	*weapon.Weapon
	class *script
	slots []*value.Field // the fields of its class that hold weapons; nil if the object is one itself
	slot  int            // its place among what those hold
	kept  bool
}

func (r *record) object() *project.Object { return r.Root.Object }
func (r *record) file() string            { return r.object().Asset().Path }

type objectID struct {
	file string
	id   int64
}

func idOf(o *project.Object) objectID { return objectID{o.Asset().Path, o.ID()} }

// records returns every object of the classes that give weapons, with those marked that the table lists.
func (s *survey) records() []*record {
	all := slices.Concat(parallel.Map(s.classes, s.examine)...)
	if slices.ContainsFunc(all, func(r *record) bool { return r.kept && !s.isThirdParty(r.file()) }) {
		for _, r := range all {
			r.kept = r.kept && !s.isThirdParty(r.file())
		}
	}
	dropParts(all)
	dropDuplicates(all)
	listed := map[*script]bool{}
	for _, r := range all {
		listed[r.class] = listed[r.class] || r.kept
	}
	return slices.DeleteFunc(all, func(r *record) bool { return !listed[r.class] })
}

// examine returns a class's records, or nil if none is a weapon.
func (s *survey) examine(class *script) []*record {
	if slots := s.slotsOf(class); slots != nil {
		if records := s.examineAs(class, slots); records != nil {
			return records
		}
	}
	if !s.finder.MayAttack(class.typ) {
		return nil
	}
	return s.examineAs(class, nil)
}

func (s *survey) examineAs(class *script, slots []*value.Field) []*record {
	// A few objects from all over tell whether the class is worth the rest.
	const samples, maxChanged = 4, 12
	examine := s.finder.Examine
	study := func(o *project.Object) []*record {
		var records []*record
		for i, root := range rootsOf(o, slots) {
			w := examine(root)
			records = append(records, &record{w, class, slots, i, w.IsWeapon && (slots == nil || w.Supplies && isOffered(root))})
		}
		return records
	}
	files := s.withoutAsides(class.files)
	studied := map[objectID][]*record{}
	promising := false
	for i := 0; i < len(files) && !promising; i += 1 + (len(files)-1)/samples {
		objects := s.objectsIn(class, files[i:i+1])
		for _, o := range objects[:min(len(objects), max(1, samples/len(files)))] {
			studied[idOf(o)] = study(o)
			promising = promising || slices.ContainsFunc(studied[idOf(o)], func(r *record) bool { return r.kept })
		}
	}
	if !promising {
		return nil
	}
	// A large class whose samples showed no attack in the code is not searched again for each object.
	isTraced := false
	for _, records := range studied {
		isTraced = isTraced || slices.ContainsFunc(records, func(r *record) bool { return r.Traced })
	}
	if !isTraced && len(files) > samples*samples {
		examine, studied = s.finder.ExamineNames, nil
	}
	objects := slices.DeleteFunc(s.objectsIn(class, s.filesWith(class)), func(o *project.Object) bool { return o.Nested() && !isChanged(o) })
	// Very many changed copies are a level's tuning rather than the game's weapons.
	if originals := slices.DeleteFunc(slices.Clone(objects), (*project.Object).Nested); len(objects)-len(originals) > maxChanged {
		objects = originals
	}
	hasProper := slices.ContainsFunc(objects, func(o *project.Object) bool { return !s.isAside(o.Asset().Path) })
	records := slices.Concat(parallel.Map(objects, func(o *project.Object) []*record {
		if known, ok := studied[idOf(o)]; ok {
			return known
		}
		return study(o)
	})...)
	for _, r := range records {
		r.kept = r.kept && (!hasProper || !s.isAside(r.file()))
	}
	return records
}

// isChanged reports whether a copy differs from its prefab in a number or in what it refers to elsewhere.
func isChanged(o *project.Object) bool {
	return o.Source() != nil && slices.ContainsFunc(o.Class().Fields, func(field *value.Field) bool {
		after, _ := o.Fields().Field(field.Name)
		before, _ := o.Source().Fields().Field(field.Name)
		return differs(after, before, o.Asset().Path)
	})
}

// differs passes over references within the copy's own file, which differ in every copy.
func differs(after, before value.Value, file string) bool {
	switch kind := after.Kind(); {
	case kind == value.Ref && after.Target().Path == file:
		return false
	case (kind == value.Struct || kind == value.List) && kind == before.Kind() && !after.IsPacked():
		return !slices.EqualFunc(after.Members(), before.Members(), func(a, b value.Member) bool { return !differs(a.Value, b.Value, file) })
	default:
		return !value.Equal(after, before)
	}
}

package weapon

import (
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func (s *study) delivery() *trace.Value {
	isMelee := append(FamilyWords(s.Root.Type), words.English(s.Root.Stored.Name())...).Any("melee sword knife axe dagger slash stab punch")
	var how string
	switch {
	case len(s.projectiles) > 0:
		how = "projectile"
	case isMelee:
		how = "melee"
	case len(s.rays()) > 0:
		how = "hitscan"
	case len(s.shots) > 0:
		how = "direct"
	default:
		return trace.Unresolved("the code that makes its attack was not found", 0)
	}
	return &trace.Value{Kind: trace.Text, Text: how, Formula: `"` + how + `"`}
}

// muzzle returns the formula for where the shot starts. Its value is left to the recipe.
func (s *study) muzzle() *trace.Value {
	origins := keep(s.shots, func(shot sighting) bool { return shot.site.Kind == behaviour.Spawn })
	if len(origins) == 0 {
		origins = s.rays()
	}
	var place *trace.Value
	if len(origins) == 0 && len(s.projectiles) > 0 {
		return trace.Unresolved("the code that spawns its shot was not found", 0)
	}
	for _, shot := range origins {
		found := s.origin(shot)
		if place == nil || place.Kind == trace.Unknown {
			place = found
		} else if found.Kind != trace.Unknown && found.Formula != place.Formula {
			return trace.Unresolved("its shots start from several places", 0)
		}
	}
	return place
}

func (s *study) origin(shot sighting) *trace.Value {
	at := " (" + shot.Place() + ")"
	if shot.site.Subject == nil {
		return trace.Unresolved("the code that spawns its shot does not place it"+at, 0)
	}
	node := s.Value(shot.site.Subject, shot.Frame).PositionOf
	switch {
	case node == nil:
		return trace.Unresolved("the code computes where its shot starts"+at, 0)
	case node.Kind == trace.Null && node.Has(trace.Own):
		return trace.Unresolved(trace.AtFirstLevel(node.Formula)+", where its shot starts, is not set", 0)
	case len(node.Objects) > 1:
		return trace.Unresolved("its shots start from several places", 0)
	case len(node.Objects) == 0 || node.Objects[0].Stored == nil:
		return trace.Unresolved("its shot starts at an object that is found as the game runs"+at, 0)
	}
	o := node.Objects[0]
	if node.Mentions("camera cam") || o.Stored.Is("Camera") {
		return trace.Unresolved("its shot starts at the camera"+at, 0)
	}
	position := "position(" + o.Formula + ")"
	if root := s.Root.Stored; sameFile(o, s.Root) && root.GameObject() != nil && root.Nested() && isBelow(o, root) {
		position = "position(" + o.Formula + ", self)"
	}
	return &trace.Value{Kind: trace.Objects, Objects: node.Objects, Formula: position, Evidence: []*summary.Effect{shot.Effect}}
}

func isBelow(o *trace.Object, ancestor *project.Object) bool {
	for node := o.Stored.GameObject(); node != nil; node = node.Parent() {
		if node.Same(ancestor.GameObject()) {
			return true
		}
	}
	return false
}

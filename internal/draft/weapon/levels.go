package weapon

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// maxLevel returns a formula for the weapon's number of levels, or "" if no stat depends on one.
func (s *study) maxLevel(stats map[Stat]*trace.Value) string {
	const unstated = "5"
	last := ""
	for _, stat := range []Stat{Damage, FireInterval, Range, ProjectileSpeed, Pellets, Magazine, ReloadTime} {
		if v := stats[stat]; v != nil && v.Levels != "" {
			return v.Levels
		} else if v != nil && trace.ByLevel(v.Formula) != v.Formula {
			last = unstated
		}
	}
	for _, part := range s.Parts {
		for _, member := range part.Fields().Members() {
			name := words.English(member.Name)
			if last == unstated && member.Value.Kind() == value.Int && name.Any("max") && name.Any(words.Levels) && !within(part, s.projectiles) {
				if last = trace.Member(part.Formula, member.Name); name.Any("upgrade") {
					last += " + 1"
				}
			}
		}
	}
	return last
}

package weapon

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// How well a name fits a stat. Zero is not at all.
const (
	faintly = 1 + iota
	fairly
	plainly
)

const (
	shotWords           = words.Attacks + " " + words.Projectiles + " rounds"
	rateWords words.Set = "rate interval between period rpm rof"
	timeWords words.Set = "cooldown delay time wait speed duration per second seconds sec minute in of to next"
)

// fit returns rank if a name has one of the needed words, and otherwise only allowed ones.
func fit(name words.Name, rank int, needed, allowed words.Set) int {
	const fillers = "m f i s k get base default initial starting normal primary main value amount stat current de do da por " + words.Weapons
	if name.Any(needed) && name.Only(needed+" "+allowed+" "+fillers) {
		return rank
	}
	return 0
}

// fitOf ranks a name for a stat. All of its words must be expected ones, so "damageMultiplier" needs no rule of its own.
func fitOf(stat Stat, name words.Name) int {
	both := func(first, second, allowed words.Set) int {
		if !name.Any(first) {
			return 0
		}
		return fit(name, plainly, second, first+" "+allowed)
	}
	switch stat {
	case Damage:
		return fit(name, plainly, "damage", shotWords+" hit per on dealt deal to give points direct")
	case FireInterval:
		return intervalFit(name)
	case Cooldown:
		return fit(name, plainly, "cooldown", shotWords+" "+timeWords)
	case ReloadTime:
		return both("time duration", "reload", timeWords)
	case Magazine:
		if len(name.Without(words.Weapons)) == 1 {
			return fit(name, fairly, "ammo magazine", "")
		} else if !name.Any("current") && (name.Any("size capacity per") || name.Any("ammo bullet rounds")) {
			return both("size capacity max per", "magazine", "in ammo bullet rounds shot")
		}
	case ProjectileSpeed:
		return both(words.Projectiles+" muzzle launch throw", "speed", "move")
	case Range:
		return fit(name, plainly, "range", shotWords+" max")
	case Pellets:
		if name.Any("pellet") || name.Any("per") && name.Any("shot tap") && name.Any("bullet projectile") {
			return fit(name, plainly, words.Projectiles, "count number num per of tap")
		}
	case Spread:
		return fit(name, plainly, "spread", shotWords+" angle degrees max")
	case Knockback:
		return fit(name, plainly, "knockback", shotWords+" force power strength")
	case CritChance:
		return both("crit", "chance rate", "hit strike")
	case CritMultiplier:
		return both("crit", "multiplier", "hit strike damage")
	}
	return 0
}

func intervalFit(name words.Name) int {
	switch {
	case name.Any("rpm rof"), name.Any(shotWords) && name.Any(rateWords+" second minute"), name.Any("attack fire") && name.Any("speed"):
		return fit(name, plainly, rateWords+" "+timeWords, shotWords)
	case name.Any("cooldown"), name.Any(shotWords) && name.Any("delay"):
		return fit(name, fairly, timeWords, shotWords+" "+rateWords)
	}
	return fit(name, faintly, rateWords+" delay time", shotWords+" "+timeWords+" damage tick")
}

// named returns the field that is named as a stat and that the game reads, or nil.
func (s *study) named(stat Stat) *trace.Value {
	var values []*trace.Value
	for _, part := range s.Parts {
		if within(part, s.unfired) || !s.isInRoot(part) && part.Stored.GameObject() != nil && !part.Spawned {
			continue
		}
		for class := range part.Type.Lineage() {
			for _, field := range class.Fields() {
				if v := s.nominee(stat, part, field.Definition); v != nil {
					values = append(values, v)
				}
			}
		}
	}
	values = narrow(values, isLive, func(v *trace.Value) bool { return slices.ContainsFunc(v.Sources, s.isInRoot) })
	v := agreed(values)
	if (stat == FireInterval || stat == ReloadTime) && v != nil && isKnown(v) {
		return s.byTooltip(v)
	}
	return v
}

func (s *study) nominee(stat Stat, part *trace.Object, field *types.Field) *trace.Value {
	if field.Owner.Library || field.Static || !field.Type.Kind.IsNumeric() || s.Code.IsTimer(field) {
		return nil
	}
	rank := fitOf(stat, words.English(field.Name))
	if rank < fairly || rank < plainly && stat == Magazine && (!s.isBare() || s.named(ReloadTime) == nil) || !s.isRead(part, field, stat) {
		return nil
	}
	v := s.Field(trace.Place{Object: part, Field: field}).Settled()
	if _, isStored := part.Fields().Field(field.Name); !isStored && isKnown(v) && v.Number == 0 || stat == Range && !isLive(v) {
		return nil
	}
	return v
}

// isRead reports whether code that the game runs uses a field for more than showing it.
func (s *study) isRead(part *trace.Object, field *types.Field, stat Stat) bool {
	readers := s.Code.Readers(field)
	sizes := func(fn *summary.Func) bool {
		return slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool {
			return e.Kind == summary.Writes && (e.Term.IsEngine("localScale") || words.English(e.Term.Name).Any("size scale")) && e.Value.Reads(field)
		})
	}
	if stat == Range && slices.ContainsFunc(readers, sizes) || stat == Damage && s.hasHurtFrom(part) {
		return false
	}
	return s.isBare() || slices.ContainsFunc(readers, func(fn *summary.Func) bool {
		const shown words.Set = "ui hud tooltip tip description display panel gui"
		isAccessor := fn.Method.Kind == types.Getter || len(fn.Effects) == 0
		return !fn.Words.Any(shown) && !fn.OwnerWords.Any(shown) && (!isAccessor || len(s.Code.Callers(fn)) > 0)
	})
}

// hasHurtFrom reports whether a part's class hurts in code that was followed, and found not to happen for this record.
func (s *study) hasHurtFrom(part *trace.Object) bool {
	return len(s.hurts) == 0 && s.has(s.Code.Declared(part.Type), behaviour.Hurt)
}

// byTooltip returns a time that no wait was found for, if its tooltip, its name or a reciprocal gives the unit.
func (s *study) byTooltip(v *trace.Value) *trace.Value {
	text := words.English(v.Name)
	for _, source := range v.Sources {
		if class := classOf(source); class != nil && class.Field(v.Name) != nil {
			text = append(text, words.English(class.Field(v.Name).Tooltip)...)
		}
	}
	phrase := " " + strings.Join(text, " ") + " "
	switch {
	case v.Number <= 0:
		return nil
	case strings.Contains(phrase, " per second ") && !text.Any("minute"), s.isInverted(v.Name):
		return trace.Combine(ir.Divide, trace.Literal(1), v)
	case strings.Contains(phrase, " per minute ") || text.Any("rpm"):
		return trace.Combine(ir.Divide, trace.Literal(60), v)
	case text.Any("seconds") && text.Any("between reload cooldown"):
		return v
	}
	return v.Doubted("no wait was found that uses " + v.Name + " (" + v.String() + "), so its unit is not known")
}

func classOf(o *trace.Object) *value.Class {
	if o.Inline && o.Fields().Type() != nil {
		return o.Fields().Type().Class
	} else if o.Stored != nil {
		return o.Stored.Class()
	}
	return nil
}

// isBare reports whether the root is named as a weapon and has no methods, nor is there code that attacks with it:
// the project holds its declaration alone, and names are all there is to go by.
func (s *study) isBare() bool {
	return len(s.shots) == 0 && len(s.hurts) == 0 && words.English(s.Root.Type.Name).Ends(words.Weapons) &&
		!slices.ContainsFunc(s.Code.Declared(s.Root.Type), func(fn *summary.Func) bool { return fn.Method.Kind == types.Ordinary })
}

// isInverted reports whether some code keeps one over a field, which is then a rate.
func (s *study) isInverted(name string) bool {
	field := s.Root.Type.Field(name)
	return field != nil && slices.ContainsFunc(s.Code.Readers(field.Definition), func(fn *summary.Func) bool {
		return slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool {
			return e.Written() != nil && e.Value.IsOp(ir.Divide) && e.Value.Args[0].Bare().Number == 1 && e.Value.Args[1].Bare().Field == field.Definition &&
				words.English(e.Written().Name).Any("time interval delay cooldown "+words.Set(strings.Join(words.English(name), " ")))
		})
	})
}

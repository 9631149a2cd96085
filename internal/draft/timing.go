package draft

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/draft/usage"
)

// unit is a way to store a time.
type unit struct {
	usage.Form
	meaning string
}

func units() []unit {
	return []unit{
		{usage.Form{Scale: 1}, "a time in seconds"},
		{usage.Form{Scale: 1, Inverse: true}, "a rate per second"},
		{usage.Form{Scale: 60, Inverse: true}, "a rate per minute"},
		{usage.Form{Scale: 0.001}, "a time in milliseconds"},
	}
}

func unitOf(form usage.Form) (unit, bool) {
	for _, u := range units() {
		if ratio := form.Scale / u.Scale; form.Exact() && form.Inverse == u.Inverse && ratio > 0.9999 && ratio < 1.0001 {
			return u, true
		}
	}
	return unit{}, false
}

// seconds returns the formula that turns a number in this unit into seconds.
func (u unit) seconds(number string) string {
	switch {
	case u.Inverse:
		return strconv.FormatFloat(u.Scale, 'g', -1, 64) + " / " + number
	case u.Scale != 1:
		return number + " / " + strconv.FormatFloat(1/u.Scale, 'g', -1, 64)
	default:
		return number
	}
}

// timeUses returns where the code takes a field as a time. Failing that, it
// returns where the code keeps its reciprocal, unless under the name of a rate.
func (k *kind) timeUses(l *leaf) []usage.Use {
	if uses := usesFor(k.factsOf(l), usage.Seconds); len(uses) > 0 {
		return uses
	}
	return slices.DeleteFunc(usesFor(k.factsOf(l), usage.Copy), func(use usage.Use) bool {
		into := nameOf(use.Into)
		namesTime := into.Any("time interval delay cooldown duration period wait")
		return !use.Inverse || into.Any("per dps rpm anim animation") || !namesTime && (!l.name.Any("speed rate") || into.Any("rate"))
	})
}

// time reads a field as seconds if every use agrees on what it is.
func (k *kind) time(l *leaf) reading {
	uses := k.timeUses(l)
	var found []unit
	var telling []usage.Use
	for _, use := range uses {
		if u, ok := unitOf(use.Form); ok {
			if telling = append(telling, use); !slices.Contains(found, u) {
				found = append(found, u)
			}
		}
	}
	contradicts := func(use usage.Use) bool { return use.Exact() && use.Inverse != found[0].Inverse }
	candidates := []string{"  if it is in seconds: " + l.number, "  if it is per second: 1 / " + l.number}
	if l.name.Any("rpm minute min") {
		candidates = append(candidates, "  if it is per minute: 60 / "+l.number)
	}
	switch {
	case len(found) == 1 && !slices.ContainsFunc(uses, contradicts):
		comments := append([]string{l.label() + " is " + found[0].meaning + ":"}, quote(linesOf(telling))...)
		return reading{formula: found[0].seconds(clamped(l.number, telling[0].Form)), comments: comments}
	case len(found) > 0:
		return unsettled(l, "is used in ways that disagree", linesOf(differing(uses)), candidates...)
	case len(uses) > 0:
		return unsettled(l, "is combined with other numbers before it is used as a time", linesOf(uses), candidates...)
	default:
		return unsettled(l, "may be a time or a rate, and the C# does not show which", k.factsOf(l).Reads, candidates...)
	}
}

// clamped returns the formula for a number within the bounds that the code puts on it.
func clamped(number string, form usage.Form) string {
	if form.Least != 0 {
		number = "max(" + number + ", " + strconv.FormatFloat(form.Least, 'g', -1, 64) + ")"
	}
	if form.Most != 0 {
		number = "min(" + number + ", " + strconv.FormatFloat(form.Most, 'g', -1, 64) + ")"
	}
	return number
}

// differing returns the first use of each form.
func differing(uses []usage.Use) []usage.Use {
	var firsts []usage.Use
	for _, use := range uses {
		if !slices.ContainsFunc(firsts, func(first usage.Use) bool { return first.Form == use.Form }) {
			firsts = append(firsts, use)
		}
	}
	return firsts
}

func (k *kind) intervalFit(l *leaf) int {
	fit := k.numberFit(l, intervalRank)
	switch {
	case fit == 0 || l.onProjectile:
		return 0
	case len(usesFor(k.factsOf(l), usage.Seconds)) > 0:
		return fit + faintly + 2
	case intervalRank(l.name) <= faintly, len(k.motions(l)) > 0:
		return 0
	default:
		return fit
	}
}

func (k *kind) fireInterval() answer {
	return k.answerFrom(k.best(k.intervalFit), k.time, notFound("rate of fire"))
}

// cooldown is the wait between volleys, of a weapon that has a rate of fire besides.
func (k *kind) cooldown() answer {
	intervals := k.best(k.intervalFit)
	return k.answerFrom(k.best(func(l *leaf) int {
		if !l.name.Any("cooldown") || slices.ContainsFunc(intervals, func(m match) bool { return m.leaf == l }) {
			return 0
		}
		return k.intervalFit(l)
	}), k.time, none)
}

func (k *kind) reloadTime() answer {
	matches := k.best(func(l *leaf) int { return k.numberFit(l, reloadRank) })
	if len(matches) == 0 && (k.reloads() || len(k.best(k.magazineFit)) > 0) {
		return answer{
			formula:  always(notFound("reload time")),
			comments: []string{"TO DO: " + k.class().Name + " stores no reload time. Look for a number in the C#, an animation or a cooldown."},
		}
	}
	return k.answerFrom(matches, k.wholeReload, none)
}

// wholeReload does not take a delay for the reload, if the weapon waits for another part of it too.
func (k *kind) wholeReload(l *leaf) reading {
	for _, other := range k.leaves {
		if other == l || !l.name.Any("delay") || !other.name.Any(reloadWords) || other.number == "" || k.factsOf(other).Timer {
			continue
		}
		if waits := usesFor(k.factsOf(other), usage.Seconds); len(waits) > 0 {
			return unsettled(l, "is only a part of the reload, which also waits for "+other.label(), linesOf(waits))
		}
	}
	return k.time(l)
}

package code

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/uncovered"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// Unmeasured returns the edited members that bear on the tables, or are watched,
// with those of their edits that the report does not show.
func (c *Changes) Unmeasured(before, after []*table.Table, report *diff.Report, watches []recipe.Watch) []diff.Unmeasured {
	if len(c.members) == 0 {
		return nil
	}
	r := review{old: inputsOf(c.old, before), new: inputsOf(c.new, after), tables: after, watches: watches, blamed: map[line]bool{}}
	for i := range report.Changes {
		for _, cause := range report.Changes[i].Causes {
			r.blamed[line{cause.File, cause.Line}] = true
		}
	}
	var found []diff.Unmeasured
	byClass := map[*types.Type][]diff.Unmeasured{}
	for _, m := range c.members {
		entry, listed := r.entry(m)
		switch owner := m.latest().owner; {
		case !listed:
		case c.cameOrWent(m):
			byClass[owner] = append(byClass[owner], entry)
		default:
			found = append(found, entry)
		}
	}
	for class, entries := range byClass {
		found = append(found, merged(class, entries)...)
	}
	slices.SortStableFunc(found, func(a, b diff.Unmeasured) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Member, b.Member))
	})
	return found
}

// cameOrWent reports whether a member's whole class is new, or gone.
func (c *Changes) cameOrWent(m *editedMember) bool {
	return m.old == nil && len(c.old.Code().Universe().Named(m.new.owner.Name)) == 0 ||
		m.new == nil && len(c.new.Code().Universe().Named(m.old.owner.Name)) == 0
}

// merged gives one entry to a class that came or went with many members, since a reviewer reads it whole.
func merged(class *types.Type, entries []diff.Unmeasured) []diff.Unmeasured {
	const listedApart = 2
	if len(entries) <= listedApart {
		return entries
	}
	whole := diff.Unmeasured{File: entries[0].File, Line: entries[0].Line, Member: class.Name}
	var members []string
	for _, entry := range entries {
		whole.Edits, whole.Records = append(whole.Edits, entry.Edits...), append(whole.Records, entry.Records...)
		members = append(members, strings.TrimPrefix(entry.Member, class.Name+"."))
	}
	whole.Why = "is new, and bears on the tables in "
	if entries[0].Edits[0].New == nil {
		whole.Why = "is gone, and bore on the tables in "
	}
	whole.Why, whole.Records = whole.Why+describe.List(members, namesShown), sortedSet(whole.Records)
	return []diff.Unmeasured{whole}
}

// namesShown is how many fields or members a reason names.
const namesShown = 3

// Members returns how many members of the game's code were edited.
func (c *Changes) Members() (count int) {
	for _, m := range c.members {
		if m.runsInGame() {
			count++
		}
	}
	return count
}

func (m *editedMember) runsInGame() bool {
	name := m.latest().name()
	return uncovered.IsGameCode(m.latest().file().Path) && !strings.HasPrefix(name, "OnDrawGizmos") && name != "OnValidate"
}

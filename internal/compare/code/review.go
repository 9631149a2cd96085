package code

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

type review struct {
	old, new *inputs
	tables   []*table.Table
	watches  []recipe.Watch
	blamed   map[line]bool
}

// finding is why an edit is listed.
type finding struct {
	bearing         flow.Bearing
	fields, records []string
	edit            *edit
}

func (r *review) entry(m *editedMember) (entry diff.Unmeasured, listed bool) {
	latest := m.latest()
	watched, records := r.watching(latest)
	if !watched && (!m.runsInGame() || r.isData(m)) {
		return entry, false
	}
	findings := r.findings(m, watched)
	if len(findings) == 0 {
		return entry, false
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(b.bearing, a.bearing) })
	closest := finding{bearing: findings[0].bearing}
	for _, f := range findings {
		if f.bearing == closest.bearing {
			closest.fields = append(closest.fields, f.fields...)
		}
		entry.Edits, records = append(entry.Edits, f.edit.cause), append(records, f.records...)
	}
	entry.File, entry.Line, entry.Member = latest.file().Path, entry.Edits[0].Line, latest.String()
	entry.Why, entry.Records = closest.why(watched), sortedSet(records)
	return entry, true
}

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// isData reports whether a member is a field whose edit shows elsewhere: a stored
// one's initializer is a default, and one that came or went shows where it is used.
func (r *review) isData(m *editedMember) bool {
	if _, isField := m.latest().decl.(*syntax.Field); isField && (m.old == nil || m.new == nil) {
		return true
	}
	return m.new != nil && r.new.isStored(m.new) || m.new == nil && r.old.isStored(m.old)
}

func (r *review) findings(m *editedMember, watched bool) (findings []finding) {
	oldTies, newTies := r.old.tiesOf(m.old), r.new.tiesOf(m.new)
	for _, e := range m.edits {
		if r.isMeasured(m, e) {
			continue
		}
		f := r.new.judge(m.new, e.new, newTies, e.tuning)
		if earlier := r.old.judge(m.old, e.old, oldTies, e.tuning); earlier.bearing > f.bearing || f.records == nil {
			f = earlier
		}
		if f.edit = e; f.records != nil || watched {
			findings = append(findings, f)
		}
	}
	// A statement that only came under another condition is that condition's doing.
	if slices.ContainsFunc(m.edits, func(e *edit) bool { return !e.moved && (e.old == nil || e.new == nil) }) {
		findings = slices.DeleteFunc(findings, func(f finding) bool { return f.edit.moved })
	}
	return findings
}

// isMeasured reports whether a formula ran a statement. A number that was
// changed there and moved no value counts only in a case that no formula meets.
func (r *review) isMeasured(m *editedMember, e *edit) bool {
	ran := slices.ContainsFunc(m.linesOf(e), func(at sidedLine) bool {
		if at.side == diff.OldSide {
			return r.old.ran[line{at.file, at.line}]
		}
		return r.new.ran[line{at.file, at.line}]
	})
	return ran && !e.tuning || r.blamed[line{e.cause.File, e.cause.Line}]
}

func (f finding) why(watched bool) string {
	fields := describe.List(sortedSet(f.fields), namesShown)
	switch {
	case f.bearing == flow.Accesses:
		return "reads or writes " + fields
	case f.bearing == flow.Handles:
		return "handles a value from " + fields
	case f.bearing == flow.Feeds:
		return "gives a number that is used with " + fields
	case f.bearing == flow.Governs:
		return "decides when code runs that uses " + fields
	case watched:
		return "is watched"
	case f.bearing == flow.Beside:
		return "has a changed number, and uses " + fields
	default:
		return "has a changed number, in a class that a table reads"
	}
}

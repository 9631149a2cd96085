package code

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/uncovered"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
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
	for _, m := range c.members {
		if entry, listed := r.entry(m); listed {
			found = append(found, entry)
		}
	}
	slices.SortStableFunc(found, func(a, b diff.Unmeasured) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return found
}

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
}

func (r *review) entry(m *editedMember) (entry diff.Unmeasured, listed bool) {
	latest := m.latest()
	watched, records := r.watching(latest)
	if !watched && (!m.runsInGame() || m.new != nil && r.new.isStored(m.new) || m.new == nil && r.old.isStored(m.old)) {
		return entry, false
	}
	oldTies, newTies := r.old.tiesOf(m.old), r.new.tiesOf(m.new)
	var closest finding
	for _, e := range m.edits {
		if r.isMeasured(m, e) {
			continue
		}
		f := r.new.judge(m.new, e.new, newTies, e.tuning)
		if earlier := r.old.judge(m.old, e.old, oldTies, e.tuning); earlier.bearing > f.bearing || f.records == nil {
			f = earlier
		}
		if f.records == nil && !watched {
			continue
		}
		if f.bearing > closest.bearing {
			closest = finding{bearing: f.bearing}
		}
		if f.bearing == closest.bearing {
			closest.fields = append(closest.fields, f.fields...)
		}
		entry.Edits, records = append(entry.Edits, e.cause), append(records, f.records...)
	}
	if len(entry.Edits) == 0 {
		return entry, false
	}
	entry.File, entry.Line, entry.Member = latest.file().Path, entry.Edits[0].Line, latest.String()
	entry.Why, entry.Records = closest.why(watched), slices.Compact(slices.Sorted(slices.Values(records)))
	return entry, true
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
	const shown = 3
	fields := describe.List(slices.Compact(slices.Sorted(slices.Values(f.fields))), shown)
	switch {
	case f.bearing == flow.Accesses:
		return "reads or writes " + fields
	case f.bearing == flow.Handles:
		return "handles a value from " + fields
	case f.bearing == flow.Feeds:
		return "gives a number that is used with " + fields
	case f.bearing == flow.Governs:
		return "decides when " + fields + " is used"
	case watched:
		return "is watched"
	case f.bearing == flow.Beside:
		return "has a changed number, and uses " + fields
	default:
		return "has a changed number, in a class that a table reads"
	}
}

// tiesOf returns the ties of a member's lines. That of its heading is the loosest that is still listed.
func (in *inputs) tiesOf(m *member) map[int]flow.Tie {
	ties := map[int]flow.Tie{}
	if m == nil || len(in.fields) == 0 {
		return ties
	}
	for _, f := range in.functionsOf(m) {
		for line, tie := range in.spread().Ties(f) {
			if tie.Bearing > ties[line].Bearing {
				ties[line] = tie
			}
		}
		if heading, handled := int(m.decl.Position().Line), in.spread().Handled(f); ties[heading].Bearing == flow.Unrelated && !handled.Empty() {
			ties[heading] = flow.Tie{Bearing: flow.Beside, Origins: handled}
		}
	}
	return ties
}

func (in *inputs) functionsOf(m *member) (functions []*ir.Function) {
	binder, decl := in.project.Code().Binder(), m.decl.Declaration()
	for _, method := range m.owner.AllMethods() {
		for _, variant := range append(slices.Clip(method.Variants), method) {
			if variant.Source == decl {
				functions = append(functions, binder.Method(variant))
			}
		}
	}
	for _, field := range m.owner.Fields() {
		if field.Source == decl {
			functions = append(functions, binder.Initializer(field))
		}
	}
	return slices.DeleteFunc(functions, func(f *ir.Function) bool { return f == nil })
}

// judge returns a finding with no records for a statement that does not bear on the tables.
func (in *inputs) judge(m *member, s *statement, ties map[int]flow.Tie, tuning bool) (f finding) {
	if s == nil {
		return f
	}
	var closest flow.Tie
	for _, line := range s.lines {
		if ties[line].Bearing > closest.Bearing {
			closest = ties[line]
		}
	}
	switch {
	case closest.Bearing > flow.Beside, closest.Bearing == flow.Beside && tuning:
		f.bearing = closest.Bearing
		f.fields, f.records = in.describe(closest.Origins)
	case s.place == unparsed:
		return in.mentionedIn(m.file(), s.span)
	case tuning && !in.isForShow(m, s):
		f.records = in.classes[m.owner]
	}
	return f
}

// mentionedIn goes by names alone, for code that cannot be parsed.
func (in *inputs) mentionedIn(file *syntax.File, span syntax.Span) (f finding) {
	tokens := file.Tokens(span)
	for _, field := range in.fields {
		if slices.ContainsFunc(tokens, func(token syntax.Token) bool { return token.Text == field.Name }) {
			f = finding{flow.Accesses, append(f.fields, field.String()), append(f.records, in.readers[field]...)}
		}
	}
	return f
}

func (in *inputs) isForShow(m *member, s *statement) bool {
	return slices.ContainsFunc(in.functionsOf(m), func(f *ir.Function) bool { return flow.IsForShow(f, slices.Min(s.lines)) })
}

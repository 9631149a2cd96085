package refs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// listShown is how much of a list a terminal gets where JSON or another command has the rest.
const listShown = 10

type printer struct{ strings.Builder }

func (p *printer) line(format string, args ...any) {
	p.WriteString(diag.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (p *printer) reference(indent string, r Reference) {
	p.line("%s%s: %s", indent, diag.Position(r.File, r.Line), r.use())
}

// use says what holds a reference, and as what.
func (r *Reference) use() string {
	place := strings.Trim(r.Type+"."+r.Field, ".")
	if r.Node != "" {
		place += " on " + r.Node
	}
	switch r.Role {
	case Script:
		place = "script of " + cmp.Or(r.Node, r.Type)
	case Variant:
		place = "base of the variant"
	case Instance:
		place = strings.TrimSpace("source of the instance " + r.Node)
	case Override:
		place = "override of " + strings.TrimPrefix(place, "PrefabInstance.")
	case Import:
		place = "import setting " + place
	case Text:
		place += ", as a GUID in text"
	case Link:
		place += ", as " + string(r.Key.AppendJSON(nil, value.OneLine))
	case Field:
	}
	if r.Ambiguous {
		place += " (which several objects go by)"
	}
	if r.Stale {
		place += " (stale, so Unity ignores it)"
	}
	return place
}

// label names a target with what can be told of it at no cost.
func (t Target) label() string {
	if t.Path != "" {
		return t.Path
	}
	if t.GUID == "" {
		return "links that name nothing"
	}
	if name := knownName(t); name != "" {
		return "in a package: " + name
	}
	return "not in the project: " + t.GUID
}

func (v Verdict) words() string { return strings.ReplaceAll(string(v), "-", " ") }

func (p *Problem) title() string {
	if p.Verdict == Undecided {
		return "cannot tell what became of " + p.subject()
	}
	return p.Verdict.words() + " " + p.subject()
}

// Text returns the usage for a terminal.
func (u *Usage) Text() string {
	p := &printer{}
	if u.Path == "" {
		p.line("%s (no .meta has this GUID)", u.GUID)
	} else {
		p.line("%s (%s)", u.Path, cmp.Or(u.GUID, "no .meta, so nothing can refer to it"))
	}
	if u.Problem != nil {
		p.line("%s: %s", u.Problem.title(), u.Problem.Reason)
	}
	p.line("")
	p.line("used by %s", filesOr(u.UsedBy, func(r Reference) string { return r.File }))
	for _, r := range u.UsedBy {
		p.reference("  ", r)
	}
	if u.Path == "" {
		return p.String()
	}
	p.line("")
	p.line("uses %s", filesOr(u.Uses, func(r Reference) string { return r.Target.label() }))
	for i, r := range u.Uses {
		if i == 0 || r.Target.label() != u.Uses[i-1].Target.label() {
			p.line("  %s", r.Target.label())
		}
		p.line("    line %d: %s", r.Line, r.use())
	}
	return p.String()
}

// filesOr counts the files of references that are sorted by them.
func filesOr(references []Reference, file func(Reference) string) string {
	if len(references) == 0 {
		return "nothing"
	}
	files := slices.CompactFunc(slices.Clone(references), func(a, b Reference) bool { return file(a) == file(b) })
	return wording.Count(len(files), "file") + ":"
}

// Text returns the problems for a terminal: those that fail, and a summary of the rest.
func (s *Survey) Text() string {
	p := &printer{}
	var absent, excused []Problem
	for _, problem := range s.Problems {
		switch {
		case !problem.Fails:
			excused = append(excused, problem)
		case problem.Verdict == AbsentFile:
			absent = append(absent, problem)
		default:
			p.line("%s [%s]", problem.title(), problem.codeAt(problem.References[0]))
			p.line("  %s", problem.Reason)
			p.some(len(problem.References), func(i int) { p.reference("  ", problem.References[i]) })
			p.line("")
		}
	}
	p.absentFiles(absent)
	if len(excused) > 0 {
		p.line("not broken, only not checked out:")
		p.some(len(excused), func(i int) {
			e := excused[i]
			p.line("  %s %s: %s", e.Verdict.words(), cmp.Or(e.Name, e.subject()), wording.Count(len(e.References), "reference"))
		})
		p.line("")
	}
	p.line("%s", s.Counts.Summary())
	return p.String()
}

// absentFiles share a heading, since a checkout without its art has thousands.
func (p *printer) absentFiles(absent []Problem) {
	if len(absent) == 0 {
		return
	}
	p.line("%s [%s]", wording.Count(len(absent), "absent file"), diag.AbsentFile)
	p.line("  %s", absent[0].Reason)
	p.some(len(absent), func(i int) {
		p.line("  %s: %s", absent[i].subject(), wording.Count(len(absent[i].References), "reference"))
		p.reference("    ", absent[i].References[0])
	})
	p.line("")
}

// some prints the first items of a list, and counts the rest.
func (p *printer) some(count int, item func(i int)) {
	for i := range min(count, listShown) {
		item(i)
	}
	if count > listShown {
		p.line("  and %d more; --format json has all", count-listShown)
	}
}

// Summary returns the counts as one line.
func (c Counts) Summary() string {
	text := fmt.Sprintf("%s in %s: %d broken", wording.Count(c.References, "reference"), wording.Count(c.Files, "file"), c.Broken)
	for _, part := range []struct {
		count int
		what  string
	}{
		{c.Undecided, "undecided"}, {c.Ignored, "ignored by the recipe"}, {c.Stale, "stale"}, {c.Unchecked, "unchecked (in a model or an unreadable file)"},
		{c.Ambiguous, "ambiguous (links whose key several objects have)"},
	} {
		if part.count > 0 {
			text += fmt.Sprintf(", %d %s", part.count, part.what)
		}
	}
	return text
}

// Text returns the overview for a terminal.
func (o *Overview) Text() string {
	p := &printer{}
	p.line("%s", o.Counts.Summary())
	p.ranking("most used assets", o.MostUsedAssets)
	p.ranking("most used scripts", o.MostUsedScripts)
	if len(o.Unreferenced) > 0 {
		p.line("")
		p.line("prefabs and .asset files that nothing refers to, though code may load them:")
		p.some(len(o.Unreferenced), func(i int) { p.line("  %s", o.Unreferenced[i]) })
	}
	if len(o.NotFound) > 0 {
		p.line("")
		p.line("targets that are not found, which --broken lists:")
		for _, verdict := range slices.SortedFunc(maps.Keys(o.NotFound), func(a, b Verdict) int { return a.rank() - b.rank() }) {
			p.line("  %4d  %s", o.NotFound[verdict], verdict.words())
		}
	}
	return p.String()
}

func (p *printer) ranking(title string, ranked []Used) {
	if len(ranked) > 0 {
		p.line("")
		p.line("%s, by the number of files that refer to them:", title)
	}
	for _, used := range ranked {
		p.line("  %4d  %s", used.Files, used.Path)
	}
}

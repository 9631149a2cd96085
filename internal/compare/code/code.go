// Package code compares the C# of two versions of a project statement by
// statement, and says which edits bear on the tables. Comments, layout and the
// names of locals make no difference.
package code

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Changes are the edits between two versions.
type Changes struct {
	old, new *project.Project
	members  []*editedMember
	byLine   map[sidedLine][]*edit
	byMember map[string][]*edit
}

type editedMember struct {
	memberPair
	edits []*edit
}

func (m *editedMember) latest() *member { return cmp.Or(m.new, m.old) }

type edit struct {
	statementEdit
	cause diff.Cause
}

type sidedLine struct {
	side diff.Side
	file string
	line int
}

// Compare reads only the scripts that differ.
func Compare(before, after *project.Project) *Changes {
	c := &Changes{old: before, new: after, byLine: map[sidedLine][]*edit{}, byMember: map[string][]*edit{}}
	if before.Code() == after.Code() {
		return c
	}
	differing := map[string]bool{}
	for _, name := range slices.Concat(before.Tree().Files, after.Tree().Files) {
		if strings.EqualFold(path.Ext(name), ".cs") && before.Digest(name) != after.Digest(name) {
			differing[name] = true
		}
	}
	pairs, renamed := c.pairMembers(membersIn(before, differing), membersIn(after, differing))
	for _, pair := range pairs {
		c.add(pair, renamed)
	}
	return c
}

func (c *Changes) add(pair memberPair, renamed map[string]string) {
	statementsOf := func(m *member) *flattener {
		if m == nil {
			return &flattener{}
		}
		return m.flattener
	}
	m := &editedMember{memberPair: pair}
	for _, changed := range editsBetween(statementsOf(pair.old), statementsOf(pair.new), renamed) {
		e := &edit{changed, diff.Cause{Origin: value.Origin{File: m.latest().file().Path}, Field: m.latest().String(), Code: true}}
		if e.old != nil {
			e.cause.Old = new(value.OfString(e.old.text(pair.old.file())))
		}
		if e.new != nil {
			e.cause.New, e.cause.Line = new(value.OfString(e.new.text(pair.new.file()))), slices.Min(e.new.lines)
		} else if e.before != nil {
			e.cause.Line = slices.Min(e.before.lines)
		}
		for _, at := range m.linesOf(e) {
			c.byLine[at] = append(c.byLine[at], e)
		}
		m.edits = append(m.edits, e)
	}
	if len(m.edits) > 0 {
		c.members = append(c.members, m)
		c.byMember[m.latest().String()] = append(c.byMember[m.latest().String()], m.edits...)
	}
}

func (m *editedMember) linesOf(e *edit) (lines []sidedLine) {
	if e.old != nil {
		for _, line := range e.old.lines {
			lines = append(lines, sidedLine{diff.OldSide, m.old.file().Path, line})
		}
	}
	if e.new != nil {
		for _, line := range e.new.lines {
			lines = append(lines, sidedLine{diff.NewSide, m.new.file().Path, line})
		}
	}
	return lines
}

// Behind returns the edits to the lines that two versions of a value passed
// through, and apart from those the other edits to the same members.
func (c *Changes) Behind(before, after []table.CodeLine) (direct, nearby []diff.Cause) {
	var onLines, inMembers []*edit
	members := map[string]bool{}
	for _, version := range []struct {
		side  diff.Side
		lines []table.CodeLine
	}{{diff.NewSide, after}, {diff.OldSide, before}} {
		for _, at := range version.lines {
			onLines = append(onLines, c.byLine[sidedLine{version.side, at.File, at.Line}]...)
			if !members[at.Member] {
				members[at.Member], inMembers = true, append(inMembers, c.byMember[at.Member]...)
			}
		}
	}
	listed := map[*edit]bool{}
	causes := func(edits []*edit) (all []diff.Cause) {
		for _, e := range edits {
			if !listed[e] {
				listed[e], all = true, append(all, e.cause)
			}
		}
		return all
	}
	// A statement that only came under a new condition is that condition's doing.
	if rewritten := slices.DeleteFunc(slices.Clone(onLines), func(e *edit) bool { return e.moved }); len(rewritten) > 0 {
		onLines = rewritten
	}
	return causes(onLines), causes(inMembers)
}

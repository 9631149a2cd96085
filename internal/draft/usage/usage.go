// Package usage finds out what a game's C# does with a stored field: whether
// it waits for it, divides by it, or hands it to the physics engine.
//
// It reads method bodies loosely, and follows a value forwards through locals,
// properties, other fields and the project's own methods. Order of execution is
// ignored. Code that it cannot read gives no evidence, and never an error.
package usage

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Line is a line of source.
type Line struct {
	File   string
	Number int
	Text   string
}

// Purpose is what a value ends up as.
type Purpose uint8

// The purposes.
const (
	Seconds Purpose = iota // a time to wait
	Speed                  // units per second
	Force                  // a push, whose effect depends on a mass
	Copy                   // the value of the variable named by Use.Into
)

// Form says how a value follows from a field x: it is Scale*x, or Scale/x if Inverse.
type Form struct {
	Scale   float64
	Inverse bool
	// Least and Most are what the code clamps x to, or 0 where it does not.
	Least, Most float64
	Mixed       bool // another number has a part in it
	Vague       bool // something that may be a direction has a part in it
	perStep     bool // multiplied by the length of a frame
}

// Exact reports whether nothing but the field and constants make up the value.
func (f Form) Exact() bool { return !f.Mixed && !f.Vague && !f.perStep }

// Use is one place where a field's value ends up.
type Use struct {
	Purpose Purpose
	Form
	Into      string
	Elsewhere bool   // it is in another class than the field's own and its bases
	Lines     []Line // from the field to the use
}

// Facts are what the code does with one field.
type Facts struct {
	Timer    bool // it counts seconds as the game runs, so what is stored is a leftover
	Uses     []Use
	Reads    []Line
	Startup  []Line   // where its own class replaces it as the object wakes up
	Writes   []Line   // where it is given a value that does not depend on it
	Spenders []string // the methods that take from it
	Raycasts []Line   // rays cast by the methods that read it
}

// Code is the C# of a project. It is not safe for concurrent use.
type Code struct {
	types    map[string][]*typeDecl // by short name
	members  map[string][]*symbol   // by name
	mentions map[string][]*node     // by name
	timers   map[*symbol]bool
}

// Read reads the named source files. One that cannot be read is passed over.
func Read(fsys fs.FS, names []string) *Code {
	c := &Code{types: map[string][]*typeDecl{}, members: map[string][]*symbol{}, mentions: map[string][]*node{}}
	for _, f := range parallel.Map(names, func(name string) *file {
		data, _ := fs.ReadFile(fsys, name) // the project reports unreadable scripts
		tokens, lines := csharp.Tokens(data)
		return parse(name, tokens, lines)
	}) {
		for _, t := range f.types {
			c.add(t)
		}
		for _, n := range f.mentions {
			c.mentions[n.text] = append(c.mentions[n.text], n)
		}
	}
	c.findTimers()
	return c
}

// add joins the parts of a partial class.
func (c *Code) add(t *typeDecl) {
	whole := t
	if i := slices.IndexFunc(c.types[t.name], func(other *typeDecl) bool { return other.fullName == t.fullName }); i >= 0 {
		whole = c.types[t.name][i]
		whole.bases, whole.members = append(whole.bases, t.bases...), append(whole.members, t.members...)
	} else {
		c.types[t.name] = append(c.types[t.name], t)
	}
	for _, member := range t.members {
		member.owner = whole
		c.members[member.name] = append(c.members[member.name], member)
	}
}

func (c *Code) declaration(class *value.Class) *typeDecl {
	if class == nil {
		return nil
	}
	fullName, _, _ := strings.Cut(class.FullName, "<")
	for _, t := range c.types[class.Name] {
		if t.fullName == fullName || len(c.types[class.Name]) == 1 {
			return t
		}
	}
	return nil
}

// Field returns what is done with a field of an object of the given class. The
// object is, or belongs to, a host, whose overrides decide which methods run.
func (c *Code) Field(class, host *value.Class, name string) Facts {
	t := &trace{Code: c, class: c.declaration(class), host: c.declaration(host), seen: map[visit]bool{}}
	if field := c.member(t.class, name); field != nil {
		t.start(field)
	}
	slices.SortStableFunc(t.facts.Uses, func(a, b Use) int { return cmp.Compare(len(a.Lines), len(b.Lines)) })
	return t.facts
}

// Mentions returns the lines on which a class or its bases name a member with one of the words.
func (c *Code) Mentions(class *value.Class, vocabulary words.Set) []Line {
	var lines []Line
	for _, t := range c.lineage(c.declaration(class)) {
		for _, member := range t.members {
			for _, n := range member.mentions {
				if member.locals[n.text] == nil && words.Split(n.text).Any(vocabulary) {
					lines = append(lines, n.source())
				}
			}
		}
	}
	return lines
}

// Raycasts returns the rays cast by the methods of a class, or of its bases,
// whose names have one of the words.
func (c *Code) Raycasts(class *value.Class, vocabulary words.Set) []Line {
	var lines []Line
	for _, t := range c.lineage(c.declaration(class)) {
		for _, member := range t.members {
			if words.Split(member.name).Any(vocabulary) {
				lines = append(lines, member.raycasts()...)
			}
		}
	}
	return lines
}

// Factors returns the members whose product a property of the class returns,
// or nil if it returns anything else.
func (c *Code) Factors(class *value.Class, property string) ([]string, Line) {
	getter := c.member(c.declaration(class), property)
	if getter == nil || len(getter.results) != 1 {
		return nil, Line{}
	}
	var factors []string
	for pending := []*node{getter.results[0]}; len(pending) > 0; pending = pending[1:] {
		switch n := pending[0]; {
		case n.kind == binaryNode && n.text == "*":
			pending = append(pending, n.parts...)
		case n.kind == nameNode, n.kind == memberNode && n.parts[0].text == "this":
			factors = append(factors, n.text)
		default:
			return nil, Line{}
		}
	}
	return factors, getter.results[0].source()
}

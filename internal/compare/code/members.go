package code

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// member is one version of a field, property or method.
type member struct {
	*flattener
	decl  syntax.Member
	owner *types.Type
}

func (m *member) file() *syntax.File { return m.decl.Declaration().File }
func (m *member) name() string       { return m.decl.Declaration().Name }
func (m *member) String() string     { return m.owner.Name + "." + m.name() }

// parameters returns the types that tell a method from its overloads.
func (m *member) parameters() string {
	method, ok := m.decl.(*syntax.Method)
	if !ok {
		return ""
	}
	var names []string
	for _, param := range method.Params {
		names = append(names, param.Type.String())
	}
	return "(" + strings.Join(names, ",") + ")"
}

// membersIn returns the members that some files declare, and that a built game may have.
func membersIn(p *project.Project, files map[string]bool) (members []*member) {
	for _, t := range p.Code().Universe().Types() {
		for _, part := range t.Parts {
			if !files[part.File.Path] || !isInPlayer(&part.Decl) {
				continue
			}
			for _, decl := range part.Members {
				if _, isType := decl.(*syntax.TypeDecl); !isType && decl.Declaration().InPlayer != syntax.Never {
					members = append(members, &member{flatten(decl), decl, t})
				}
			}
		}
	}
	return members
}

func isInPlayer(decl *syntax.Decl) bool {
	return decl.InPlayer != syntax.Never && (decl.Owner == nil || isInPlayer(&decl.Owner.Decl))
}

// memberPair is two versions of a member, of which one may be nil.
type memberPair struct{ old, new *member }

// pairMembers follows members through moves, new parameters and renames. It
// also returns the new name of each member and class that only changed its name.
func (c *Changes) pairMembers(gone, come []*member) (pairs []memberPair, renamed map[string]string) {
	renamed = map[string]string{}
	script := func(m *member, p *project.Project) string {
		id, _ := p.GUIDOf(m.file().Path)
		return cmp.Or(id, m.file().Path)
	}
	content := func(m *member) string {
		var text strings.Builder
		for _, s := range m.statements {
			text.WriteString(spelling{renamed: renamed}.of(s.words) + s.place)
		}
		return text.String()
	}
	for _, keyOf := range []func(*member, *project.Project) string{
		func(m *member, _ *project.Project) string {
			return m.owner.FullName() + "." + m.name() + m.parameters()
		},
		func(m *member, _ *project.Project) string { return m.String() },
		func(m *member, p *project.Project) string { return script(m, p) + "." + m.name() + m.parameters() },
		func(m *member, p *project.Project) string {
			if isEngineMessage(m.name()) {
				return "" // its name is what it does
			}
			return script(m, p) + " " + content(m)
		},
	} {
		waiting := map[string][]*member{}
		for _, m := range gone {
			key := keyOf(m, c.old)
			waiting[key] = append(waiting[key], m)
		}
		paired, known := map[*member]bool{}, len(pairs)
		come = slices.DeleteFunc(come, func(m *member) bool {
			key := keyOf(m, c.new)
			if key == "" || len(waiting[key]) == 0 {
				return false
			}
			pairs, paired[waiting[key][0]], waiting[key] = append(pairs, memberPair{waiting[key][0], m}), true, waiting[key][1:]
			return true
		})
		gone = slices.DeleteFunc(gone, func(m *member) bool { return paired[m] })
		for _, pair := range pairs[known:] {
			noteRename(renamed, pair.old.name(), pair.new.name())
			if len(c.new.Code().Universe().Named(pair.old.owner.Name)) == 0 {
				noteRename(renamed, pair.old.owner.Name, pair.new.owner.Name)
			}
		}
	}
	for _, m := range come {
		pairs = append(pairs, memberPair{new: m})
	}
	for _, m := range gone {
		pairs = append(pairs, memberPair{old: m})
	}
	return pairs, renamed
}

func noteRename(renamed map[string]string, was, is string) {
	if was != is {
		renamed[was] = is
	}
}

func isEngineMessage(name string) bool {
	return strings.HasPrefix(name, "On") || strings.HasSuffix(name, "Update") || name == "Awake" || name == "Start"
}

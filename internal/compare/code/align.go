package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// spelling says how the words of one version compare with the other's.
type spelling struct {
	locals  map[int]int       // to the other's; nil for the other itself
	renamed map[string]string // members and classes, on both sides
	// anyLocal and anyNumber make all of their kind alike.
	anyLocal, anyNumber bool
}

func (s spelling) of(words []word) string {
	var text strings.Builder
	for _, w := range words {
		switch {
		case w.local > 0 && s.anyLocal:
			text.WriteByte('$')
		case w.local > 0 && s.locals != nil:
			text.WriteString("$" + strconv.Itoa(cmp.Or(s.locals[w.local], -w.local)))
		case w.local > 0:
			text.WriteString("$" + strconv.Itoa(w.local))
		case w.isNumber && s.anyNumber:
			text.WriteByte('#')
		default:
			text.WriteString(cmp.Or(s.renamed[w.text], w.text))
		}
		text.WriteByte(0)
	}
	return text.String()
}

// items gives statements the shape by which diff aligns lists, so that an edited one pairs with the one most like it.
func (s spelling) items(statements []*statement) []value.Value {
	const opening = 4 // words, which name the kind of statement and often its target
	loose := s
	loose.anyNumber = true
	items := make([]value.Value, len(statements))
	for i, st := range statements {
		items[i] = value.OfStruct([]value.Member{
			{Name: "words", Value: value.OfString(s.of(st.words))},
			{Name: "place", Value: value.OfString(st.place)},
			{Name: "shape", Value: value.OfString(loose.of(st.words))},
			{Name: "opening", Value: value.OfString(s.of(st.words[:min(opening, len(st.words))]))},
		})
	}
	return items
}

// statementEdit is two versions of a statement, of which one may be nil.
type statementEdit struct {
	old, new *statement
	// before is the statement of the new version that stands where a removed one did, if any.
	before *statement
	// tuning is set if the two differ only in their numbers.
	tuning bool
	// moved is set if they differ only in the branch that they stand in.
	moved bool
}

// editsBetween compares two versions of a member, whatever their locals are called.
func editsBetween(before, after *flattener, renamed map[string]string) []statementEdit {
	was := spelling{locals: pairLocals(before, after, renamed), renamed: renamed}
	is := spelling{renamed: renamed}
	var edits []statementEdit
	next := 0
	for _, p := range diff.Align(was.items(before.statements), is.items(after.statements)) {
		var edit statementEdit
		if p.Old >= 0 {
			edit.old = before.statements[p.Old]
		}
		if p.New >= 0 {
			edit.new, next = after.statements[p.New], p.New+1
		} else if len(after.statements) > 0 {
			edit.before = after.statements[min(next, len(after.statements)-1)]
		}
		if edit.old != nil && edit.new != nil {
			edit.moved = was.of(edit.old.words) == is.of(edit.new.words)
			if edit.moved && edit.old.place == edit.new.place {
				continue
			}
			was, is := was, is
			was.anyNumber, is.anyNumber = true, true
			edit.tuning = !edit.moved && was.of(edit.old.words) == is.of(edit.new.words)
		}
		edits = append(edits, edit)
	}
	return edits
}

// pairLocals maps the locals of one version to those of the next: by position if nothing
// else changed, otherwise by name, and the rest by the statements that they stand in.
func pairLocals(before, after *flattener, renamed map[string]string) map[int]int {
	blind := spelling{renamed: renamed, anyLocal: true}
	pairs, taken := map[int]int{}, map[int]bool{}
	pair := func(was, is int) {
		if was > 0 && is > 0 && pairs[was] == 0 && !taken[is] {
			pairs[was], taken[is] = is, true
		}
	}
	alike := func(a, b *statement) bool { return blind.of(a.words) == blind.of(b.words) }
	if !slices.EqualFunc(before.statements, after.statements, alike) {
		waiting := map[string][]int{}
		for i, name := range after.locals {
			waiting[name] = append(waiting[name], i+1)
		}
		for i, name := range before.locals {
			if len(waiting[name]) > 0 {
				pair(i+1, waiting[name][0])
				waiting[name] = waiting[name][1:]
			}
		}
	}
	for _, p := range diff.Align(blind.items(before.statements), blind.items(after.statements)) {
		if p.Old >= 0 && p.New >= 0 && alike(before.statements[p.Old], after.statements[p.New]) {
			for i, w := range before.statements[p.Old].words {
				pair(w.local, after.statements[p.New].words[i].local)
			}
		}
	}
	return pairs
}

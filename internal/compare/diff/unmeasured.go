package diff

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

// The fields of causes and accept entries that stand for something other than an input.
const (
	FileField    = "(file)"    // a file came, went or moved
	ContentField = "(content)" // a file changed, and cannot be compared by its values
	ObjectField  = "(object)"  // a component or other object came or went
	ScriptField  = "(script)"  // an object's class is another
)

// Unmeasured is a file of data, or a member of the C#, with edits that may
// change the game's balance and that no table shows.
type Unmeasured struct {
	File  string
	Line  int // of the first edit; 0 if that left no line
	Edits []Cause

	// These are set for code.
	Member  string
	Why     string   // what ties it to the tables, such as "reads Gun.damage"
	Records []string // TABLE/RECORD

	Verdict
}

// Edits returns the differences between two versions of stored data. A member
// that first appears with its default is none.
func Edits(before, after value.Value, engine bool) []Cause {
	return walker{engine: engine}.edits(before, after)
}

// PlainEdits is Edits for data whose defaults are not known, so that every new member counts.
func PlainEdits(before, after value.Value) []Cause { return walker{plain: true}.edits(before, after) }

func (w walker) edits(before, after value.Value) []Cause {
	var edits []Cause
	w.found = func(d delta) { edits = append(edits, d.cause()) }
	w.values("", before, after)
	return edits
}

// Unaccepted returns how many of a list no entry of the recipe has accepted.
func Unaccepted(list []Unmeasured) int {
	n := 0
	for i := range list {
		if list[i].Accepted == "" {
			n++
		}
	}
	return n
}

// judge gives u a reason if entries cover all of its edits, whether or not it could fail.
func (g Gates) judge(u *Unmeasured) {
	if u.Accepted != "" {
		return
	}
	var reasons []string
	open := slices.DeleteFunc(slices.Clone(u.Edits), func(edit Cause) bool {
		i := slices.IndexFunc(g.Accept, func(a recipe.Accept) bool { return a.Covers(edit.File, edit.Node, edit.Field) })
		if i >= 0 && !slices.Contains(reasons, g.Accept[i].Reason) {
			reasons = append(reasons, g.Accept[i].Reason)
		}
		return i >= 0
	})
	if len(open) > 0 {
		verdict := g.verdict("no table measures it", open)
		if verdict.Breach != "" {
			if g.Uncovered {
				u.Verdict = verdict
			}
			return
		}
		reasons = append(reasons, verdict.Accepted)
	}
	u.Accepted = strings.Join(reasons, "; ")
}

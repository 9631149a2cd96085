package diff

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

// The fields of accept entries that stand for something other than an input.
const (
	recordField     = "(record)"
	unreadableField = "(unreadable)"
)

// reasonPlaceholder is what an entry to paste has for its reason.
const reasonPlaceholder = "why this is intended"

// Gates decide which changes fail a run. A column's own limit applies even with the zero Gates.
type Gates struct {
	MaxChange *float64 // in percent
	AnyChange bool     // fail on everything but a rename
	Uncovered bool     // fail on what no table measures
	Accept    []recipe.Accept
}

// Judge gives each change and gap of the report its Verdict.
func (r *Report) Judge(g Gates) {
	everywhere := g.MaxChange != nil || g.AnyChange
	r.Gated = r.Gated || everywhere || g.Uncovered
	r.settleNodes()
	if g.MaxChange != nil {
		r.Limits = slices.Insert(r.Limits, 0, fmt.Sprintf("%v%%", *g.MaxChange))
	}
	if g.AnyChange {
		r.Limits = []string{"no change"}
	}
	for i := range r.Changes {
		if c := &r.Changes[i]; c.Kind != Renamed {
			c.Verdict = g.verdict(g.breach(c), c.edits())
		}
	}
	for i := range r.Gaps {
		if gap := &r.Gaps[i]; everywhere || gap.gated || g.Uncovered {
			gap.Verdict = g.verdict("what cannot be read may hide a change", r.repairOf(gap))
		}
	}
}

// JudgeUnmeasured gives their verdicts to Code and Uncovered.
func (r *Report) JudgeUnmeasured(g Gates) {
	for _, list := range [][]Unmeasured{r.Code, r.Uncovered} {
		for i := range list {
			g.judge(&list[i])
		}
	}
}

// breach says why a change fails, or returns "".
func (g Gates) breach(c *Change) string {
	limit := cmp.Or(c.limit, g.MaxChange)
	if c.Scene != nil { // it feeds several columns, of which some may have no limit of their own
		limit = stricter(c.limit, g.MaxChange)
	}
	if limit != nil {
		if why := c.exceeds(*limit); why != "" {
			return why
		}
	}
	if g.AnyChange {
		return "--exit-code allows no change"
	}
	return ""
}

func (c *Change) exceeds(limit float64) string {
	var e extent
	switch {
	case c.Field == "" && c.Kind == Removed:
		return "a removed record may come back with other stats"
	case c.Kind == Added && !strings.HasSuffix(c.Field, "]"):
		return ""
	case c.Kind == Removed && !strings.HasSuffix(c.Field, "]") && !isWording(c.Old):
		return "a removed field may come back under another name"
	case c.Kind == Changed:
		e = measure(*c.Old, *c.New)
	default:
		e.add(delta{old: c.Old, new: c.New})
	}
	switch {
	case e.unbounded != "":
		return e.unbounded
	case e.percent != nil && math.Abs(*e.percent) > limit:
		return fmt.Sprintf("over the limit of %v%%", limit)
	case e.wording && c.limit != nil:
		return "the field has a max_change, and the change has no percentage"
	default:
		return ""
	}
}

// edits returns what must be accepted to let c through: the causes of a value, or else the change itself.
func (c *Change) edits() []Cause {
	if len(c.Causes) > 0 && c.Field != "" {
		return slices.Concat(c.Causes, c.readThrough)
	}
	itself := Cause{Origin: value.Origin{File: c.Source}, Node: c.Record, Field: c.Field, Old: c.Old, New: c.New}
	if c.Field == "" {
		itself.Node, itself.Field, itself.Old = "", recordField, new(value.OfString(c.Table+"/"+c.Record))
		if c.Kind == Added {
			itself.Old, itself.New = nil, itself.Old
		}
	}
	return []Cause{itself}
}

// repairOf returns the edit that mended a gap of the old side. A gap that is
// still there cannot be accepted, since that would cover every later change too.
func (r *Report) repairOf(gap *Gap) []Cause {
	if slices.ContainsFunc(r.Gaps, func(other Gap) bool { return other.Side == NewSide && other.Path == gap.Path }) {
		return nil
	}
	return []Cause{{Origin: value.Origin{File: gap.Path}, Field: unreadableField, Old: new(value.OfString(gap.Reason))}}
}

func (g Gates) verdict(breach string, edits []Cause) Verdict {
	if breach == "" {
		return Verdict{}
	}
	var reasons, entries []string
	for _, edit := range edits {
		wanted := recipe.Accept{
			File: edit.File, Node: edit.Node, Field: edit.Field, Old: orNone(edit.Old), New: orNone(edit.New), Reason: reasonPlaceholder,
		}
		i := slices.IndexFunc(g.Accept, func(a recipe.Accept) bool {
			return a.Matches(wanted.File, wanted.Node, wanted.Field, wanted.Old, wanted.New)
		})
		if i < 0 {
			entries = append(entries, wanted.Entry())
		} else if !slices.Contains(reasons, g.Accept[i].Reason) {
			reasons = append(reasons, g.Accept[i].Reason)
		}
	}
	if len(entries) > 0 || len(edits) == 0 {
		return Verdict{Breach: breach, Entries: entries}
	}
	return Verdict{Accepted: strings.Join(reasons, "; ")}
}

func orNone(v *value.Value) value.Value {
	if v == nil {
		return value.Value{}
	}
	return *v
}

// settleNodes gives a cause that variants inherit the node that it has in its
// own file, so that one accept entry covers them all.
func (r *Report) settleNodes() {
	type place struct {
		origin value.Origin
		field  string
	}
	nodes := map[place]string{}
	for i := range r.Changes {
		for _, cause := range slices.Concat(r.Changes[i].Causes, r.Changes[i].readThrough) {
			at := place{cause.Origin, cause.Field}
			nodes[at] = cmp.Or(nodes[at], cause.Node)
		}
	}
	for i := range r.Changes {
		for _, causes := range [][]Cause{r.Changes[i].Causes, r.Changes[i].readThrough} {
			for j := range causes {
				causes[j].Node = cmp.Or(causes[j].Node, nodes[place{causes[j].Origin, causes[j].Field}])
			}
		}
	}
}

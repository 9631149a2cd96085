package diff

import (
	"slices"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
)

func judged(to, limit float64) *Report {
	r := Tables(oneCell(value.OfFloat(1), nil), oneCell(value.OfFloat(to), nil), nil)
	r.Judge(Gates{MaxChange: &limit})
	return r
}

func TestMergeKeepsTheHarsherVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		own, former       *Report
		changes, breaches int
	}{
		"a lifted limit":      {judged(2, 500), judged(2, 15), 1, 1},
		"a tightened one":     {judged(2, 15), judged(2, 500), 1, 1},
		"both fail":           {judged(2, 15), judged(2, 15), 1, 1},
		"a rewritten formula": {judged(1.1, 15), judged(2, 15), 2, 1},
		"a dropped column":    {&Report{}, judged(2, 15), 1, 1},
		"within its limit":    {&Report{}, judged(1.1, 15), 0, 0},
	} {
		if c.own.Merge(c.former); len(c.own.Changes) != c.changes || c.own.Breaches() != c.breaches || !c.own.Gated {
			t.Errorf("%s: got %+v", name, c.own.Changes)
		}
	}
}

func TestCompleteStandsInOnlyWhereTheOldRecipeDoesNotFit(t *testing.T) {
	one, missing := value.OfFloat(1), value.OfUnknown(value.MissingField, "", "why")
	noRecord := func() []*table.Table { return []*table.Table{{Name: "t", Columns: []table.Column{{Name: "stat"}}}} }
	own := oneCell(value.OfFloat(9), nil)
	for name, c := range map[string]struct {
		after, own []*table.Table
		want       string
		lost       []string
	}{
		"it fits":             {oneCell(value.OfFloat(2), nil), own, "2", nil},
		"a renamed field":     {oneCell(missing, nil), own, "9", nil},
		"a renamed class":     {noRecord(), own, "9", nil},
		"a deleted field":     {oneCell(missing, nil), nil, "1", []string{"t.stat"}},
		"a deleted record":    {noRecord(), nil, "", nil},
		"a value made random": {oneCell(value.OfUnknown(value.Random, "", "why"), nil), own, "unknown", nil},
	} {
		lost, got := Complete(oneCell(one, nil), c.after, c.own), ""
		for _, record := range c.after[0].Records {
			got = record.Cells[0].Value.String()
		}
		if got != c.want || !slices.Equal(lost, c.lost) {
			t.Errorf("%s: got %s, losing %q", name, got, lost)
		}
	}
}

func TestUnmeasuredEditsNeedAnEntryEach(t *testing.T) {
	edit := func(field string) Cause {
		return Cause{Origin: value.Origin{File: "Assets/A.prefab"}, Field: field, Old: new(value.OfInt(1)), New: new(value.OfInt(2))}
	}
	exact := recipe.Accept{File: "Assets/A.prefab", Field: "b", Old: value.OfInt(1), New: value.OfInt(2), Reason: "exact"}
	standing := func(glob, field string) recipe.Accept {
		return recipe.Accept{File: glob, Field: field, Standing: true, Reason: "standing"}
	}
	for name, c := range map[string]struct {
		accept   []recipe.Accept
		entries  int
		accepted string
	}{
		"none":           {nil, 2, ""},
		"a glob":         {[]recipe.Accept{standing("Assets/**", "")}, 0, "standing"},
		"another folder": {[]recipe.Accept{standing("Packages/**", "")}, 2, ""},
		"one field":      {[]recipe.Accept{standing("Assets/**", "a")}, 1, ""},
		"both kinds":     {[]recipe.Accept{standing("Assets/**", "a"), exact}, 0, "standing; exact"},
	} {
		for _, fails := range []bool{true, false} {
			r := &Report{Uncovered: []Unmeasured{{Edits: []Cause{edit("a.x"), edit("b")}}}}
			r.JudgeUnmeasured(Gates{Uncovered: fails, Accept: c.accept})
			if got := r.Uncovered[0]; got.Accepted != c.accepted || (r.Breaches() > 0) != (fails && c.entries > 0) || fails && len(got.Entries) != c.entries {
				t.Errorf("%s, failing %v: got %+v", name, fails, got.Verdict)
			}
		}
	}
}

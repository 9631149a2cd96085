package diag_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
)

func TestGroupedShowsEveryErrorAndCountsRepeats(t *testing.T) {
	var found diag.Collector
	for line := range 6 {
		found.Add(diag.Warnf(diag.MissingScript, "b", 6-line, "gone"), diag.Warnf(diag.MissingScript, "b", 1, "gone"))
	}
	found.Add(diag.Errorf(diag.MergeConflict, "a\x1b[2J\n", 0, "clash"))
	want := []string{
		"b:1: gone [missing-script]", "b:2: gone [missing-script]", "b:3: gone [missing-script]",
		"  and 3 more [missing-script]", `a\x1b[2J\n: clash [merge-conflict]`,
	}
	if diff := cmp.Diff(want, found.List().Grouped()); diff != "" {
		t.Error(diff)
	}
}

func TestAnnotationCannotBeForged(t *testing.T) {
	got := diag.Warnf(diag.BadMeta, "a,b::c", 2, "50%%\n::error::x").Annotation()
	if want := "::warning file=a%2Cb%3A%3Ac,line=2,title=bad-meta::50%25%0A::error::x"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

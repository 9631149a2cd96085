package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// The tones of a verdict, beside "buff" and "nerf" of a row.
const (
	passTone  = "pass"
	doubtTone = "doubt"
	failTone  = "fail"
)

func summary(r *diff.Report) string {
	counts, records := map[diff.Kind]int{}, map[string]bool{}
	for i := range r.Changes {
		counts[r.Changes[i].Kind]++
		records[r.Changes[i].Table+"/"+r.Changes[i].ID] = true
	}
	var parts []string
	for _, kind := range []diff.Kind{diff.Changed, diff.Added, diff.Removed, diff.Renamed} {
		if counts[kind] > 0 {
			parts = append(parts, strconv.Itoa(counts[kind])+" "+string(kind))
		}
	}
	noun := "record"
	if r.Assets {
		noun = "object"
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, ", ") + ", in " + wording.Count(len(records), noun) + "."
	case len(r.Gaps) > 0:
		return "No changes in what could be read."
	case len(r.Code)+len(r.Uncovered) > 0:
		return "No changes in " + compared(r) + "."
	default:
		return "No changes."
	}
}

func compared(r *diff.Report) string {
	if r.Assets {
		return "the assets"
	}
	return "the tables"
}

// verdict says that the gate passes only if nothing failed and nothing went unmeasured.
func verdict(r *diff.Report) (text, tone string) {
	var unmeasured, failures string
	if n := diff.Unaccepted(r.Code); n > 0 {
		unmeasured = wording.Count(n, "C# member")
	}
	if n := diff.Unaccepted(r.Uncovered); n > 0 {
		unmeasured = join(" and ", unmeasured, wording.Count(n, "file")+" of game data")
	}
	if unmeasured != "" {
		unmeasured = "edits to " + unmeasured + " were not measured."
	}
	if n := r.Breaches(); n > 0 {
		failures = "The gate fails, on " + wording.Count(n, "finding") + "."
	}
	if n := r.Diagnostics.Count(diag.Error); n > 0 {
		failures = join(" ", failures, "The run fails, on "+wording.Count(n, "error")+".")
	}
	switch {
	case failures != "":
		return join(" ", failures, capitalize(unmeasured)), failTone
	case r.Gated && unmeasured != "":
		return capitalize(compared(r)) + " pass, but " + unmeasured, doubtTone
	case r.Gated:
		return "The gate passes.", passTone
	default:
		return capitalize(unmeasured), doubtTone
	}
}

func capitalize(words string) string {
	if words == "" {
		return ""
	}
	return strings.ToUpper(words[:1]) + words[1:]
}

func limits(r *diff.Report) string {
	const shown = 6
	if len(r.Limits) == 0 {
		return ""
	}
	if len(r.Limits) > shown {
		return fmt.Sprintf("Limit: %s; and %d more.", strings.Join(r.Limits[:shown], "; "), len(r.Limits)-shown)
	}
	return "Limit: " + strings.Join(r.Limits, "; ") + "."
}

func errorsOf(r *diff.Report) diag.List {
	return slices.DeleteFunc(slices.Clone(r.Diagnostics), func(d diag.Diagnostic) bool { return d.Severity != diag.Error })
}

func acceptEntries(r *diff.Report) []string {
	var all []string
	for verdict := range r.Verdicts() {
		all = append(all, verdict.Entries...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

package query

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

// doubts are the unknowns that bear on an answer.
type doubts struct {
	gaps       []table.Gap // the records left out, though they may belong
	warnings   diag.List
	unreadable []string // the files that are to blame
}

func (d *doubts) blame(why value.Why) {
	if why.Code == value.UnreadableFile {
		d.unreadable = append(d.unreadable, why.Subject)
	}
}

func (d *doubts) leaveOut(r *table.Record, why value.Why) {
	reason := r.Name + " is left out, since " + whereFlag + " is unknown: " + why.Text
	d.gaps = append(d.gaps, table.Gap{Path: r.Source, Reason: reason, Code: why.Code})
	d.warnings = append(d.warnings, diag.Warnf(diag.UnknownWhere, r.Source, 0, "%s", reason))
	d.blame(why)
}

func (d *doubts) note(r *table.Record, what string, why value.Why) {
	d.warnings = append(d.warnings, diag.Warnf(diag.UnknownValue, r.Source, 0, "%s: %s is unknown: %s", r.Name, what, why.Text))
	d.blame(why)
}

// diagnostics leaves out all of the project's own, but for those of files that keep something from the answer.
func (q *query) diagnostics(w *workspace.Workspace, t *table.Table) diag.List {
	d := &q.doubts
	for _, gap := range q.rows.Gaps {
		d.warnings = append(d.warnings, diag.Warnf(diag.MissingRecords, gap.Path, 0, "the answer may lack records from this file: %s", gap.Reason))
		d.blame(value.Why{Code: gap.Code, Subject: gap.Path})
	}
	for i := range t.Records {
		for j, cell := range t.Records[i].Cells {
			if why := cell.Value.Why(); cell.Value.Kind() == value.Unknown && why.Code != value.LeftUnresolved {
				d.note(&t.Records[i], t.Columns[j].Name, why)
			}
		}
	}
	list := slices.DeleteFunc(w.Diagnostics(), func(found diag.Diagnostic) bool {
		return !found.Code.IsUnreadable() || !slices.Contains(d.unreadable, found.File)
	})
	if !q.ofClass {
		list = append(list, q.rows.Diagnostics...)
	}
	return append(list, d.warnings...).Sorted()
}

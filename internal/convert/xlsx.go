package convert

import (
	"io"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/output/sheet"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func startWorkbook(r *run) (writer, error) {
	var book sheet.Workbook
	for _, change := range r.workspace.Changes {
		book.Notes = append(book.Notes, "Not the project's own data: made "+describe.Change(change))
	}
	w := writer{finish: func() error { return r.writeWorkbook(&book) }}
	if len(r.result.Tables) == 0 {
		w.visit = func(asset *project.Asset) error {
			book.AddAsset(asset)
			return nil
		}
	}
	return w, nil
}

func (r *run) writeWorkbook(book *sheet.Workbook) error {
	for _, t := range r.result.Tables {
		if r.invalid[t.Name] {
			book.Notes = append(book.Notes, t.Name+" is left out, since it breaks its own schema; "+layout.Diagnostics+" says how")
		} else {
			book.AddTable(r.workspace.Project, t)
		}
	}
	for _, d := range r.diagnostics() {
		if d.Code.IsUnreadable() && len(r.result.Tables) == 0 && project.IsResolvable(d.File) && !project.IsPrefab(d.File) {
			book.Notes = append(book.Notes, "Whatever "+d.File+" holds may be missing, since it cannot be read ["+string(d.Code)+"]")
		}
	}
	return r.stream(layout.Workbook, func(out io.Writer) error {
		cuts, err := book.Write(out)
		for _, cut := range cuts {
			r.found.Add(diag.Warnf(diag.WorkbookLimit, layout.Workbook, 0, "%s; the JSON has everything", cut))
		}
		return err
	})
}

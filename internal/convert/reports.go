package convert

import (
	"io"

	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/output/notes"
	"github.com/unity2data/unity2data/internal/output/report"
)

func writeNotes(r *run) error {
	return r.folder.Put(layout.Notes, notes.Markdown(&notes.Export{
		Project: r.workspace.Project, Assets: r.assetPaths, Recipe: r.workspace.Recipe,
		Tables: r.result.Tables, Invalid: r.invalid, Changes: r.workspace.Changes, Diagnostics: r.diagnostics,
	}))
}

func writeReport(r *run) error {
	return r.stream(layout.Report, func(w io.Writer) error {
		return report.Write(w, &report.Export{
			Project: r.workspace.Project, Assets: r.assetPaths, Recipe: r.workspace.Recipe,
			Tables: r.result.Tables, Invalid: r.invalid, Changes: r.workspace.Changes, Diagnostics: r.diagnostics,
		})
	})
}

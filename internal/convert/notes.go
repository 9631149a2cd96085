package convert

import "github.com/unity2data/unity2data/internal/notes"

func writeNotes(r *run) error {
	return r.folder.Put(notes.Path, notes.Markdown(&notes.Export{
		Project: r.workspace.Project, Assets: r.assetPaths, Recipe: r.workspace.Recipe,
		Tables: r.result.Tables, Invalid: r.invalid, Diagnostics: r.diagnostics,
	}))
}

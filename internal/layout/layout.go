// Package layout says where an export keeps each file, for the code that writes
// them and the code that finds them again. Paths are slash-separated.
package layout

import "strings"

// Release counts the releases that have changed what an export holds. A manifest that does not say is of the first.
const Release = 2

// The files at the top of an export.
const (
	Manifest    = "manifest.json"
	Diagnostics = "diagnostics.json"
	Notes       = "NOTES.md"
	Report      = "report.html"
	Workbook    = "data.xlsx"
	// WorkingPrefix starts the names of what exists only while an export is being written.
	WorkingPrefix = ".unity2data-"
	// Plan lists the files that are being moved into place, so that a rerun
	// knows what an interrupted run wrote.
	Plan = WorkingPrefix + "plan"
	// Lock is held by the run that is writing the export.
	Lock = WorkingPrefix + "lock"
)

// The folders of an export.
const (
	TableFolder       = "tables/"
	ProvenanceFolder  = "provenance/"
	AssetFolder       = "assets/"
	GodotFolder       = "godot/"
	CSharpFolder      = "csharp/"
	SheetFolder       = "csv/"
	SchemaFolder      = "schema/"
	TableSchemaFolder = SchemaFolder + TableFolder
	ClassSchemaFolder = SchemaFolder + "classes/"
)

// Table returns the path of a table's data.
func Table(name string) string { return TableFolder + name + ".json" }

// Provenance returns the path of the formulas and inputs behind a table.
func Provenance(table string) string { return ProvenanceFolder + table + ".json" }

// TableSheet returns the path of a table as CSV.
func TableSheet(name string) string { return SheetFolder + name + ".csv" }

// ClassSheet returns the path of a class's objects as CSV.
func ClassSheet(stem string) string { return SheetFolder + "classes/" + stem + ".csv" }

// Asset returns the path of a resolved asset, given its path in the project.
func Asset(projectPath string) string { return AssetFolder + projectPath + ".json" }

// ProjectPath is the inverse of Asset. It reports false for any other path.
func ProjectPath(path string) (string, bool) {
	name, ok := strings.CutPrefix(path, AssetFolder)
	return strings.TrimSuffix(name, ".json"), ok
}

// DirectlyIn reports whether path lies in folder itself, and not deeper.
func DirectlyIn(folder, path string) bool {
	name, ok := strings.CutPrefix(path, folder)
	return ok && !strings.Contains(name, "/")
}

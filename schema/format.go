package schema

import (
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/layout"
)

// format is a kind of file, named as its embedded schema is; or "" for none.
type format string

const (
	manifestFormat    format = "manifest"
	diagnosticsFormat format = "diagnostics"
	assetFormat       format = "asset"
	tableFormat       format = "table"
	provenanceFormat  format = "provenance"
	diffFormat        format = "diff"
	historyFormat     format = "history"
	recipeFormat      format = "recipe"
)

// formatSchemas returns the embedded schemas, each compiled on first use. The
// copies in an export are never trusted, since they can be edited too.
var formatSchemas = sync.OnceValue(func() map[format]func() *Schema {
	schemas := map[format]func() *Schema{}
	names, _ := fs.Glob(Files(), "*"+layout.SchemaSuffix) // the pattern is valid
	for _, name := range names {
		schemas[format(strings.TrimSuffix(name, layout.SchemaSuffix))] = sync.OnceValue(func() *Schema {
			source, _ := fs.ReadFile(Files(), name) // just listed
			compiled, err := Compile(source)
			if err != nil {
				panic("embedded " + name + ": " + err.Error()) // TestFormatsCompile rules this out
			}
			return compiled
		})
	}
	return schemas
})

// formatOf tells a file's format by its keys. It asks for few of them, so that
// a damaged file is still told what it lacks.
func formatOf(root any) format {
	object, _ := root.(map[string]any)
	has := func(key string) bool {
		_, ok := object[key]
		return ok
	}
	versioned := has("format_version")
	switch {
	case versioned && has("commits"):
		return historyFormat
	case has("table") && has("recipe") && has("records"):
		return provenanceFormat
	case has("table") && has("records"), versioned && (has("table") || has("records")):
		return tableFormat
	case has("variant_of"), versioned && has("objects"):
		return assetFormat
	case has("unity_version") && has("files"), versioned && has("files"):
		return manifestFormat
	case versioned && has("changes"):
		return diffFormat
	case versioned && has("diagnostics"):
		return diagnosticsFormat
	case has("version") && has("tables"):
		return recipeFormat
	}
	return ""
}

// formatAt tells the format of a file from where it lies in an export.
func formatAt(name string) format {
	switch {
	case name == layout.Diagnostics:
		return diagnosticsFormat
	case strings.HasPrefix(name, layout.AssetFolder):
		return assetFormat
	case layout.DirectlyIn(layout.TableFolder, name):
		return tableFormat
	case layout.DirectlyIn(layout.ProvenanceFolder, name):
		return provenanceFormat
	}
	return ""
}

// newerVersion returns the one fault of a file from a later unity2data.
func newerVersion(root any) (fault, bool) {
	version, err := member[json.Number](root, "format_version").Float64()
	if err != nil || version <= jsonfile.FormatVersion {
		return fault{}, false
	}
	return faultf(location{"format_version"}, diag.NewerFormat,
		"wanted format %d, found %g, which a newer unity2data wrote; upgrade to check it", jsonfile.FormatVersion, version), true
}

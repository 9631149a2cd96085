package schema

// This file checks what an export holds besides the JSON that its manifest lists.

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/layout"
)

// unlistedFiles faults a manifest that has lost files of the export, since nothing would check them.
func (v *validator) unlistedFiles(manifest *document) {
	listed := map[string]bool{}
	for _, entry := range member[[]any](manifest.root, "files") {
		name, _ := entry.(string)
		listed[pathname.Folded(name)] = true
	}
	var lost []string
	for _, folder := range []string{layout.TableFolder, layout.ProvenanceFolder, layout.AssetFolder} {
		// A folder that is absent or cannot be listed holds nothing to find.
		_ = fs.WalkDir(v.export.root.FS(), path.Clean(folder), func(name string, entry fs.DirEntry, _ error) error {
			if entry != nil && !entry.IsDir() && !listed[pathname.Folded(name)] && v.isExported(name) {
				lost = append(lost, name)
			}
			return nil
		})
	}
	switch at := (location{"files"}); {
	case len(lost) > 0:
		manifest.add([]fault{faultf(at, diag.MissingOutput, "wanted every file of the export, found %d left out, such as %s; run convert again, or delete what is left over", len(lost), lost[0])})
	case len(listed) == 0:
		manifest.add([]fault{faultf(at, diag.MissingOutput, "wanted the files of the export, found none; run convert again")})
	}
}

// isExported tells what convert wrote from a user's own file, by its being just where convert would put it.
func (v *validator) isExported(name string) bool {
	kind := formatAt(name)
	if kind == "" || !strings.HasSuffix(name, ".json") {
		return false
	}
	data, err := v.export.file(name).read()
	if err != nil {
		return false
	}
	root := parseJSON(data).root
	return formatOf(root) == kind && misplaced(root, kind, name) == nil
}

// textFile faults a generated file that is empty, holds a merge conflict, or is not what its name says.
func (v *validator) textFile(file exportFile) {
	name := file.name
	var opening string
	switch path.Ext(name) {
	case ".tres":
		opening = "[gd_resource"
	case ".tscn":
		opening = "[gd_scene"
	case ".gd", ".cs", ".csv", ".md", ".html":
	default:
		return
	}
	data, ok := v.read(file)
	if !ok {
		return
	}
	text := textfile.Decode(data)
	problem := Problem{File: v.export.display(name), Code: string(diag.DamagedOutput), Line: conflictLine(text, path.Ext(name) == ".csv")}
	switch {
	case problem.Line > 0:
		problem.Message = "wanted a generated file, found merge conflict markers; run convert again"
	case len(bytes.TrimSpace(text)) == 0:
		problem.Message = "wanted a generated file, found an empty one; run convert again"
	case !bytes.HasPrefix(text, []byte(opening)):
		problem.Line, problem.Message = 1, "wanted a file that starts with "+opening+", found other text; run convert again"
	default:
		return
	}
	v.add(problem)
}

// conflictLine returns the line at which a merge conflict starts, or 0. Of all
// outputs only CSV lets a user's text start a line, inside quotes.
func conflictLine(text []byte, quoted bool) int {
	marker := []byte("<<<<<<< ")
	for at := 0; ; at += len(marker) {
		found := bytes.Index(text[at:], marker)
		if found < 0 {
			return 0
		}
		at += found
		if (at == 0 || text[at-1] == '\n') && (!quoted || bytes.Count(text[:at], []byte(`"`))%2 == 0) {
			return 1 + bytes.Count(text[:at], []byte("\n"))
		}
	}
}

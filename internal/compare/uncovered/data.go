package uncovered

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/formats/datafile"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// format is the kind of a data file.
type format int

const (
	noData format = iota
	jsonData
	csvData
	otherData // compared as a whole
)

func formatOf(name string) format {
	found := noData
	switch strings.ToLower(path.Ext(name)) {
	case ".json":
		found = jsonData
	case ".csv", ".tsv":
		found = csvData
	case ".xml", ".yaml", ".yml", ".toml", ".ini", ".txt", ".bytes", ".lua", ".db", ".sqlite", ".xlsx":
		// Elsewhere these are nearly all licences, manuals and tools' settings.
		if strings.Contains(name, "/Resources/") || strings.Contains(name, "/StreamingAssets/") {
			found = otherData
		}
	case ".dll":
		found = otherData
	}
	isGenerated := path.Base(name) == "package.json" || strings.HasPrefix(name, "Assets/Resources/PerformanceTestRun") // by Unity's test package
	if found == noData || isGenerated || !strings.HasPrefix(name, "Assets/") || !IsGameCode(name) {
		return noData
	}
	return found
}

func (f *Finder) dataEdits(pair Pair) []diff.Cause {
	oldText, newText := read(f.Old, pair.Old), read(f.New, pair.New)
	before, oldOK := parse(pair.Old, oldText)
	after, newOK := parse(pair.New, newText)
	switch {
	case isArt(before) || isArt(after):
		return nil
	case oldOK && newOK && !hasUnknown(before) && !hasUnknown(after):
		edits := slices.DeleteFunc(diff.PlainEdits(before, after), func(edit diff.Cause) bool { return !editsData(&edit, nil) })
		edits = slices.DeleteFunc(edits, f.Measured.coversData)
		for i := range edits {
			if edits[i].File = pair.New; edits[i].Field == "" {
				edits[i].Field = diff.ContentField
			}
			edits[i].Was = value.Origin{}
		}
		return edits
	case pair.Old == "" || pair.New == "":
		if formatOf(pair.Path()) == otherData || !holdsStat(before) && !holdsStat(after) && (oldOK || newOK) {
			return nil
		}
	case oldText != nil && slices.EqualFunc(bytes.Fields(oldText), bytes.Fields(newText), bytes.Equal):
		return nil
	}
	return f.wholeFile(pair)
}

// hasUnknown reports whether a file has an ambiguous value, a change to which only its text would show.
func hasUnknown(root value.Value) (found bool) {
	root.Find(value.Unknown, func(string, value.Value) { found = true })
	return found
}

func read(p *project.Project, name string) []byte {
	data, _ := fs.ReadFile(p.Tree().FS, name) // a file that cannot be read is compared by its digest
	return data
}

func parse(name string, data []byte) (value.Value, bool) {
	switch formatOf(name) {
	case jsonData:
		root, problem := datafile.JSON(name, data)
		return root, problem == nil
	case csvData:
		rows, problem := datafile.CSV(name, data, 0)
		return byFirstCell(rows), problem == nil
	default:
		return value.Value{}, false
	}
}

// byFirstCell names rows by their first cells if those are all different, so that sorting the file changes nothing.
func byFirstCell(table value.Value) value.Value {
	rows, keys := slices.Clone(table.Members()), map[string]bool{}
	for i := range rows {
		first := rows[i].Value.Members()[0].Value
		if rows[i].Name = first.Text(); first.IsNumber() {
			rows[i].Name = first.String()
		}
		keys[rows[i].Name] = true
	}
	if len(keys) == len(rows) && !keys[""] {
		return value.OfStruct(rows)
	}
	return value.OfStruct([]value.Member{{Name: "rows", Value: table}})
}

// isArt knows the JSON of Spine, DragonBones, Lottie, and sprite sheet packers.
func isArt(root value.Value) bool {
	return slices.ContainsFunc([][2]string{{"skeleton", "bones"}, {"armature", "frameRate"}, {"layers", "fr"}, {"frames", "meta"}}, func(keys [2]string) bool {
		_, first := root.Field(keys[0])
		_, second := root.Field(keys[1])
		return first && second
	})
}

package uncovered

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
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
	folders := strings.Split(path.Dir(name), "/")
	isGenerated := path.Base(name) == "package.json" || strings.HasPrefix(name, "Assets/Resources/PerformanceTestRun") // by Unity's test package
	if folders[0] != "Assets" || !IsGameCode(name) || isGenerated {
		return noData
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".json":
		return jsonData
	case ".csv", ".tsv":
		return csvData
	case ".xml", ".yaml", ".yml", ".toml", ".ini", ".txt", ".bytes", ".lua", ".db", ".sqlite", ".xlsx":
		// Elsewhere these are nearly all licences, manuals and tools' settings.
		if slices.Contains(folders, "Resources") || slices.Contains(folders, "StreamingAssets") {
			return otherData
		}
	case ".dll":
		return otherData
	}
	return noData
}

func (f *Finder) dataEdits(pair Pair) []diff.Cause {
	oldText, newText := read(f.Old, pair.Old), read(f.New, pair.New)
	before, oldOK := parse(pair.Old, oldText)
	after, newOK := parse(pair.New, newText)
	switch {
	case isArt(before) || isArt(after):
		return nil
	case oldOK && newOK:
		edits := slices.DeleteFunc(diff.PlainEdits(before, after), func(edit diff.Cause) bool { return !editsData(&edit, nil) })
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

func read(p *project.Project, name string) []byte {
	data, _ := fs.ReadFile(p.Tree().FS, name) // a file that cannot be read is compared by its digest
	return data
}

func parse(name string, data []byte) (value.Value, bool) {
	switch formatOf(name) {
	case jsonData:
		scanner, err := jsonfile.Scan(data)
		if err != nil {
			return value.Value{}, false
		}
		return jsonValue(&scanner, &name), true
	case csvData:
		return csvValue(textfile.Decode(data), &name)
	default:
		return value.Value{}, false
	}
}

// jsonValue reads a value with the line of each part.
func jsonValue(s *jsonfile.Scanner, file *string) value.Value {
	first := s.Peek()
	line := s.Line()
	if first != '{' && first != '[' {
		return s.Value(value.OfStruct).At(file, line, value.Stored)
	}
	var members []value.Member
	for s.Open(); s.More(); {
		var name string
		if first == '{' {
			name = s.Quoted()
		}
		members = append(members, value.Member{Name: name, Value: jsonValue(s, file)})
	}
	if first == '[' {
		return value.OfItems(members).At(file, line, value.Stored)
	}
	return value.OfStruct(members).At(file, line, value.Stored)
}

// isArt knows the JSON of Spine, DragonBones, Lottie, and sprite sheet packers.
func isArt(root value.Value) bool {
	return slices.ContainsFunc([][2]string{{"skeleton", "bones"}, {"armature", "frameRate"}, {"layers", "fr"}, {"frames", "meta"}}, func(keys [2]string) bool {
		_, first := root.Field(keys[0])
		_, second := root.Field(keys[1])
		return first && second
	})
}

// csvValue reads rows as structs. They go by their first cells if those are
// all different, so that sorting the file changes nothing.
func csvValue(text []byte, file *string) (value.Value, bool) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator(text), -1, true
	var header []string
	var rows []value.Member
	keys := map[string]bool{}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return value.Value{}, false
		}
		if header == nil {
			if header = cells; !slices.ContainsFunc(cells, func(cell string) bool { return cellValue(cell).IsNumber() }) {
				continue
			}
			header = []string{} // a row with numbers is data, and columns then go by position
		}
		line, _ := reader.FieldPos(0)
		key := strings.TrimSpace(cells[0])
		rows, keys[key] = append(rows, value.Member{Name: key, Value: rowValue(header, cells).AllFrom(value.Value{}.At(file, line, value.Stored))}), true
	}
	if len(keys) == len(rows) && !keys[""] {
		return value.OfStruct(rows), true
	}
	for i := range rows {
		rows[i].Name = ""
	}
	return value.OfStruct([]value.Member{{Name: "rows", Value: value.OfItems(rows)}}), true
}

func separator(text []byte) rune {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	return slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return bytes.Count(first, []byte(string(a))) - bytes.Count(first, []byte(string(b)))
	})
}

func rowValue(header, cells []string) value.Value {
	var members []value.Member
	named := map[string]bool{"": true}
	for i, cell := range cells {
		var name string
		if i < len(header) {
			name = strings.TrimSpace(header[i])
		}
		if named[name] {
			name = "column " + strconv.Itoa(i+1)
		}
		if named[name] = true; strings.TrimSpace(cell) != "" {
			members = append(members, value.Member{Name: name, Value: cellValue(cell)})
		}
	}
	return value.OfStruct(members)
}

func cellValue(cell string) value.Value {
	cell = strings.TrimSpace(cell)
	if n, err := strconv.ParseInt(cell, 10, 64); err == nil {
		return value.OfInt(n)
	}
	if f, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, "0123456789") {
		return value.OfDouble(f)
	}
	return value.OfString(cell)
}

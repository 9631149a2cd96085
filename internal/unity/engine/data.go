package engine

import (
	"io/fs"
	"path"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/formats/datafile"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// maxFileBytes bounds a data file, text or clip.
const maxFileBytes = 16 << 20

// DataFile is a file to read as JSON or as CSV.
type DataFile struct {
	Path    string
	IsCSV   bool
	Decimal byte // see datafile.CSV
}

type parsedData struct {
	root    value.Value
	failure *Failure
}

// Data returns the contents of a data file, not yet recorded as an input.
func (x *Index) Data(file DataFile) (provenance.Datum, *Failure) {
	parsed := x.data.Get(file, func() parsedData {
		data, why := x.Contents(file.Path)
		if why != nil {
			return parsedData{failure: mistake(why.Code, why.Subject, "%s", why.Text)}
		}
		var root value.Value
		var problem *datafile.Error
		if file.IsCSV {
			root, problem = datafile.CSV(file.Path, data, file.Decimal)
		} else {
			root, problem = datafile.JSON(file.Path, data)
		}
		if problem != nil {
			return parsedData{failure: mistake(value.UnreadableFile, file.Path, "%s cannot be read: %v", diag.Position(file.Path, problem.Line), problem)}
		}
		return parsedData{root: root}
	})
	name := strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))
	return provenance.Datum{Place: provenance.Place{Path: value.FieldPath("", name)}, Value: parsed.root}, parsed.failure
}

// Contents returns the bytes of a file that is no prefab or asset, or why they are not known.
func (x *Index) Contents(file string) ([]byte, *value.Why) {
	tree := x.Project.Tree()
	info, err := fs.Stat(tree.FS, file)
	switch {
	case err != nil || info.IsDir():
		return nil, &value.Why{Code: value.UnreadAsset, Subject: file, Text: "the project has no file " + file + x.hintOfFile(file)}
	case info.Size() > maxFileBytes:
		return nil, &value.Why{Code: value.LimitExceeded, Subject: file, Text: file + " is larger than the limit of 16 MiB"}
	}
	data, err := fs.ReadFile(tree.FS, file)
	if err != nil || textfile.IsLFSPointer(data) {
		return nil, &value.Why{Code: value.UnreadableFile, Subject: file, Text: file + " cannot be read, or is a Git LFS pointer"}
	}
	return data, nil
}

// hintOfFile suggests a file of the same name, whatever its folder, case or extension.
func (x *Index) hintOfFile(file string) string {
	stem := func(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
	for _, other := range x.Project.Tree().Files {
		if strings.EqualFold(stem(other), stem(file)) && path.Ext(other) != ".meta" && (path.Ext(file) == "" || strings.EqualFold(path.Ext(other), path.Ext(file))) {
			return "; did you mean " + other + "?"
		}
	}
	return ""
}

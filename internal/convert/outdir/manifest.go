package outdir

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

var errForeignManifest = errors.New("is not the manifest of a unity2data export, so nothing was written; " +
	"choose another output folder or, if this is a damaged export, restore the manifest or delete the folder")

// fileList is the part that a manifest and a plan share.
type fileList struct {
	FormatVersion float64  `json:"format_version"` // some JSON tools rewrite 1 as 1.0
	Files         []string `json:"files"`
}

func (f *Folder) readOwned(name string) error {
	info, err := os.Lstat(f.onDisk(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && !isPlainFile(info) {
		return errForeignManifest
	}
	data, err := os.ReadFile(f.onDisk(name))
	if err != nil {
		return cause(err)
	}
	for _, side := range conflictSides(textfile.Decode(data)) {
		if err := f.own(side); err != nil {
			return err
		}
	}
	if name == f.options.Manifest {
		f.owned[name] = true
	}
	return nil
}

func (f *Folder) own(manifest []byte) error {
	var list struct {
		fileList
		Release float64 `json:"release"`
	}
	if json.Unmarshal(mendCommas(manifest), &list) != nil || list.FormatVersion < 1 {
		return errForeignManifest
	}
	if list.FormatVersion > jsonfile.FormatVersion {
		return fmt.Errorf("has format_version %g, from a newer unity2data; upgrade, or choose another output folder",
			list.FormatVersion)
	}
	if list.Files == nil {
		return errForeignManifest
	}
	f.release = max(f.release, int(list.Release), 1)
	for _, path := range list.Files {
		if !isInside(path) {
			return fmt.Errorf("lists %q, which is outside the export, so nothing was written; remove that line", path)
		}
		f.owned[path] = true
	}
	return nil
}

// conflictSides returns both versions of a text with conflict markers, or else the text alone.
func conflictSides(text []byte) [][]byte {
	if !bytes.Contains(text, []byte("<<<<<<<")) {
		return [][]byte{text}
	}
	var ours, theirs []byte
	inOurs, inTheirs := true, true
	for line := range bytes.Lines(text) {
		switch string(line[:min(len(line), len("======="))]) {
		case "<<<<<<<":
			inOurs, inTheirs = true, false
		case "|||||||":
			inOurs, inTheirs = false, false
		case "=======":
			inOurs, inTheirs = false, true
		case ">>>>>>>":
			inOurs, inTheirs = true, true
		default:
			if inOurs {
				ours = append(ours, line...)
			}
			if inTheirs {
				theirs = append(theirs, line...)
			}
		}
	}
	return [][]byte{ours, theirs}
}

// mendCommas puts right the commas of a list with one string a line, where a
// merge has changed which line is last.
func mendCommas(text []byte) []byte {
	if json.Valid(text) {
		return text
	}
	var mended []byte
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		switch {
		case bytes.HasPrefix(line, []byte("]")):
			mended = bytes.TrimSuffix(mended, []byte(","))
		case bytes.HasPrefix(line, []byte(`"`)) && bytes.HasSuffix(mended, []byte(`"`)):
			mended = append(mended, ',')
		}
		mended = append(mended, line...)
	}
	return mended
}

// isPlainFile allows irregular files, as Windows calls those in cloud folders.
func isPlainFile(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }

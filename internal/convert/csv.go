package convert

import (
	"errors"
	"io"
	"slices"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/parallel"
	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/sheet"
)

func writeCSV(r *run) error {
	sheets, err := r.classSheets()
	if err != nil {
		return err
	}
	for _, t := range r.result.Tables {
		if r.invalid[t.Name] {
			r.kept = append(r.kept, sheet.TablePath(t))
		} else {
			sheets = append(sheets, sheet.OfTable(t))
		}
	}
	return parallel.Each(sheets, func(_ int, s *sheet.Sheet) error { return r.stream(s.Path, s.Write) })
}

// classSheets reads only .asset files, since those are where a game's ScriptableObjects are.
func (r *run) classSheets() ([]*sheet.Sheet, error) {
	paths := slices.DeleteFunc(slices.Clone(r.assetPaths), func(path string) bool {
		return project.IsPrefab(path) || project.IsScene(path)
	})
	var classes sheet.Classes
	var done atomic.Int64
	err := parallel.Each(paths, func(_ int, path string) error {
		// A file that cannot be read has its diagnostic, and must not stop the others.
		if asset, _ := r.workspace.Project.Asset(path); asset != nil {
			classes.Add(asset)
		}
		r.progress("csv", int(done.Add(1)), len(paths))
		return r.ctx.Err()
	})
	return classes.Sheets(), err
}

// stream adds a file to the export without holding it in memory.
func (r *run) stream(path string, write func(io.Writer) error) error {
	file, err := r.folder.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

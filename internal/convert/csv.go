package convert

import (
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/output/sheet"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func startCSV(r *run) (writer, error) {
	var classes sheet.Classes
	return writer{
		visit: func(asset *project.Asset) error {
			classes.Add(asset)
			return nil
		},
		finish: func() error { return r.writeSheets(classes.Sheets()) },
	}, nil
}

func (r *run) writeSheets(sheets []*sheet.Sheet) error {
	for _, t := range r.result.Tables {
		if r.invalid[t.Name] {
			r.kept = append(r.kept, layout.TableSheet(t.Name))
		} else {
			sheets = append(sheets, sheet.OfTable(t))
		}
	}
	return parallel.Each(sheets, func(_ int, s *sheet.Sheet) error { return r.stream(s.Path, s.Write) })
}

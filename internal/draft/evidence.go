package draft

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
)

// evidence returns the comments for a column: the lines of C# that its values come from.
func (w *weaponTable) evidence(stat weapon.Stat, formulas map[*record]string) []string {
	const maxPerRecord, maxLines, width = 3, 6, 110
	var places []string
	var comments []string
	copied := false
	for _, r := range w.kept {
		v := r.Stats[stat]
		if v == nil {
			continue
		}
		copied = copied || v.Kind == trace.Number && v.Has(trace.Computed) && formulas[r] == v.Formula && isArithmetic(v.Formula) && stat != weapon.DPS
		for _, e := range v.Evidence[:min(len(v.Evidence), maxPerRecord)] {
			if !slices.Contains(places, e.Place()) && len(places) < maxLines {
				places, comments = append(places, e.Place()), append(comments, e.Place()+": "+wording.Shorten(w.sourceLine(e), width))
			}
		}
	}
	if copied {
		comments = append(comments, "Some of this is copied from the C#, which offers no call for it. Edit it when that changes.")
	}
	return comments
}

func isArithmetic(formula string) bool {
	return strings.Contains(formula, " ") && strings.ContainsAny(formula, "+-*/") || !strings.ContainsAny(formula, "(s")
}

func (s *survey) sourceLine(e *summary.Effect) string {
	lines := s.sources.Get(e.Func.Path, func() []string {
		data, _ := fs.ReadFile(s.project.Tree().FS, e.Func.Path)
		return strings.Split(string(textfile.Decode(data)), "\n")
	})
	if e.Line < 1 || e.Line > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[e.Line-1])
}

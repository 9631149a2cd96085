package render

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"math"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
)

//go:embed page.html
var pageTemplate string

// HTML returns a diff as one page that loads nothing, with before and after bars.
func HTML(r *diff.Report) ([]byte, error) { return layOut(r, Options{All: true}).html(nil) }

// HistoryHTML returns a history as one page that loads nothing, with a chart for each number that changed.
func HistoryHTML(h *history.History) ([]byte, error) { return layOutHistory(h).html(chartsOf(h)) }

func (p *page) html(charts []chart) ([]byte, error) {
	parsed, err := template.New("page").Parse(pageTemplate)
	var out bytes.Buffer
	if err == nil {
		err = parsed.Execute(&out, struct {
			*page
			Charts     []chart
			AcceptHint string
		}{p, charts, acceptHint})
	}
	if err != nil {
		return nil, fmt.Errorf("writing HTML: %w", err)
	}
	return out.Bytes(), nil
}

// bars are the lengths of a row's two bars, in percent of the longer.
type bars struct{ Old, New float64 }

// Bars returns nil for a row that does not compare two finite numbers.
func (r row) Bars() *bars {
	if r.change == nil || !isFinite(r.change.Old) || !isFinite(r.change.New) {
		return nil
	}
	before, after := math.Abs(r.change.Old.Float()), math.Abs(r.change.New.Float())
	longest := max(before, after, math.SmallestNonzeroFloat64)
	return &bars{tenths(before / longest * 100), tenths(after / longest * 100)}
}

// HasBars reports whether the group's table needs a column for bars.
func (g group) HasBars() bool {
	for _, r := range g.Rows {
		if r.Bars() != nil {
			return true
		}
	}
	return false
}

func isFinite(v *value.Value) bool {
	return v != nil && v.IsNumber() && !math.IsNaN(v.Rounded()) && !math.IsInf(v.Rounded(), 0)
}

func tenths(f float64) float64 { return math.Round(f*10) / 10 }

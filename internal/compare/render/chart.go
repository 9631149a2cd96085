package render

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
)

// The plot's edges within the viewBox that page.html gives a chart.
const (
	plotLeft, plotRight = 24.0, 316.0
	plotTop, plotBottom = 24.0, 124.0
	labelHeight         = 20.0
	// labelledPoints is the most points whose values fit side by side.
	labelledPoints = 6
)

// chart is one number along the commits, drawn as steps from a baseline of zero.
type chart struct {
	Title, From, To string
	Line            string // SVG path data
	Zero            float64
	Points          []point
}

type point struct {
	X, Y       float64
	Below      bool // the label goes under the point, clear of the step down to it
	Label, Tip string
}

func chartsOf(h *history.History) []chart {
	var charts []chart
	for i := range h.Columns {
		series := make([]*value.Value, len(h.Entries)) // nil where there is no number
		for j := range h.Entries {
			if values := h.Entries[j].Values; values != nil && isFinite(&values[i]) {
				series[j] = &values[i]
			}
		}
		known := slices.DeleteFunc(slices.Clone(series), func(v *value.Value) bool { return v == nil })
		varies := slices.ContainsFunc(known, func(v *value.Value) bool { return !diff.Same(*v, *known[0]) })
		if varies || len(h.Columns) == 1 && len(known) > 0 {
			c := plot(series, h.Entries)
			c.Title = spellField(&diff.Change{Field: h.Columns[i].Name, Unit: h.Columns[i].Unit})
			charts = append(charts, c)
		}
	}
	return charts
}

func plot(series []*value.Value, entries []history.Entry) chart {
	var low, high float64
	for _, v := range series {
		if v != nil {
			low, high = min(low, v.Rounded()), max(high, v.Rounded())
		}
	}
	if low == high {
		high = 1
	}
	height := func(f float64) float64 { return tenths(plotBottom - (f-low)/(high-low)*(plotBottom-plotTop)) }
	c := chart{From: entries[0].Date, To: entries[len(entries)-1].Date, Zero: height(0)}
	for i, v := range series {
		x := tenths(plotLeft + (plotRight-plotLeft)*float64(i)/float64(max(1, len(series)-1)))
		continues := i > 0 && series[i-1] != nil
		if continues {
			c.Line += fmt.Sprintf("H%v", x)
		}
		if v == nil {
			continue
		}
		p := point{X: x, Y: height(v.Rounded()), Tip: fmt.Sprintf("%s, %s %s: %s", spell(v), entries[i].Date, entries[i].Short(), entries[i].Subject)}
		if continues {
			c.Line += fmt.Sprintf("V%v", p.Y)
			p.Below = v.Rounded() < series[i-1].Rounded() && p.Y < plotBottom-labelHeight
		} else {
			c.Line += fmt.Sprintf("M%v %v", p.X, p.Y)
		}
		if len(series) <= labelledPoints || i == 0 || i == len(series)-1 {
			p.Label = fmt.Sprintf("%.4g", v.Rounded())
		}
		c.Points = append(c.Points, p)
	}
	return c
}

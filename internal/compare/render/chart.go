package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
)

// Measures within the viewBox that page.html gives a chart.
const (
	plotRight, chartRight    = 380.0, 400.0
	plotTop, plotBottom      = 22.0, 160.0
	letterWidth, labelHeight = 6.5, 12.0
)

// chart is one number over time, drawn as steps on a scale that includes zero.
type chart struct {
	Title         string
	Left          float64 // where the scale ends
	Line          string  // SVG path data
	Levels, Dates []tick
	Points        []point
	Labels        []label
}

type tick struct {
	At           float64
	Label, Align string
	Zero         bool
}

type point struct {
	X, Y        float64
	Tip, Commit string
	number      float64
}

type label struct {
	X, Y float64
	Text string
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
	var c chart
	height := c.scale(series)
	positions := c.timeAxis(entries)
	for i, v := range series {
		continues := i > 0 && series[i-1] != nil
		if continues {
			c.Line += fmt.Sprintf("H%v", positions[i])
		}
		if v == nil {
			continue
		}
		entry := &entries[i]
		p := point{
			X: positions[i], Y: height(v.Rounded()), number: v.Rounded(), Commit: entry.Short(),
			Tip: fmt.Sprintf("%s, %s %s: %s", spell(v), entry.Date, entry.Short(), entry.Subject),
		}
		if continues {
			c.Line += fmt.Sprintf("V%v", p.Y)
		} else {
			c.Line += fmt.Sprintf("M%v %v", p.X, p.Y)
		}
		c.Points = append(c.Points, p)
	}
	c.placeLabels()
	return c
}

// scale chooses round levels, and returns where a number lies between them.
func (c *chart) scale(series []*value.Value) func(float64) float64 {
	const steps = 4
	var low, high float64
	for _, v := range series {
		if v != nil {
			low, high = min(low, v.Rounded()), max(high, v.Rounded())
		}
	}
	step := roundStep(high/steps - low/steps)
	first, last := math.Floor(low/step), math.Ceil(high/step)
	last = max(last, first+1)
	height := func(f float64) float64 { return tenths(plotBottom - (f/step-first)/(last-first)*(plotBottom-plotTop)) }
	for level := first; level <= last; level++ {
		t := tick{At: tenths(plotBottom - (level-first)/(last-first)*(plotBottom-plotTop)), Label: spellBriefly(level * step), Zero: level == 0}
		c.Levels, c.Left = append(c.Levels, t), max(c.Left, float64(len(t.Label)+1)*letterWidth)
	}
	return height
}

// roundStep returns the least of 1, 2, 5, 10, 20 and their kin that is no less than f.
func roundStep(f float64) float64 {
	if f < 1e-300 {
		return 1
	}
	power := math.Pow(10, math.Floor(math.Log10(f)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= f {
			return factor * power
		}
	}
	return 10 * power
}

// timeAxis places each entry by its date. One that a rebase left older than the entry before it stands with that.
func (c *chart) timeAxis(entries []history.Entry) []float64 {
	const inset = 14
	left := c.Left + inset
	times := make([]int64, len(entries))
	for i := range entries {
		if times[i] = entries[i].Time.Unix(); i > 0 {
			times[i] = max(times[i], times[i-1])
		}
	}
	start, span := times[0], times[len(times)-1]-times[0]
	positions := make([]float64, len(times))
	for i, t := range times {
		share := float64(i) / float64(max(1, len(times)-1))
		if span > 0 {
			share = float64(t-start) / float64(span)
		}
		positions[i] = tenths(left + share*(plotRight-left))
	}
	format := time.DateOnly
	if span > 0 && span < int64((72*time.Hour).Seconds()) {
		format += " 15:04"
	}
	for i, align := range []string{"start", "middle", "end"} {
		date := time.Unix(start+span*int64(i)/2, 0).In(entries[0].Time.Location()).Format(format)
		if i == 0 || date != c.Dates[len(c.Dates)-1].Label {
			c.Dates = append(c.Dates, tick{At: tenths(left + float64(i)/2*(plotRight-left)), Label: date, Align: align})
		}
	}
	return positions
}

// placeLabels labels every point that has room above or below it, the latest first.
func (c *chart) placeLabels() {
	half := func(l label) float64 { return float64(len(l.Text))*letterWidth/2 + 1 }
	for i, p := range slices.Backward(c.Points) {
		heights := []float64{p.Y - 7, p.Y + 15}
		fell := i > 0 && p.number < c.Points[i-1].number
		if fell {
			slices.Reverse(heights) // clear of the step down to it
		}
		for _, y := range heights {
			l := label{Y: tenths(y), Text: spellBriefly(p.number)}
			if l.X = p.X; fell && y < p.Y {
				l.X -= half(l) + 2
			}
			l.X = tenths(min(max(l.X, c.Left+half(l)), chartRight-half(l)))
			if y <= plotBottom+labelHeight/2 && !slices.ContainsFunc(c.Labels, func(other label) bool {
				return math.Abs(other.X-l.X) < half(other)+half(l) && math.Abs(other.Y-l.Y) < labelHeight
			}) {
				c.Labels = append(c.Labels, l)
				break
			}
		}
	}
}

// spellBriefly rounds to four digits, but never inside the whole part.
func spellBriefly(f float64) string {
	switch size := math.Abs(f); {
	case size == 0:
		return "0"
	case size >= 1e12 || size < 1e-6:
		return strconv.FormatFloat(f, 'g', 4, 64)
	case size >= 1000:
		return strconv.FormatFloat(f, 'f', 0, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'g', 4, 64), 64) // strconv reads all that it writes
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

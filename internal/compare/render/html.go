package render

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed theme.js
	themeScript string
)

// HTML returns a diff as one page that loads nothing, with before and after bars.
func HTML(r *diff.Report) ([]byte, error) {
	all := Options{All: true}
	return layOut(r, all).withErrors(r, all).html(nil)
}

// HistoryHTML returns a history as one page that loads nothing, with a chart for each number that changed.
func HistoryHTML(h *history.History) ([]byte, error) { return layOutHistory(h).html(chartsOf(h)) }

func (p *page) html(charts []chart) ([]byte, error) {
	p.settleAnchors()
	script := strings.ReplaceAll(themeScript, "\r\n", "\n") // as a browser hashes it
	digest := sha256.Sum256([]byte(script))
	parsed, err := template.New("page").Parse(pageTemplate)
	var out bytes.Buffer
	if err == nil {
		err = parsed.Execute(&out, struct {
			*page
			Charts                 []chart
			AcceptHint, ScriptHash string
			Style                  template.CSS
			Script                 template.JS
		}{p, charts, acceptHint, base64.StdEncoding.EncodeToString(digest[:]), template.CSS(pageStyle), template.JS(script)}) //nolint:gosec // both are our own files
	}
	if err != nil {
		return nil, fmt.Errorf("writing HTML: %w", err)
	}
	return out.Bytes(), nil
}

// settleAnchors turns names into ids that are unique on the page. They hold no
// position, so a link to a row outlives other rows coming and going.
func (p *page) settleAnchors() {
	uses := map[string]int{"theme": 1}
	settle := func(name string) string {
		id := strings.Join(strings.FieldsFunc(name, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }), "-")
		if uses[id]++; uses[id] > 1 || id == "" {
			id += "." + strconv.Itoa(uses[id])
		}
		return id
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		if g.Anchor != "" {
			g.Anchor = settle(g.Anchor)
		}
		for j := range g.Rows {
			g.Rows[j].Anchor = settle(g.Rows[j].Anchor)
		}
	}
	for _, l := range p.Lists {
		for i := range l.Items {
			l.Items[i].Anchor = settle(cmp.Or(l.Items[i].Place, l.Title))
		}
	}
}

// bar is a span in percent of the cell's width.
type bar struct{ X, Width float64 }

// bars are a row's two numbers, drawn from zero: to the right if positive, else to the left.
type bars struct {
	Old, New bar
	Zero     float64
}

// Bars returns nil for a row that does not compare two finite numbers.
func (r row) Bars() *bars {
	if r.change == nil || !isFinite(r.change.Old) || !isFinite(r.change.New) {
		return nil
	}
	before, after := r.change.Old.Float(), r.change.New.Float()
	longest := max(math.Abs(before), math.Abs(after), math.SmallestNonzeroFloat64)
	zero := 0.0
	if before < 0 || after < 0 {
		zero = 50
	}
	from := func(f float64) bar {
		width := tenths(math.Abs(f) / longest * (100 - zero))
		if f < 0 {
			return bar{tenths(zero - width), width}
		}
		return bar{zero, width}
	}
	return &bars{from(before), from(after), zero}
}

// HasBars reports whether the group's table needs a column for bars.
func (g group) HasBars() bool {
	return slices.ContainsFunc(g.Rows, func(r row) bool { return r.Bars() != nil })
}

func isFinite(v *value.Value) bool {
	return v != nil && v.IsNumber() && !math.IsNaN(v.Rounded()) && !math.IsInf(v.Rounded(), 0)
}

func tenths(f float64) float64 { return math.Round(f*10) / 10 }

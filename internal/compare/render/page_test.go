package render

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
	"github.com/unity2data/unity2data/internal/compute/table"
)

func TestTheGatePassesOnlyIfNothingIsAmiss(t *testing.T) {
	open, accepted := []diff.Unmeasured{{}}, []diff.Unmeasured{{Verdict: diff.Verdict{Accepted: "why"}}}
	for want, r := range map[string]*diff.Report{
		"":                           {},
		"The gate passes.":           {Gated: true, Code: accepted},
		"The run fails, on 1 error.": {Gated: true, Diagnostics: diag.List{{Severity: diag.Error}}},
		"Edits to 1 file of game data were not measured.":                                      {Uncovered: open},
		"The tables pass, but edits to 1 C# member and 1 file of game data were not measured.": {Gated: true, Code: open, Uncovered: open},
	} {
		if got, tone := verdict(r); got != want || (tone == passTone) != (want == "The gate passes.") {
			t.Errorf("got %q in tone %s, want %q", got, tone, want)
		}
	}
}

func TestBarsGoFromZero(t *testing.T) {
	for _, c := range []struct {
		before, after float64
		want          bars
	}{
		{12, 6, bars{bar{0, 100}, bar{0, 50}, 0}},
		{12, -12, bars{bar{50, 50}, bar{0, 50}, 50}},
		{-6, -12, bars{bar{25, 25}, bar{0, 50}, 50}},
		{0, 0, bars{}},
	} {
		if got := (row{change: &diff.Change{Old: new(value.OfFloat(c.before)), New: new(value.OfFloat(c.after))}}).Bars(); *got != c.want {
			t.Errorf("%v to %v: got %+v", c.before, c.after, *got)
		}
	}
}

func TestRowsHaveAddressesOfTheirOwn(t *testing.T) {
	page, err := HTML(oneEdit("A.prefab", "Big gun", "Big-gun", "弓"))
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, match := range regexp.MustCompile(`<tbody id="(.*?)"`).FindAllStringSubmatch(string(page), -1) {
		ids = append(ids, match[1])
	}
	if want := []string{"t-Big-gun-stat", "t-Big-gun-stat.2", "t-弓-stat"}; !slices.Equal(ids, want) {
		t.Errorf("got %q, want %q", ids, want)
	}
}

// overTime returns a history of one number, given as pairs of a day and a value.
func overTime(points ...[2]float64) *history.History {
	h := &history.History{Table: "guns", Record: "Gun", Columns: []table.Column{{Name: "price"}}}
	for i, p := range points {
		at := time.Date(2024, 1, 1+int(p[0]), 12, 0, 0, 0, time.UTC)
		commit := history.Commit{ID: strings.Repeat(string(rune('a'+i)), 40), Time: at, Date: at.Format(time.DateOnly)}
		h.Entries = append(h.Entries, history.Entry{Commit: commit, Kind: diff.Added, Values: []value.Value{value.OfDouble(p[1])}})
	}
	return h
}

func TestAChartIsSpacedByDateAndHasAScale(t *testing.T) {
	c := chartsOf(overTime([2]float64{0, 12500}, [2]float64{10, -3000}, [2]float64{100, 0.33333}))[0]
	if share := (c.Points[1].X - c.Points[0].X) / (c.Points[2].X - c.Points[0].X); math.Abs(share-0.1) > 0.01 {
		t.Errorf("day 10 of 100 is at %v", share)
	}
	var texts []string
	for _, tick := range slices.Concat(c.Levels, c.Dates) {
		texts = append(texts, tick.Label)
	}
	for _, l := range c.Labels {
		texts = append(texts, l.Text)
	}
	if got, want := strings.Join(texts, " "), "-5000 0 5000 10000 15000 2024-01-01 2024-02-20 2024-04-10 0.3333 -3000 12500"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestManyPointsKeepTheirLabels(t *testing.T) {
	var points [][2]float64
	for i := range 12 {
		points = append(points, [2]float64{float64(i), float64(10 + i)})
	}
	if got := len(chartsOf(overTime(points...))[0].Labels); got != len(points) {
		t.Errorf("%d are labelled", got)
	}
}

func TestExtremeNumbersStayOnTheChart(t *testing.T) {
	for _, pair := range [][2]float64{{0, 0}, {1e-320, 0}, {-1e308, 1e308}, {1e-9, 2e-9}} {
		for _, p := range chartsOf(overTime([2]float64{0, pair[0]}, [2]float64{0, pair[1]}))[0].Points {
			if !(p.Y >= plotTop && p.Y <= plotBottom && p.X <= plotRight) {
				t.Errorf("%v: a point is at %v, %v", pair, p.X, p.Y)
			}
		}
	}
}

func TestPatchNotes(t *testing.T) {
	guns := func(damages ...float64) []*table.Table {
		guns := &table.Table{Name: "guns", Columns: []table.Column{{Name: "class"}, {Name: "damage"}}}
		for i, damage := range damages {
			name, class := string(rune('A'+i)), []string{"Shotgun", "Rifle"}[min(i/2, 1)]
			guns.Records = append(guns.Records, table.Record{ID: name, Name: name, Cells: []table.Cell{{Value: value.OfString(class)}, {Value: value.OfFloat(damage)}}})
		}
		return []*table.Table{guns}
	}
	before, after := guns(10, 20, 10, 10, 10), guns(3, 6, 11, 12, 9, 1)
	r := diff.Tables(before, after, nil)
	if err := r.GroupBy("class", before, after); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, item := range trendItems(r.Trends) {
		got = append(got, item.Text)
	}
	want := []string{"Rifle: damage +10% to +20% on 2 guns", "Rifle: damage -10% on E", "Rifle: F added", "Shotgun: damage -70% on 2 guns"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

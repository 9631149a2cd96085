package render

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compare/diff"
	b "github.com/unity2data/unity2data/internal/test/browsertest"
)

func TestPagesInBrowsers(t *testing.T) {
	var records []string
	var points [][2]float64
	for i := range 40 {
		records = append(records, strings.Repeat("LongName", 6)+string(rune('A'+i%26))+strings.Repeat("x", i/26))
		points = append(points, [2]float64{float64(i * i), float64(12500 - 400*i)})
	}
	report := oneEdit("Assets/"+strings.Repeat("Folder/", 12)+"Gun.prefab", records...)
	report.Judge(diff.Gates{MaxChange: new(15.0)})
	diffPage, err := HTML(report)
	if err != nil {
		t.Fatal(err)
	}
	historyPage, err := HistoryHTML(overTime(points[:9]...))
	if err != nil {
		t.Fatal(err)
	}
	const (
		fits       = `document.documentElement.scrollWidth <= innerWidth`
		background = `getComputedStyle(document.body).color`
		onScreen   = `((box) => box.width > 0 && box.top >= -1 && box.top < innerHeight && box.right <= innerWidth)`
	)
	b.Each(t, func(_ *testing.T, p *b.Page) {
		p.Open(string(diffPage))
		p.Want(fits, `true`)
		p.Screenshot("diff")
		p.Click(`[...document.querySelectorAll("tbody a")].at(-1)`)
		before := p.Eval(background)
		p.Click(`document.querySelector("#theme")`)
		p.Want(background+" === "+before, `false`)
		p.Reopen()
		p.Want(background+" === "+before, `false`)
		p.Want(`["change", "gate"].map((title) => document.querySelector(":target [data-heading=" + title + "]"))
			.map((cell) => [cell.textContent.slice(0, 4), `+onScreen+`(cell.getBoundingClientRect())])`, `[["+100",true],["FAIL",true]]`)

		p.Open(string(historyPage))
		p.Want(fits, `true`)
		p.Screenshot("history")
		p.Want(`[...document.querySelectorAll("svg text")].every((text) => `+onScreen+`(text.getBoundingClientRect()))`, `true`)
		p.Click(`[...document.querySelectorAll("circle")].at(-1)`)
		p.Want(`document.querySelector(":target")?.id.slice(0, 3)`, `"iii"`)
	})
}

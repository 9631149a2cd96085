package sheet

import (
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// The widths of columns, in characters.
const (
	widestColumn = 50
	buttonWidth  = 4 // of a filter
	rowsMeasured = 200
)

// grid is a sheet as it is written: a row of titles, and the rows below it.
type grid struct {
	tab      *tab
	titles   []string
	rows     int
	row      func(n int) []datum
	filtered bool
}

// cellName counts from 0, and the rows from below the titles.
func cellName(column, row int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, row+2) // the limits keep both in range
	return name
}

func (x *xlsx) writeGrid(g grid) error {
	// A streamed sheet takes its links and filter only beforehand.
	if err := x.addLinks(g); err != nil {
		return err
	}
	if g.filtered {
		if err := x.file.AutoFilter(g.tab.name, "A1:"+cellName(len(g.titles)-1, g.rows-1), nil); err != nil {
			return err
		}
	}
	stream, err := x.file.NewStreamWriter(g.tab.name)
	if err != nil {
		return err
	}
	errs := []error{stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"})}
	cells := make([]any, len(g.titles))
	widths := g.widths()
	for from, to := 0, 1; from < len(widths); to++ { // a call for each run, since every call goes through those before it
		if to == len(widths) || widths[to] != widths[from] {
			errs, from = append(errs, stream.SetColWidth(from+1, to, float64(widths[from]))), to
		}
	}
	for i, title := range g.titles {
		cells[i] = excelize.Cell{StyleID: x.header, Value: fitCell(title)}
	}
	if err := errors.Join(append(errs, stream.SetRow("A1", cells))...); err != nil {
		return err
	}
	links, clipped := 0, 0
	for n := range g.rows {
		for i, d := range g.row(n) {
			isLink := x.reaches(d.to) && links < x.links
			if isLink {
				links++
			}
			if d.value.Kind() == value.String && fitCell(d.value.Text()) != d.value.Text() {
				clipped++
			}
			cells[i] = x.cell(d.value, isLink)
		}
		if err := stream.SetRow(cellName(0, n), cells); err != nil {
			return err
		}
	}
	if clipped > 0 {
		x.cutf("%s has %s cut at Excel's 32,767 characters", g.tab.path, wording.Count(clipped, "cell"))
	}
	return stream.Flush()
}

func (x *xlsx) reaches(to address) bool { return to.tab != nil && to.line < x.rows-1 }

func (x *xlsx) addLinks(g grid) error {
	links := 0
	for n := range g.rows {
		for i, d := range g.row(n) {
			if !x.reaches(d.to) {
				continue
			}
			if links++; links > x.links {
				x.cutf("only the first %d links of %s can be clicked", x.links, g.tab.path)
				return nil
			}
			if err := x.file.SetCellHyperLink(g.tab.name, cellName(i, n), fmt.Sprintf("'%s'!%s", d.to.tab.name, cellName(0, d.to.line)), "Location"); err != nil {
				return err
			}
		}
	}
	return nil
}

// cell returns what excelize writes for a plain value. A string is stored as one, so nothing ever reads it as a formula.
func (x *xlsx) cell(v value.Value, isLink bool) any {
	var cell excelize.Cell
	switch v.Kind() {
	case value.None:
		return nil
	case value.Unknown:
		return excelize.Cell{StyleID: x.unknown, Formula: "NA()"}
	case value.Bool:
		cell.Value = v.Bool()
	case value.String:
		if v.Text() == "" {
			return nil
		}
		cell.Value = fitCell(strings.ToValidUTF8(v.Text(), "\uFFFD"))
	case value.Int:
		cell.Value = v.Int()
	default:
		cell.Value = v.Rounded()
	}
	if isLink {
		cell.StyleID = x.link
	}
	return cell
}

func (g grid) widths() []int {
	const measuredColumns = 500
	widths := make([]int, min(len(g.titles), measuredColumns))
	for i := range widths {
		widths[i] = min(wording.Width(g.titles[i])+buttonWidth, widestColumn)
	}
	for n := range min(g.rows, rowsMeasured) {
		for i, d := range g.row(n)[:len(widths)] {
			widths[i] = max(widths[i], min(wording.Width(describe.Value(d.value))+2, widestColumn))
		}
	}
	return widths
}

package datafile

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

// CSV reads a table as a list of structs, whose members the header row names.
// decimal is the mark before a fraction, '.' or ','; with 0 the file must show it.
func CSV(file string, data []byte, decimal byte) (value.Value, *Error) {
	text := withLineFeeds(bytes.TrimRight(textfile.Decode(data), "\x1a"))
	if bytes.HasPrefix(text, []byte("PK\x03\x04")) || bytes.IndexByte(text, 0) >= 0 {
		return value.Value{}, errorf(0, "it is not text; if it is a workbook, save it as CSV")
	}
	rows, separator, problem := readRows(string(text))
	if problem != nil {
		return value.Value{}, problem
	}
	if rows = fromHeader(rows); len(rows) == 0 {
		return value.Value{}, errorf(0, "it has no header row")
	}
	header := rows[0]
	rows = slices.DeleteFunc(rows[1:], func(r row) bool { return r.filled() == 0 || r.isComment() || slices.Equal(r.cells, header.cells) })
	columns, problem := columnsOf(header, rows)
	if problem != nil {
		return value.Value{}, problem
	}
	if len(rows)*len(columns) > maxValues {
		return value.Value{}, errTooManyValues()
	}
	settleMarks(columns, rows, separator, decimal)
	items := make([]value.Member, len(rows))
	for i, r := range rows {
		members := make([]value.Member, len(columns))
		for k, c := range columns {
			members[k] = value.Member{Name: c.name, Value: c.cell(file, r).At(&file, r.line, value.Stored)}
		}
		items[i].Value = value.OfStruct(members).At(&file, r.line, value.Stored)
	}
	if endsInTotal(items) {
		items = items[:len(items)-1]
	}
	return value.OfItems(items).At(&file, header.line, value.Stored), nil
}

// endsInTotal reports whether the last row is called a total, and a number in it is its column's sum.
func endsInTotal(rows []value.Member) bool {
	if len(rows) < 3 {
		return false
	}
	last := rows[len(rows)-1].Value.Members()
	if !slices.Contains([]string{"total", "totals", "grand total", "sum"}, strings.ToLower(strings.TrimSuffix(last[0].Value.Text(), ":"))) {
		return false
	}
	for i, total := range last {
		sum := 0.0
		for _, r := range rows[:len(rows)-1] {
			if cell := r.Value.Members()[i].Value; cell.IsNumber() {
				sum += cell.Float()
			}
		}
		if total.Value.IsNumber() && math.Abs(sum-total.Value.Float()) <= 1e-6*math.Abs(sum) {
			return true
		}
	}
	return false
}

// fromHeader drops what stands above the header: a lone cell, or a narrower row with a gap below it.
func fromHeader(rows []row) []row {
	const mostTitleRows = 50
	top := rows[:min(len(rows), mostTitleRows)]
	for i, r := range top {
		gap := slices.IndexFunc(top[i:], func(below row) bool { return below.filled() == 0 })
		isWider := func(below row) bool { return below.filled() > r.filled() && !below.hasNumber() }
		switch {
		case r.filled() == 0, r.isComment() && r.filled() < mostFilled(top[i:]):
		case r.filled() == 1 && slices.ContainsFunc(top[i:], isWider):
		case gap > 0 && mostFilled(top[i:i+gap]) < mostFilled(top[i+gap:]) && slices.ContainsFunc(top[i+gap:], isWider):
		default:
			return rows[i:]
		}
	}
	return rows[len(top):]
}

func mostFilled(rows []row) (most int) {
	for _, r := range rows {
		most = max(most, r.filled())
	}
	return most
}

type column struct {
	name    string
	index   int
	decimal byte // 0 if nothing shows it
}

// columnsOf leaves out a column with neither name nor values. One with no name of its own goes by its position.
func columnsOf(header row, rows []row) ([]column, *Error) {
	if !slices.ContainsFunc(header.cells, func(cell string) bool { return cell != "" && !looksNumeric(cell) }) {
		return nil, errorf(header.line, "its first row holds only numbers; add a row of column names above it")
	}
	used := make([]bool, len(header.cells))
	for _, r := range rows {
		for i, cell := range r.cells {
			switch {
			case cell == "":
			case i >= len(used):
				return nil, errorf(r.line, "a row has %d cells, and the header only %d; put a cell that holds the separator in quotes", i+1, len(used))
			default:
				used[i] = true
			}
		}
	}
	var columns []column
	named := map[string]bool{"": true}
	for i, name := range header.cells {
		if name = strings.Join(strings.Fields(name), " "); name == "" && !used[i] {
			continue
		}
		if named[name] {
			name = cmp.Or(name, "column") + " " + strconv.Itoa(i+1)
		}
		named[name], columns = true, append(columns, column{name: name, index: i})
	}
	return columns, nil
}

// settleMarks takes each column's decimal mark from its own numbers, and else from the
// file's. Commas between cells suggest a point; with semicolons nothing is assumed.
func settleMarks(columns []column, rows []row, separator, stated byte) {
	shown := make([]marks, len(columns))
	var inFile marks
	for i, c := range columns {
		for _, r := range rows {
			shown[i].note(r.cell(c.index))
		}
		inFile.point, inFile.comma = inFile.point || shown[i].point, inFile.comma || shown[i].comma
	}
	for i := range columns {
		own := shown[i]
		if own == (marks{}) {
			own = inFile
		}
		if columns[i].decimal = cmp.Or(stated, own.only()); own == (marks{}) && stated == 0 && separator != ';' {
			columns[i].decimal = likelyPoint
		}
	}
}

func (c column) cell(file string, r row) value.Value {
	text := r.cell(c.index)
	switch {
	case text == "":
		return value.Value{}
	case strings.EqualFold(text, "true"), strings.EqualFold(text, "false"):
		return value.OfBool(len(text) == len("true"))
	case slices.Contains([]string{"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}, text):
		return value.OfUnknown(value.TypeMismatch, c.name, file+" has a spreadsheet's error "+text+" under "+c.name)
	case len(text) > 2 && strings.HasPrefix(text, `="`) && strings.HasSuffix(text, `"`): // how Excel is made to keep text
		return value.OfString(text[2 : len(text)-1])
	}
	number, isAmbiguous := numberOf(text, c.decimal)
	if isAmbiguous {
		return value.OfUnknown(value.ConflictingValues, c.name, file+" has "+text+" under "+c.name+
			`, which may or may not be a whole number; give csv the decimal mark, "." or ","`)
	}
	return number
}

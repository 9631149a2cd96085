// Package sheet writes tables and ScriptableObjects as CSV, or as a workbook, that a
// spreadsheet opens without running or altering any of it.
package sheet

import (
	"io"
	"strconv"
	"strings"
)

// maxColumns is Excel's limit.
const maxColumns = 16384

const (
	byteOrderMark = "\uFEFF" // without it Excel reads a legacy code page
	lineEnd       = "\r\n"
	// reasonsColumn comes last, and says why each unknown cell of a row is unknown.
	reasonsColumn = "unresolved"
)

// Sheet is one CSV file. Its columns are the union of those of its rows.
type Sheet struct {
	Path string // in the export

	heading row // gives the columns that exist even with no rows
	rows    []row
}

// Write writes the sheet.
func (s *Sheet) Write(w io.Writer) error {
	root := &column{}
	root.place(s.heading.headers)
	places := map[headers][]*column{}
	for _, r := range s.rows {
		if places[r.headers] == nil {
			places[r.headers] = root.place(r.headers)
		}
	}
	titles := root.number(nil)
	titles = titles[:min(len(titles), maxColumns-1)]

	line := []byte(byteOrderMark)
	for _, title := range titles {
		line = append(appendText(line, title), ',')
	}
	if _, err := w.Write(append(line, reasonsColumn+lineEnd...)); err != nil {
		return err
	}
	cells := make([]string, len(titles))
	for i := range s.rows {
		line = s.rows[i].appendLine(line[:0], places[s.rows[i].headers], cells)
		if _, err := w.Write(line); err != nil {
			return err
		}
	}
	return nil
}

// appendLine puts r's cells under the given columns. It uses cells, which has
// the sheet's width, as scratch space.
func (r *row) appendLine(line []byte, columns []*column, cells []string) []byte {
	clear(cells)
	start, dropped := int32(0), 0
	for i, end := range r.ends {
		if at := columns[i].position; at < len(cells) {
			cells[at] = r.cells[start:end]
		} else {
			dropped++
		}
		start = end
	}
	for _, cell := range cells {
		line = append(append(line, cell...), ',')
	}
	reasons := r.reasons
	if dropped > 0 {
		reasons = strings.TrimSuffix(strconv.Itoa(dropped)+" values are past the last column that Excel allows"+reasonSeparator+reasons, reasonSeparator)
	}
	return append(appendText(line, reasons), lineEnd...)
}

// column is a node in the tree of field paths. The tree keeps the columns of
// one field side by side, whichever rows bring them.
type column struct {
	title    string // empty for a node that is only a prefix
	position int
	children []*column
	byName   map[string]*column
}

// place returns the column for each of a row's headers, adding those that are new.
func (c *column) place(h headers) []*column {
	var columns []*column
	taken := map[string]int{reasonsColumn: 1}
	for title := range h.all() {
		// A field may be called name or id, like the columns that identify a row.
		for base := title; taken[title] > 0; title = base + " (" + strconv.Itoa(taken[base]) + ")" {
			taken[base]++
		}
		taken[title] = 1
		columns = append(columns, c.leaf(title))
	}
	return columns
}

func (c *column) leaf(title string) *column {
	for rest := title; rest != ""; {
		end := strings.IndexAny(rest[1:], ".[") + 1
		if end == 0 {
			end = len(rest)
		}
		c, rest = c.child(rest[:end]), rest[end:]
	}
	c.title = title
	return c
}

func (c *column) child(name string) *column {
	child := c.byName[name]
	if child == nil {
		if c.byName == nil {
			c.byName = map[string]*column{}
		}
		child = &column{}
		c.byName[name], c.children = child, append(c.children, child)
	}
	return child
}

// number gives each column its position, and appends the titles in that order.
func (c *column) number(titles []string) []string {
	if c.title != "" {
		c.position, titles = len(titles), append(titles, c.title)
	}
	for _, child := range c.children {
		titles = child.number(titles)
	}
	return titles
}

package datafile

import (
	"slices"
	"strings"
	"unicode"
)

// row is a line of cells, without the space around them.
type row struct {
	line  int
	cells []string
}

func (r row) cell(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func (r row) filled() (count int) {
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

func (r row) hasNumber() bool { return slices.ContainsFunc(r.cells, looksNumeric) }

// isComment leaves alone a row that merely starts with a colour or "#1".
func (r row) isComment() bool {
	return strings.HasPrefix(r.cell(0), "# ") || strings.HasPrefix(r.cell(0), "//") || strings.HasPrefix(r.cell(0), "```")
}

// readRows splits by the separator that a first line such as "sep=;" states, or
// else by the one that gives the most rows one width.
func readRows(text string) (rows []row, separator byte, problem *Error) {
	first, rest, _ := strings.Cut(text, "\n")
	if stated, ok := strings.CutPrefix(strings.Trim(first, `"`), "sep="); ok && stated != "" {
		rows, problem = split("\n"+rest, stated[0])
		return rows, stated[0], problem
	}
	const sampleBytes = 64 << 10
	separator, best := ',', 0
	for _, candidate := range []byte{'\t', ';', ',', '|'} {
		sample, _ := split(text[:min(len(text), sampleBytes)], candidate) // what comes before a fault still counts
		if score := evenRows(fromHeader(sample)); score > best {
			separator, best = candidate, score
		}
	}
	rows, problem = split(text, separator)
	return rows, separator, problem
}

// evenRows scores a way to split: first by the rows that are as wide as the header, which must have several cells.
func evenRows(rows []row) (score int) {
	if len(rows) == 0 || len(rows[0].cells) < 2 {
		return 0
	}
	for _, r := range rows {
		if len(r.cells) == len(rows[0].cells) {
			score++
		}
	}
	return score
}

// split is written out because encoding/csv drops blank lines, which set a title apart, and
// either refuses the quote in `12" barrel` or lets an unclosed one swallow the rest of the file.
func split(text string, separator byte) ([]row, *Error) {
	var rows []row
	isSpace := func(c rune) bool {
		return c != '\n' && c != rune(separator) && (unicode.IsSpace(c) || c == '\ufeff' || c == '\u200b')
	}
	ends, line, cells := string([]byte{'\n', separator}), 1, 0
	for r := (row{line: line}); text != "" || r.cells != nil; {
		if cells++; cells > 2*maxValues {
			return rows, errTooManyValues()
		}
		var cell string
		if text = strings.TrimLeftFunc(text, isSpace); strings.HasPrefix(text, `"`) {
			end := closingQuote(text)
			if end < 0 {
				return rows, errorf(line, "a quote is never closed")
			}
			cell, line, text = strings.ReplaceAll(text[1:end], `""`, `"`), line+strings.Count(text[:end], "\n"), text[end+1:]
		}
		end := strings.IndexAny(text, ends)
		if end < 0 {
			end = len(text)
		}
		r.cells = append(r.cells, strings.TrimFunc(cell+text[:end], isSpace))
		if end == len(text) || text[end] == '\n' {
			line++
			rows, r = append(rows, r), row{line: line}
		}
		text = text[min(end+1, len(text)):]
	}
	return rows, nil
}

// closingQuote returns the offset of the quote that ends the cell which text starts with, or -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if i+1 == len(text) || text[i+1] != '"' {
				return i
			}
			i++
		}
	}
	return -1
}

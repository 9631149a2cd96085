// Package diag defines diagnostics: what went wrong, where, and under which
// stable code.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Severity says whether a diagnostic fails a run.
type Severity string

// The severities.
const (
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Diagnostic is one finding. It is comparable, and usable as an error.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	Code     Code     `json:"code"`
	File     string   `json:"file"`
	Line     int      `json:"line"` // 0 for the file as a whole
	Column   int      `json:"column,omitempty"`
	Message  string   `json:"message"`
}

// Warnf returns a warning.
func Warnf(code Code, file string, line int, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Warning, Code: code, File: file, Line: line, Message: fmt.Sprintf(format, args...)}
}

// Errorf returns an error.
func Errorf(code Code, file string, line int, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, Code: code, File: file, Line: line, Message: fmt.Sprintf(format, args...)}
}

// Position returns "file:line:column", without the parts that are not known.
func (d Diagnostic) Position() string {
	if d.Line > 0 && d.Column > 0 {
		return Position(d.File, d.Line) + ":" + strconv.Itoa(d.Column)
	}
	return Position(d.File, d.Line)
}

// Position returns "file:line", or the file alone where the line is not known.
func Position(file string, line int) string {
	if line <= 0 {
		return file
	}
	return file + ":" + strconv.Itoa(line)
}

// Error returns "file:line: message [code]".
func (d Diagnostic) Error() string {
	text := d.Message + " [" + string(d.Code) + "]"
	if d.File == "" {
		return text
	}
	return d.Position() + ": " + text
}

// List is several diagnostics, usable as one error.
type List []Diagnostic

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Sorted returns the list by file and position, without repeats.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Severity, b.Severity))
	})
	return slices.Compact(sorted)
}

// Count returns how many diagnostics have the given severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, d := range l {
		if d.Severity == severity {
			n++
		}
	}
	return n
}

// Collector gathers diagnostics from any number of goroutines. Its zero value is ready.
type Collector struct {
	mu   sync.Mutex
	seen map[Diagnostic]struct{}
}

// Add records diagnostics, each once.
func (c *Collector) Add(found ...Diagnostic) {
	if len(found) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.seen == nil {
		c.seen = map[Diagnostic]struct{}{}
	}
	for _, d := range found {
		c.seen[d] = struct{}{}
	}
}

// List returns what was gathered, sorted.
func (c *Collector) List() List {
	c.mu.Lock()
	defer c.mu.Unlock()
	list := make(List, 0, len(c.seen))
	for d := range c.seen {
		list = append(list, d)
	}
	return list.Sorted()
}

package recipe

import (
	"fmt"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/diag"
)

type node = yaml.Node

// listing is a recipe's text, kept to turn places in scalars into places in the file.
type listing struct {
	file  string
	lines [][]rune
}

// position counts lines and characters from 1.
type position struct{ line, column int }

func newListing(file, text string) *listing {
	s := &listing{file: file}
	for line := range strings.SplitSeq(text, "\n") {
		s.lines = append(s.lines, []rune(line))
	}
	return s
}

func withUnixLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

func start(n *node) position { return position{n.Line, n.Column} }

func (s *listing) diagnostic(severity diag.Severity, code diag.Code, at position, format string, args ...any) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: severity, Code: code, File: s.file, Line: at.line, Column: at.column, Message: fmt.Sprintf(format, args...),
	}
}

// rest returns the text from at to the end of its line.
func (s *listing) rest(at position) []rune {
	if at.line < 1 || at.line > len(s.lines) || at.column < 1 || at.column > len(s.lines[at.line-1]) {
		return nil
	}
	return s.lines[at.line-1][at.column-1:]
}

// locate returns where character offset of text, the content of n, is in the
// file. YAML folds lines and drops quotes and escapes, but keeps the visible
// characters in order, so it is enough to pass those one by one.
func (s *listing) locate(n *node, text string, offset int) position {
	at := s.contentStart(n)
	for i, c := range []rune(text) {
		if unicode.IsSpace(c) {
			continue
		}
		found, ok := s.next(c, at)
		if !ok {
			return start(n) // c was written as an escape
		}
		if i >= offset {
			return found
		}
		at = position{found.line, found.column + 1}
	}
	return at
}

func (s *listing) contentStart(n *node) position {
	at := start(n)
	switch {
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return position{n.Line + 1, 1}
	case n.Anchor != "":
		at.column += len("&" + n.Anchor)
	}
	return at
}

func (s *listing) next(c rune, from position) (position, bool) {
	for ; from.line <= len(s.lines); from = (position{from.line + 1, 1}) {
		for i, have := range s.rest(from) {
			if have == c {
				return position{from.line, from.column + i}, true
			}
		}
	}
	return from, false
}

// cutComment returns what YAML took for a comment at the end of an unquoted
// scalar, and where it starts.
func (s *listing) cutComment(n *node) (string, position) {
	if n.Kind != yaml.ScalarNode || n.Style != 0 {
		return "", position{}
	}
	end := s.locate(n, n.Value, len(n.Value))
	after := string(s.rest(end))
	comment := strings.TrimLeft(after, " \t")
	if !strings.HasPrefix(comment, "#") {
		return "", position{}
	}
	return comment, position{end.line, end.column + len(after) - len(comment)}
}

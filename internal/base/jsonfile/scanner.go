package jsonfile

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// SyntaxError says where a text stops being JSON.
type SyntaxError struct {
	Line    int
	Message string
}

func (e *SyntaxError) Error() string { return e.Message }

// Scanner walks a valid document. encoding/json judges the syntax and bounds the
// depth, but it tells of neither lines, the order of keys nor repeated ones.
// A copy of a Scanner goes on from the same place.
type Scanner struct {
	text   string
	offset int
	line   int
}

// Scan starts on a file in any encoding that textfile reads.
func Scan(data []byte) (Scanner, *SyntaxError) {
	data = textfile.Decode(data)
	s := Scanner{text: string(data), line: 1}
	if json.Valid(data) {
		return s, nil
	}
	err := json.Unmarshal(data, new(json.RawMessage))
	problem := &SyntaxError{Message: err.Error()}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		problem.Line = 1 + strings.Count(s.text[:max(syntax.Offset-1, 0)], "\n")
	}
	return s, problem
}

// Text returns the whole file as UTF-8, even if Scan refused it.
func (s *Scanner) Text() string { return s.text }

// Line returns the line that the scanner has reached.
func (s *Scanner) Line() int { return s.line }

// Peek skips space and separators, and returns the first byte of what follows.
func (s *Scanner) Peek() byte {
	for ; ; s.offset++ {
		switch c := s.text[s.offset]; c {
		case '\n':
			s.line++
		case ' ', '\t', '\r', ',', ':':
		default:
			return c
		}
	}
}

// Open enters the object or list that Peek found.
func (s *Scanner) Open() { s.offset++ }

// More reports whether the open object or list goes on, and otherwise leaves it.
func (s *Scanner) More() bool {
	if c := s.Peek(); c != '}' && c != ']' {
		return true
	}
	s.offset++
	return false
}

// Word reads the number, true, false or null that Peek found.
func (s *Scanner) Word() string {
	start := s.offset
	for s.offset < len(s.text) && s.text[s.offset] > ' ' && s.text[s.offset] != ',' && s.text[s.offset]|0x20 != '}' {
		s.offset++ // ']' and '}' differ only in that bit
	}
	return s.text[start:s.offset]
}

// Quoted reads the string or key that Peek or More found.
func (s *Scanner) Quoted() string {
	start, escaped := s.offset, false
	for s.offset++; s.text[s.offset] != '"'; s.offset++ {
		if s.text[s.offset] == '\\' {
			escaped = true
			s.offset++
		}
	}
	s.offset++
	if !escaped {
		return s.text[start+1 : s.offset-1]
	}
	var text string
	_ = json.Unmarshal([]byte(s.text[start:s.offset]), &text) // the syntax was checked
	return text
}

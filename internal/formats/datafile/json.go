// Package datafile reads the JSON and CSV files in which games keep data, as people
// and spreadsheets save them. Every value has the line that it is on.
package datafile

import (
	"bytes"
	"fmt"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

const maxValues = 2_000_000

// Error says why a file cannot be read.
type Error struct {
	Line    int // 0 for the file as a whole
	Message string
}

func (e *Error) Error() string { return e.Message }

func errorf(line int, format string, args ...any) *Error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

func errTooManyValues() *Error { return errorf(0, "it has more than the limit of 2,000,000 values") }

// JSON reads a document, with the comments and trailing commas that games' own readers allow.
func JSON(file string, data []byte) (value.Value, *Error) {
	scanner, problem := jsonfile.Scan(strict(textfile.Decode(data)))
	if problem != nil {
		return value.Value{}, errorf(problem.Line, "it is not JSON: %v", problem)
	}
	r := jsonReader{Scanner: scanner, file: &file}
	if root := r.value(); r.count <= maxValues {
		return root, nil
	}
	return value.Value{}, errTooManyValues()
}

// strict blanks out comments and trailing commas, and keeps every line where it is.
func strict(text []byte) []byte {
	text = withLineFeeds(text)
	comma, last := -1, byte(0) // a comma that follows a value, with nothing after it so far
	for i := 0; i < len(text); i++ {
		c := text[i]
		if length := commentLength(text[i:]); length > 0 {
			for ; length > 0; length, i = length-1, i+1 {
				if text[i] != '\n' {
					text[i] = ' '
				}
			}
			i--
			continue
		}
		switch {
		case c == ' ' || c == '\t' || c == '\n':
			continue
		case c == ',' && last != ',' && last != '[' && last != '{':
			comma, last = i, c
			continue
		case (c == '}' || c == ']') && comma >= 0:
			text[comma] = ' '
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		}
		comma, last = -1, c
	}
	return text
}

func commentLength(text []byte) int {
	if len(text) < 2 || text[0] != '/' || text[1] != '/' && text[1] != '*' {
		return 0
	}
	ending := "\n"
	if text[1] == '*' {
		ending = "*/"
	}
	if end := bytes.Index(text[2:], []byte(ending)); end >= 0 {
		return 2 + end + len(ending)
	}
	return len(text)
}

// withLineFeeds returns a copy in which every kind of line end is a line feed.
func withLineFeeds(text []byte) []byte {
	for _, ending := range []string{"\r\r\n", "\r\n", "\r"} {
		text = bytes.ReplaceAll(text, []byte(ending), []byte("\n"))
	}
	return text
}

type jsonReader struct {
	jsonfile.Scanner
	file  *string
	count int
}

func (r *jsonReader) value() value.Value {
	first := r.Peek()
	line := r.Line()
	var v value.Value
	switch r.count++; first {
	case '{':
		v = r.object()
	case '[':
		var items []value.Member
		for r.Open(); r.count <= maxValues && r.More(); {
			items = append(items, value.Member{Value: r.value()})
		}
		v = value.OfItems(items)
	default:
		v = r.Value(value.OfStruct)
	}
	return v.At(r.file, line, value.Stored)
}

func (r *jsonReader) object() value.Value {
	var members []value.Member
	positions := map[string]int{}
	for r.Open(); r.count <= maxValues && r.More(); {
		m := value.Member{Name: r.Quoted(), Value: r.value()}
		if earlier, repeated := positions[m.Name]; !repeated {
			positions[m.Name], members = len(members), append(members, m)
		} else if !value.Equal(members[earlier].Value, m.Value) { // readers differ on which one counts
			members[earlier].Value = value.OfUnknown(value.ConflictingValues, m.Name, *r.file+" has the key "+m.Name+" twice, with different values").From(m.Value)
		}
	}
	return value.OfStruct(members)
}

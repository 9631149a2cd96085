package fbx

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// parseASCII looks only at the punctuation. A record starts with the word before
// a colon, and its values run from there to the next record or brace.
func parseASCII(data []byte) (*record, error) {
	root := &record{}
	open := []*record{root}
	var last *record // whose values are being passed, if it is kept
	var start, counted, skipped, records int
	line := 1
	for at := 0; ; at++ {
		if at = nextMark(data, at); at == len(data) {
			break
		}
		end := at
		for data[at] == ':' && end > start && isNameByte(data[end-1]) {
			end--
		}
		opened := last
		if last != nil {
			last.raw, last = data[start:end], nil
		}
		start = at + 1
		parent := open[len(open)-1]
		switch mark := data[at]; {
		case mark == '{' && opened == nil:
			skipped++
		case mark == '{':
			if open = append(open, opened); len(open) > maxRecordDepth {
				return nil, errLimit(maxRecordDepth, "levels of records")
			}
		case mark == '}' && skipped > 0:
			skipped--
		case mark == '}' && len(open) == 1:
			return nil, fmt.Errorf("line %d closes a section that is not open", 1+bytes.Count(data[:at], []byte("\n")))
		case mark == '}':
			open = open[:len(open)-1]
		case skipped == 0:
			if name, kept := keep(parent, data[end:at]); kept {
				if records++; records > maxRecords {
					return nil, errLimit(maxRecords, "records")
				}
				line, counted = line+bytes.Count(data[counted:at], []byte("\n")), at
				last = &record{name: name, line: line}
				parent.children = append(parent.children, last)
			}
		}
	}
	if len(open) > 1 || skipped > 0 {
		return nil, fmt.Errorf("it is truncated: %d of its sections are not closed", len(open)-1+skipped)
	}
	return root, nil
}

// nextMark finds a colon or brace that is in no string or comment, or else the end.
func nextMark(data []byte, at int) int {
	for ; at < len(data); at++ {
		switch c := data[at]; {
		case c >= ',' && c <= '9': // most of a file
		case c == ':' || c == '{' || c == '}':
			return at
		case c == '"':
			at += 1 + lengthBefore(data[at+1:], '"')
		case c == ';':
			at += lengthBefore(data[at:], '\n')
		}
	}
	return len(data)
}

func lengthBefore(data []byte, c byte) int {
	if i := bytes.IndexByte(data, c); i >= 0 {
		return i
	}
	return len(data)
}

func isNameByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_'
}

func asciiValues(raw []byte) iter.Seq[datum] {
	const separators = ", \t\r\n"
	return func(yield func(datum) bool) {
		for rest := bytes.TrimLeft(raw, separators); len(rest) > 0; rest = bytes.TrimLeft(rest, separators) {
			var d datum
			switch rest[0] {
			case ';':
				rest = rest[lengthBefore(rest, '\n'):]
				continue
			case '"':
				var text []byte
				text, rest, _ = bytes.Cut(rest[1:], []byte(`"`))
				d.text = strings.ReplaceAll(string(textfile.Decode(text)), "&quot;", `"`)
			default:
				end := bytes.IndexAny(rest, separators+";")
				if end < 0 {
					end = len(rest)
				}
				d, rest = wordOf(string(rest[:end])), rest[end:]
			}
			if !yield(d) {
				return
			}
		}
	}
}

func wordOf(word string) datum {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return datum{number: float64(n), integer: n, isNumber: true}
	}
	f, err := strconv.ParseFloat(word, 64)
	return datum{number: f, isNumber: err == nil}
}

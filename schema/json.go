package schema

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

// parseJSON reads one JSON value, keeping numbers as text. encoding/json judges
// the syntax, but it tells of neither repeated keys nor lines, so the value is
// built here.
func parseJSON(data []byte) *document {
	data = textfile.Decode(data)
	doc := &document{text: string(data)}
	if !json.Valid(data) {
		doc.unusable = true
		doc.faults = []fault{syntaxFault(doc.text, json.Unmarshal(data, new(json.RawMessage)))}
		return doc
	}
	reader := jsonReader{text: doc.text, line: 1}
	doc.root = reader.value(nil)
	doc.faults, doc.unusable = reader.faults, reader.hugeNumber
	doc.locate = func(wanted *place) { (&jsonReader{text: doc.text, line: 1}).value(wanted) }
	return doc
}

func syntaxFault(text string, err error) fault {
	if strings.TrimSpace(text) == "" {
		return faultf(nil, diag.InvalidJSON, "wanted JSON, found an empty file")
	}
	f := faultf(nil, diag.InvalidJSON, "not valid JSON: %v", err)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:max(syntax.Offset-1, 0)]
		f.line = 1 + strings.Count(before, "\n")
		if strings.HasPrefix(text[strings.LastIndexByte(before, '\n')+1:], "<<<<<<<") {
			f.message = "not valid JSON: it holds merge conflict markers; resolve them, or run convert again"
		}
	}
	return f
}

// jsonReader walks text that is known to be valid JSON.
type jsonReader struct {
	text       string
	offset     int
	line       int
	at         []step
	faults     []fault
	hugeNumber bool
}

// step is a key or, to spare formatting it, a list index.
type step struct {
	key   string
	index int // -1 for a key
}

func (r *jsonReader) report(message string) {
	at := make(location, len(r.at))
	for i, s := range r.at {
		at[i] = s.key
		if s.index >= 0 {
			at[i] = strconv.Itoa(s.index)
		}
	}
	r.faults = append(r.faults, fault{at: at, line: r.line, code: diag.InvalidJSON, message: message})
}

// next skips space and separators, and returns the byte that follows.
func (r *jsonReader) next() byte {
	for ; ; r.offset++ {
		switch c := r.text[r.offset]; c {
		case '\n':
			r.line++
		case ' ', '\t', '\r', ',', ':':
		default:
			return c
		}
	}
}

// value reads a value, and notes its line if wanted is not nil.
func (r *jsonReader) value(wanted *place) any {
	first := r.next()
	if wanted != nil {
		wanted.line = r.line
	}
	switch first {
	case '{':
		return r.object(wanted)
	case '[':
		return r.list(wanted)
	case '"':
		return r.string()
	}
	word := r.text[r.offset:]
	if end := strings.IndexAny(word, ",]} \t\r\n"); end >= 0 {
		word = word[:end]
	}
	r.offset += len(word)
	switch first {
	case 'n':
		return nil
	case 't', 'f':
		return first == 't'
	}
	if tooLarge(word) {
		r.hugeNumber = true
		r.report("wanted a number that fits 64 bits, found " + shorten(word))
	}
	return json.Number(word)
}

// tooLarge reports a number far beyond any float. The validator computes with
// exact fractions, and 1e999999999 would take it gigabytes.
func tooLarge(number string) bool {
	const mostDigits, mostExponentDigits = 1000, 3
	exponent := strings.IndexAny(number, "eE")
	return len(number) > mostDigits || exponent >= 0 && len(strings.TrimLeft(number[exponent+1:], "+-0")) > mostExponentDigits
}

func (r *jsonReader) object(wanted *place) map[string]any {
	object := map[string]any{}
	for r.offset++; r.next() != '}'; {
		key := r.string()
		r.at = append(r.at, step{key: key, index: -1})
		if _, repeated := object[key]; repeated {
			r.report("wanted each key once, found " + quote(key) + " again; readers differ on which one counts")
		}
		object[key] = r.value(wanted.child(key))
		r.at = r.at[:len(r.at)-1]
	}
	r.offset++
	return object
}

func (r *jsonReader) list(wanted *place) []any {
	list := []any{}
	for r.offset++; r.next() != ']'; {
		var item *place
		if wanted != nil {
			item = wanted.child(strconv.Itoa(len(list)))
		}
		r.at = append(r.at, step{index: len(list)})
		list = append(list, r.value(item))
		r.at = r.at[:len(r.at)-1]
	}
	r.offset++
	return list
}

func (r *jsonReader) string() string {
	start, escaped := r.offset, false
	for r.offset++; r.text[r.offset] != '"'; r.offset++ {
		if r.text[r.offset] == '\\' {
			escaped = true
			r.offset++
		}
	}
	r.offset++
	if !escaped {
		return r.text[start+1 : r.offset-1]
	}
	var text string
	_ = json.Unmarshal([]byte(r.text[start:r.offset]), &text) // the syntax was checked
	return text
}

package schema

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

// parseJSON reads one JSON value, keeping numbers as text.
func parseJSON(data []byte) *document {
	start, problem := jsonfile.Scan(data)
	doc := &document{text: start.Text()}
	if problem != nil {
		doc.unusable, doc.faults = true, []fault{syntaxFault(doc.text, problem)}
		return doc
	}
	reader := jsonReader{Scanner: start}
	if line := textfile.LineNotUnicode(data); line > 0 {
		reader.faults = []fault{notUnicode(line)}
	}
	doc.root = reader.value(nil)
	doc.faults, doc.unusable = reader.faults, reader.hugeNumber
	doc.locate = func(wanted *place) { (&jsonReader{Scanner: start}).value(wanted) }
	return doc
}

func notUnicode(line int) fault {
	f := faultf(nil, diag.InvalidJSON, "wanted UTF-8, found bytes that are not; save the file as UTF-8, or run convert again")
	f.line = line
	return f
}

func syntaxFault(text string, problem *jsonfile.SyntaxError) fault {
	if strings.TrimSpace(text) == "" {
		return faultf(nil, diag.InvalidJSON, "wanted JSON, found an empty file")
	}
	f := faultf(nil, diag.InvalidJSON, "not valid JSON: %v", problem)
	if f.line = problem.Line; f.line > 0 && strings.HasPrefix(strings.SplitN(text, "\n", f.line)[f.line-1], "<<<<<<<") {
		f.message = "not valid JSON: it holds merge conflict markers; resolve them, or run convert again"
	}
	return f
}

// jsonReader builds the tree that the validator takes.
type jsonReader struct {
	jsonfile.Scanner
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
	r.faults = append(r.faults, fault{at: at, line: r.Line(), code: diag.InvalidJSON, message: message})
}

// value reads a value, and notes its line if wanted is not nil.
func (r *jsonReader) value(wanted *place) any {
	first := r.Peek()
	if wanted != nil {
		wanted.line = r.Line()
	}
	switch first {
	case '{':
		return r.object(wanted)
	case '[':
		return r.list(wanted)
	case '"':
		return r.Quoted()
	}
	word := r.Word()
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

const mostDigits, mostExponentDigits = 1000, 3

// tooLarge reports a number far beyond any float. The validator computes with
// exact fractions, and 1e999999999 would take it gigabytes.
func tooLarge(number string) bool {
	if len(number) < len("1e1000") {
		return false
	}
	exponent := strings.IndexAny(number, "eE")
	return len(number) > mostDigits || exponent >= 0 && len(strings.TrimLeft(number[exponent+1:], "+-0")) > mostExponentDigits
}

func (r *jsonReader) object(wanted *place) map[string]any {
	object := map[string]any{}
	for r.Open(); r.More(); {
		key := r.Quoted()
		r.at = append(r.at, step{key: key, index: -1})
		if _, repeated := object[key]; repeated {
			r.report("wanted each key once, found " + quote(key) + " again; readers differ on which one counts")
		}
		object[key] = r.value(wanted.child(key))
		r.at = r.at[:len(r.at)-1]
	}
	return object
}

func (r *jsonReader) list(wanted *place) []any {
	list := []any{}
	for r.Open(); r.More(); {
		var item *place
		if wanted != nil {
			item = wanted.child(strconv.Itoa(len(list)))
		}
		r.at = append(r.at, step{index: len(list)})
		list = append(list, r.value(item))
		r.at = r.at[:len(r.at)-1]
	}
	return list
}

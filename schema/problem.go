package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// Problem is one fault in a file.
type Problem struct {
	File    string `json:"file"`             // empty from [Schema.Validate]
	Line    int    `json:"line"`             // 0 for the file as a whole
	Path    string `json:"path,omitempty"`   // such as "$.records[2].values.damage"
	Record  string `json:"record,omitempty"` // the name of the record or object that Path lies in
	Code    string `json:"code"`             // a stable name for the kind of fault
	Message string `json:"message"`
}

// String returns "file:line: path (record): message", without the parts that
// are not known.
func (p Problem) String() string {
	text := p.Message
	switch {
	case p.Record != "":
		text = p.Path + " (" + p.Record + "): " + text
	case p.Path != "":
		text = p.Path + ": " + text
	}
	switch {
	case p.File != "":
		return diag.Diagnostic{File: p.File, Line: p.Line}.Position() + ": " + text
	case p.Line > 0:
		return "line " + strconv.Itoa(p.Line) + ": " + text
	}
	return text
}

func sortProblems(problems []Problem) []Problem {
	slices.SortFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Path, b.Path), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(problems)
}

// fault is a problem that has not been given its line and path yet.
type fault struct {
	at      location
	line    int // set only where at cannot tell
	code    diag.Code
	message string
	wanted  string // what a valid value would be, if the message has that form
	misfit  bool   // the value is of another type altogether, or not the constant asked for
}

func faultf(at location, code diag.Code, format string, args ...any) fault {
	return fault{at: at, code: code, message: fmt.Sprintf(format, args...)}
}

func unwanted(at location, wanted, found string) fault {
	return fault{at: at, code: diag.SchemaViolation, wanted: wanted, message: "wanted " + wanted + ", found " + found}
}

func schemaLoop(at location) fault {
	return faultf(at, diag.UnusableSchema, "the schema refers to itself without end")
}

package formula

import (
	"cmp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// filling is the value that a part of a formula had.
type filling struct {
	span
	value   Value
	skipped bool // the part is a branch that was not taken, and has no value
}

// noteFilling remembers v as what node stood for. Inside a function or a loop a
// node has many values, so none is kept.
func (w *walker) noteFilling(node ast.Node, v Value) {
	if w.calls > 0 || w.loop != nil || !v.fillsIn() {
		return
	}
	if where, ok := w.formula.spans[node]; ok {
		w.fillings = append(w.fillings, filling{span: where, value: v})
	}
}

// noteSkipped remembers a branch that was not taken, unless another call or item may take it.
func (w *walker) noteSkipped(branch span) {
	if w.calls == 0 && w.loop == nil && branch != (span{}) {
		w.fillings = append(w.fillings, filling{span: branch, skipped: true})
	}
}

func (f filling) String() string {
	switch {
	case f.skipped:
		return "…"
	case f.value.kind == kind.String:
		return wording.Excerpt(f.value.String())
	default:
		return f.value.String()
	}
}

// fillsIn reports whether showing v says more than the text that produced it.
func (v Value) fillsIn() bool {
	if v.kind == kind.List {
		return v.Len() == 0 || v.item(0).kind != kind.List && v.item(0).fillsIn()
	}
	return v.kind != kind.Ref && v.kind != kind.Struct && v.kind != kind.Curve
}

// fill returns f's text on one line, with the outermost fillings put in.
func (f *Formula) fill(fillings []filling) string {
	slices.SortFunc(fillings, func(a, b filling) int { return cmp.Or(a.from-b.from, b.to-a.to) })
	text := []rune(f.text)
	var filled strings.Builder
	done := 0
	for _, part := range fillings {
		if part.from < done {
			continue
		}
		before := string(text[done:part.from])
		shown := part.String()
		if strings.HasPrefix(shown, "-") && nextToOperator(before, text[part.to:]) {
			shown = "(" + shown + ")"
		}
		filled.WriteString(before + shown)
		done = part.to
	}
	filled.WriteString(string(text[done:]))
	lines := strings.Split(strings.TrimSpace(filled.String()), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return strings.Join(lines, " ")
}

// nextToOperator reports whether a negative number there would be misread, as
// in 1 - -2 or -2 ** 2.
func nextToOperator(before string, after []rune) bool {
	next := strings.TrimSpace(string(after[:min(len(after), 8)]))
	before = strings.TrimSpace(before)
	return strings.HasPrefix(next, "**") || strings.HasPrefix(next, "^") || strings.HasSuffix(before, "-") || strings.HasSuffix(before, "+")
}

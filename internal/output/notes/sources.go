package notes

import (
	"cmp"
	"path"
	"slices"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// sources are the files that a record's values come from.
type sources struct {
	record *table.Record
	files  []string       // the record's own first
	bases  map[string]int // how many of files have each base name
}

func newSources(r *table.Record) *sources {
	s := &sources{record: r, files: []string{r.Source}, bases: map[string]int{path.Base(r.Source): 1}}
	seen := map[string]bool{"": true, r.Source: true}
	add := func(file string) {
		if !seen[file] {
			seen[file], s.files = true, append(s.files, file)
			s.bases[path.Base(file)]++
		}
	}
	for in := range r.AllReads() {
		add(in.Object.Path)
		add(in.Origin.File)
	}
	for i := range r.Cells {
		for _, line := range r.Cells[i].Code {
			add(line.File)
		}
	}
	slices.Sort(s.files[1:])
	return s
}

// evidence names each input with its value, file and line. The references that
// only lead to a number are left out, where there are numbers.
func (s *sources) evidence(trace *table.Trace) string {
	inputs := slices.DeleteFunc(slices.Clone(trace.Inputs), func(in table.Input) bool { return in.Value.Kind() == value.Ref })
	if len(inputs) == 0 {
		inputs = trace.Inputs
	}
	if len(inputs) == 0 {
		return trace.Basis()
	}
	items := make([]string, len(inputs))
	for i := range min(len(inputs), inputsInline) {
		items[i] = s.input(&inputs[i], hasNamesake(inputs, &inputs[i]))
	}
	return describe.List(items, inputsInline)
}

// hasNamesake reports whether another type of component on the same GameObject gives a field of that name.
func hasNamesake(inputs []table.Input, in *table.Input) bool {
	return slices.ContainsFunc(inputs, func(other table.Input) bool {
		return other.Field == in.Field && other.Object.Node == in.Object.Node && other.Object.Type != in.Object.Type
	})
}

func (s *sources) input(in *table.Input, withType bool) string {
	field := in.Field
	if withType {
		field = in.Object.Type + "." + field
	}
	text := markdown.Code(field) + " " + quantity(in.Value, "")
	if own := s.record.Object; in.Object.Node != "" && (in.Object.Node != own.Node || in.Object.Path != own.Path) {
		text += " on " + markdown.Text(path.Base(in.Object.Node))
	}
	file := cmp.Or(in.Origin.File, in.Object.Path)
	if s.bases[path.Base(file)] == 1 {
		file = path.Base(file)
	}
	where := place(file, in.Origin.Line)
	if via := describe.Via(in.Origin.Via); via != "" {
		where += ", " + via
	}
	return text + " (" + where + ")"
}

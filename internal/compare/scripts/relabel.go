package scripts

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Relabel gives the inputs of tables that were computed from p the field names
// that Link chose, so that they pair with those of the other version.
func Relabel(tables []*table.Table, p *project.Project) {
	if len(p.Aliases()) == 0 {
		return
	}
	r := relabeler{project: p, renamed: map[string]bool{}}
	for field, names := range p.Aliases() {
		r.renamed[field.Name] = r.renamed[field.Name] || names[0] != field.Name
	}
	for _, t := range tables {
		for i := range t.Records {
			r.record(&t.Records[i])
		}
	}
}

type relabeler struct {
	project *project.Project
	renamed map[string]bool // the names that some class gives up, which spares decoding most objects
}

func (r relabeler) record(record *table.Record) {
	for i := range record.Cells {
		r.trace(&record.Cells[i].Trace)
	}
	for i := range record.Variables {
		if !record.Variables[i].Repeated {
			r.trace(&record.Variables[i].Trace)
		}
	}
	for i := range record.Overrides {
		r.input(&record.Overrides[i].Input)
	}
}

func (r relabeler) trace(t *table.Trace) {
	for _, inputs := range [][]table.Input{t.Reads, t.Inputs} {
		for i := range inputs {
			r.input(&inputs[i])
		}
	}
}

func (r relabeler) input(in *table.Input) {
	steps := strings.Split(in.Field, ".")
	labels := make([]string, len(steps))
	for i, step := range steps {
		labels[i] = step
		if name, _, _ := strings.Cut(step, "["); r.renamed[name] {
			field := r.project.Field(r.classAt(in.Object, strings.Join(steps[:i], ".")), name)
			if names := r.project.Aliases()[field]; names != nil {
				labels[i] = names[0] + step[len(name):]
			}
		}
	}
	in.Field = strings.Join(labels, ".")
}

// classAt returns the class of what an object holds at a path, or nil. It goes
// by the value, since a SerializeReference field may hold any subclass.
func (r relabeler) classAt(id table.Object, path string) *value.Class {
	if id.Path == "" {
		return nil
	}
	asset, err := r.project.Asset(id.Path)
	if err != nil {
		return nil
	}
	o := asset.Object(id.ID)
	switch {
	case o == nil:
		return nil
	case path == "":
		return o.Class()
	}
	if held, _ := o.Fields().Lookup(path); held.Type() != nil {
		return held.Type().Class
	}
	return nil
}

package recipe

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// reach notes the files that a record rests on or points at.
func (r *run) reach(record *table.Record) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.reached[record.Source] = true
	for i := range record.Cells {
		r.reachFrom(record.Cells[i].Value, record.Cells[i].Reads)
	}
	for i := range record.Variables {
		r.reachFrom(record.Variables[i].Value, record.Variables[i].Reads)
	}
	delete(r.reached, "") // from dangling references, and inputs with no object
}

func (r *run) reachShared(v *table.Variable) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.reachFrom(v.Value, v.Reads)
	delete(r.reached, "")
}

func (r *run) reachFrom(v value.Value, inputs []table.Input) {
	v.Find(value.Ref, func(_ string, ref value.Value) { r.reached[ref.Target().Path] = true })
	for i := range inputs {
		r.reached[inputs[i].Object.Path] = true
		r.reached[inputs[i].Origin.File] = true
	}
}

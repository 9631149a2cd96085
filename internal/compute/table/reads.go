package table

import "iter"

// AllReads iterates over what the record's cells, and then its variables, read
// from the project. An input that several of them read comes once for each.
// What a table's records share comes with the first of them.
func (r *Record) AllReads() iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		each := func(inputs []Input) bool {
			for i := range inputs {
				if !yield(&inputs[i]) {
					return false
				}
			}
			return true
		}
		for i := range r.Cells {
			if !each(r.Cells[i].Reads) {
				return
			}
		}
		for i := range r.Variables {
			if !r.Variables[i].Repeated && !each(r.Variables[i].Reads) {
				return
			}
		}
	}
}

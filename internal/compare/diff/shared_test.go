package diff

import (
	"fmt"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// sharing returns a trace that rests on a total of 30 numbers, of which the first few are raised.
func sharing(raised int) *table.Trace {
	total := &table.Variable{Name: "total", Role: table.SharedRole, Value: value.OfInt(int64(30 + raised))}
	for i := range 30 {
		n := 1.0
		if i < raised {
			n++
		}
		total.Inputs = append(total.Inputs, input(fmt.Sprint("n", i), n))
	}
	return &table.Trace{Line: 1, Shared: []*table.Variable{total}}
}

func TestCausesInWhatRecordsShare(t *testing.T) {
	inline := &table.Trace{Line: 1, Inputs: sharing(0).Shared[0].Inputs}
	for _, c := range []struct {
		before *table.Trace
		raised int
		want   string
	}{{sharing(0), 0, "[]"}, {sharing(0), 2, "[n0 n1]"}, {inline, 1, "[n0]"}, {sharing(0), 21, "[total]"}} {
		p := tablePair{new: &table.Table{}, shared: map[[2]*table.Variable][]Cause{}}
		causes, _ := p.inputCauses(c.before, sharing(c.raised))
		var fields []string
		for _, cause := range causes {
			fields = append(fields, cause.Field)
		}
		if fmt.Sprint(fields) != c.want {
			t.Errorf("with %d raised the causes are %v, want %s", c.raised, fields, c.want)
		}
	}
}

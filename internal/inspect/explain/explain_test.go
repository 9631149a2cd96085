package explain

import (
	"fmt"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

func count(n *Node) (nodes, inputs int) {
	if nodes = 1; n.Role == inputRole {
		inputs = 1
	}
	for _, below := range n.From {
		moreNodes, moreInputs := count(below)
		nodes, inputs = nodes+moreNodes, inputs+moreInputs
	}
	return nodes, inputs
}

// Each field uses the two before it, so a tree that repeated itself would grow exponentially.
func TestASharedFormulaIsExplainedOnce(t *testing.T) {
	const fields = 25
	name := func(i int) string { return fmt.Sprint("f", i) }
	all, record := &table.Table{Name: "t"}, &table.Record{}
	for i := range fields {
		cell := table.Cell{Value: value.OfInt(1), Trace: table.Trace{Formula: "x"}}
		for used := max(0, i-2); used < i; used++ {
			cell.Uses = append(cell.Uses, table.Use{Role: table.FieldRole, Name: name(used)})
		}
		if i == 0 {
			cell.Reads = []table.Input{{Origin: value.Origin{File: "A.asset", Line: 3}, Field: "n", Value: value.OfInt(1)}}
		}
		all.Columns, record.Cells = append(all.Columns, table.Column{Name: name(i)}), append(record.Cells, cell)
	}
	if nodes, inputs := count(Of(all, record, name(fields-1)).Fields[0]); nodes > 2*fields || inputs != 1 {
		t.Errorf("got %d nodes and %d inputs", nodes, inputs)
	}
}

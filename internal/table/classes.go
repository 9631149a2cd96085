package table

import "strings"

// Classes returns the one or more classes that Each lists.
func (t *Table) Classes() []string { return strings.Split(t.Each, ", ") }

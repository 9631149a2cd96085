package diff

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// inputCauses adds to a cell's own causes those in what all records share, which are found once.
func (p tablePair) inputCauses(before, after *table.Trace) (causes, readThrough []Cause) {
	if !slices.EqualFunc(before.Shared, after.Shared, func(a, b *table.Variable) bool { return a.Name == b.Name }) {
		return inputCauses(withShared(before), withShared(after), p.witness)
	}
	causes, readThrough = inputCauses(before, after, p.witness)
	for i, was := range before.Shared {
		pair := [2]*table.Variable{was, after.Shared[i]}
		found, done := p.shared[pair]
		if !done && !Same(was.Value, pair[1].Value) {
			found, _ = inputCauses(&was.Trace, &pair[1].Trace, p.witness)
			if is := pair[1]; len(found) > mostSharedCauses {
				found = []Cause{{Origin: value.Origin{File: p.new.Recipe, Line: is.Line}, Field: is.Name, Old: &was.Value, New: &is.Value}}
			}
		}
		p.shared[pair] = found
		for _, cause := range found {
			if !slices.ContainsFunc(causes, func(c Cause) bool { return c.Origin == cause.Origin && c.Field == cause.Field }) {
				causes = append(causes, cause)
			}
		}
	}
	return causes, readThrough
}

// mostSharedCauses keeps an edit to every asset from being listed for every record. Past it the shared part is the cause.
const mostSharedCauses = 20

func withShared(trace *table.Trace) *table.Trace {
	whole := *trace
	for _, v := range trace.Shared {
		whole.Inputs = slices.Concat(whole.Inputs, v.Inputs)
	}
	return &whole
}

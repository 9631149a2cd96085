package diff

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// owner identifies what an input was read from, wherever its file has moved.
type owner struct {
	asset string
	id    int64
}

type inputKey struct {
	owner
	field string
}

func keyOf(in *table.Input) inputKey {
	return inputKey{owner{cmp.Or(in.Object.GUID, in.Object.Path), in.Object.ID}, in.Field}
}

func causeOf(d delta, was, is value.Origin) Cause {
	cause := Cause{Origin: is, Field: d.path, Old: d.old, New: d.new}
	switch {
	case is.File == "":
		cause.Origin = was
	case was.File != "" && was.File != is.File && (was.Via != is.Via || was.Via == value.Overridden):
		cause.Was = was
	}
	return cause
}

// inputCause describes an input of which one side may be nil.
func inputCause(before, after *table.Input) Cause {
	latest := cmp.Or(after, before)
	d := delta{path: latest.Field}
	var was, is value.Origin
	if before != nil {
		d.old, was = &before.Value, before.Origin
	}
	if after != nil {
		d.new, is = &after.Value, after.Origin
	}
	cause := causeOf(d, was, is)
	if cause.File == latest.Object.Path {
		cause.Node = latest.Object.Node
	}
	return cause
}

// blame sorts the inputs of two versions of a cell into causes.
type blame struct {
	old, new []*table.Input
	settled  map[*table.Input]bool // paired, or part of a cause
	causes   []Cause
	// incidental edits are named only if nothing else explains the change.
	incidental []Cause
}

func (b *blame) add(cause Cause, incidental bool) {
	if incidental {
		b.incidental = append(b.incidental, cause)
	} else {
		b.causes = append(b.causes, cause)
	}
}

func (b *blame) earlier() map[inputKey]*table.Input {
	byKey := make(map[inputKey]*table.Input, len(b.old))
	for _, in := range b.old {
		if !b.settled[in] {
			byKey[keyOf(in)] = in
		}
	}
	return byKey
}

func pointersTo[T any](items []T) []*T {
	pointers := make([]*T, len(items))
	for i := range items {
		pointers[i] = &items[i]
	}
	return pointers
}

// inputCauses returns the inputs that moved a cell. If one is a switch, a
// reference or code, it explains why other things are read now, and those come apart.
func inputCauses(before, after *table.Trace, witness Witness) (causes, readThrough []Cause) {
	b := &blame{old: pointersTo(slices.Clone(before.Inputs)), new: pointersTo(after.Inputs), settled: map[*table.Input]bool{}}
	b.alignLists()
	earlier := b.earlier()
	for _, in := range b.new {
		if was := earlier[keyOf(in)]; was != nil && !b.settled[was] && !b.settled[in] {
			b.settled[was], b.settled[in] = true, true
			if !Same(was.Value, in.Value) {
				b.add(inputCause(was, in), was.Incidental && in.Incidental)
			}
		}
	}
	if witness != nil {
		b.hear(witness, before, after)
	}
	causes = withoutWholeTexts(b.causes)
	if slices.ContainsFunc(causes, func(c Cause) bool { return c.Old == nil || c.New == nil || !c.Old.IsNumber() }) {
		replaced := replacedInputs(b.leftOver(b.old, b.new, false), b.leftOver(b.new, b.old, false))
		return causes, slices.DeleteFunc(replaced, func(c Cause) bool { return c.New == nil })
	}
	explained := len(causes) > 0
	if causes = append(causes, replacedInputs(b.leftOver(b.old, b.new, explained), b.leftOver(b.new, b.old, explained))...); len(causes) == 0 {
		return b.incidental, nil
	}
	return causes, nil
}

// withoutWholeTexts drops a file's digest where the values in it that changed are named.
func withoutWholeTexts(causes []Cause) []Cause {
	named := map[string]bool{}
	for _, cause := range causes {
		named[cause.File] = named[cause.File] || cause.Field != provenance.WholeText
	}
	return slices.DeleteFunc(causes, func(c Cause) bool { return c.Field == provenance.WholeText && named[c.File] })
}

// hear adds the causes that lie in the C#.
func (b *blame) hear(witness Witness, before, after *table.Trace) {
	for _, in := range b.old {
		if b.settled[in] {
			continue
		}
		if at, found := witness.Vanished(in); found {
			b.settled[in] = true
			b.add(Cause{Origin: at, Field: in.Field, Old: &in.Value}, in.Incidental)
		}
	}
	direct, nearby := witness.CodeEdits(before, after)
	b.incidental = append(b.incidental, nearby...)
	for _, edit := range direct {
		// An edited constant or initializer is named already, with its values.
		if !slices.ContainsFunc(b.causes, func(c Cause) bool { return !c.Code && c.File == edit.File && c.Line == edit.Line }) {
			b.add(edit, false)
		}
	}
}

// leftOver returns the inputs that only one side read. When a changed number
// may have chosen another branch, only objects that the other side never read count.
func (b *blame) leftOver(inputs, others []*table.Input, explained bool) []*table.Input {
	read := map[owner]bool{}
	for _, in := range others {
		read[keyOf(in).owner] = true
	}
	return slices.DeleteFunc(slices.Clone(inputs), func(in *table.Input) bool {
		return b.settled[in] || in.Incidental || explained && read[keyOf(in).owner]
	})
}

// replacedInputs pairs inputs by field where one object took the place of another.
func replacedInputs(gone, come []*table.Input) []Cause {
	unpaired := map[string][]*table.Input{}
	for _, in := range gone {
		unpaired[in.Field] = append(unpaired[in.Field], in)
	}
	var causes []Cause
	for _, in := range come {
		var was *table.Input
		if waiting := unpaired[in.Field]; len(waiting) > 0 {
			was, unpaired[in.Field] = waiting[0], waiting[1:]
		}
		if was == nil || !Same(was.Value, in.Value) {
			causes = append(causes, inputCause(was, in))
		}
	}
	for _, in := range gone {
		if waiting := unpaired[in.Field]; len(waiting) > 0 && waiting[0] == in {
			causes, unpaired[in.Field] = append(causes, inputCause(in, nil)), waiting[1:]
		}
	}
	return causes
}

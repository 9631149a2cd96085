package diff

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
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

// inputCauses returns the inputs of a cell that changed. If one is a switch or a
// reference, it explains why other things are read now, and those come apart.
func inputCauses(before, after []table.Input) (causes, readThrough []Cause) {
	causes, before, after = resizedLists(before, after)
	earlier := map[inputKey]*table.Input{}
	for i := range before {
		earlier[keyOf(&before[i])] = &before[i]
	}
	paired := map[inputKey]bool{}
	for i := range after {
		key := keyOf(&after[i])
		if was := earlier[key]; was != nil && !paired[key] {
			paired[key] = true
			if !Same(was.Value, after[i].Value) {
				causes = append(causes, inputCause(was, &after[i]))
			}
		}
	}
	if slices.ContainsFunc(causes, func(c Cause) bool { return c.Old == nil || !c.Old.IsNumber() }) {
		replaced := replacedInputs(leftOver(before, after, paired, false), leftOver(after, before, paired, false))
		return causes, slices.DeleteFunc(replaced, func(c Cause) bool { return c.New == nil })
	}
	explained := len(causes) > 0
	return append(causes, replacedInputs(leftOver(before, after, paired, explained), leftOver(after, before, paired, explained))...), nil
}

// leftOver returns the inputs that only one side read. When a changed number
// may have chosen another branch, only objects that the other side never read count.
func leftOver(inputs, others []table.Input, paired map[inputKey]bool, explained bool) []*table.Input {
	read := map[owner]bool{}
	for i := range others {
		read[keyOf(&others[i]).owner] = true
	}
	var left []*table.Input
	for i := range inputs {
		if key := keyOf(&inputs[i]); !paired[key] && (!explained || !read[key.owner]) {
			left = append(left, &inputs[i])
		}
	}
	return left
}

// replacedInputs pairs inputs by field where one object took the place of another.
func replacedInputs(gone, come []*table.Input) []Cause {
	var causes []Cause
	for _, in := range come {
		var was *table.Input
		if i := slices.IndexFunc(gone, func(old *table.Input) bool { return old.Field == in.Field }); i >= 0 {
			was = gone[i]
			gone = slices.Delete(gone, i, i+1)
		}
		if was == nil || !Same(was.Value, in.Value) {
			causes = append(causes, inputCause(was, in))
		}
	}
	for _, in := range gone {
		causes = append(causes, inputCause(in, nil))
	}
	return causes
}

// resizedLists takes out the items of lists whose length changed, and aligns
// them, since by position every item after an insertion would look edited.
func resizedLists(before, after []table.Input) (causes []Cause, oldRest, newRest []table.Input) {
	oldRest, newRest = before, after
	for i := range after {
		size := &after[i]
		list, isSize := strings.CutSuffix(size.Field, ".length")
		if !isSize {
			continue
		}
		at := slices.IndexFunc(oldRest, func(in table.Input) bool { return keyOf(&in) == keyOf(size) })
		if at < 0 || Same(oldRest[at].Value, size.Value) {
			continue
		}
		resized := inputCause(&oldRest[at], size)
		var oldItems, newItems value.Value
		oldItems, oldRest = takeItems(oldRest, keyOf(size), list)
		newItems, newRest = takeItems(newRest, keyOf(size), list)
		count := len(causes)
		walker{found: func(d delta) {
			cause := causeOf(d, originOf(d.old), originOf(d.new))
			if cause.File == size.Object.Path {
				cause.Node = size.Object.Node
			}
			causes = append(causes, cause)
		}}.values(list, oldItems, newItems)
		if len(causes) == count {
			causes = append(causes, resized)
		}
	}
	return causes, oldRest, newRest
}

// takeItems rebuilds the parts of a list that were read, and returns the other inputs.
func takeItems(inputs []table.Input, size inputKey, list string) (value.Value, []table.Input) {
	var items []value.Member
	var rest []table.Input
	for i := range inputs {
		in := &inputs[i]
		inside, inList := strings.CutPrefix(in.Field, list+"[")
		digits, member, _ := strings.Cut(inside, "]")
		index, err := strconv.Atoi(digits)
		if !inList || err != nil || index < 0 || index > len(inputs) || keyOf(in).owner != size.owner {
			if keyOf(in) != size {
				rest = append(rest, *in)
			}
			continue
		}
		items = append(items, make([]value.Member, max(0, index+1-len(items)))...)
		part := in.Value.AllFrom(value.Value{}.At(&in.Origin.File, in.Origin.Line, in.Origin.Via))
		if item := items[index].Value; member != "" {
			members := append(slices.Clip(item.Members()), value.Member{Name: strings.TrimPrefix(member, "."), Value: part})
			part = value.OfStruct(members).From(members[0].Value)
		}
		items[index].Value = part
	}
	return value.OfItems(items), rest
}

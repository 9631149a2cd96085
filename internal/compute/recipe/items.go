package recipe

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
)

// items splits a computed list into its items. Each keeps the evidence that is
// about itself or about the list as a whole, and not what is about its
// siblings: that would blame them for its changes, and grow with the square of the list.
func (c *computed) items() []*computed {
	values := c.value.Items()
	keys := make([]string, len(values))
	isItem := map[string]bool{}
	for i, v := range values {
		if key, ok := v.Key(); ok {
			keys[i], isItem[key] = key, true
		}
	}
	reads, inputs := byItem(c.reads, isItem), byItem(c.inputs, isItem)
	besideItems := marked(inputs.shared, true, func(field string) bool { return strings.Contains(field, "[") })
	items := make([]*computed, len(values))
	for i, v := range values {
		items[i] = &computed{value: v, own: c.own, reads: reads.of(keys[i]), inputs: inputs.of(keys[i])}
		// A stored struct has no key to tell its parts by. Those that matter are read again from the item.
		if v.Kind() == kind.Struct && v.Data().Origin().File != "" {
			items[i].inputs = besideItems
		}
	}
	return items
}

// itemInputs sorts a list's inputs by the key of the item that they concern.
type itemInputs struct {
	shared []*input
	own    map[string][]*input
}

func (s itemInputs) of(key string) []*input { return slices.Concat(s.shared, s.own[key]) }

func byItem(inputs []*input, isItem map[string]bool) itemInputs {
	sorted := itemInputs{own: map[string][]*input{}}
	for _, in := range inputs {
		if key, ok := in.concerns(isItem); ok {
			sorted.own[key] = append(sorted.own[key], in)
		} else {
			sorted.shared = append(sorted.shared, in)
		}
	}
	return sorted
}

// concerns returns the item that in is the stored slot of, or a plain field of.
func (in *input) concerns(isItem map[string]bool) (string, bool) {
	subject := in.Value
	if !strings.HasSuffix(in.Field, "]") {
		if in.object == nil || in.Value.Kind() == value.Ref {
			return "", false // a reference may be the way to another item
		}
		subject = value.OfRef(in.object.Target())
	}
	key, ok := formula.FromData(subject).Key()
	return key, ok && isItem[key]
}

// position returns an item's index, to which the size of its list is not incidental.
func (c *computed) position(i int) *computed {
	index := *c
	index.value = formula.FromData(value.OfInt(int64(i)))
	index.inputs = marked(c.inputs, false, func(field string) bool { return strings.HasSuffix(field, ".length") })
	return &index
}

// marked returns inputs, with copies that are incidental or not in place of those that match.
func marked(inputs []*input, incidental bool, matches func(field string) bool) []*input {
	inputs = slices.Clone(inputs)
	for i, in := range inputs {
		if in.Incidental != incidental && matches(in.Field) {
			inputs[i] = new(*in)
			inputs[i].Incidental = incidental
		}
	}
	return inputs
}

package diff

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// withoutOdinBlock drops Odin's undecoded data from two versions of an object's
// fields, unless it holds something that the fields beside it do not show.
func withoutOdinBlock(before, after value.Value) (value.Value, value.Value) {
	if _, ok := after.Field(value.OdinField); !ok {
		return before, after
	}
	hidesSomething := false
	for _, fields := range []value.Value{before, after} {
		fields.Find(value.Unknown, func(_ string, v value.Value) { hidesSomething = hidesSomething || v.Why().Code == value.UnreadOdin })
	}
	if hidesSomething {
		return before, after
	}
	without := func(fields value.Value) value.Value {
		return fields.WithMembers(slices.DeleteFunc(slices.Clone(fields.Members()), func(m value.Member) bool { return m.Name == value.OdinField }))
	}
	return without(before), without(after)
}

package formula

import (
	"math"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
)

func indexed(e *env, base, key Value) Value {
	switch {
	case key.kind == kind.Unknown:
		return key.expecting(kind.None)
	case base.isCodeObject() && key.kind != kind.String:
		if v, ok := codeIndex(e, base, key); ok {
			return v
		}
		return e.fail("cannot take item %s of %s", key, base.describe())
	case key.kind == kind.String:
		return memberOf(e, base, key.Text())
	case base.kind == kind.Struct && (key.isNumber() || key.kind == kind.Bool):
		return memberOf(e, base, key.Text())
	case base.kind == kind.None:
		return e.fail("cannot take item %s of none; write ?.[...] to get none instead", wording.Excerpt(key.String()))
	case key.kind != kind.Int && key.kind != kind.Enum && !key.isWholeFloat():
		return e.fail("an index must be a whole number or a field's name, not %s", key.describe())
	case base.kind == kind.List:
		return itemAt(e, base, key.float())
	case base.isVector() && key.float() >= 0 && key.float() < float64(base.Len()):
		return memberOf(e, base, string(base.kind.Axes()[int(key.float())]))
	default:
		return e.fail("cannot take item %s of %s", key, base.describe())
	}
}

// isWholeFloat is what / gives where C# would give an int.
func (v Value) isWholeFloat() bool { return v.kind == kind.Float && v.float() == math.Trunc(v.float()) }

// itemAt counts from the end for a negative index.
func itemAt(e *env, list Value, index float64) Value {
	at := index
	if index < 0 {
		at += float64(e.size(list))
	}
	if at < 0 || at >= float64(list.Len()) {
		return e.fail("there is no item %.0f in a list of %s", index, wording.Count(e.size(list), "item"))
	}
	return list.item(int(at))
}

// memberOf returns the named part of any value, not yet recorded as an input.
func memberOf(e *env, base Value, name string) Value {
	base, _ = e.followLink(base)
	switch base.kind {
	case kind.Unknown:
		return base.expecting(kind.None)
	case kind.None:
		return e.fail("cannot read %s of none; write ?.%[1]s to get none instead", wording.Excerpt(name))
	case kind.Ref:
		return referenceMember(e, e.use(base), name)
	case kind.List:
		if name == "length" || name == "Length" || name == "Count" {
			return ofInt(int64(e.size(base)))
		}
		if base.live != nil {
			if v, ok := codeMember(e, base, name, nil); ok {
				return v
			}
		}
		return e.fail("a list has no field %s; write map(list, #.%[1]s) to read it from each item", wording.Excerpt(name))
	}
	e.Spend(base.Len() / charactersPerStep)
	if v, ok := structField(e, base, name); ok {
		return v
	}
	if bits, ok := base.field(engine.MaskBits); ok && name == "value" {
		return bits
	}
	if class := base.data.ManagedClass(); class != "" && name == "$type" {
		return typeOf(e, []Value{base})
	}
	if v, ok := codeMember(e, base, name, nil); ok {
		return v
	}
	if base.isCodeObject() && base.live.hasTextKeys() {
		if v, ok := codeIndex(e, base, ofString(name)); ok {
			return v
		}
	}
	return noField(e, base, base.owner(), name, memberHint(e, base, name, base.fieldNames()))
}

// read returns the value at a path of members, recorded as an input.
func read(e *env, base Value, names ...string) Value {
	for _, name := range names {
		base = memberOf(e, base, name)
	}
	return e.use(base)
}

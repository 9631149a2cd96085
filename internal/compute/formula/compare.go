package formula

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// equal returns a bool, or an unknown. Comparing unlike kinds is a mistake
// rather than false, so that a typo cannot silently filter out every record.
func equal(e *env, a, b Value) Value {
	a, b = enumOperands(e, a, b)
	switch {
	case a.kind == kind.Unknown:
		return a.expecting(kind.Bool)
	case b.kind == kind.Unknown:
		return b.expecting(kind.Bool)
	case a.kind == kind.None || b.kind == kind.None:
		return ofBool(a.kind == b.kind)
	case a.isNumber() && b.isNumber():
		return ofBool(compareNumbers(a, b) == 0 && !math.IsNaN(a.float()))
	case a.kind == kind.Bool && b.isSwitch(), b.kind == kind.Bool && a.isSwitch():
		return ofBool(a.data.Bool() == b.data.Bool())
	case a.kind != b.kind:
		return e.fail("cannot compare %s with %s", a.describe(), b.describe()).expecting(kind.Bool)
	case a.kind == kind.Ref:
		return ofBool(project.KeyOf(a.data.Target()) == project.KeyOf(b.data.Target()))
	case a.isCodeObject() || b.isCodeObject():
		return sameObject(e, a, b)
	case a.isVector():
		return ofBool(a.components() == b.components())
	case a.kind == kind.List || a.kind == kind.Struct:
		return equalParts(e, a, b)
	default:
		e.Spend(a.weight())
		return ofBool(value.Equal(a.data, b.data))
	}
}

func equalParts(e *env, a, b Value) Value {
	var names []string
	if a.kind == kind.Struct {
		if names = a.fieldNames(); a.data.ManagedClass() != b.data.ManagedClass() || !slices.Equal(names, b.fieldNames()) {
			return ofBool(false)
		}
	} else if e.size(a) != e.size(b) {
		return ofBool(false)
	}
	for i := range a.Len() {
		if !e.Spend(1) {
			return e.stopped()
		}
		var same Value
		if a.kind == kind.Struct {
			same = equal(e, read(e, a, names[i]), read(e, b, names[i]))
		} else {
			same = equal(e, e.use(a.item(i)), e.use(b.item(i)))
		}
		if same.kind == kind.Unknown || !same.data.Bool() {
			return same
		}
	}
	return ofBool(true)
}

// enumOperands replaces text that meets an enum with the member it names.
func enumOperands(e *env, a, b Value) (Value, Value) {
	switch {
	case a.kind == kind.Enum && b.kind == kind.String:
		return a, enumMember(e, a.data.Type(), b.Text())
	case b.kind == kind.Enum && a.kind == kind.String:
		return enumMember(e, b.data.Type(), a.Text()), b
	default:
		return a, b
	}
}

func enumMember(e *env, t *value.Type, name string) Value {
	short := strings.TrimPrefix(name, t.Enum.Name+".")
	if number, ok := t.Enum.NumberOf(short); ok {
		return FromData(value.OfEnum(t, number))
	}
	return e.fail("the enum %s has no member %s%s", t.Enum.Name, wording.Excerpt(name), wording.HintOrList(short, t.Enum.Names()))
}

func compareNumbers(a, b Value) int {
	switch {
	case a.kind == kind.Float || b.kind == kind.Float:
		return cmp.Compare(a.float(), b.float())
	case a.data.Kind() == value.Uint || b.data.Kind() == value.Uint:
		return a.bigInt().Cmp(b.bigInt())
	default:
		return cmp.Compare(a.data.Int(), b.data.Int())
	}
}

// rankOf returns -1, 0 or 1 as a is below, level with or above b; or an unknown.
func rankOf(e *env, a, b Value) Value {
	a, b = enumOperands(e, a, b)
	switch {
	case a.kind == kind.Unknown:
		return a
	case b.kind == kind.Unknown:
		return b
	case a.isNumber() && b.isNumber() && !math.IsNaN(a.float()) && !math.IsNaN(b.float()):
		return ofInt(int64(compareNumbers(a, b)))
	case a.kind == kind.String && b.kind == kind.String:
		e.Spend(a.weight())
		return ofInt(int64(strings.Compare(a.Text(), b.Text())))
	default:
		return e.fail("cannot order %s and %s", a.describe(), b.describe())
	}
}

func ordered(e *env, operator string, a, b Value) Value {
	rank := rankOf(e, a, b)
	switch {
	case rank.kind == kind.Unknown:
		return rank.expecting(kind.Bool)
	case rank.data.Int() == 0:
		return ofBool(strings.HasSuffix(operator, "="))
	default:
		return ofBool(rank.data.Int() < 0 == strings.HasPrefix(operator, "<"))
	}
}

// contains is the in operator.
func contains(e *env, whole, part Value) Value {
	switch {
	case whole.kind == kind.List:
		found := ofBool(false)
		e.each(whole, func(_ int, item Value) bool {
			found = equal(e, part, item)
			return found.kind == kind.Bool && !found.data.Bool()
		})
		return found
	case whole.kind == kind.Enum:
		return hasFlag(e, whole, part)
	case whole.isMask():
		return inMask(e, whole, part).expecting(kind.Bool)
	case whole.kind == kind.String && part.isText():
		e.Spend(whole.weight() + part.weight())
		return ofBool(strings.Contains(whole.Text(), part.Text()))
	case (whole.kind == kind.Struct || whole.kind == kind.Ref) && part.isText():
		return has(e, []Value{whole, ofString(part.Text())})
	default:
		return e.fail("cannot look for %s in %s", part.describe(), whole.describe()).expecting(kind.Bool)
	}
}

// hasFlag is like HasFlag, except that a zero member such as None is only in an
// empty set.
func hasFlag(e *env, flags, flag Value) Value {
	if _, flag = enumOperands(e, flags, flag); flag.kind == kind.Unknown {
		return flag.expecting(kind.Bool)
	}
	if flag.kind != kind.Enum && flag.kind != kind.Int {
		return e.fail("a flag must be a member's name or a number, not %s", flag.describe()).expecting(kind.Bool)
	}
	set, wanted := flags.data.Int(), flag.data.Int()
	return ofBool(set&wanted == wanted && (wanted != 0 || set == 0))
}

// maxPattern bounds the time and memory that a regular expression can take.
const maxPattern = 1_000

func matchText(e *env, operator string, a, b Value) Value {
	if a.kind != kind.String && a.kind != kind.Enum || b.kind != kind.String {
		return e.fail("%s needs text on both sides, not %s and %s", operator, a.describe(), b.describe()).expecting(kind.Bool)
	}
	text, pattern := a.Text(), b.Text()
	e.Spend(b.weight())
	switch {
	case operator == "startsWith":
		return ofBool(strings.HasPrefix(text, pattern))
	case operator == "endsWith":
		return ofBool(strings.HasSuffix(text, pattern))
	case len(pattern) > maxPattern:
		return e.fail("a pattern may have at most 1,000 characters").expecting(kind.Bool)
	}
	// A counted repeat such as a{900} makes a program far longer than its pattern.
	size := len(pattern) + maxPattern*strings.Count(pattern, "{")
	if !e.Spend(size * (charactersPerStep + a.weight())) {
		return e.stopped()
	}
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		return e.fail("%v", err).expecting(kind.Bool)
	}
	return ofBool(compiled.MatchString(text))
}

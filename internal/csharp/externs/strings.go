package externs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/internal/csharp/interp"
)

// bytesPerStep is how much text is gone through, or made, for the price of one step.
const bytesPerStep = 16

func (t table) addStrings() {
	t.add("String..ctor", repeat, "char, int")
	t.add("String..ctor", func(c *interp.Call) interp.Value {
		chars, why := charsOf(c, c.Args[0])
		if why != nil {
			return interp.OfUnknown(c.Method.Owner, why)
		}
		return fromUnits(c, chars)
	}, "char[]")
	t.add("String.op_Equality", func(c *interp.Call) interp.Value {
		return c.Bool(c.Args[0].IsNull() == c.Args[1].IsNull() && c.Args[0].Text() == c.Args[1].Text())
	}, "string, string")
	t.add("String.CompareOrdinal", func(c *interp.Call) interp.Value { return compareText(c, false) }, "string, string")
	t.add("String.Compare", func(c *interp.Call) interp.Value { return compareText(c, true) }, "string, string")
	t.addText("get_Length", func(c *interp.Call, text string) interp.Value { return c.Int(int64(length(text))) }, "")
	t.addText("get_Item", charAt, "int")
	t.addText("IndexOf", indexOf, "string, int")
	t.addText("LastIndexOf", lastIndexOf, "string")
	t.addText("Substring", substring, "int, int")
	t.addText("Replace", replace, "string, string")
	t.addText("ToCharArray", toCharArray, "")
	t.addText("Split", split, "string[], int, StringSplitOptions")
	t.addText("Trim", trim(strings.TrimFunc), "char[]")
	t.addText("TrimStart", trim(strings.TrimLeftFunc), "char[]")
	t.addText("TrimEnd", trim(strings.TrimRightFunc), "char[]")
}

// addText gives a method of a string, and charges for going through it.
func (t table) addText(name string, f func(c *interp.Call, text string) interp.Value, parameters string) {
	t.add("String."+name, func(c *interp.Call) interp.Value {
		if !c.Spend(len(c.This.Text()) / bytesPerStep) {
			return interp.Value{}
		}
		return f(c, c.This.Text())
	}, parameters)
}

func charsOf(c *interp.Call, array interp.Value) (chars []uint16, why *interp.Unknown) {
	items, why := knownItems(c, array)
	for _, item := range items {
		chars = append(chars, uint16(item.Int()))
	}
	return chars, why
}

func repeat(c *interp.Call) interp.Value {
	count := int(c.Args[1].Int())
	if count < 0 {
		return c.Throw(outOfRangeException)
	}
	if !c.Spend(count / bytesPerStep) {
		return interp.Value{}
	}
	return fromUnits(c, slices.Repeat([]uint16{uint16(c.Args[0].Int())}, count))
}

func charAt(c *interp.Call, text string) interp.Value {
	switch index := c.Args[0].Uint(); {
	case index < uint64(len(text)) && isASCII(text[:index+1]):
		return c.Int(int64(text[index]))
	case index < uint64(length(text)):
		return c.Int(int64(units(text)[index]))
	}
	return c.Throw("System.IndexOutOfRangeException")
}

func toCharArray(c *interp.Call, text string) interp.Value {
	if !c.Spend(len(text)) {
		return interp.Value{}
	}
	var chars []interp.Value
	for _, unit := range units(text) {
		chars = append(chars, interp.OfInt(c.Method.Result.Elem, int64(unit)))
	}
	return c.NewArray(c.Method.Result, chars)
}

func slice(c *interp.Call, text string, start, count int64) interp.Value {
	switch {
	case start < 0 || count < 0 || start+count > int64(length(text)):
		return c.Throw(outOfRangeException)
	case isASCII(text):
		return c.String(text[start : start+count])
	}
	return fromUnits(c, units(text)[start:start+count])
}

func substring(c *interp.Call, text string) interp.Value {
	return slice(c, text, c.Args[0].Int(), c.Args[1].Int())
}

func indexOf(c *interp.Call, text string) interp.Value {
	if c.Args[0].IsNull() {
		return c.Throw(nullException)
	}
	start := c.Args[1].Int()
	rest := slice(c, text, start, int64(length(text))-start)
	if why := rest.Unknown(); why != nil || c.Stopped() {
		return rest
	}
	before, _, found := strings.Cut(rest.Text(), c.Args[0].Text())
	if !found {
		return c.Int(-1)
	}
	return c.Int(start + int64(length(before)))
}

func lastIndexOf(c *interp.Call, text string) interp.Value {
	switch at := strings.LastIndex(text, c.Args[0].Text()); {
	case c.Args[0].IsNull():
		return c.Throw(nullException)
	case at < 0:
		return c.Int(-1)
	default:
		return c.Int(int64(length(text[:at])))
	}
}

func replace(c *interp.Call, text string) interp.Value {
	switch old, with := c.Args[0].Text(), c.Args[1].Text(); {
	case c.Args[0].IsNull():
		return c.Throw(nullException)
	case old == "":
		return c.Throw(argumentException)
	case !c.Spend(strings.Count(text, old) * len(with) / bytesPerStep):
		return interp.Value{}
	default:
		return c.String(strings.ReplaceAll(text, old, with))
	}
}

func trim(cut func(string, func(rune) bool) string) func(*interp.Call, string) interp.Value {
	return func(c *interp.Call, text string) interp.Value {
		chars, why := charsOf(c, c.Args[0])
		switch {
		case why != nil:
			return interp.OfUnknown(c.Method.Result, why)
		case chars == nil:
			return c.String(cut(text, unicode.IsSpace))
		}
		return c.String(cut(text, func(r rune) bool {
			return c.Spend(len(chars)/bytesPerStep) && r <= 0xFFFF && slices.Contains(chars, uint16(r))
		}))
	}
}

package value_test

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/value"
)

func enumType(flags bool) *value.Type {
	return &value.Type{Kind: value.Enum, Bytes: 4, Enum: &value.Enumeration{Flags: flags, Members: []value.EnumMember{
		{Name: "None"}, {Name: "Both", Number: 3}, {Name: "Fire", Number: 1}, {Name: "Ice", Number: 2}, {Name: "Rest", Number: 12},
	}}}
}

func fields(pairs map[string]value.Value, order ...string) value.Value {
	var members []value.Member
	for _, name := range order {
		members = append(members, value.Member{Name: name, Value: pairs[name]})
	}
	return value.OfStruct(members)
}

func TestExportedForms(t *testing.T) {
	shorts, _ := value.OfPacked(&value.Type{Kind: value.List, Elem: &value.Type{Kind: value.Int, Bytes: 2}}, "feff2c01")
	tests := map[string]value.Value{
		`0.6666667`:               value.OfFloat(1 / 1.5),
		`0.6666666666666666`:      value.OfDouble(1 / 1.5),
		`-0`:                      value.OfFloat(math.Copysign(0, -1)),
		`1e-10`:                   value.OfFloat(1e-10),
		`"-Infinity"`:             value.OfFloat(-1e39),
		`"NaN"`:                   value.OfDouble(math.NaN()),
		`18446744073709551615`:    value.OfUint(math.MaxUint64),
		`"a\u001b\u009b\n\"é�"`:   value.OfString("a\x1b\u009b\n\"é\xff"),
		`null`:                    value.OfUnknown(value.RunTime, "", "why"),
		`"Both"`:                  value.OfEnum(enumType(false), 3),
		`9`:                       value.OfEnum(enumType(false), 9),
		`[]`:                      value.OfEnum(enumType(true), 0),
		`["Fire", "Ice"]`:         value.OfEnum(enumType(true), 3),
		`["Fire", 64]`:            value.OfEnum(enumType(true), 65),
		`["Fire", "Ice", "Rest"]`: value.OfEnum(enumType(true), -1),
		`[-2, 300]`:               shorts,
		`[0, 1]`:                  value.OfLazy(2, func(i int) value.Value { return value.OfInt(int64(i)) }),
		`{"$type": "Burn"}`:       value.OfStruct(nil).AsManaged("Burn"),
		`{"path": null, "guid": "ab", "id": "-5"}`: value.OfRef(&value.Target{GUID: "ab", ID: -5}),
	}
	for want, v := range tests {
		if got := string(v.AppendJSON(nil, value.OneLine)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTextAndFloatsSurviveJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, number := rapid.String().Draw(t, "text"), rapid.Float32().Draw(t, "number")
		var back string
		if err := json.Unmarshal(value.AppendString(nil, text), &back); err != nil || back != text {
			t.Fatalf("%q came back as %q: %v", text, back, err)
		}
		if f, err := strconv.ParseFloat(value.OfFloat(float64(number)).String(), 32); err != nil || float32(f) != number {
			t.Fatalf("%v came back as %v: %v", number, f, err)
		}
	})
}

func TestPathsFoundCanBeLookedUp(t *testing.T) {
	unknown := value.OfUnknown(value.RunTime, "", "why")
	item := fields(map[string]value.Value{"item": unknown}, "count", "item")
	root := fields(map[string]value.Value{
		"drops": value.OfList(value.OfInt(1), item),
		"a.b":   value.OfLazy(1, func(int) value.Value { return item }),
	}, "drops", "a.b")
	var paths []string
	root.Find(value.Unknown, func(path string, _ value.Value) {
		if found, ok := root.Lookup(path); ok && found.Reason() == "why" {
			paths = append(paths, path)
		}
	})
	if got := strings.Join(paths, " "); got != "drops[1].item a.b[0].item" {
		t.Errorf("got %s", got)
	}
	if _, ok := root.Lookup("drops[2]"); ok {
		t.Error("found an item past the end")
	}
}

func TestEqualComparesAsExported(t *testing.T) {
	tests := []struct {
		a, b value.Value
		want bool
	}{
		{value.OfInt(1), value.OfFloat(1), true},
		{value.OfFloat(0.02), value.OfFloat(.0199999996), true},
		{value.OfFloat(math.NaN()), value.OfFloat(math.NaN()), true},
		{value.OfInt(1<<53 + 1), value.OfInt(1 << 53), false},
		{value.OfInt(1), value.OfBool(true), false},
		{value.Value{}, value.OfUnknown(value.RunTime, "", ""), false},
		{value.OfRef(&value.Target{GUID: "a", Path: "old"}), value.OfRef(&value.Target{GUID: "a", Path: "new"}), true},
	}
	for _, c := range tests {
		if value.Equal(c.a, c.b) != c.want {
			t.Errorf("Equal(%v, %v) should be %v", c.a, c.b, c.want)
		}
	}
}

func TestClassThatContainsItselfEnds(t *testing.T) {
	class := &value.Class{Name: "Tree"}
	tree := &value.Type{Kind: value.Struct, Class: class}
	class.Fields = []*value.Field{{Name: "n", Type: &value.Type{Kind: value.Int}, Initial: new(value.OfInt(3))}, {Name: "next", Type: tree}}
	if got := tree.New().String() + tree.Zero().String(); got != `{"n": 3, "next": null}{"n": 0, "next": null}` {
		t.Errorf("got %s", got)
	}
}

func TestZeroOfClassesThatMultiplyIsUnknown(t *testing.T) {
	nested := &value.Type{Kind: value.Int}
	for range 10 {
		nested = &value.Type{Kind: value.Struct, Class: &value.Class{Fields: slices.Repeat([]*value.Field{{Type: nested}}, 8)}}
	}
	if got := nested.Zero(); got.Kind() != value.Unknown {
		t.Errorf("got a %v", got.Kind())
	}
}

func TestLongValuesAreStreamedWhole(t *testing.T) {
	long := strings.Repeat("0a1b2c", 100_000)
	for _, text := range []string{long, long + `"`, "é" + long} {
		v := value.OfString(text)
		var drained []byte
		rest := v.StreamJSON(nil, 0, func(part []byte) []byte { drained = append(drained, part...); return part[:0] })
		if got := string(drained) + string(rest); got != strconv.Quote(text) || text == long && len(rest) > len(long)/2 {
			t.Errorf("%.12q came as %d bytes and then %d", text, len(drained), len(rest))
		}
	}
}

func TestUnknownsOfALazyListAreFoundAfterItIsWritten(t *testing.T) {
	for _, want := range []string{"[1]", ""} {
		made := 0
		list := value.OfLazy(3, func(i int) value.Value {
			if made++; i == 1 && want != "" {
				return value.OfUnknown(value.RunTime, "", "why")
			}
			return value.OfInt(1)
		})
		list.AppendJSON(nil, 0)
		found := ""
		list.Find(value.Unknown, func(path string, _ value.Value) { found += path })
		if found != want || want == "" && made != 3 {
			t.Errorf("found %q, and made %d items; want %q", found, made, want)
		}
	}
}

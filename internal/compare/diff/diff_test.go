package diff

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
)

func floats(numbers ...float64) value.Value {
	items := make([]value.Value, len(numbers))
	for i, n := range numbers {
		items[i] = value.OfFloat(n)
	}
	return value.OfList(items...)
}

func enum(number int64, names ...string) value.Value {
	t := &value.Type{Kind: value.Enum, Bytes: 4, Enum: &value.Enumeration{}}
	for i, name := range names {
		t.Enum.Members = append(t.Enum.Members, value.EnumMember{Name: name, Number: int64(i)})
	}
	return value.OfEnum(t, number)
}

func ref(path, guid string) value.Value {
	return value.OfRef(&value.Target{Path: path, GUID: guid, ID: 1})
}

func drop(item string, count int64) value.Value {
	return value.OfStruct([]value.Member{{Name: "item", Value: value.OfString(item)}, {Name: "count", Value: value.OfInt(count)}})
}

func deltas(a, b value.Value) []string {
	var found []string
	walker{found: func(d delta) { found = append(found, string(d.kind())+" "+d.path) }}.values("v", a, b)
	return found
}

func TestSame(t *testing.T) {
	f := value.OfFloat
	for name, c := range map[string]struct {
		a, b value.Value
		same bool
	}{
		"nine digits":          {f(0.0199999996), f(0.02), true},
		"seven digits":         {f(0.7071068), f(0.70710677), true},
		"a real small edit":    {f(0.70711), f(0.70712), false},
		"large whole floats":   {f(16777214), f(16777210), false},
		"negative zero":        {f(math.Copysign(0, -1)), value.OfInt(0), true},
		"moved target":         {ref("A.prefab", "1"), ref("B.prefab", "1"), true},
		"other target":         {ref("A.prefab", "1"), ref("A.prefab", "2"), false},
		"member renamed":       {enum(1, "Low", "Hi"), enum(1, "Low", "High"), true},
		"member renumbered":    {enum(1, "Low", "High"), enum(2, "Low", "Mid", "High"), true},
		"member pushed aside":  {enum(1, "Low", "High"), enum(1, "Low", "Mid", "High"), false},
		"enum in an export":    {enum(1, "Low", "High"), value.OfString("High"), true},
		"int became bool":      {value.OfInt(1), value.OfBool(true), true},
		"none against unknown": {value.Value{}, value.OfUnknown(value.RunTime, "", "why"), false},
	} {
		if Same(c.a, c.b) != c.same || Same(c.b, c.a) != c.same {
			t.Errorf("%s: Same(%v, %v) is not %v both ways", name, c.a, c.b, c.same)
		}
	}
}

func TestAnEditedItemPairsWithItself(t *testing.T) {
	before := value.OfList(drop("gem", 1), drop("coin", 5))
	after := value.OfList(drop("key", 9), drop("gem", 2), drop("coin", 5))
	if got, want := deltas(before, after), []string{"added v[0]", "changed v[1].count"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnInsertionIsOneChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.SampledFrom([]float64{0, 1, 2.5})
		numbers := rapid.SliceOf(number).Draw(t, "numbers")
		longer := slices.Insert(slices.Clone(numbers), rapid.IntRange(0, len(numbers)).Draw(t, "at"), number.Draw(t, "item"))
		added, removed := deltas(floats(numbers...), floats(longer...)), deltas(floats(longer...), floats(numbers...))
		if len(added) != 1 || !strings.HasPrefix(added[0], "added") || len(removed) != 1 || !strings.HasPrefix(removed[0], "removed") {
			t.Fatalf("got %q and %q", added, removed)
		}
	})
}

func TestListsDifferOnlyIfTheyHaveDeltas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1, 2}), 0, 6)
		a, b := list.Draw(t, "a"), list.Draw(t, "b")
		if found := deltas(floats(a...), floats(b...)); slices.Equal(a, b) != (found == nil) || len(found) > max(len(a), len(b)) {
			t.Fatalf("got %q", found)
		}
	})
}

func oneCell(v value.Value, limit *float64, inputs ...table.Input) []*table.Table {
	return []*table.Table{{
		Name: "t", Columns: []table.Column{{Name: "stat", MaxChange: limit}},
		Records: []table.Record{{ID: "g:1", Name: "r", Source: "A.prefab", Cells: []table.Cell{{Value: v, Trace: table.Trace{Line: 1, Inputs: inputs}}}}},
	}}
}

func TestPercentageGate(t *testing.T) {
	f, none := value.OfFloat, value.Value{}
	for name, c := range map[string]struct {
		a, b   value.Value
		own    *float64
		breach string
	}{
		"at the limit once rounded": {a: f(1000), b: f(1150.04)},
		"past it once rounded":      {a: f(1000), b: f(1150.1), breach: "over the limit of 15%"},
		"negative numbers":          {a: f(-10), b: f(-12), breach: "over the limit"},
		"a looser column":           {a: f(10), b: f(14), own: new(50.0)},
		"a tighter column":          {a: f(10), b: f(11), own: new(5.0), breach: "limit of 5%"},
		"from zero":                 {a: f(0), b: f(0.001), breach: "from zero"},
		"to infinity":               {a: f(1), b: f(math.Inf(1)), breach: "no percentage"},
		"to unknown":                {a: f(1), b: value.OfUnknown(value.RunTime, "", "why"), breach: "turned unknown"},
		"from unknown":              {a: value.OfUnknown(value.RunTime, "", "why"), b: f(1), breach: "old value is unknown"},
		"to none":                   {a: f(1), b: none, breach: "no percentage"},
		"a vector, a little":        {a: floats(1, 0), b: floats(1.1, 0)},
		"a vector, in one axis":     {a: floats(100, 1), b: floats(100, 2), breach: "over the limit"},
		"a longer list":             {a: floats(1), b: floats(1, 1), breach: "came or went"},
		"a switch":                  {a: value.OfBool(true), b: value.OfBool(false), breach: "no percentage"},
		"text":                      {a: value.OfString("a"), b: value.OfString("b")},
		"a reference":               {a: none, b: ref("A", "1")},
		"a guarded reference":       {a: none, b: ref("A", "1"), own: new(0.0), breach: "has a max_change"},
	} {
		r := Tables(oneCell(c.a, c.own), oneCell(c.b, c.own), nil)
		r.Judge(Gates{MaxChange: new(15.0)})
		if len(r.Changes) != 1 {
			t.Errorf("%s: %d changes", name, len(r.Changes))
		} else if got := r.Changes[0].Breach; !strings.Contains(got, c.breach) || (got == "") != (c.breach == "") {
			t.Errorf("%s: got breach %q, want %q", name, got, c.breach)
		}
	}
}

func input(field string, n float64) table.Input {
	return table.Input{Origin: value.Origin{File: "A.prefab", Line: 7}, Object: table.Object{GUID: "g", ID: 1}, Field: field, Value: value.OfFloat(n)}
}

func reading(inputs ...table.Input) *table.Trace { return &table.Trace{Line: 1, Inputs: inputs} }

func TestEveryCauseMustBeAccepted(t *testing.T) {
	accept := func(field string, from, to float64) recipe.Accept {
		return recipe.Accept{File: "A.prefab", Field: field, Old: value.OfDouble(from), New: value.OfDouble(to), Reason: field}
	}
	for name, c := range map[string]struct {
		accept  []recipe.Accept
		lacking int
	}{
		"none":          {nil, 2},
		"one of two":    {[]recipe.Accept{accept("a", 1, 2)}, 1},
		"another value": {[]recipe.Accept{accept("a", 1, 2), accept("b", 3, 5)}, 1},
		"both":          {[]recipe.Accept{accept("a", 1, 2), accept("b", 3, 4)}, 0},
	} {
		r := Tables(oneCell(value.OfFloat(3), nil, input("a", 1), input("b", 3), input("c", 1)),
			oneCell(value.OfFloat(8), nil, input("a", 2), input("b", 4), input("c", 1)), nil)
		r.Judge(Gates{MaxChange: new(15.0), Accept: c.accept})
		if got := r.Changes[0]; len(got.Entries) != c.lacking || (got.Breach != "") != (c.lacking > 0) {
			t.Errorf("%s: got %+v", name, got.Verdict)
		}
	}
}

func TestAnInsertedInputIsOneCause(t *testing.T) {
	inputs := func(weights ...float64) []table.Input {
		all := []table.Input{input("drops.length", float64(len(weights)))}
		for i, weight := range weights {
			all = append(all, input(fmt.Sprintf("drops[%d].weight", i), weight))
		}
		return all
	}
	causes, _ := inputCauses(reading(inputs(1, 2, 3)...), reading(inputs(9, 1, 2, 3)...), nil)
	if len(causes) != 1 || causes[0].Field != "drops[0]" || causes[0].Old != nil || causes[0].Line != 7 {
		t.Errorf("got %+v", causes)
	}
}

func TestNoiseInInputsChangesNoStat(t *testing.T) {
	before := oneCell(value.OfFloat(0.300000012*0.65+1e-8), nil, input("a", 0.300000012))
	if r := Tables(before, oneCell(value.OfFloat(0.195), nil, input("a", 0.3)), nil); len(r.Changes) > 0 {
		t.Errorf("got %+v", r.Changes)
	}
}

func TestRemovalsFailAndAdditionsPass(t *testing.T) {
	full := oneCell(value.OfFloat(1), nil)
	noRecord := []*table.Table{{Name: "t", Columns: full[0].Columns}}
	noColumn := []*table.Table{{Name: "t", Records: []table.Record{{ID: "g:1", Name: "r", Source: "A.prefab"}}}}
	for name, lesser := range map[string][]*table.Table{"record": noRecord, "column": noColumn, "table": nil} {
		removed, added := Tables(full, lesser, nil), Tables(lesser, full, nil)
		removed.Judge(Gates{MaxChange: new(15.0)})
		added.Judge(Gates{MaxChange: new(15.0)})
		if removed.Breaches() != 1 || removed.Changes[0].Kind != Removed || added.Breaches() != 0 || added.Changes[0].Kind != Added {
			t.Errorf("%s: got %+v and %+v", name, removed.Changes, added.Changes)
		}
	}
}

func TestInputsOfAReplacedObjectPairByField(t *testing.T) {
	other := func(field string, n float64) table.Input {
		in := input(field, n)
		in.Object.ID++
		return in
	}
	causes, _ := inputCauses(reading(input("a", 1), input("b", 2)), reading(other("a", 5), other("b", 2)), nil)
	if len(causes) != 1 || causes[0].Field != "a" || causes[0].Old == nil || causes[0].Old.Float() != 1 {
		t.Errorf("got %+v", causes)
	}
}

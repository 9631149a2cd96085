package sheet

import (
	"bytes"
	"encoding/csv"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// object returns a struct from alternating names and values.
func object(pairs ...any) value.Value {
	var members []value.Member
	for pair := range slices.Chunk(pairs, 2) {
		members = append(members, value.Member{Name: pair[0].(string), Value: pair[1].(value.Value)})
	}
	return value.OfStruct(members)
}

func sheetOf(objects ...value.Value) *Sheet {
	s := &Sheet{}
	for _, o := range objects {
		b := newRow("i", "n", "s")
		for _, m := range o.Members() {
			b.field(m.Name, m.Value)
		}
		s.rows = append(s.rows, b.finish())
	}
	s.heading = s.rows[0]
	return s
}

// read returns the cells of each line, without the three that identify it.
func read(t rapid.TB, s *Sheet) [][]string {
	var out bytes.Buffer
	if err := s.Write(&out); err != nil {
		t.Fatal(err)
	}
	text, marked := strings.CutPrefix(out.String(), "\xef\xbb\xbf")
	lines, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || !strings.HasSuffix(text, "\r\n") {
		t.Fatalf("%q is not CSV with a byte order mark and CRLF: %v", &out, err)
	}
	for i := range lines {
		lines[i] = lines[i][3:]
	}
	return lines
}

func TestTextStaysText(t *testing.T) {
	guarded := []string{
		"=1+1", "+x", "-x", "@SUM(A1)", "  =1", "\u00a0\u200b=1", "\t1", "\nx", "＝1", "'x", "#N/A", "#REF!", "TRUE",
		"007", "1e5", "1.10", "12345678901234567890", "1/2", "3-4", "12:30", "5 PM", "(3)", "$5", "50%", "March1", "2 Sept",
	}
	plain := []string{"", "Gun #2", "#ff0000", "a=1", "9mm", "Mark 2", `a, "b"; c`, "two\nlines", "弓", "52b0d040:43"}
	for _, text := range slices.Concat(guarded, plain) {
		want := text
		if slices.Contains(guarded, text) {
			want = "'" + text
		}
		if got := read(t, sheetOf(object("f", value.OfString(text))))[1][0]; got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestNoTextStartsAFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("=+-@'\", ;\t\na1.[")), 1, 8, -1).Draw(t, "text")
		lines := read(t, sheetOf(object(text, value.OfString(text), text+"u", value.OfUnknown(value.RunTime, "", text))))
		for _, cell := range slices.Concat(lines...) {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				t.Fatalf("live cell %q", cell)
			}
		}
		if got := strings.TrimPrefix(lines[1][0], "'"); got != text {
			t.Fatalf("read back %q", got)
		}
	})
}

func TestValues(t *testing.T) {
	got := read(t, sheetOf(object(
		"negative", value.OfFloat(-0.5), "exact", value.OfInt(-999999999999999), "long", value.OfInt(math.MinInt64),
		"unsigned", value.OfUint(math.MaxUint64), "infinite", value.OfFloat(math.Inf(-1)),
		"none", value.Value{}, "unknown", value.OfUnknown(value.RunTime, "", "no source"),
		"list", value.OfList(value.OfInt(1), value.OfUnknown(value.RunTime, "", "cut")),
		"ref", value.OfRef(&value.Target{Path: "Assets/Icons.png", Name: "Bow"}), "name", value.OfBool(true),
	)))
	want := [][]string{
		{"negative", "exact", "long", "unsigned", "infinite", "none", "unknown", "list", "ref", "name (2)", "unresolved"},
		{
			"-0.5", "-999999999999999", "'-9223372036854775808", "'18446744073709551615", "'-Infinity", "", "#N/A",
			"[1, null]", "Assets/Icons.png (Bow)", "true", "unknown: no source; list[1]: cut",
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestColumnsOfAFieldStayTogether(t *testing.T) {
	one := value.OfInt(1)
	got := read(t, sheetOf(
		object("drops", value.OfList(object("a", one)), "at", object("x", one)),
		object("drops", value.OfList(object("b", one).AsManaged("B"), object("a", value.OfList(object("c", one)))), "at", object("x", one)),
	))
	want := [][]string{
		{"drops.length", "drops[0].a", "drops[0].$type", "drops[0].b", "drops[1].a", "at.x", "unresolved"},
		{"1", "1", "", "", "", "1", ""},
		{"2", "", "B", "1", `[{"c": 1}]`, "1", ""},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLimits(t *testing.T) {
	items := slices.Repeat([]value.Value{object("a", value.OfInt(1))}, spreadItems+1)
	pairs := []any{"text", value.OfString(strings.Repeat("🏹", 20000)), "list", value.OfList(items...)}
	for i := range maxColumns {
		pairs = append(pairs, "f"+strconv.Itoa(i), value.OfInt(1))
	}
	lines := read(t, sheetOf(object(pairs...)))
	titles, cells := lines[0], lines[1]
	if units := len(utf16.Encode([]rune(cells[0]))); units > maxCellUnits || !strings.HasSuffix(cells[0], "🏹"+cutMark) {
		t.Errorf("long text takes %d units and ends in %q", units, cells[0][len(cells[0])-40:])
	}
	if rest := slices.Index(titles, "list[16:]"); rest < 0 || cells[rest] != `[{"a": 1}]` {
		t.Errorf("the rest of the list is not in column %d", rest)
	}
	if last := cells[len(cells)-1]; len(titles)+3 != maxColumns || !strings.HasPrefix(last, "23 values are past") {
		t.Errorf("%d columns, and the last says %q", len(titles)+3, last)
	}
}

func TestTableKeepsItsColumnsWithNoRecords(t *testing.T) {
	got := read(t, OfTable(&table.Table{Columns: []table.Column{{Name: "at", Type: table.Type{Kind: kind.Vec2}}}}))
	if diff := cmp.Diff([][]string{{"at.x", "at.y", "unresolved"}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	got := slices.Sorted(maps.Values(stems([]class{
		{"Gun", "Game.Gun", "a"}, {"Item", "Farm.Item", "b"}, {"Item", "Shop.Item", "c"}, {"Aux", "Aux", "d"},
		{"Bow", "Bow", "e"}, {"BOW", "BOW", "f"}, {"../a:b", "../a:b", "g"}, {"弓", "弓", "h"},
	})))
	for i, name := range got {
		if stem, _, digested := strings.Cut(name, "-"); digested {
			got[i] = stem + "-digest"
		}
	}
	want := []string{"BOW-digest", "Bow-digest", "Farm.Item", "Gun", "Shop.Item", "_._a_b", "_Aux", "弓"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

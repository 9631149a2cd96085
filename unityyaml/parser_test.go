package unityyaml_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/unityyaml"
)

const header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n"

// dump prints a tree on one line, with every scalar quoted.
func dump(n unityyaml.Node) string {
	var parts []string
	for child := range n.Children() {
		if n.Kind() == unityyaml.Mapping {
			parts = append(parts, child.Key()+"="+dump(child))
		} else {
			parts = append(parts, dump(child))
		}
	}
	if len(parts) != n.Len() {
		return fmt.Sprintf("Len is %d for %d children", n.Len(), len(parts))
	}
	switch n.Kind() {
	case unityyaml.Mapping:
		return "{" + strings.Join(parts, " ") + "}"
	case unityyaml.Sequence:
		return "[" + strings.Join(parts, " ") + "]"
	default:
		return fmt.Sprintf("%q", n.Text())
	}
}

func syntaxCases() []struct{ name, body, want string } {
	return []struct{ name, body, want string }{
		{"typed-looking text", "  a: 007\n  b: No\n  c: ~\n  d: Gun #2\n  e: -\n", `{a="007" b="No" c="~" d="Gun #2" e="-"}`},
		{"empty values", "  a: \n  b:\n  c: []\n  d: {}\n", `{a="" b="" c=[] d={}}`},
		{"list at its key's indent", "  a:\n  - 1\n  - \n  -\n  - -2\n  b: 3\n", `{a=["1" "" "" "-2"] b="3"}`},
		{"indented list", "  a:\n    - 1\n  b: 3\n", `{a=["1"] b="3"}`},
		{"nested lists", "  a:\n  - - x\n    - y\n  - - z\n", `{a=[["x" "y"] ["z"]]}`},
		{"list of mappings", "  a:\n  - k: 1\n    l:\n    - 2\n  - k: 3\n", `{a=[{k="1" l=["2"]} {k="3"}]}`},
		{"repeated keys", "  a: 1\n  a: 2\n", `{a="1" a="2"}`},
		{"odd keys", "  <N>k__BackingField: 1\n  4:3: 2\n  'm[0]': 3\n  : 4\n  '': 5\n  Fixed Timestep: 6\n",
			`{<N>k__BackingField="1" 4:3="2" m[0]="3" ="4" ="5" Fixed Timestep="6"}`},
		{"quoted item with a colon", "  a:\n  - 'k: v'\n  - 'k': v\n", `{a=["k: v" {k="v"}]}`},
		{"plain fold", "  a: one\n    {two}\n    - three: 3\n  b: 1\n", `{a="one {two} - three: 3" b="1"}`},
		{"folded item", "  a:\n  - one\n    two\n", `{a=["one two"]}`},
		{"spaces before a fold", "  a: one  \n    two\n  b: 'one \n    two'\n", `{a="one   two" b="one  two"}`},
		{"single quotes", "  a: 'it''s\n\n\n    so\n\n'\n  b: ''\n", `{a="it's\n\nso\n" b=""}`},
		{"header inside quotes", "  a: 'x\n\n    --- !u!1 &5'\n", `{a="x\n--- !u!1 &5"}`},
		{"escapes", `  a: "\xB0\u2019\U0001F680\uD83D\uDE80\t\"\\"` + "\n", `{a="°’🚀🚀\t\"\\"}`},
		{"escaped fold", "  a: \"x\n    \\ y\\\n    z\"\n", `{a="x  yz"}`},
		{"literal backslash", `  a: \U0001F60A` + "\n", `{a="\\U0001F60A"}`},
		{"wrapped braces", "  a: {fileID: 1, guid: 0e1,\n    type: 3}\n", `{a={fileID="1" guid="0e1" type="3"}}`},
		{"empty values in braces", "  a: {class: , ns: , asm: }\n", `{a={class="" ns="" asm=""}}`},
		{"generic class in braces", "  a: {class: 'P`1[[A, b]]', ns: N}\n", "{a={class=\"P`1[[A, b]]\" ns=\"N\"}}"},
		{"folded text in braces", "  a: {k: one\n    two, l: [1, {m: 2}]}\n", `{a={k="one two" l=["1" {m="2"}]}}`},
		{"value on the next line", "  a:\n    text\n", `{a="text"}`},
		{"no final line break", "  a: 1", `{a="1"}`},
	}
}

func TestSyntax(t *testing.T) {
	for _, c := range syntaxCases() {
		clean := header + c.body
		for form, text := range map[string]string{"LF": clean, "CRLF and BOM": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")} {
			t.Run(c.name+"/"+form, func(t *testing.T) {
				file, err := unityyaml.Parse("f", []byte(text))
				if err != nil {
					t.Fatal(err)
				}
				if got := dump(file.Documents[0].Body); got != c.want {
					t.Errorf("got  %s\nwant %s", got, c.want)
				}
			})
		}
	}
}

func TestHeadersAndLines(t *testing.T) {
	text := header + "  a: 'x\n\n    y'\n  b: {c: 1,\n    d: 2}\n\n--- !u!4 &-9223372036854775808 stripped\nTransform:\n  e:\n  - 1\n  - 2\n"
	file, err := unityyaml.Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	first, second := file.Documents[0], file.Documents[1]
	got := fmt.Sprint(second.ClassID, second.FileID, second.Stripped, second.Line, first.Body.Get("b").Get("d").Line())
	if want := "4 -9223372036854775808 true 11 9"; got != want || second.Type != "Transform" {
		t.Errorf("got %s of type %s, want %s", got, second.Type, want)
	}
	if missing := first.Body.Get("no").Get("such"); missing.Kind() != unityyaml.Absent || missing.Line() != 0 {
		t.Errorf("a missing key gave %v", missing)
	}
}

func TestRefusals(t *testing.T) {
	tests := []struct {
		name, text string
		cause      unityyaml.Cause
		line       int
	}{
		{"empty", "", unityyaml.Truncated, 0},
		{"only directives", "%YAML 1.1\n", unityyaml.Truncated, 2},
		{"cut in a header", header + "  a: 1\n--- !u!1 &", unityyaml.Truncated, 6},
		{"cut after a header", header + "  a: 1\n--- !u!1 &2\n", unityyaml.Truncated, 7},
		{"cut in a key", header + "  a: 1\n  dam", unityyaml.Truncated, 6},
		{"cut in braces", header + "  a: {x: 1,\n", unityyaml.Truncated, 5},
		{"cut in quotes", header + "  a: 'x\n  b: 1\n", unityyaml.Truncated, 5},
		{"lost brace", header + "  a: {x: 1\n  b: {y: 2}\n", unityyaml.Malformed, 5},
		{"no colon", header + "  a\n  b: 1\n", unityyaml.Malformed, 5},
		{"tab", header + "  a: 1\n\tb: 2\n", unityyaml.Malformed, 6},
		{"uneven indent", header + "  a:\n    b: {}\n   c: 1\n", unityyaml.Malformed, 7},
		{"text after quotes", header + "  a: 'x' y\n", unityyaml.Malformed, 5},
		{"bad escape", header + "  a: \"\\q\"\n", unityyaml.Malformed, 5},
		{"id out of range", header + "--- !u!1 &99999999999999999999\nGameObject:\n", unityyaml.Malformed, 5},
		{"conflict", header + "<<<<<<<< HEAD\n  a: 1\n========\n  a: 2\n>>>>>>>> b\n", unityyaml.Conflict, 5},
		{"conflict in quotes", header + "  a: 'x\n<<<<<<< HEAD\n    y\n=======\n    z\n>>>>>>> b\n    w'\n", unityyaml.Conflict, 6},
		{"binary", "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x16", unityyaml.Binary, 0},
		{"JSON", "{\n \"a\": 1\n}\n", unityyaml.JSON, 0},
		{"LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", unityyaml.LFSPointer, 0},
		{"deep brackets", header + "  a: " + strings.Repeat("[", 1e6) + "\n", unityyaml.OverLimit, 5},
		{"deep lists", header + "  a:\n  " + strings.Repeat("- ", 1e6) + "\n", unityyaml.OverLimit, 6},
	}
	for _, c := range tests {
		t.Run(c.name, func(t *testing.T) {
			_, err := unityyaml.Parse("f.asset", []byte(c.text))
			var refusal *unityyaml.Error
			if !errors.As(err, &refusal) {
				t.Fatalf("got %v, want a refusal", err)
			}
			if refusal.Cause != c.cause || refusal.Line != c.line || !strings.HasPrefix(err.Error(), "f.asset:") {
				t.Errorf("got cause %d: %v; want cause %d on line %d", refusal.Cause, err, c.cause, c.line)
			}
		})
	}
}

func TestNoAllocationPerScalar(t *testing.T) {
	data := []byte(header + strings.Repeat("  someFieldName: {fileID: 11500000, quotedText: 'some words'}\n", 1000))
	allocations := testing.AllocsPerRun(5, func() {
		if _, err := unityyaml.Parse("f", data); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 8 {
		t.Errorf("3,000 nodes took %v allocations", allocations)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range syntaxCases() {
		f.Add(header + c.body)
		f.Add(c.body)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := unityyaml.Parse("f", []byte(text))
		if err != nil || strings.Contains(text, "\r") {
			return
		}
		windows, err := unityyaml.Parse("f", []byte(strings.ReplaceAll(text, "\n", "\r\n")))
		if err != nil {
			t.Fatalf("refused only with CRLF: %v", err)
		}
		for i, doc := range file.Documents {
			if lf, crlf := dump(doc.Body), dump(windows.Documents[i].Body); lf != crlf {
				t.Errorf("LF gives %s, CRLF gives %s", lf, crlf)
			}
		}
	})
}

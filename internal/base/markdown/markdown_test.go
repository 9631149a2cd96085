package markdown

import "testing"

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"Soldier_Gun 2.5":        "Soldier_Gun 2.5",
		"-3":                     "-3",
		"_a_ *b*":                `\_a\_ \*b\*`,
		"<img src=x> &amp;":      `\<img src=x\> \&amp;`,
		"![a](b) @team #1":       `!\[a\](b) \@team \#1`,
		"a|b\n# c\u2028":         `a\|b\\n\# c\\u2028`,
		"    - item":             `\- item`,
		"1. first":               `1\. first`,
		"http://a.test WWW.test": `http\://a.test WWW\.test`,
		"\xff":                   `\\ufffd`,
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestCode(t *testing.T) {
	for text, want := range map[string]string{
		"":        "",
		"a * b":   "`a * b`",
		"`a`` b":  "``` `a`` b ```",
		" a ":     "`  a  `",
		"a\n<b>c": "`a\\n<b>c`",
	} {
		if got := Code(text); got != want {
			t.Errorf("Code(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestRowKeepsItsCells(t *testing.T) {
	got := Header("A", "B") + Row(Text(`a\|b`), Code("x || y"))
	if want := "| A | B |\n|---|---|\n| a\\\\\\|b | `x \\|\\| y` |\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

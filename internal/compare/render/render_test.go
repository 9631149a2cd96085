package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// oneEdit returns a report in which one line changed each of the named records.
func oneEdit(file string, records ...string) *diff.Report {
	before, after := new(value.OfInt(1)), new(value.OfInt(2))
	r := &diff.Report{Old: "a", New: "b"}
	for _, name := range records {
		r.Changes = append(r.Changes, diff.Change{
			Kind: diff.Changed, Table: "t", ID: name, Record: name, Source: file, Field: "stat", Old: before, New: after, Percent: new(100.0),
			Causes: []diff.Cause{{Origin: value.Origin{File: file, Line: 7}, Field: "input", Old: before, New: after}},
		})
	}
	return r
}

func TestNamesStayText(t *testing.T) {
	const name = "x|<script>[a](b)\x1b[2J\n::error::y"
	r := oneEdit("Assets/a,line=1.prefab", name)
	r.Judge(diff.Gates{AnyChange: true})
	page, err := HTML(r)
	if err != nil {
		t.Fatal(err)
	}
	for format, c := range map[string]struct {
		out    []byte
		unsafe []string
	}{
		"text":     {Text(r, Options{}), []string{"\x1b", "\n::"}},
		"markdown": {Markdown(r, Options{}), []string{"\x1b", "\n::", "x|", "<script>", "[a]("}},
		"github":   {GitHub(r, Options{}), []string{"\x1b", "\n::error::y", "file=Assets/a,"}},
		"html":     {page, []string{"<script>["}},
	} {
		if !strings.Contains(string(c.out), "script") {
			t.Errorf("%s lacks the name:\n%s", format, c.out)
		}
		for _, text := range c.unsafe {
			if strings.Contains(string(c.out), text) {
				t.Errorf("%s holds %q:\n%s", format, text, c.out)
			}
		}
	}
}

func TestAWideEditIsShownOnceAndCutShortAfterItsFailures(t *testing.T) {
	var names []string
	for i := range 300 {
		names = append(names, fmt.Sprintf("record%03d", i))
	}
	r := oneEdit("A.prefab", names...)
	r.Changes[299].Breach = "too much"
	short, all := string(Text(r, Options{})), string(Text(r, Options{All: true}))
	if strings.Count(short, "A.prefab:7") != 1 || strings.Count(short, "t/record") != 40 || !strings.Contains(short, "record299") {
		t.Errorf("got:\n%s", short)
	}
	if got := strings.Count(all, "t/record"); got != 300 {
		t.Errorf("--all lists %d", got)
	}
}

func TestColourIsAskedFor(t *testing.T) {
	for _, color := range []bool{false, true} {
		if out := Text(oneEdit("A.prefab", "r"), Options{Color: color}); strings.Contains(string(out), "\x1b[") != color {
			t.Errorf("with Color %v: %q", color, out)
		}
	}
}

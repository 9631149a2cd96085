package diff

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/table"
)

// inputsIn reads "path=number" words, of which those that start with ~ are incidental.
func inputsIn(text string) *table.Trace {
	var inputs []table.Input
	for word := range strings.FieldsSeq(text) {
		path, digits, _ := strings.Cut(strings.TrimPrefix(word, "~"), "=")
		n, _ := strconv.ParseFloat(digits, 64)
		in := input(path, n)
		in.Incidental = word[0] == '~'
		inputs = append(inputs, in)
	}
	return reading(inputs...)
}

func TestOnlyWhatMovedAValueIsItsCause(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"an item that was pushed along": {"~l.length=2 l[1].m=5 k=1", "~l.length=3 l[2].m=5 k=2", "k"},
		"and edited":                    {"~l.length=2 l[1].m=5", "~l.length=3 l[2].m=6", "l[2].m"},
		"or moved":                      {"~l.length=2 l[1].m=5", "~l.length=2 l[0].m=6", "l[0].m"},
		"a size that is used":           {"l.length=2 l[0].m=5", "l.length=3 l[0].m=6", "l.length l[0].m"},
		"a list that is only counted":   {"~l.length=2 k=1", "~l.length=3 k=2", "l.length k"},
		"another index":                 {"i=0 l[0].m=5", "i=1 l[1].m=6", "i"},
		"a discarded item":              {"~l.length=2 ~l[0].m=1 l[1].m=5", "~l.length=2 ~l[0].m=2 l[1].m=6", "l[1].m"},
		"a new discarded one":           {"~l.length=1 l[0].m=5 k=1", "~l.length=2 ~l[0].m=2 l[1].m=5 k=2", "k"},
		"one that is now kept":          {"~l.length=1 ~l[0].m=1", "~l.length=1 l[0].m=9 l[0].w=3", "l[0].m"},
		"nothing else":                  {"~l.length=1 ~l[0].m=1", "~l.length=1 ~l[0].m=2", "l[0].m"},
		"a removed item":                {"~l.length=2 l[0]=1 l[1]=2", "~l.length=1 l[0]=2", "l[0]"},
		"a list in a list": {
			"~l.length=1 l[0].m=4 ~l[0].p.length=2 l[0].p[0]=1 l[0].p[1]=2",
			"~l.length=2 ~l[0].m=0 l[1].m=4 ~l[1].p.length=3 l[1].p[0]=7 l[1].p[1]=1 l[1].p[2]=2", "l[1].p[0]",
		},
	} {
		causes, _ := inputCauses(inputsIn(c.before), inputsIn(c.after), nil)
		var got []string
		for _, cause := range causes {
			if got = append(got, cause.Field); cause.File == "" {
				t.Errorf("%s: %s has no file", name, cause.Field)
			}
		}
		if !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s: got %q, want %s", name, got, c.want)
		}
	}
}

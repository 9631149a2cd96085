package recipe

import (
	"strings"
	"testing"
)

func TestOddSpacesAreNamed(t *testing.T) {
	const valid = "version: 1\ntables:\n  guns:\n    doc: |\n      Prices\n      \u00a0rise\n    each: Gun\n    fields:\n      damage: self.damage\n"
	if _, err := Parse("r.yaml", []byte(valid)); err != nil {
		t.Fatalf("one inside text is no mistake: %v", err)
	}
	for _, c := range [][3]string{
		{"    each: Gun", "\u00a0\u00a0\u00a0\u00a0each: Gun", "r.yaml:7:1: this is a no-break or other special space (U+00A0)"},
		{"each: Gun", "each:\u202fGun", "r.yaml:7:10: this is a no-break or other special space (U+202F)"},
		{"each: Gun", "eech: Gun", "did you mean each?"},
	} {
		_, err := Parse("r.yaml", []byte(strings.Replace(valid, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) || strings.Contains(err.Error(), "indentation") {
			t.Errorf("%+q gives %v, want %s", c[1], err, c[2])
		}
	}
}

package diff

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

func TestAPastedEntryAcceptsItsChange(t *testing.T) {
	awkward := rapid.StringOfN(rapid.RuneFrom([]rune("a \"'\\#:,{}[]\n\t\x1b\x7f\u0085\u00a0\u2028\u2029\ufeff\uffff武😀")), 1, 6, -1)
	rapid.Check(t, func(t *rapid.T) {
		before, after := input("a", 1), input("a", 2)
		after.Object.Path, after.Object.Node = after.Origin.File, "n"+awkward.Draw(t, "node")+"n"
		after.Value = value.OfString(awkward.Draw(t, "text"))
		judge := func(accept []recipe.Accept) Verdict {
			r := Tables(oneCell(value.OfFloat(1), nil, before), oneCell(value.OfFloat(2), nil, after), nil)
			r.Judge(Gates{AnyChange: true, Accept: accept})
			return r.Changes[0].Verdict
		}
		entry := judge(nil).Entries[0]
		pasted, err := recipe.Parse("r.yaml", []byte("version: 1\noptions:\n  accept:\n    "+entry+"\n"))
		if err != nil {
			t.Fatalf("%s: %v", entry, err)
		}
		if verdict := judge(pasted.Options.Accept); verdict.Breach != "" {
			t.Fatalf("%s is not accepted", entry)
		}
	})
}

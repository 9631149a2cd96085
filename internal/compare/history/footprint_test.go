package history

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ut "github.com/unity2data/unity2data/internal/test/unitytest"
)

const (
	ammo, ammoScript = "Assets/Ammo.asset", "Assets/Ammo.cs"
	otherGun         = "Assets/Other.asset"
)

func armoury(formula string) ut.Files {
	return ut.Files{
		"unity2data.yaml": "version: 1\ntables:\n  guns:\n    each: Gun\n    fields:\n      power: " + formula + "\n",
		script:            class("public int a; public Ammo ammo; public Tier tier; public int b = Rules.Base; int Twice => Rules.Twice(a);"),
		ammoScript:        "class Ammo : UnityEngine.ScriptableObject { public int size = 2; void F() {} }",
		"Assets/Rules.cs": "class Rules { public const int Base = 3; public static int Twice(int n) => 2 * n; }",
		"Assets/Tier.cs":  "enum Tier { Low, High }",
		asset:             gun("a: 1\ntier: 1\nammo: " + ut.Ref(ammo, 1)),
		ammo:              ut.File(ut.Script(1, 0, ammoScript, "m_Name: Ammo")),
		otherGun:          ut.File(ut.Script(1, 0, script, "m_Name: Other", "a: 5")),
	}
}

// Each case has one edit that bears on the record, between commits that do not.
func TestOnlyCommitsThatCanChangeARecordAreComputed(t *testing.T) {
	for name, c := range map[string]struct {
		formula, file, old, new, want string
		computed                      int
	}{
		"its own value":     {"self.a", asset, "a: 1", "a: 7", "7", 2},
		"what it refers to": {"self.ammo.size", ammo, "m_Name: Ammo", "m_Name: Ammo\n  size: 7", "7", 2},
		"a default":         {"self.ammo.size", ammoScript, "size = 2", "size = 7", "7", 2},
		"an enum":           {"self.tier", "Assets/Tier.cs", "Low, High", "High, Low", "Low", 2},
		"a far constant":    {"self.b", "Assets/Rules.cs", "Base = 3", "Base = 7", "7", 4},
		"code that it runs": {"self.Twice", "Assets/Rules.cs", "2 * n", "7 * n", "7", 4},
		"what it searches":  {`'sum(objects(Gun), #.a)'`, otherGun, "a: 5", "a: 6", "7", 2},
		"a deleted match":   {"len(objects(Gun))", otherGun, "", "", "1", 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			start := armoury(c.formula)
			edit := ut.Files{c.file: strings.Replace(start[c.file], c.old, c.new, 1)}
			if c.old == "" {
				edit[c.file] = ""
			}
			dir := repository(t, []ut.Files{
				start, {"Assets/Icon.png": "1"}, {"Assets/Menu.cs": "class Menu { int x; }"}, edit, {"Assets/Menu.cs": "class Menu { int y; }"}, {"Assets/Icon.png": "2"},
			})
			computed := 0
			h, err := Follow(Request{Dir: dir, Record: "guns/Gun", Progress: func(string, int, int) { computed++ }})
			if err != nil {
				t.Fatal(err)
			}
			if len(h.Entries) != 2 || h.Entries[0].Subject != "0" || h.Entries[1].Subject != "3" || h.Entries[1].Values[0].String() != c.want {
				t.Errorf("got %+v", h.Entries)
			}
			if computed != c.computed {
				t.Errorf("computed %d versions, want %d", computed, c.computed)
			}
		})
	}
}

func TestAFaultOfAnotherRecordLeavesOutNoCommit(t *testing.T) {
	const recipe = "version: 1\ntables:\n  guns: {each: Gun, for: {part: self.parts}, key: part.name, name: part.name, fields: {size: part.size}}\n"
	const part, missing = "Assets/Part.asset", "Assets/Missing.asset"
	parts := func(paths ...string) string {
		list := "parts:"
		for _, path := range paths {
			list += "\n- " + ut.Ref(path, 1)
		}
		return ut.File(ut.Script(1, 0, script, "m_Name: Rack", list))
	}
	got, found := follow(t,
		ut.Files{
			"unity2data.yaml": recipe, script: class("public Ammo[] parts;"), ammoScript: "class Ammo : UnityEngine.ScriptableObject { public int size; }",
			part: ut.File(ut.Script(1, 0, ammoScript, "m_Name: Gun", "size: 1")), asset: parts(missing),
		},
		ut.Files{asset: parts(missing, part)},
		ut.Files{asset: parts(missing)},
		ut.Files{asset: parts(otherGun), otherGun: ut.File(ut.Script(1, 0, ammoScript, "m_Name: Other"))},
	)
	if want := []string{"1 added [1]", "2 removed []"}; !slices.Equal(got, want) || len(found) > 0 {
		t.Errorf("got %q and %v, want %q", got, found, want)
	}
}

func TestAnEntrySaysWhichCommitsWereLeftOut(t *testing.T) {
	h, err := Follow(Request{Record: "guns/Gun", Dir: repository(t, []ut.Files{
		{script: class("public int a;"), asset: gun("a: 1"), "unity2data.yaml": recipeFor("a")},
		{asset: gun("a: 5") + "<<<<<<< ours\n=======\n>>>>>>> theirs\n"},
		{asset: gun("a: 5")},
	})})
	if err != nil {
		t.Fatal(err)
	}
	if last := h.Entries[len(h.Entries)-1]; len(last.Skipped) != 1 || fmt.Sprint(last.Skipped[0].Subject, last.Subject) != "12" {
		t.Errorf("got %+v", last)
	}
}

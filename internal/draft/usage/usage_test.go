package usage

import (
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/value"
)

func factsOf(class string, sources ...string) Facts {
	fsys := fstest.MapFS{}
	var names []string
	for i, text := range sources {
		names = append(names, string(rune('A'+i))+".cs")
		fsys[names[i]] = &fstest.MapFile{Data: []byte(text)}
	}
	c := &value.Class{Name: class[strings.LastIndexByte(class, '.')+1:], FullName: class}
	return Read(fsys, names).Field(c, c, "rate")
}

func TestWhoseUseItIs(t *testing.T) {
	const wait = "{ next = Time.time + "
	for name, test := range map[string]struct {
		class   string
		sources []string
		waits   int
	}{
		"inherited": {"Gun", []string{"class Arm { float rate; void F() " + wait + "rate; } } class Gun : Arm {}"}, 1},
		"sibling":   {"Gun", []string{"class Arm { float rate; } class Gun : Arm {} class Bow : Arm { void F() " + wait + "rate; } }"}, 0},
		"overridden": {"Gun", []string{"class Arm { float rate; virtual void F() " + wait + "rate; } }",
			"class Gun : Arm { override void F() {} }"}, 0},
		"extended": {"Gun", []string{"class Arm { float rate; virtual void F() " + wait + "rate; } }",
			"class Gun : Arm { override void F() { base.F(); } }"}, 1},
		"partial": {"Gun", []string{"partial class Gun { float rate; }", "partial class Gun { void F() " + wait + "rate; } }"}, 1},
		"interface": {"Gun", []string{"interface IArm { float Rate { get; } } class Gun : IArm { float rate; float Rate { get => rate; } }",
			"class Hand { void F(IArm arm) " + wait + "arm?.Rate; } }"}, 1},
		"namespace": {"One.Gun", []string{"namespace One { class Gun { float rate; } } namespace Two { class Gun { float rate; } }",
			"using Two; class Hand { Gun gun; void F() " + wait + "gun.rate; } }",
			"namespace One; class Foot { Gun gun; void F() " + wait + "gun.rate; } }"}, 1},
		"lambda": {"Gun", []string{"class Gun { float rate; void F() { Run(() => " + wait + "rate; }); } }"}, 1},
		"shared helper": {"Gun", []string{"class Gun { float rate; float Safe(float x) { return x; } " +
			"void F() " + wait + "Safe(other); Show(Safe(rate)); } }"}, 0},
	} {
		waits := 0
		for _, use := range factsOf(test.class, test.sources...).Uses {
			if use.Purpose == Seconds {
				waits++
			}
		}
		if waits != test.waits {
			t.Errorf("%s: %d waits, want %d", name, waits, test.waits)
		}
	}
}

func TestAnySourceGivesLinesOfItsOwn(t *testing.T) {
	pieces := strings.Fields(`class Gun : rate float var new return get this Time.time Time.deltaTime WaitForSeconds F 1 0 "s" is as in out ` +
		`{ } ( ) [ ] < > ; , . ? = => += + - * / @ # namespace`)
	rapid.Check(t, func(t *rapid.T) {
		body := strings.Join(rapid.SliceOfN(rapid.SampledFrom(append(pieces, "\n")), 0, 60).Draw(t, "body"), " ")
		for _, line := range factsOf("Gun", "class Gun { float rate; void F(float x) {\n"+body).Reads {
			if !strings.Contains(line.Text, "rate") {
				t.Fatalf("line %d does not read the field: %q", line.Number, line.Text)
			}
		}
	})
}

func TestDeepNestingLosesOnlyItself(t *testing.T) {
	for _, open := range []string{"(", "{", "(int)", "a ? ", "a = ", "new A(", "a + ", "a."} {
		deep := "class Deep { void F() { " + strings.Repeat(open, 50_000)
		if facts := factsOf("Gun", "class Gun { float rate; void F() { next = Time.time + rate; } }\n"+deep); len(facts.Uses) != 1 {
			t.Errorf("%q: got %d uses, want 1", open, len(facts.Uses))
		}
	}
}

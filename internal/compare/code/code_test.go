package code

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const gunFile = "Assets/Gun.cs"

func open(t *testing.T, members, others string) *project.Project {
	t.Helper()
	tree, err := source.FromFS(ut.Files{
		gunFile:            "using UnityEngine; using System.Linq; class Gun : ScriptableObject { public float damage; public int[] all;\n" + members + "\n}",
		"Assets/Others.cs": "using UnityEngine;\n" + others,
		"Assets/Gun.asset": ut.File(ut.Script(1, 0, gunFile, "m_Name: Gun", "damage: 10")),
	}.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func spell(edit diff.Cause) string {
	before, after := "", ""
	if edit.Old != nil {
		before = edit.Old.Text()
	}
	if edit.New != nil {
		after = edit.New.Text()
	}
	return before + " > " + after
}

func TestEdits(t *testing.T) {
	method := func(body string) string { return "float F(int n) { " + body + " }" }
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"comments and layout":  {before: method("return damage*2;"), after: method("/* twice */ return\n damage * 2; // yes\n")},
		"brackets and this":    {before: method("if (n > 0) return damage; return 0;"), after: method("if ((n > 0)) { return this.damage; } return 0;")},
		"a number's spelling":  {before: method("return 1f + 1000;"), after: method("return 1.0F + 1_000;")},
		"an expression body":   {before: method("return damage;"), after: "float F(int n) => damage;"},
		"access and attribute": {before: method("return 1;"), after: "[Tooltip(\"x\")] public " + method("return 1;")},
		"renamed locals": {
			before: method(`var a = all.Sum(x => x + n); foreach (var i in all) a += i; print($"{a}"); return a;`),
			after:  `float F(int m) { var sum = all.Sum(y => y + m); foreach (var j in all) sum += j; print($"{sum}"); return sum; }`,
		},
		"swapped names":     {before: method("int a = 1; int b = 2; return a - b;"), after: method("int b = 1; int a = 2; return b - a;")},
		"a renamed method":  {before: method("return G();") + "int G() => 4;", after: method("return H();") + "int H() => 4;"},
		"reordered members": {before: method("return 1;") + "int G() => 4;", after: "int G() => 4;" + method("return 1;")},
		"the editor's code": {before: method("return 1;"), after: method("\n#if UNITY_EDITOR\nn++;\n#endif\nreturn 1;")},

		"a number":      {method("return damage * 2;"), method("return damage * 3;"), []string{"return damage * 2 > return damage * 3"}},
		"a number type": {method("return n / 2;"), method("return n / 2f;"), []string{"return n / 2 > return n / 2f"}},
		"precedence":    {method("return (n + 1) * 2;"), method("return n + 1 * 2;"), []string{"return (n + 1) * 2 > return n + 1 * 2"}},
		"swapped uses": {
			method("int a = 1; int b = 2; return a - b;"), method("int a = 1; int b = 2; return b - a;"), []string{"return a - b > return b - a"},
		},
		"a local that hides a field": {
			method("float d = 1; return damage;"), method("float damage = 1; return damage;"), []string{"return damage > return damage"},
		},
		"a new local beside a renamed one": {
			method("int a = 1; return a;"), method("float c = n; int b = 1; return b;"), []string{" > float c = n"},
		},
		"out of a branch": {method("if (n > 0) { n++; n *= 2; } return n;"), method("if (n > 0) { n++; } n *= 2; return n;"), []string{"n *= 2 > n *= 2"}},
		"a link in a chain": {
			method("if (n == 1) return 1; else if (n == 3) return 3; return 0;"),
			method("if (n == 1) return 1; else if (n == 2) n++; else if (n == 3) return 3; return 0;"), []string{" > if (n == 2)", " > n++"},
		},
		"a default argument": {"void G(int n = 1) {}", "void G(int n = 2) {}", []string{"void G(int n = 1) > void G(int n = 2)"}},
		"another message":    {"void Update() {}", "void FixedUpdate() {}", []string{" > void FixedUpdate()", "void Update() > "}},
		"a broken body":      {"void G() { ) 1 }", "void G() { ) 2 }", []string{"{ ) 1 } > { ) 2 }"}},
	} {
		var got []string
		for _, m := range Compare(open(t, c.before, ""), open(t, c.after, "")).members {
			for _, e := range m.edits {
				got = append(got, spell(e.cause))
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestUnmeasured(t *testing.T) {
	const members = `float Hit(Enemy enemy) {
		float bonus = 1;
		enemy.Hurt(damage * bonus);
		Debug.Log(10);
		return 0;
	}
	int range = 7;
	public float stored = 8;
	float Known => Mathf.Min(damage * 4, 500);
	float Unknown => damage * Random.value * 5;
	void OnValidate() { damage = 6; }`
	const others = `class Enemy { float health, speed;
		public void Hurt(float amount) { health -= amount; }
		void Walk() { speed = 9; }
		void Die() { speed = 11; }
	}`
	r, err := recipe.Parse(recipe.FileName, []byte("version: 1\ntables:\n  guns:\n    each: Gun\n    watch: Enemy.Die\n"+
		"    fields: {damage: self.damage, known: self.Known, unknown: self.Unknown}"))
	if err != nil {
		t.Fatal(err)
	}
	run := func(p *project.Project) []*table.Table {
		result, err := r.Run(p, recipe.Selection{})
		if err != nil {
			t.Fatal(err)
		}
		return result.Tables
	}
	before := open(t, members, others)
	for _, c := range []struct{ old, new, want string }{
		{"damage * bonus", "damage + bonus", "Gun.Hit:4 reads or writes Gun.damage"},
		{"bonus = 1", "bonus = 2", "Gun.Hit:3 gives a number that is used with Gun.damage"},
		{"enemy.Hurt(damage * bonus);", "", "Gun.Hit:5 reads or writes Gun.damage"},
		{"enemy.Hurt", "if (range > 0) enemy.Hurt", "Gun.Hit:4 reads or writes Gun.damage"},
		{"-= amount", "+= amount", "Enemy.Hurt:3 handles a value from Gun.damage"},
		{"range = 7", "range = 70", "Gun.range:8 has a changed number, in a class that a table reads"},
		{"500", "400", "Gun.Known:10 reads or writes Gun.damage"},
		{"value * 5", "value / 5", "Gun.Unknown:11 reads or writes Gun.damage"},
		{"speed = 11", "speed = 12", "Enemy.Die:5 is watched"},
		{"class Enemy", "class Buff { void Apply(Gun gun) { gun.damage *= 2; } } class Enemy", "Buff.Apply:2 reads or writes Gun.damage"},
		{
			"class Enemy", "class Buff { Gun g; void A() { g.damage++; } void B() { g.damage--; } void C() { g.damage = 0; } } class Enemy",
			"Buff:2 is new, and bears on the tables in A, B and C",
		},
		{"damage * 4", "4 * damage", ""},
		{"Log(10)", "Log(20)", ""},
		{"stored = 8", "stored = 80", ""},
		{"damage = 6", "damage = 60", ""},
		{"speed = 9", "speed = 90", ""},
	} {
		after := open(t, strings.Replace(members, c.old, c.new, 1), strings.Replace(others, c.old, c.new, 1))
		var got []string
		for _, u := range Compare(before, after).Unmeasured(run(before), run(after), &diff.Report{}, r.Watches()) {
			if got = append(got, fmt.Sprintf("%s:%d %s", u.Member, u.Line, u.Why)); !slices.Equal(u.Records, []string{"guns/Gun"}) {
				t.Errorf("%s concerns %q", u.Member, u.Records)
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.old, c.new, got, c.want)
		}
	}
}

func TestBehindPrefersTheLinesThatAValuePassedThrough(t *testing.T) {
	changes := Compare(open(t, "float F() {\nint a = 1;\nreturn 2;\n}", ""), open(t, "float F() {\nint a = 5;\nreturn 3;\n}", ""))
	direct, nearby := changes.Behind(nil, []table.CodeLine{{File: gunFile, Line: 4, Member: "Gun.F"}})
	if len(direct) != 1 || direct[0].Line != 4 || len(nearby) != 1 || nearby[0].Line != 3 {
		t.Errorf("got %v and %v", direct, nearby)
	}
}

package formula_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// census counts the numeric members of script objects by outcome.
type census struct {
	run, numeric, known, onceStarted int
	codes                            map[value.Code]int
	subjects                         map[string]int
}

// TestMembersOfRealGames runs every numeric property and every parameterless method
// of one object of each script class. With -v it says why the numbers are unknown.
func TestMembersOfRealGames(t *testing.T) {
	root := os.Getenv("UNITY2DATA_GAMES")
	if root == "" {
		t.Skip("set UNITY2DATA_GAMES to a folder of Unity projects")
	}
	games, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	c := &census{codes: map[value.Code]int{}, subjects: map[string]int{}}
	for _, game := range games {
		t.Run(game.Name(), func(t *testing.T) {
			tree, err := source.Open(filepath.Join(root, game.Name()), source.Options{})
			if err != nil {
				t.Fatal(err)
			}
			p, err := project.Open(tree, project.Options{})
			if err != nil {
				t.Fatal(err)
			}
			before := *c
			c.addProject(t, p)
			t.Logf("%d of %d known", c.known+c.onceStarted-before.known-before.onceStarted, c.numeric-before.numeric)
		})
	}
	if c.known == 0 {
		t.Error("no member of any game is known")
	}
	t.Logf("%d members run; of %d numeric ones %d are known, and %d more once started", c.run, c.numeric, c.known, c.onceStarted)
	t.Log("codes:", commonest(c.codes, len(c.codes)))
	t.Log("subjects:", commonest(c.subjects, 40))
}

func (c *census) addProject(t *testing.T, p *project.Project) {
	t.Helper()
	evaluator, seen := formula.NewEvaluator(p, nil, nil), map[*value.Class]bool{}
	paths := slices.Clone(p.Paths())
	slices.SortStableFunc(paths, func(a, b string) int {
		return cmp.Compare(fmt.Sprint(project.IsScene(a)), fmt.Sprint(project.IsScene(b)))
	})
	for _, path := range paths {
		asset, err := p.Asset(path)
		if err != nil {
			continue
		}
		for _, o := range asset.Objects {
			if class := o.Class(); class != nil && !seen[class] {
				seen[class] = true
				c.addObject(t, evaluator.NewSession(), o, p.Code().TypeOf(class))
			}
		}
	}
}

func (c *census) addObject(t *testing.T, session *formula.Session, o *project.Object, class *types.Type) {
	t.Helper()
	self := formula.OfObject(o)
	eval := func(text string) formula.Value {
		return session.Eval(parse(t, text), func(string) (formula.Value, bool) { return self, true }).Value
	}
	for _, name := range class.MemberNames() {
		access, result := accessOf(class, name)
		if access == "" {
			continue
		}
		c.run++
		v := eval("self" + access)
		if !result.Kind.IsNumeric() {
			continue
		}
		c.numeric++
		if v.Kind() != kind.Unknown {
			c.known++
			continue
		}
		if why := v.Why(); why.Code == interp.NotStartedCode || why.Code == interp.SetElsewhereCode {
			if v = eval("started(self)" + access); v.Kind() != kind.Unknown {
				c.onceStarted++
				continue
			}
		}
		c.codes[v.Why().Code]++
		c.subjects[v.Why().Subject]++
		t.Logf("%s%s [%s] %s", class, access, v.Why().Code, v.Reason())
	}
}

// accessOf returns how a formula names a numeric property or a parameterless method of the game's, or "".
func accessOf(class *types.Type, name string) (string, *types.Type) {
	for _, member := range class.Lookup(name) {
		if symbol := member.Common(); symbol.Owner.Library || symbol.Static {
			continue
		}
		switch m := member.(type) {
		case *types.Property:
			if m.Getter != nil && m.Type.Kind.IsNumeric() {
				return "." + name, m.Type
			}
		case *types.Method:
			if len(m.Params) == 0 && len(m.TypeArgs) == 0 {
				return "." + name + "()", m.Result
			}
		}
	}
	return "", nil
}

func commonest[K cmp.Ordered](counts map[K]int, limit int) (text string) {
	keys := slices.SortedFunc(maps.Keys(counts), func(a, b K) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for _, key := range keys[:min(limit, len(keys))] {
		text += fmt.Sprintf(" %v %d,", key, counts[key])
	}
	return text
}

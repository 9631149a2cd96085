package interp

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// prelude shares the first line with a test's source. Its members are unknown, since nothing sets them or gives them.
const prelude = `using System; using System.Linq; using System.Collections; using System.Collections.Generic; using UnityEngine; ` +
	`using Random = UnityEngine.Random; static class U { public static bool B => Random.value < 0.5f; public static int I => Random.Range(0, 9); } `

// externs are the few that the library's collections need.
var externs = map[string]Extern{
	"System.Math.Min(int, int)":                 Pure(func(c *Call) Value { return c.Int(min(c.Args[0].Int(), c.Args[1].Int())) }),
	"System.String.op_Equality(string, string)": Pure(func(c *Call) Value { return c.Bool(identical(c.Args[0], c.Args[1])) }),
}

// game is a prefab that has one object of each class that a test asks for.
type game struct {
	*Machine
	t       *testing.T
	stored  map[string]float64 // by field name
	scripts []Script
}

func newGame(t *testing.T, source string, given map[string]float64) *game {
	t.Helper()
	file := syntax.Parse("Game.cs", []byte(prelude+source))
	if len(file.Diagnostics) > 0 {
		t.Fatal(file.Diagnostics)
	}
	g := &game{t: t}
	options := Options{Host: g, Given: map[string]func(*types.Type) Value{}}
	for key, n := range given {
		options.Given[key] = func(want *types.Type) Value { return number(want, n) }
	}
	g.Machine = NewProgram(bind.New(types.NewUniverse([]types.Source{{File: file}}, library.Files())), externs).NewMachine(options)
	return g
}

func number(t *types.Type, n float64) Value {
	switch {
	case isReal(t.Kind):
		return OfFloat(t, n)
	case t.Kind == types.Missing:
		return OfFloat(t.Universe().Basic(types.Float), n)
	case t.IsReference():
		return Null(t)
	default:
		return OfInt(t, int64(n))
	}
}

// Field stores what is in g.stored. A list gets three items, and a script field the prefab's script of that class.
func (g *game) Field(m *Machine, _ *Object, f *types.Field) (Value, bool) {
	n, isStored := g.stored[f.Name]
	if !isStored {
		return Value{}, false
	}
	source := &Source{Kind: Input, Member: f.Name}
	if f.Type.Is("System.Collections.Generic.List") {
		item := f.Type.Args[0]
		return m.StoredList(f.Type, []Value{number(item, n), number(item, n+1), number(item, n+2)}).From(source), true
	}
	for _, s := range g.scripts {
		if s.Object.Type == f.Type {
			return OfObject(s.Object).From(source), true
		}
	}
	return number(f.Type, n).From(source), true
}

func (g *game) Company(*Machine, *Object) *Company { return &Company{Scripts: g.scripts} }

func (g *game) class(name string) *types.Type {
	g.t.Helper()
	found := g.universe.Named(name)
	if len(found) == 0 {
		g.t.Fatalf("no class %s", name)
	}
	return found[0]
}

// add puts a script on the prefab.
func (g *game) add(class string, order int) *Object {
	o := g.Stored(g.class(class), nil)
	g.scripts = append(g.scripts, Script{Object: o, Order: order, Enabled: true})
	return o
}

func (g *game) request(s State, o *Object, member string) Request {
	g.t.Helper()
	found := o.Type.Lookup(member)
	if len(found) == 0 {
		g.t.Fatalf("no member %s", member)
	}
	return Request{State: s, Object: OfObject(o), Member: found[0]}
}

// show writes an unknown as ? and its reason.
func (g *game) show(r Result) string {
	v := r.Value
	switch {
	case v.Unknown() != nil:
		return "? " + v.Unknown().Text()
	case !v.assigned():
		return "void"
	case v.IsNull():
		return "null"
	case v.isString():
		return v.Text()
	case v.Type.Kind == types.Bool:
		return fmt.Sprint(v.Bool())
	case v.Type.Kind == types.Float:
		return fmt.Sprint(float32(v.Float()))
	case v.ref == nil:
		return fmt.Sprint(v.Float())
	}
	items, why := g.Items(r.State, v)
	if why != nil {
		return "? " + why.Text()
	}
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = g.show(Result{Value: item, State: r.State})
	}
	return "[" + strings.Join(shown, " ") + "]"
}

// expect takes "? words" as an unknown whose reason has those words.
func (g *game) expect(r Result, want string) {
	g.t.Helper()
	got := g.show(r)
	if words, unknown := strings.CutPrefix(want, "?"); got != want && (!unknown || !strings.HasPrefix(got, "?") || !strings.Contains(got, words)) {
		g.t.Errorf("got %s, want %s", got, want)
	}
}

// A bodyCase is the statements of a method that returns object, and other members of its class.
type bodyCase struct{ name, body, members, want string }

func runBodies(t *testing.T, cases []bodyCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			g := newGame(t, "class T : MonoBehaviour { public int damage; public List<int> list; object Test() { "+c.body+" } "+c.members+" }", nil)
			g.stored = map[string]float64{"damage": 10, "list": 1}
			g.expect(g.Run(g.request(State{}, g.add("T", 0), "Test")), c.want)
		})
	}
}

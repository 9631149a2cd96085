package summary

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func text(t *Term) string {
	var args []string
	for _, arg := range t.Args {
		args = append(args, text(arg))
	}
	switch t.Kind {
	case Number:
		return fmt.Sprint(t.Number)
	case Convert:
		return text(t.X)
	case Choice:
		return "if(" + strings.Join(args, ",") + ")"
	case Operator:
		return "op(" + strings.Join(args, ",") + ")"
	case Repeated:
		return "repeated"
	}
	return t.Name
}

// writes lists what a method's body writes, with the guards and loops around each write.
func writes(body string) string {
	source := "class C { int a, b, x; bool p, q; int X { get => x; set => x = value; } void F(int n) { " + body + " } }"
	universe := types.NewUniverse([]types.Source{{File: syntax.Parse("C.cs", []byte(source))}}, library.Files())
	index := NewIndex(universe, bind.New(universe), func(string) bool { return true })
	var found []string
	for _, e := range index.Func(universe.Named("C")[0].Methods()[0]).Effects {
		if e.Kind != Writes {
			continue
		}
		line := e.Written().Name + "=" + text(e.Value)
		for _, g := range e.Guards {
			line += fmt.Sprintf(" %s:%v", text(g.Cond), g.Holds)
		}
		for _, loop := range e.Loops {
			line += " times " + text(loop.Count)
		}
		found = append(found, line)
	}
	return strings.Join(found, "; ")
}

func TestEffects(t *testing.T) {
	for body, want := range map[string]string{
		"var v = a; v += n; x = v;":                                "x=op(a,n)",
		"X = 2;":                                                   "x=2",
		"var v = a; if (p) v = b; x = v;":                          "x=if(p,b,a)",
		"if (p) return; if (q) x = 1; else x = 2;":                 "x=1 p:false q:true; x=2 p:false q:false",
		"var v = 0; switch (a) { case 1: v = 5; break; } x = v;":   "x=if(op(a,1),5,0)",
		"for (int i = 1; i <= b; i++) x = 1;":                      "x=1 times b",
		"var v = a; for (int i = 0; i < b; i++) v *= 2; x = v;":    "x=if(op(b,0),repeated,a)",
		"int Twice(int k) { return k * 2; } x = Twice(a);":         "x=op(a,2)",
		"int Loop(int k) { return Loop(k); } Loop(1); throw null;": "",
	} {
		if got := writes(body); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

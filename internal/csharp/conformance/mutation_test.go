package conformance

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

func tokensOf(code string) []syntax.Token {
	return syntax.Parse("", []byte(code)).Tokens(syntax.Span{End: int32(len(code))})
}

// mutant swaps one token of a case for one of its kind from another, so that it parses but seldom compiles.
func mutant(random *rand.Rand, cases []testCase) string {
	for {
		code := cases[random.IntN(len(cases))].code
		own, others := tokensOf(code), tokensOf(cases[random.IntN(len(cases))].code)
		old, with := own[random.IntN(len(own))], others[random.IntN(len(others))]
		if old.Text == with.Text || (old.Kind == syntax.Mark) != (with.Kind == syntax.Mark) {
			continue
		}
		code = code[:old.Start] + " " + with.Text + " " + code[old.End:]
		if parses(code) {
			return code
		}
	}
}

func parses(code string) bool {
	file := syntax.Parse("", []byte("class A { object a = F(() => "+code+"); }"))
	if len(file.Diagnostics) > 0 {
		return false
	}
	_, err := file.Types[0].Members[0].(*syntax.Field).Init.Parse()
	return err == nil
}

// A game that is being edited need not compile, and the binder does not check that it does.
func TestCodeThatDoesNotCompileNeverPanics(t *testing.T) {
	tables, sources := readTables(t)
	random := rand.New(rand.NewPCG(*firstSeed, 0))
	for _, table := range tables {
		declarations, _, _ := strings.Cut(strings.Join(table.lines, "\n"), "-- cases --")
		table.lines = append(strings.Split(declarations, "\n"), "-- cases --")
		for range cmp.Or(*programs, 60) {
			table.lines = append(table.lines, mutant(random, table.cases))
		}
		table.cases = nil
		table.parse()
		sources[table.fileName()] = table.source
	}
	program := load(t, sources)
	for _, table := range tables {
		for _, c := range table.cases {
			func() {
				defer func() {
					if cause := recover(); cause != nil {
						t.Errorf("%s\npanics with %v%s", c.code, cause, where())
					}
				}()
				program.NewMachine(interp.Options{}).Run(interp.Request{Member: member(program, table.namespace+".Cases", fmt.Sprint("Line", c.line))})
			}()
		}
	}
}

// where gives the innermost lines of this project on the stack of a panic.
func where() string {
	_, below, _ := strings.Cut(string(debug.Stack()), "\npanic(")
	var places []string
	for line := range strings.Lines(below) {
		if _, place, ok := strings.Cut(line, "/internal/"); ok && line[0] == '\t' && len(places) < 3 {
			places = append(places, strings.Fields(place)[0])
		}
	}
	return " at " + strings.Join(places, ", ")
}

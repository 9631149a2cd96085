package conformance

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/test/dotnettest"
)

var (
	programs  = flag.Int("programs", 0, "how many random programs to try, if not the usual number")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first of them")
)

// input is the arguments p, q, x and flag of a random program.
type input [4]float64

// inputsFor returns a first input, and others that each differ from it in one argument.
func inputsFor(seed uint64) []input {
	tried := [][]float64{{3, 0, 1, 2, 7, -5, 100000}, {2, 0, 1, 3, 7, -1}, {2.5, 0, -0.1, 1e9}, {1, 0}}
	var first input
	for i, values := range tried {
		first[i] = values[seed%uint64(len(values))]
	}
	inputs := []input{first}
	for i, values := range tried {
		for _, v := range values {
			if other := first; v != first[i] {
				other[i] = v
				inputs = append(inputs, other)
			}
		}
	}
	return inputs
}

func seeds(usual int) (all []uint64) {
	for i := range cmp.Or(*programs, usual) {
		all = append(all, *firstSeed+uint64(i))
	}
	return all
}

func className(seed uint64) string { return fmt.Sprint("Program", seed) }

func randomSources(seeds []uint64) map[string]string {
	sources := map[string]string{"World.cs": worldSource}
	for _, seed := range seeds {
		sources[className(seed)+".cs"] = programSource(className(seed), randomStatements(seed))
	}
	return sources
}

// dotNetMain prints the results of each program, a line for each of its inputs.
func dotNetMain(seeds []uint64) string {
	var main strings.Builder
	main.WriteString(`void Print(System.Func<int, int, float, bool, string[]> run, params double[] a) {
		for (int i = 0; i < a.Length; i += 4)
			try { System.Console.Write(string.Join("|", run((int)a[i], (int)a[i + 1], (float)a[i + 2], a[i + 3] != 0)) + '\n'); }
			catch (System.Exception e) { System.Console.Write("throws " + e.GetType().Name + '\n'); }
	}`)
	for _, seed := range seeds {
		fmt.Fprintf(&main, "\nPrint(%s.Run", className(seed))
		for _, in := range inputsFor(seed) {
			fmt.Fprintf(&main, ", %v, %v, %v, %v", in[0], in[1], in[2], in[3])
		}
		main.WriteString(");")
	}
	return main.String()
}

func TestRandomProgramsAgainstDotNet(t *testing.T) {
	sdk, seeds := dotnettest.Require(t), seeds(60)
	sources := randomSources(seeds)
	program := load(t, sources)
	sources["main.cs"] = dotNetMain(seeds)
	lines := strings.Split(sdk.Build(t, sources, compilerFlags()...).Run(t), "\n")
	var counts tally
	for _, seed := range seeds {
		c := comparison{program: program, class: className(seed), inputs: inputsFor(seed), tally: &counts}
		for range c.inputs {
			c.wanted, lines = append(c.wanted, strings.Split(lines[0], "|")), lines[1:]
		}
		if fault := cmp.Or(c.checkKnown(), c.checkHidden()); fault != "" {
			t.Errorf("seed %d: %s\n%s", seed, fault, strings.Join(randomStatements(seed), "\n"))
		}
	}
	counts.report(t, len(seeds))
}

// With the interpreter's own results in place of .NET's, more programs can be tried, and a faulty one cut down.
func TestHidingAnArgumentChangesNoKnownResult(t *testing.T) {
	var counts tally
	check := func(program *interp.Program, seed uint64, counts *tally) string {
		c := comparison{program: program, class: className(seed), inputs: inputsFor(seed), tally: counts}
		for _, in := range c.inputs {
			texts, why := c.run(in)
			if c.wanted = append(c.wanted, texts); why != nil {
				counts.unsupported++
				return ""
			}
		}
		return c.checkHidden()
	}
	seeds := seeds(100)
	program := load(t, randomSources(seeds))
	for _, seed := range seeds {
		statements := randomStatements(seed)
		fault := check(program, seed, &counts)
		for i := len(statements) - 1; i >= 0 && fault != ""; i-- {
			fewer := slices.Concat(statements[:i], statements[i+1:])
			smaller := load(t, map[string]string{"World.cs": worldSource, "A.cs": programSource(className(seed), fewer)})
			if still := check(smaller, seed, &tally{}); still != "" {
				statements, fault = fewer, still
			}
		}
		if fault != "" {
			t.Errorf("seed %d: %s\n%s", seed, fault, strings.Join(statements, "\n"))
		}
	}
	counts.report(t, len(seeds))
}

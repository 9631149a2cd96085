package conformance

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/test/dotnettest"
)

var update = flag.Bool("update", false, "write .NET's results into the tables of cases")

// A table is a file of C# declarations, then a line "-- cases --", then one case a line:
//
//	an expression, or { a block that returns } ==> what .NET gives
//
// With ~~> for the arrow, the interpreter must give an unknown instead.
type table struct {
	path, namespace string
	lines           []string
	cases           []testCase
	source          string // has the table's line numbers
}

type testCase struct {
	line              int
	code, arrow, want string
}

var caseLine = regexp.MustCompile(`^(.+?)(?: (==>|~~>)(?: (.*))?)?$`)

// showSource words a result with its type. A float's text tells all its bits.
const showSource = usings + `static class Result {
	public static string Of(Func<object> run) => Show(run());
	static string Show(object v) {
		switch (v) {
			case null: return "null";
			case string s: return "\"" + s.Replace("\n", "\\n") + "\"";
			case int _: case bool _: return v.ToString();
			case IEnumerable items:
				string text = "";
				foreach (object item in items) text += (text == "" ? "" : ", ") + Show(item);
				return "[" + text + "]";
			default: return v.GetType().Name + " " + v;
		}
	}
}`

func readTables(t testing.TB) (tables []*table, sources map[string]string) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txt")
	sources = map[string]string{"Result.cs": showSource}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		table := &table{path: path, namespace: "Of_" + name, lines: strings.Split(string(data), "\n")}
		table.parse()
		tables, sources[table.fileName()] = append(tables, table), table.source
	}
	return tables, sources
}

func (t *table) fileName() string { return t.namespace + ".cs" }

func (t *table) parse() {
	var source strings.Builder
	fmt.Fprintf(&source, "%snamespace %s { ", usings, t.namespace)
	inCases := false
	for i, line := range t.lines {
		switch {
		case line == "-- cases --":
			line, inCases = "static class Cases {", true
		case inCases && line != "" && !strings.HasPrefix(line, "//"):
			parts := caseLine.FindStringSubmatch(line)
			t.cases = append(t.cases, testCase{line: i + 1, code: parts[1], arrow: parts[2], want: parts[3]})
			line = fmt.Sprintf("public static string Line%d() => Result.Of(() => %s);", i+1, parts[1])
		}
		source.WriteString(line + "\n")
	}
	t.source = source.String() + "} }"
}

// outcome takes an exception for a result. Catching it in C# would not do, as in a
// try block any use of an unknown may throw, which makes every case unknown.
func outcome(v interp.Value) (string, *interp.Unknown) {
	if why := v.Unknown(); why != nil && why.Code == interp.Thrown {
		return "throws " + why.Subject, nil
	}
	return v.Text(), v.Unknown()
}

func TestCases(t *testing.T) {
	tables, sources := readTables(t)
	program := load(t, sources)
	for _, table := range tables {
		t.Run(table.namespace, func(t *testing.T) {
			for _, c := range table.cases {
				request := interp.Request{Member: member(program, table.namespace+".Cases", fmt.Sprint("Line", c.line))}
				got, why := outcome(program.NewMachine(interp.Options{}).Run(request).Value)
				switch {
				case why != nil && c.arrow != "~~>":
					t.Errorf("%s:%d: %s\n%s", table.path, c.line, c.code, why.Reason)
				case why == nil && (c.arrow == "~~>" || got != c.want):
					t.Errorf("%s:%d: %s\ngot  %s\nwant %s", table.path, c.line, c.code, got, cmp.Or(c.want, "an unknown"))
				}
			}
		})
	}
}

func TestCasesAreWhatDotNetGives(t *testing.T) {
	sdk := dotnettest.Require(t)
	tables, sources := readTables(t)
	var main strings.Builder
	main.WriteString(`string Try(System.Func<string> f) { try { return f(); } catch (System.Exception e) { return "throws " + e.GetType().Name; } }`)
	for _, table := range tables {
		for _, c := range table.cases {
			fmt.Fprintf(&main, "System.Console.Write(Try(%s.Cases.Line%d) + '\\n');\n", table.namespace, c.line)
		}
	}
	sources["main.cs"] = main.String()
	results := strings.Split(sdk.Build(t, sources, compilerFlags()...).Run(t), "\n")
	for _, table := range tables {
		for _, c := range table.cases {
			switch got := results[0]; {
			case c.arrow == "~~>": // its result may differ from run to run
			case *update:
				table.lines[c.line-1] = c.code + " ==> " + got
			case got != c.want:
				t.Errorf("%s:%d: .NET gives %s; run with -update to record that", table.path, c.line, got)
			}
			results = results[1:]
		}
		if *update {
			if err := os.WriteFile(table.path, []byte(strings.Join(table.lines, "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

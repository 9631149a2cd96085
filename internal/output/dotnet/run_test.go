package dotnet_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/test/dotnettest"
	"github.com/unity2data/unity2data/internal/test/unitytest"
)

// program holds several exports, so that one compilation serves them all.
type program struct {
	sources   map[string]string
	arguments []string // each export's namespace and folder
	exports   []*converted
}

// add leaves the first export as it is. The others share its runtime, each in a namespace of its own.
func (p *program) add(export *converted) {
	namespace := "Unity2Data"
	if len(p.exports) == 0 {
		p.sources = maps.Clone(export.sources)
	} else {
		namespace = fmt.Sprint("Export", len(p.exports))
		for file, text := range export.sources {
			if !strings.HasPrefix(file, "Runtime/") {
				p.sources[namespace+"/"+file] = strings.Replace(text, "namespace Unity2Data;", "namespace "+namespace+";", 1)
			}
		}
	}
	p.exports, p.arguments = append(p.exports, export), append(p.arguments, namespace, export.dir)
}

func (p *program) addProjects(t *testing.T, pattern string) {
	t.Helper()
	for _, project := range unitytest.Projects(t, pattern) {
		p.add(convertFolder(t, project))
	}
}

// compare compiles with warnings as errors, and holds every value against the JSON.
func (p *program) compare(t *testing.T, sdk *dotnettest.SDK) {
	t.Helper()
	p.sources["Tests/Compare.cs"] = readFile(t, "testdata/Compare.cs")
	documentation := filepath.Join(t.TempDir(), "program.xml")
	output := sdk.Build(t, p.sources, "-warnaserror", "-warn:8", "-doc:"+documentation).Run(t, append([]string{documentation}, p.arguments...)...)
	compared, wrong := 0, 0
	for line := range strings.Lines(output) {
		if strings.HasPrefix(line, "compared ") {
			t.Logf("%s: %s", p.exports[compared].name, line)
			compared++
		} else if wrong++; wrong <= 12 {
			t.Errorf("%s: %.500s", p.exports[compared].name, line)
		}
	}
	if compared != len(p.exports) || !regexp.MustCompile(`compared [1-9]`).MatchString(output) {
		t.Errorf("%d of %d exports were compared, or no value was", compared, len(p.exports))
	}
}

func TestFixturesInDotNet(t *testing.T) {
	sdk, p := dotnettest.Require(t), &program{}
	p.add(convertFS(t, awkward()))
	p.add(convertFS(t, dialogue(5000)))
	p.addProjects(t, "../../../fixtures/cases/*")
	p.addProjects(t, "../../../fixtures/*/project")
	p.addProjects(t, "../../../fixtures/dialogue")
	p.compare(t, sdk)
}

func TestRealProjectsInDotNet(t *testing.T) {
	for _, variable := range []string{"UNITY2DATA_CORPUS", "UNITY2DATA_GAMES"} {
		t.Run(variable, func(t *testing.T) {
			folder := os.Getenv(variable)
			if folder == "" {
				t.Skipf("set %s to a folder of Unity projects", variable)
			}
			sdk, p := dotnettest.Require(t), &program{}
			p.addProjects(t, filepath.Join(folder, "*"))
			p.compare(t, sdk)
		})
	}
}

// The manual's program runs as it stands, but for Godot's FileAccess, and then testdata/Use.cs.
func TestUseInDotNet(t *testing.T) {
	sdk, p := dotnettest.Require(t), &program{}
	p.add(convertFolder(t, soldier))
	p.add(convertFS(t, awkward()))
	manual := regexp.MustCompile("(?s)```csharp\n(.*?)```").FindStringSubmatch(readFile(t, "../../../docs/dotnet.md"))
	p.sources["Tests/Manual.cs"] = strings.Replace(manual[1], `"res://data/"`, `args[0] + "/"`, 1) + "Tests.Use.Run(args[0], args[1]);\n"
	p.sources["Tests/Use.cs"] = readFile(t, "testdata/Use.cs")
	got := sdk.Build(t, p.sources, "-warnaserror", "-nullable:enable").Run(t, p.exports[0].dir, p.exports[1].dir)
	want := readFile(t, "testdata/use.txt")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

package report

import (
	"bytes"
	"context"
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/layout"
)

// hostile is also in testdata/driver.js.
const hostile = "</script><!--<img src=x>\"'\u2028&amp;"

func open(t *testing.T, fixture string) *Export {
	t.Helper()
	w, err := workspace.OpenPath("../../../fixtures/"+fixture, "", workspace.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.Close() })
	result, err := w.Run()
	if err != nil {
		t.Fatal(err)
	}
	return &Export{
		Project: w.Project, Assets: w.AssetPaths(), Recipe: w.Recipe, Tables: result.Tables,
		Diagnostics: func() diag.List { return w.Diagnostics(result.Diagnostics...) },
	}
}

func render(t *testing.T, e *Export) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, e); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func withHostileText(e *Export) *Export {
	weapons := e.Tables[0]
	weapons.Doc, weapons.Notes, weapons.Columns[0].Unit = hostile, []string{hostile}, hostile
	r := &weapons.Records[0]
	r.Name, r.Source, r.Cells[0].Value = hostile, hostile, value.OfString(hostile)
	r.Overrides = []table.Override{{Scene: hostile, Node: hostile, Value: value.OfString(hostile), Fields: []string{weapons.Columns[0].Name}}}
	e.Diagnostics = func() diag.List {
		return diag.List{
			diag.Warnf(diag.MissingScript, "A", 1, "one"), diag.Warnf(diag.MissingScript, "B", 2, "two"),
			diag.Errorf(diag.MalformedAsset, hostile, 3, "%s", hostile),
		}
	}
	return e
}

// withManyRecords copies the first record 10,000 times, each with its own name and damage.
func withManyRecords(e *Export) *Export {
	weapons := e.Tables[0]
	first, damage := weapons.Records[0], weapons.ColumnIndex("damage")
	weapons.Records = nil
	for i := range 10_000 {
		r := first
		r.Name, r.ID = "Gun "+strconv.Itoa(i), strconv.Itoa(i)
		r.Cells = append([]table.Cell(nil), first.Cells...)
		r.Cells[damage].Value = value.OfInt(int64(i))
		weapons.Records = append(weapons.Records, r)
	}
	return e
}

func TestLikeRecordsShareTheirData(t *testing.T) {
	if size := len(render(t, withManyRecords(open(t, "soldier/project")))); size > 3<<20 {
		t.Errorf("10,000 records take %d bytes", size)
	}
}

func TestTitleWithNoProductName(t *testing.T) {
	e := open(t, "soldier/project")
	if got, want := title(e), "Game data: weapons and projectiles"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	e.Tables = nil
	if got, want := title(e), "Game data: 4 prefabs and 1 .asset file"; got != want {
		t.Errorf("with no tables: got %q, want %q", got, want)
	}
}

func TestHostileTextCannotEndTheData(t *testing.T) {
	got := render(t, withHostileText(open(t, "armory/project")))
	if strings.Count(got, "</script") != 2 || strings.Contains(got, "<!--") || strings.Contains(got, "\u2028") {
		t.Error("a name reached the page unescaped")
	}
}

// TestInBrowser runs each scenario of testdata/driver.js on a real page.
func TestInBrowser(t *testing.T) {
	browser := findChromium(t)
	for scenario, e := range map[string]*Export{
		"armory":   open(t, "armory/project"),
		"soldier":  open(t, "soldier/project"),
		"noRecipe": open(t, "cases/asset-references"),
		"hostile":  withHostileText(open(t, "armory/project")),
		"many":     withManyRecords(open(t, "soldier/project")),
	} {
		t.Run(scenario, func(t *testing.T) {
			if verdict := drive(t, browser, render(t, e), scenario); verdict != "passed" {
				t.Error(verdict)
			}
		})
	}
}

func findChromium(t *testing.T) string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("UNITY2DATA_REQUIRE_TOOLS") != "" {
		t.Fatal("no Chromium is on PATH or in CHROMIUM")
	}
	t.Skip("put Chromium on PATH, or set CHROMIUM, to test the page in a browser")
	return ""
}

// drive adds the driver to the page, and to its policy, which otherwise stays in force.
func drive(t *testing.T, browser, report, scenario string) string {
	driver, err := os.ReadFile("testdata/driver.js")
	if err != nil {
		t.Fatal(err)
	}
	driver = append(bytes.ReplaceAll(driver, []byte("\r"), nil), "drive(scenarios."+scenario+");"...)
	report = strings.Replace(report, "script-src ", "script-src "+digest(driver)+" ", 1)
	report = strings.Replace(report, "</body>", "<script>"+string(driver)+"</script></body>", 1)
	dir := t.TempDir()
	file := filepath.Join(dir, layout.Report)
	if err := os.WriteFile(file, []byte(report), 0o644); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--dump-dom", "--disable-gpu", "--no-first-run", "--user-data-dir=" + filepath.Join(dir, "profile"),
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
	}
	if os.Geteuid() == 0 { // Chromium refuses to sandbox root
		args = append(args, "--no-sandbox")
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, browser, append(args, address.String())...)
	var log bytes.Buffer
	command.Stderr = &log
	dom, err := command.Output()
	verdict := regexp.MustCompile(`data-verdict="([^"]*)"`).FindSubmatch(dom)
	if verdict == nil {
		t.Fatalf("the driver gave no verdict: %v\n%s", err, &log)
	}
	return html.UnescapeString(string(verdict[1]))
}

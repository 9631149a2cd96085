package report

import (
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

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

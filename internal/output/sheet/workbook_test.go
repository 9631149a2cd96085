package sheet

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func lootProject(t *testing.T) *project.Project {
	t.Helper()
	asset := func(name, class string, fields ...string) string {
		return u.File(u.Script(11400000, 0, "Assets/"+class+".cs", append([]string{"m_Name: " + name}, fields...)...))
	}
	gem := u.Ref("Assets/Gem.asset", 11400000)
	tree, err := source.FromFS(u.Files{
		"Assets/Item.cs": `public class Item : UnityEngine.ScriptableObject { public string title; public int id; public Item next; }`,
		"Assets/Chest.cs": `[System.Serializable] public class Loot { public string item; public float chance; }
			[System.Serializable] public class Tier { public Loot[] loot; }
			public class Chest : UnityEngine.ScriptableObject { public Tier[] tiers; public Item[] always; public int[] costs; }`,
		"Assets/Bag.asset": asset("Bag", "Item", "title: Old Bag", "id: 1", "next: "+gem),
		"Assets/Gem.asset": asset("Gem", "Item", "title: Gem", "id: many"),
		"Assets/Box.asset": asset("Box", "Chest", "tiers:\n- loot: []\n- loot:\n  - item: Gem\n    chance: 0.1\n  - item: Lost\n    chance: 1",
			"always:\n- "+gem, "costs: 0100000002000000"),
	}.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p.SetKeyRules([]project.KeyRule{{From: "Loot.item", Class: "Item", Key: "title", In: func(string) bool { return true }}})
	return p
}

func lootBook(t *testing.T) *Workbook {
	t.Helper()
	p, book := lootProject(t), &Workbook{}
	for _, path := range p.Paths() {
		asset, err := p.Asset(path)
		if err != nil {
			t.Fatal(err)
		}
		book.AddAsset(asset)
	}
	return book
}

func written(t *testing.T, book *Workbook, within limits) (data []byte, file *excelize.File, cuts []string) {
	t.Helper()
	var out bytes.Buffer
	cuts, err := book.write(&out, within)
	if err != nil {
		t.Fatal(err)
	}
	if file, err = excelize.OpenReader(bytes.NewReader(out.Bytes())); err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), file, cuts
}

// shown gives each row as its cells with their links, less the columns that say where it is from.
func shown(t *testing.T, file *excelize.File, sheet string) []string {
	t.Helper()
	rows, err := file.GetRows(sheet)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for n, row := range rows {
		var cells []string
		for i, cell := range row {
			if formula, _ := file.GetCellFormula(sheet, cellName(i, n-1)); formula != "" {
				cell = "=" + formula
			}
			if _, to, _ := file.GetCellHyperLink(sheet, cellName(i, n-1)); to != "" {
				cell += ">" + to
			}
			if rows[0][i] != "source" && rows[0][i] != "id" {
				cells = append(cells, cell)
			}
		}
		lines = append(lines, strings.Join(cells, "|"))
	}
	return lines
}

func TestListsGetSheetsAndRowsAreLinked(t *testing.T) {
	first, file, cuts := written(t, lootBook(t), excelLimits())
	want := map[string][]string{
		"Chest":            {"name|tiers|always|costs|unresolved", "Box|2>'Chest.tiers'!A2|Gem.asset>'Chest.always'!A2|1, 2"},
		"Chest.tiers":      {"name|place|loot|unresolved", "Box>'Chest'!A2|tiers[0]|0", "Box>'Chest'!A2|tiers[1]|2>'Chest.tiers.loot'!A2"},
		"Chest.tiers.loot": {"name|place|item|chance|unresolved", "Box>'Chest.tiers'!A3|tiers[1].loot[0]|Gem>'Item'!A3|0.1", "Box>'Chest.tiers'!A3|tiers[1].loot[1]|Lost|1"},
		"Chest.always":     {"name|place|value|unresolved", "Box>'Chest'!A2|always[0]|Gem.asset>'Item'!A3"},
		"Item": {
			"name|title|id (2)|next|unresolved", "Bag|Old Bag|1|Gem.asset>'Item'!A3", `Gem|Gem|=NA()||id: the file holds "many" where the C# declares int`,
		},
	}
	for sheet, lines := range want {
		if diff := cmp.Diff(lines, shown(t, file, sheet)); diff != "" {
			t.Errorf("%s: %s", sheet, diff)
		}
		if panes, _ := file.GetPanes(sheet); !panes.Freeze || panes.YSplit != 1 {
			t.Errorf("%s has the panes %+v", sheet, panes)
		}
	}
	if len(file.GetSheetList()) != len(want)+1 || len(file.GetDefinedName()) != len(want) || len(cuts) > 0 {
		t.Errorf("sheets %q, filters %v, cuts %q", file.GetSheetList(), file.GetDefinedName(), cuts)
	}
	for range 3 {
		if again, _, _ := written(t, lootBook(t), excelLimits()); !bytes.Equal(first, again) {
			t.Fatal("the same data gives other bytes")
		}
	}
}

func TestLimitsAreReported(t *testing.T) {
	for want, within := range map[string]limits{
		"lists stay in one cell":                         {sheets: 2, rows: 9, columns: 9, links: 9},
		"Item has 2 rows, and keeps the first 1":         {sheets: 9, rows: 2, columns: 9, links: 9},
		"Item has 6 columns, and keeps the first 2":      {sheets: 9, rows: 9, columns: 3, links: 9},
		"only the first 1 links of Chest can be clicked": {sheets: 9, rows: 9, columns: 9, links: 1},
	} {
		_, file, cuts := written(t, lootBook(t), within)
		if !strings.Contains(strings.Join(cuts, "\n"), want) || !strings.Contains(strings.Join(shown(t, file, "Contents"), "\n"), want) {
			t.Errorf("got %q, want %q", cuts, want)
		}
	}
}

func TestSheetNames(t *testing.T) {
	long := &tab{path: strings.Repeat("Long", 10)}
	tabs := []*tab{
		{path: "History"}, {path: "a/b"}, {path: "A_B"}, long, {path: long.path + "er"},
		{path: long.path + ".groups.loot", parent: long}, {path: strings.Repeat("𝒜", 20)},
	}
	nameTabs(tabs)
	want := []string{"History~2", "a_b", "A_B~2", long.path[:31], long.path[:29] + "~2", long.path[:26] + ".loot", strings.Repeat("𝒜", 15)}
	for i, tab := range tabs {
		if tab.name != want[i] {
			t.Errorf("%s is called %s, want %s", tab.path, tab.name, want[i])
		}
	}
}

// trickyBook has a table with a row for each value, and returns what each must show as.
func trickyBook(t *testing.T) (*Workbook, []string) {
	t.Helper()
	texts := []string{"=1+1", "007", "1/2", "TRUE", "#N/A", "'quoted", "_x0041_", " <b>&é "}
	values := []value.Value{
		value.OfFloat(0.1), value.OfInt(-3), value.OfInt(math.MaxInt64), value.OfFloat(math.Inf(-1)), value.OfUnknown(value.Random, "", "dice"),
	}
	want := []string{"0.1", "-3", `"9223372036854775807"`, `"-Infinity"`, `"#N/A"`}
	for _, text := range texts {
		values, want = append(values, value.OfString(text)), append(want, `"`+text+`"`)
	}
	data := &table.Table{Name: "t", Columns: []table.Column{{Name: "v", Unit: "m/s"}, {Name: "at", Type: table.Type{Kind: kind.Vec2}, Unit: "m"}}}
	for _, v := range values {
		data.Records = append(data.Records, table.Record{Name: "r", Cells: []table.Cell{{Value: v}, {}}})
	}
	book := &Workbook{}
	book.AddTable(lootProject(t), data)
	return book, want
}

func TestALongTextIsCutAndSaysSo(t *testing.T) {
	book, _ := trickyBook(t)
	book.groups[0].entries[0].fields[0].Value = value.OfString(strings.Repeat("x", 40_000))
	_, file, cuts := written(t, book, excelLimits())
	if cell, _ := file.GetCellValue("t", "B2"); !strings.HasSuffix(cell, cutMark) || len(cuts) != 1 {
		t.Errorf("the cell ends in %q, and the cuts are %q", cell[len(cell)-40:], cuts)
	}
}

// TestInLibreOffice has it save the sheet as CSV with quotes around text, and none around numbers.
func TestInLibreOffice(t *testing.T) {
	office, err := exec.LookPath("soffice")
	if err != nil && os.Getenv("UNITY2DATA_REQUIRE_TOOLS") == "" {
		t.Skip("needs LibreOffice")
	}
	book, want := trickyBook(t)
	data, _, _ := written(t, book, excelLimits())
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "data.xlsx"), data, 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), office, "--headless", "-env:UserInstallation=file://"+filepath.ToSlash(dir)+"/profile",
		"--convert-to", "csv:Text - txt - csv (StarCalc):9,34,76,1,,0,true,true,false", "data.xlsx")
	cmd.Dir = dir
	log, err := cmd.CombinedOutput()
	saved, _ := os.ReadFile(filepath.Join(dir, "data.csv"))
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(saved), "\r", "")), "\n")
	if err != nil || lines[0] != strings.ReplaceAll(`"name"|"v (m/s)"|"at.x (m)"|"at.y (m)"|"source"|"id"|"unresolved"`, "|", "\t") {
		t.Fatalf("%v: %s\n%s", err, log, saved)
	}
	var got []string
	for _, line := range lines[1:] {
		got = append(got, strings.Split(line, "\t")[1])
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

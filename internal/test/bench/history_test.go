package bench

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

// longHistory returns a repository of 420 guns among other assets and scripts, in which
// each commit edits a gun and a script, and now and then adds or deletes an asset.
func longHistory(b *testing.B, commits int) string {
	b.Helper()
	const guns, scripts = 420, 300
	shape := Shape{Guns: guns, Items: 1000, Textures: 3000}
	files := shape.files()
	files["unity2data.yaml"] = "version: 1\ntables:\n  weapons:\n    each: Gun\n    fields:\n      damage: self.damage\n" +
		"      dps: self.damage * self.rate\n      muzzle: position(find(self, \"Muzzle\"))\n"
	script := func(i, version int) (path, text string) {
		return inFolder("Script", i, "cs"), fmt.Sprintf("class Script%d : MonoBehaviour { public int field%d; void Update() { %s } }",
			i, version, strings.Repeat("transform.Translate(1, 2, 3);\n", 100))
	}
	for i := range scripts {
		path, text := script(i, 0)
		files[path] = text
	}
	var stream bytes.Buffer
	commit := func(n int, edited u.Files, deleted string) {
		fmt.Fprintf(&stream, "commit refs/heads/main\ncommitter Bench <bench@example.com> %d +0000\ndata 0\n", 1_700_000_000+n*86400)
		tree := edited.FS()
		for _, name := range slices.Sorted(maps.Keys(tree)) {
			fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", name, len(tree[name].Data), tree[name].Data)
		}
		if deleted != "" {
			fmt.Fprintf(&stream, "D %s\nD %[1]s.meta\n", deleted)
		}
	}
	commit(0, files, "")
	for n := 1; n < commits; n++ {
		gun, deleted := n%guns, ""
		if n%50 == 0 { // the one that is followed
			gun = 0
		} else if n%10 == 0 {
			deleted = inFolder("Item", n, "asset")
		}
		path, text := script(n%scripts, n)
		commit(n, u.Files{path: text, inFolder("Gun", gun, "prefab"): strings.Replace(gunPrefab(gun, 4), "rate: 1.5", fmt.Sprint("rate: ", n), 1)}, deleted)
	}
	dir := b.TempDir()
	git(b, dir, "init", "--quiet", "--initial-branch", "main")
	importer := exec.Command("git", "fast-import", "--quiet")
	importer.Dir, importer.Stdin = dir, &stream
	if out, err := importer.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	git(b, dir, "reset", "--quiet", "--hard")
	return dir
}

// BenchmarkHistory reports the CPU time of one record's history over 551
// commits, in runs of its whole table. The aim is at most 15.
func BenchmarkHistory(b *testing.B) {
	dir, binary := longHistory(b, 551), string(build(b))
	var table, history cost
	for b.Loop() {
		table.run(b, dir, binary, "convert", ".", "--emit", "tables", "--quiet", "-o", b.TempDir())
		if out := history.run(b, dir, binary, "history", "weapons/Gun0"); !bytes.Contains(out, []byte("13 commits changed")) {
			b.Fatalf("the edits were not found: %s", out)
		}
	}
	b.ReportMetric(history.cpu.Seconds()/float64(b.N), "history-cpu-s")
	b.ReportMetric(history.cpu.Seconds()/table.cpu.Seconds(), "history/table-cpu")
}

// crowdedScene returns a project whose scene has so many instances of a gun, each with a damage of its own.
func crowdedScene(b *testing.B, instances, bonus int) string {
	b.Helper()
	files := Shape{Guns: 1}.files()
	documents := make([]string, instances)
	for i := range documents {
		documents[i] = u.Instance{ID: int64(i+1) << 24, Source: inFolder("Gun", 0, "prefab"), Overrides: []u.Override{
			{Target: gunRoot, Path: "m_Name", Value: fmt.Sprint("Gun", i)}, {Target: gunID, Path: "damage", Value: fmt.Sprint(100 + i + bonus)},
		}}.Document()
	}
	files["Assets/Level.unity"] = u.File(documents...)
	dir := b.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		b.Fatal(err)
	}
	return dir
}

// BenchmarkSceneInstances reports how much more CPU time ten times the instances
// take that override a table's input. In the diff all of them change. The aim is at most 12.
func BenchmarkSceneInstances(b *testing.B) {
	binary := string(build(b))
	var converting, diffing [2]cost
	var before, after [2]string
	for i, instances := range []int{3000, 30_000} {
		before[i], after[i] = crowdedScene(b, instances, 0), crowdedScene(b, instances, 1)
	}
	for b.Loop() {
		for i := range before {
			converting[i].run(b, before[i], binary, "convert", ".", "--quiet", "-o", b.TempDir())
			diffing[i].run(b, before[i], binary, "diff", ".", after[i])
		}
	}
	b.ReportMetric(converting[1].cpu.Seconds()/converting[0].cpu.Seconds(), "convert-x")
	b.ReportMetric(diffing[1].cpu.Seconds()/diffing[0].cpu.Seconds(), "diff-x")
	b.ReportMetric(diffing[1].cpu.Seconds()/float64(b.N), "diff-cpu-s")
}

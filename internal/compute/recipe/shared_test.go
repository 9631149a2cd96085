package recipe

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const manyGunsSource = `using System.Collections.Generic; using UnityEngine;
public class Gun : ScriptableObject {
  public int damage, magazine; public float rate, reload; public List<float> perks;
  public float Interval => 60f / rate;
  public float Hit() { float total = damage; foreach (float perk in perks) total += perk; return total; }
  public float Dps() => Hit() * magazine / (magazine * Interval + reload);
  public int Cost(int level) => Mathf.RoundToInt(100 * Mathf.Pow(1.5f, level) + damage);
}`

// manyGuns returns a project whose guns have a damage from 1 up to count.
func manyGuns(t testing.TB, count int) *project.Project {
	t.Helper()
	files := unitytest.Files{"Assets/Gun.cs": manyGunsSource}
	for i := 1; i <= count; i++ {
		files[fmt.Sprintf("Assets/Gun%d.asset", i)] = unitytest.File(unitytest.Script(1, 0, "Assets/Gun.cs",
			fmt.Sprint("m_Name: Gun", i), fmt.Sprint("damage: ", i), "magazine: 30", "rate: 450", "reload: 2.25", "perks:\n- 1\n- 2.5\n- 4"))
	}
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func gunTable(t testing.TB, keys string) *Recipe {
	t.Helper()
	r, err := Parse("r.yaml", []byte("version: 1\nfunctions:\n  relative(x): 'x / mean(map(objects(Gun), #.damage))'\n"+
		"  forever(): len(objects(Gun)) + forever()\ntables: {guns: {each: Gun, "+keys+"}}"))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func runGuns(t *testing.T, count int, keys string) outcome {
	t.Helper()
	result, err := gunTable(t, keys).Run(manyGuns(t, count), Selection{})
	if err != nil {
		t.Fatal(err)
	}
	return outcome{t, result}
}

func TestALongSearchIsCitedOnce(t *testing.T) {
	for _, keys := range []string{
		"fields: {x: 'self.damage / mean(map(objects(Gun), #.damage))'}",
		"fields: {x: 'or_else(relative(self.damage), 0)'}",
		"let: {guns: objects(Gun), powers: 'map(guns, #.damage)'}, fields: {x: self.damage / mean(powers)}",
	} {
		o := runGuns(t, 199, keys)
		o.wantValues("guns/Gun50", "x", "0.5")
		if cell := o.cell("guns/Gun50", "x"); len(cell.Inputs) != 1 || len(cell.Shared) == 0 {
			t.Errorf("%s: the cell has %d inputs and %d shared parts", keys, len(cell.Inputs), len(cell.Shared))
		}
		reads := 0
		for i := range o.Tables[0].Records {
			for range o.Tables[0].Records[i].AllReads() {
				reads++
			}
		}
		provenance, _ := o.Tables[0].Provenance()
		if cited := bytes.Count(provenance, []byte(`"Assets/Gun77.asset"`)); reads != 2*199 || cited > 10 {
			t.Errorf("%s: %d reads in all, and one file is cited %d times", keys, reads, cited)
		}
	}
}

func TestAShortSearchIsCitedInFull(t *testing.T) {
	o := runGuns(t, 3, "fields: {x: 'self.damage / mean(map(objects(Gun), #.Hit()))'}")
	if cell := o.cell("guns/Gun1", "x"); cell.Filled != "1 / 9.5" || len(cell.Shared) > 0 || len(cell.Reads) < 3 || len(cell.Lines) != 1 {
		t.Errorf("the trace is %+v", cell.Trace)
	}
}

func TestWhatDiffersAmongRecordsIsNotShared(t *testing.T) {
	o := runGuns(t, 3, `for: {n: [1, 2]}, name: name(self) + n, let: {own: self.damage}, fields: {
		rank: 'count(objects(Gun), #.damage < own)', step: 'sum(objects(Gun), #.damage * n)',
		local: 'let k = self.damage; sum(objects(Gun), k)', item: 'map([self.damage], max(#, len(objects(Gun)) - 1))',
		copy: 'first(map(objects(Gun), started(#))).Cost(own)'}`)
	o.wantValues("guns/Gun11", "rank", "0", "step", "6", "local", "3", "item", "[2]", "copy", "151")
	o.wantValues("guns/Gun32", "rank", "2", "step", "12", "local", "9", "item", "[3]", "copy", "338")
}

func TestSharedPartsWarnAndStopAsOthersDo(t *testing.T) {
	o := runGuns(t, 2, "fields: {a: 'sum(objects(Gun), #.nothing)', b: 'or_else(sum(objects(Gun), #.nothing), 0)', c: 'or_else(forever(), 0)'}")
	counts := map[diag.Code]int{}
	for _, d := range o.Diagnostics {
		if counts[d.Code]++; (d.Code == diag.LimitExceeded) != (d.Severity == diag.Error) {
			t.Errorf("%v has the severity %s", d, d.Severity)
		}
	}
	if counts[diag.UnknownValue] != 4 || counts[diag.LimitExceeded] != 2 || !strings.Contains(o.cell("guns/Gun2", "c").Unresolved(), "1,000 levels") {
		t.Errorf("got %v", o.Diagnostics)
	}
	if o.cell("guns/Gun2", "b").Basis() != table.FromStructure {
		t.Error("a search is no statement of the recipe's")
	}
}

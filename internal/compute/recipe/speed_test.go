package recipe

import (
	"fmt"
	"testing"
	"time"

	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const benchedGun = `using System.Collections.Generic; using UnityEngine;
public class Gun : ScriptableObject {
  public int damage, magazine; public float rate, reload; public List<float> perks;
  public float Interval => 60f / rate;
  public float Hit() { float total = damage; foreach (float perk in perks) total += perk; return total; }
  public float Dps() => Hit() * magazine / (magazine * Interval + reload);
  public int Cost(int level) => Mathf.RoundToInt(100 * Mathf.Pow(1.5f, level) + damage);
}`

// BenchmarkCodeAgainstFormulas computes one table of 10,000 records both ways,
// from a project that is already loaded. The aim is a ratio of at most 3.
func BenchmarkCodeAgainstFormulas(b *testing.B) {
	files := unitytest.Files{"Assets/Gun.cs": benchedGun}
	for i := range 10_000 {
		files[fmt.Sprintf("Assets/Gun%d.asset", i)] = unitytest.File(unitytest.Script(1, 0, "Assets/Gun.cs",
			fmt.Sprint("m_Name: Gun", i), fmt.Sprint("damage: ", i), "magazine: 30", "rate: 450", "reload: 2.25", "perks:\n- 1\n- 2.5\n- 4"))
	}
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		b.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		b.Fatal(err)
	}
	timed := func(fields string) time.Duration {
		r, err := Parse("r.yaml", []byte("version: 1\ntables: {guns: {each: Gun, fields: {"+fields+"}}}"))
		if err != nil {
			b.Fatal(err)
		}
		start := time.Now()
		result, err := r.Run(p, Selection{})
		if err != nil || len(result.Diagnostics) > 0 || result.Tables[0].Records[0].Cells[2].Unresolved() != "" {
			b.Fatal(err, result.Diagnostics)
		}
		return time.Since(start)
	}
	const plain = "interval: 60 / self.rate, hit: self.damage + sum(self.perks), " +
		"dps: hit * self.magazine / (self.magazine * interval + self.reload), cost: round(100 * 1.5 ** 3 + self.damage)"
	timed(plain)
	var formulas, code time.Duration
	for b.Loop() {
		formulas += timed(plain)
		code += timed("interval: self.Interval, hit: self.Hit(), dps: self.Dps(), cost: self.Cost(3)")
	}
	b.ReportMetric(formulas.Seconds()/float64(b.N), "formulas-s")
	b.ReportMetric(code.Seconds()/formulas.Seconds(), "code/formulas")
}

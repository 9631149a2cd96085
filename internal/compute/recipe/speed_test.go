package recipe

import (
	"fmt"
	"testing"
	"time"

	"github.com/unity2data/unity2data/internal/unity/project"
)

// BenchmarkCodeAgainstFormulas computes one table of 10,000 records both ways: from a project
// that is still to be parsed, and again once it is. The aim is a ratio of at most 3.
func BenchmarkCodeAgainstFormulas(b *testing.B) {
	timed := func(p *project.Project, fields string) time.Duration {
		r := gunTable(b, "fields: {"+fields+"}")
		start := time.Now()
		result, err := r.Run(p, Selection{})
		if err != nil || len(result.Diagnostics) > 0 || result.Tables[0].Records[0].Cells[2].Unresolved() != "" {
			b.Fatal(err, result.Diagnostics)
		}
		return time.Since(start)
	}
	const plain = "interval: 60 / self.rate, hit: self.damage + sum(self.perks), " +
		"dps: hit * self.magazine / (self.magazine * interval + self.reload), cost: round(100 * 1.5 ** 3 + self.damage)"
	const calls = "interval: self.Interval, hit: self.Hit(), dps: self.Dps(), cost: self.Cost(3)"
	var first, again [2]time.Duration
	for b.Loop() {
		for i, fields := range []string{plain, calls} {
			p := manyGuns(b, 10_000)
			first[i] += timed(p, fields)
			again[i] += timed(p, fields)
		}
	}
	b.ReportMetric(first[1].Seconds()/first[0].Seconds(), "code/formulas")
	b.ReportMetric(again[1].Seconds()/again[0].Seconds(), "code/formulas-parsed")
}

// BenchmarkSharedSearch has each record read every other. Ten times the records should take at most 12 times as long.
func BenchmarkSharedSearch(b *testing.B) {
	for _, count := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			p, r := manyGuns(b, count), gunTable(b, "fields: {share: 'self.damage / mean(map(objects(Gun), #.damage))'}")
			for b.Loop() {
				result, err := r.Run(p, Selection{})
				if err != nil {
					b.Fatal(err)
				}
				provenance, _ := result.Tables[0].Provenance()
				b.ReportMetric(float64(len(provenance))/1e6, "provenance-MB")
			}
		})
	}
}

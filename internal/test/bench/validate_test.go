package bench

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkValidate reports the CPU time of validate over that of the convert that wrote the export.
func BenchmarkValidate(b *testing.B) {
	game, tool := largeGame(b), build(b)
	out := filepath.Join(b.TempDir(), "out")
	var converting, validating time.Duration
	for b.Loop() {
		converting += tool.cpuTime(b, "convert", game, "-o", out, "--quiet")
		validating += tool.cpuTime(b, "validate", out)
		if err := os.RemoveAll(out); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(validating.Seconds()/float64(b.N), "validate-cpu-s")
	b.ReportMetric(validating.Seconds()/converting.Seconds(), "validate/convert")
}

package bench

import "testing"

// BenchmarkQuestions sets a query and the workbook against exporting the large game's assets.
func BenchmarkQuestions(b *testing.B) {
	game, tool := largeGame(b), build(b)
	var assets, workbook usage
	var query float64
	for b.Loop() {
		assets.add(tool.convert(b, game, "--emit", "assets"))
		workbook.add(tool.convert(b, game, "--emit", "xlsx"))
		query += timeCommand(b, string(tool), "query", game, "Rigidbody", "--where", "mass > 10").Seconds()
	}
	b.ReportMetric(query/assets.wall.Seconds(), "query/assets")
	b.ReportMetric(workbook.wall.Seconds()/assets.wall.Seconds(), "xlsx/assets")
	b.ReportMetric(workbook.peakMB, "xlsx-peak-MB")
}

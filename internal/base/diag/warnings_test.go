package diag_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
)

func TestWarningCodesAreThoseInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/diagnostics.md")
	if err != nil {
		t.Fatal(err)
	}
	var documented []diag.Code
	for _, row := range regexp.MustCompile(`(?m)^\| .([a-z-]+). \| (error; a )?warning`).FindAllSubmatch(page, -1) {
		documented = append(documented, diag.Code(row[1]))
	}
	slices.Sort(documented)
	if diff := cmp.Diff(documented, slices.Sorted(slices.Values(diag.WarningCodes()))); diff != "" {
		t.Errorf("-docs +WarningCodes:\n%s", diff)
	}
}

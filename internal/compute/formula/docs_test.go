package formula_test

import (
	"os"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/formula"
)

func TestEveryFunctionIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range formula.BuiltinNames() {
		if !strings.Contains(string(page), "`"+name+"(") {
			t.Errorf("docs/formulas.md does not describe %s", name)
		}
	}
}

package draft

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestClassPrefix(t *testing.T) {
	behaviours := func(names ...string) (classes []*value.Class) {
		for _, name := range names {
			classes = append(classes, &value.Class{Name: name, Role: value.Behaviour, File: name + ".cs"})
		}
		return classes
	}
	many := behaviours("Weapon")
	for i := range manyBehaviours {
		many = append(many, behaviours(fmt.Sprint("BossEnemy", i))...)
	}
	for name, c := range map[string]struct {
		classes []*value.Class
		want    string
	}{
		"a large game":     {many, "options:\n  godot:\n    class_prefix: Old  # the exported class is OldWeapon, so"},
		"a small one":      {behaviours("Gun"), "# options:\n#   godot:\n#     class_prefix: Old  #"},
		"a name is in use": {behaviours("Gun", "OldGun"), "# options:\n#   godot:\n#     class_prefix: OldUnity  #"},
	} {
		if got := strings.Join(optionLines(prefixFor(c.classes), nil), "\n"); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
	if got := optionLines(prefixFor([]*value.Class{{Name: "Item", Role: value.Scriptable, File: "Item.cs"}}), nil); got != nil {
		t.Errorf("with no MonoBehaviour: got %q", got)
	}
}

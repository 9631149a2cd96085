package wording_test

import (
	"testing"

	"github.com/unity2data/unity2data/internal/base/wording"
)

func TestHint(t *testing.T) {
	candidates := []string{"ammo", "attackSpeed", "weaponDamage", "x"}
	for typed, want := range map[string]string{
		"atackSpeed":  "; did you mean attackSpeed?",
		"ATTACKSPEED": "; did you mean attackSpeed?",
		"damage":      "; did you mean weaponDamage?",
		"ammo":        "",
		"y":           "",
		"武器的攻击速度":     "",
	} {
		if got := wording.Hint(typed, candidates); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

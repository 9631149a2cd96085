package recipe

import (
	"slices"
	"strings"
	"testing"
)

func TestEachTakesSeveralClassesAndListsAnObjectOnce(t *testing.T) {
	o := loadGame(t, "armory").run(oneTable(t, "each: [BurstWeapon, AmmoType, Weapon]", "fields: {class: type(self)}"))
	o.wantDiagnostics()
	o.wantNames("Ball", "Light", "Carbine", "Marksman", "Rifle")
	if of, _ := o.record("t/Ball"); !slices.Equal(of.Each, []string{"BurstWeapon", "AmmoType", "Weapon"}) {
		t.Errorf("the classes are %q", of.Each)
	}
}

func TestEachNeedsAClass(t *testing.T) {
	_, err := Parse("r.yaml", []byte("version: 1\ntables:\n  t: {each: [], fields: {a: 1}}"))
	if err == nil || !strings.Contains(err.Error(), "at least one class") {
		t.Errorf("got %v", err)
	}
}

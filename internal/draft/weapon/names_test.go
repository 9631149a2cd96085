package weapon

import (
	"testing"

	"github.com/unity2data/unity2data/internal/draft/words"
)

func TestNamesThatFitAStat(t *testing.T) {
	stats := []Stat{Damage, FireInterval, ReloadTime, Magazine, ProjectileSpeed, Range, Pellets, Spread, Knockback, CritChance, CritMultiplier}
	for name, want := range map[string]Stat{
		"baseDamage": Damage, "dano": Damage, "timeBetweenShots": FireInterval, "tempoRecarga": ReloadTime, "clipSize": Magazine,
		"bulletSpeed": ProjectileSpeed, "attackRange": Range, "numberOfPellets": Pellets, "spreadAngle": Spread, "knockbackForce": Knockback,
		"critChance": CritChance, "criticalMultiplier": CritMultiplier,
		"damageMultiplier": "", "explosionDamage": "", "moveSpeed": "", "detectionRange": "", "maxAmmo": "",
	} {
		var got Stat
		for _, stat := range stats {
			if fitOf(stat, words.English(name)) >= fairly {
				got += stat
			}
		}
		if got != want {
			t.Errorf("%s fits %q, want %q", name, got, want)
		}
	}
}

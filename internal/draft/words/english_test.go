package words

import (
	"strings"
	"testing"
)

func TestEnglish(t *testing.T) {
	for text, want := range map[string]string{
		"tempoRecarga": "time reload", "reloadtime": "reload time", "m_CoolDown": "m cooldown", "BaseWeapons": "base weapon",
		"MaxMunições": "max ammo", "Урон": "damage", "공격속도": "attack speed", "firerate": "fire rate", "lifeTime": "lifetime", "fireball": "fireball",
	} {
		if got := strings.Join(English(text), " "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestSetHoldsWholeWords(t *testing.T) {
	const set Set = "shotgun gunner gun"
	for word, want := range map[string]bool{"gun": true, "shotgun": true, "shot": false, "ner": false, "": false} {
		if set.Has(word) != want {
			t.Errorf("Has(%q) is not %v", word, want)
		}
	}
}

package words

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for identifier, want := range map[string]string{
		"m_maxRPMValue2": "m max rpm value", "FIRE_RATE": "fire rate", "Gun End (2)": "gun end", "УронПули": "урон пули", "_": "",
	} {
		if got := strings.Join(Split(identifier), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", identifier, got, want)
		}
	}
}

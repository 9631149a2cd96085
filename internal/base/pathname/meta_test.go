package pathname

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestMisspeltMetas(t *testing.T) {
	for names, want := range map[string]string{
		"Npc.cs NPC.cs.meta":                  "map[NPC.cs.meta:Npc.cs]",
		"guns/A.cs Guns/A.cs.meta":            "map[Guns/A.cs.meta:guns/A.cs]",
		"A.cs A.cs.META":                      "map[A.cs.META:A.cs]",
		"\u00e9.cs e\u0301.cs.meta":           "map[e\u0301.cs.meta:\u00e9.cs]",
		"Npc.cs Npc.cs.meta NPC.cs.meta":      "map[]",
		"Npc.cs NPC.cs NPC.cs.meta":           "map[]",
		"Npc.cs npc.cs NPC.cs.meta":           "map[]",
		"a a-b a.meta A.meta gone.png.meta x": "map[]",
	} {
		if got := fmt.Sprint(MisspeltMetas(slices.Sorted(strings.FieldsSeq(names)))); got != want {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}

package godot

import (
	"os"
	"testing"
)

func TestSpoolOverflowsToAFileAndRemovesIt(t *testing.T) {
	s := spool{room: 8}
	texts := []string{"small", "too large for it", "ok", "large again"}
	var places []spooled
	for _, text := range texts {
		place, err := s.put(draft(text))
		if err != nil {
			t.Fatal(err)
		}
		places = append(places, place)
	}
	for i, place := range places {
		if got, err := s.get(place); err != nil || string(got) != texts[i] || (place.size > 0) != (i%2 == 1) {
			t.Errorf("draft %d at %+v: got %q, %v", i, place, got, err)
		}
	}
	if err := s.close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(s.overflow.Name()); err == nil {
		t.Error("the temporary file is still there")
	}
}

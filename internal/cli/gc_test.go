package cli

import "testing"

func TestHeadroomFollowsTheHeap(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct {
		name                  string
		exporting             bool
		live, allocated, want int64
	}{
		{"at the start", true, 0, 0, 256},
		{"small", true, 56, 500, 200},
		{"middling", true, 250, 1000, 96},
		{"large", true, 800, 4000, 200},
		{"growing", true, 200, 250, 200},
		{"growing and large", true, 600, 700, 150},
		{"small, in another command", false, 56, 500, 200},
		{"large, in another command", false, 500, 4000, 500},
	} {
		if got := (collector{c.exporting}).headroom(c.live*mb, c.allocated*mb) / mb; got != c.want {
			t.Errorf("%s: got %d MB, want %d", c.name, got, c.want)
		}
	}
}

package godot

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

// When Godot 4.6 quits, it walks its list of scripts, newest first, and clears
// each one's code to break cycles. If a script that is freed on the way held
// the last reference to the next in the list, such as its base, the walk ends
// there, and every older script with a cycle is reported as "still in use".
// Static variables and typed links are cycles, so ours cannot do without them.
// Instead no script is freed before its turn: each one's code refers to itself.
const (
	stayLoaded = "_stay_loaded"
	staticInit = "_static_init"
)

// appendLifetime ends a script with what keeps it loaded until Godot clears it.
func (e *Export) appendLifetime(out []byte, c *class) []byte {
	out = fmt.Appendf(out, "\n\n# Never called. Godot frees scripts cleanly on quitting only if each names itself.\n"+
		"func %s() -> bool:\n\treturn self is %s\n", stayLoaded, c.name)
	if c.base == nil || c.base.custom == "" {
		return out
	}
	// The porter's script may not name itself, so one that outlives it holds it.
	// The link is preloaded afresh, which has Godot compile it before this runs.
	return fmt.Appendf(out, "\n\nstatic func %s() -> void:\n\tpreload(\"%s.gd\")._keep(preload(%s))\n",
		staticInit, e.support.link.stem, literal.Quote(c.base.custom))
}

package project

import (
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
)

// arenaMembers is enough for a particle system, the largest common object.
const arenaMembers = 16 << 10

// arena hands out memory that is used again for the next object. Exporting a
// project decodes tens of millions of values, each needed only for a moment.
type arena struct {
	block []value.Member
	used  int

	// modules is set while the object being read is only to be rendered, at a depth.
	modules        *moduleTexts
	depth          int
	contents, json []byte // scratch for one module
}

var arenas = sync.Pool{New: func() any { return &arena{block: make([]value.Member, arenaMembers)} }}

// members returns an empty slice with room for n zero members. A nil or full arena allocates.
func (a *arena) members(n int) []value.Member {
	if a == nil || a.used+n > len(a.block) {
		return make([]value.Member, 0, n)
	}
	start := a.used
	a.used += n
	return a.block[start:start:a.used]
}

func (a *arena) reset() {
	clear(a.block[:a.used])
	a.used, a.modules = 0, nil
}

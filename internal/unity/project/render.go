package project

// An export renders far less than it writes, since most of a project repeats itself.

import (
	"encoding/binary"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// Render appends an object's fields as JSON. It must not keep any struct or list of them, whose memory
// is recycled. If its text is kept it must only append; otherwise it may hand on what dst holds as it goes.
type Render func(dst []byte, fields value.Value, kept bool) []byte

// AppendRendered appends render's text for o's fields, which stand at the given depth. Most copies of an
// object have the same fields, so the text is kept with the source prefab and render runs once for
// all of them. Every call in a project must render alike, and at the same depth.
func (o *Object) AppendRendered(dst []byte, depth int, render Render) []byte {
	basis := o.basis()
	if text := basis.rendered.Load(); text != nil {
		return append(dst, *text...)
	}
	start, p := len(dst), o.asset.project
	scratch := arenas.Get().(*arena)
	if basis.source == nil && basis.replacements() == nil && !o.IsScript() {
		scratch.modules, scratch.depth = &p.modules, depth+1
	}
	fields, shared := o.fieldsIn(scratch, &p.diagnostics)
	kept := shared && basis != o
	dst = render(dst, fields, kept)
	scratch.reset()
	arenas.Put(scratch)
	if kept {
		basis.rendered.Store(new(string(dst[start:])))
	}
	return dst
}

// The limits on what is worth keeping.
const (
	leastModuleKeys = 5
	mostModuleBytes = 32 << 10
	allModulesBytes = 6 << 20
)

// moduleTexts holds the JSON of the large members of engine components, by their contents.
// The modules of particle systems can be half of a game's lines, and most are left at their defaults.
type moduleTexts struct {
	mu    sync.RWMutex
	texts map[string]string
	bytes int
}

// readModule reads a member of an engine component that nothing overrides, as its JSON if it can.
func (d *decoder) readModule(v *value.Value, key string, n unityyaml.Node) {
	scratch := d.arena
	if n.Kind() != unityyaml.Mapping || n.Len() < leastModuleKeys {
		d.readUntyped(v, key, n)
		return
	}
	scratch.contents = appendContents(scratch.contents[:0], n)
	if text, ok := scratch.modules.find(scratch.contents); ok {
		*v = value.OfRendered(text)
		return
	}
	d.readUntyped(v, key, n)
	if len(scratch.contents) <= mostModuleBytes && scratch.modules.hasRoom() && !v.Holds(value.Ref) && !v.Holds(value.Unknown) {
		scratch.json = v.AppendJSON(scratch.json[:0], scratch.depth)
		*v = value.OfRendered(scratch.modules.keep(string(scratch.contents), string(scratch.json)))
	}
}

// appendContents appends bytes that only containers of the same contents share. It gives up past mostModuleBytes.
func appendContents(dst []byte, container unityyaml.Node) []byte {
	for child := range container.Children() {
		if len(dst) > mostModuleBytes {
			break
		}
		key := child.Key()
		dst = append(append(binary.AppendUvarint(dst, uint64(len(key))), key...), byte(child.Kind()))
		if child.Kind() == unityyaml.Scalar {
			text := child.Text()
			dst = append(binary.AppendUvarint(dst, uint64(len(text))), text...)
		} else {
			dst = appendContents(binary.AppendUvarint(dst, uint64(child.Len())), child)
		}
	}
	return dst
}

func (m *moduleTexts) find(contents []byte) (string, bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	text, ok := m.texts[string(contents)]
	return text, ok
}

func (m *moduleTexts) hasRoom() bool {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.bytes < allModulesBytes
}

func (m *moduleTexts) keep(contents, text string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.texts == nil {
		m.texts = map[string]string{}
	}
	m.texts[contents] = text
	m.bytes += len(contents) + len(text)
	return text
}

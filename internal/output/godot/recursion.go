package godot

// loosenRecursiveArrays types as UnityData the items of each stored array that
// leads back to its own class. Godot never frees such a ring of scripts, and
// reports it as an error when the game quits.
func (e *Export) loosenRecursiveArrays() {
	var recursive []*property
	for _, c := range e.classOrder {
		for _, p := range c.own {
			if items := p.storedItems(); items.needs(c, map[*class]bool{}) {
				p.items, recursive = items, append(recursive, p)
			}
		}
	}
	for _, p := range recursive {
		p.slot.elem.classes = []*class{e.support.data}
	}
}

// storedItems returns the class of the items of an exported, typed Array, or nil.
func (p *property) storedItems() *class {
	if t := p.slot.staticType(); t.elem != nil && !p.slot.lazy() {
		return t.elem.class
	}
	return nil
}

// needs reports whether c is other, or reaches it through bases and stored arrays.
func (c *class) needs(other *class, seen map[*class]bool) bool {
	if c == nil || seen[c] {
		return false
	}
	if seen[c] = true; c == other || c.base.needs(other, seen) {
		return true
	}
	for _, p := range c.own {
		if p.storedItems().needs(other, seen) {
			return true
		}
	}
	return false
}

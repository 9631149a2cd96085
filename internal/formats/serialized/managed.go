package serialized

import "fmt"

// terminus is the class of the entry that ends a registry of version 1.
const terminus = "Terminus"

// registry writes a script's SerializeReference objects. In version 2 they are
// an array. In version 1 the tree shows one, and they repeat until a last marker.
func (w *writer) registry(f *field, depth int) {
	last := f.children[len(f.children)-1]
	switch {
	case w.inManaged: // the type of such an object ends in a registry too, which takes no bytes
		w.scalar("{}")
	case last.shape != managedShape:
		w.members(f, depth)
	default:
		w.members(&field{children: f.children[:len(f.children)-1]}, depth)
		for id := 0; w.in.Err() == nil; id++ {
			start := len(w.out)
			w.key(fmt.Sprintf("%08X", id), depth)
			if w.managedObject(last, depth+1).class == terminus {
				w.out = w.out[:start]
				return
			}
		}
	}
}

// managedObject writes one entry, whose data has the tree that its class's name selects.
func (w *writer) managedObject(f *field, depth int) managedName {
	if w.inManaged {
		w.in.Failf("a SerializeReference object is stored inside another")
	}
	id, class := f.children[:len(f.children)-2], f.children[len(f.children)-2]
	w.members(&field{children: id}, depth)
	name := managedName{w.word(class.children[0]), w.word(class.children[1]), w.word(class.children[2])}
	w.finish(class)
	w.key("type", depth)
	w.out = fmt.Appendf(w.out, " {class: %s, ns: %s, asm: %s}",
		appendString(nil, name.class), appendString(nil, name.namespace), appendString(nil, name.assembly))
	if name.class == "" || name.class == terminus && len(id) == 0 {
		return name
	}
	tree := w.managed[name]
	if tree == nil {
		tree = w.managed[managedName{class: name.class}]
	}
	if tree == nil {
		w.in.Failf("the file does not describe the class %.100q of a SerializeReference object", name.class)
	}
	if w.in.Err() != nil {
		return name
	}
	data := *tree
	if n := len(data.children); n > 0 && data.children[n-1].shape == registryShape {
		data.children = data.children[:n-1]
	}
	w.key("data", depth)
	w.inManaged = true
	w.members(&data, depth+1)
	w.inManaged = false
	w.finish(f.children[len(f.children)-1])
	return name
}

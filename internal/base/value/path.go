package value

import (
	"strconv"
	"strings"
)

// FieldPath returns the path of a member below parent, such as "burst.count".
func FieldPath(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + "." + name
}

// ItemPath returns the path of a list item below parent, such as "drops[2]".
func ItemPath(parent string, index int) string {
	return parent + "[" + strconv.Itoa(index) + "]"
}

// Lookup returns the value at a field path such as "drops[2].item".
func (v Value) Lookup(path string) (Value, bool) {
	if path == "" {
		return v, true
	}
	if v.kind == List {
		digits, rest, _ := strings.Cut(strings.TrimPrefix(path, "["), "]")
		i, err := strconv.Atoi(digits)
		if err != nil || i < 0 || i >= v.Len() {
			return Value{}, false
		}
		return v.Index(i).Lookup(strings.TrimPrefix(rest, "."))
	}
	// Stored keys can hold dots and brackets, so match names rather than split.
	for _, m := range v.members {
		rest, ok := strings.CutPrefix(path, m.Name)
		if ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			if found, ok := m.Value.Lookup(strings.TrimPrefix(rest, ".")); ok {
				return found, true
			}
		}
	}
	return Value{}, false
}

// Find calls visit with the field path of every value of the given kind below
// v, in order. It does not look inside packed lists.
func (v Value) Find(kind Kind, visit func(path string, found Value)) {
	v.find(kind, "", visit)
}

func (v *Value) find(kind Kind, path string, visit func(string, Value)) {
	if v.kind == kind {
		visit(path, *v)
		return
	}
	for i := range v.lazyLength(kind) {
		if item := v.lazy.item(i); item.Holds(kind) {
			item.find(kind, ItemPath(path, i), visit)
		}
	}
	for i := range v.members {
		m := &v.members[i]
		switch {
		case !m.Value.Holds(kind): // spares building a path for most values
		case v.kind == List:
			m.Value.find(kind, ItemPath(path, i), visit)
		default:
			m.Value.find(kind, FieldPath(path, m.Name), visit)
		}
	}
}

// lazyLength returns how many lazy items a search for a kind must look at.
func (v *Value) lazyLength(kind Kind) int {
	if v.lazy == nil || kind == Unknown && v.lazy.allKnown.Load() {
		return 0
	}
	return v.lazy.length
}

// Holds reports whether v may hold a value of the given kind.
func (v *Value) Holds(kind Kind) bool {
	if v.kind == kind || v.lazyLength(kind) > 0 {
		return true
	}
	for i := range v.members {
		if m := &v.members[i].Value; (m.kind == kind || m.kind == List || m.kind == Struct) && m.Holds(kind) {
			return true
		}
	}
	return false
}

package binarytest

import (
	"encoding/binary"
	"slices"
	"strconv"
)

// File is a binary asset.
type File struct {
	Format    int
	BigEndian bool
	Objects   []Object
	Externals []string // GUIDs
	Managed   []Member // the trees of SerializeReference classes, in no namespace and the assembly Game
}

// Object is one object, which gets a type of its own.
type Object struct {
	ID, Class int
	Stripped  bool
	Body      Member
}

type encoder struct {
	File
	out []byte
}

func (e *encoder) number(size int, bits uint64) {
	digits := binary.LittleEndian.AppendUint64(nil, bits)[:size]
	if e.BigEndian {
		slices.Reverse(digits)
	}
	e.out = append(e.out, digits...)
}

func (e *encoder) ints(size int, numbers ...int) {
	for _, n := range numbers {
		e.number(size, uint64(n))
	}
}

// from writes zeros in the formats from first on.
func (e *encoder) from(first, zeros int) {
	if e.Format >= first {
		e.out = append(e.out, make([]byte, zeros)...)
	}
}

func (e *encoder) texts(texts ...string) {
	for _, text := range texts {
		e.out = append(append(e.out, text...), 0)
	}
}

func (e *encoder) align() { e.from(0, -len(e.out)&3) }

func (e *encoder) flag(set bool) {
	if e.out = append(e.out, 0); set {
		e.out[len(e.out)-1] = 1
	}
}

// Bytes returns the file.
func (f File) Bytes() []byte {
	e, body := &encoder{File: f}, &encoder{File: f}
	e.from(0, 20)
	e.from(22, 28)
	e.texts("2020.3.1f1")
	e.ints(4, -2)
	if f.Format >= 13 {
		e.flag(true)
	}
	e.types()
	e.objects(body)
	e.from(11, 4) // no script references
	e.externals()
	e.managed()
	e.texts("")
	e.align()

	header := &encoder{File: File{BigEndian: true}}
	if size := len(e.out) + len(body.out); f.Format >= 22 {
		header.ints(4, 0, 0, f.Format, 0, 0, len(e.out)-48)
		header.ints(8, size, len(e.out))
	} else {
		header.ints(4, len(e.out)-20, size, f.Format, len(e.out))
	}
	if copy(e.out, header.out); f.BigEndian {
		e.out[16] = 1
	}
	return append(e.out, body.out...)
}

// typeKey is how older formats name an object's type: by its class, or by a negative number for a script.
func (f File) typeKey(i int) int {
	if f.Objects[i].Class == 114 {
		return -1 - i
	}
	return f.Objects[i].Class
}

func (e *encoder) types() {
	e.ints(4, len(e.Objects))
	for i, o := range e.Objects {
		if e.Format < 16 {
			e.ints(4, e.typeKey(i))
		} else {
			e.ints(4, o.Class)
			e.flag(o.Stripped)
		}
		if e.from(17, 2); o.Class == 114 {
			e.from(13, 16)
		}
		e.from(13, 16)
		e.tree(o.Body)
		e.from(21, 4)
	}
}

func (e *encoder) objects(body *encoder) {
	if e.Format < 14 {
		e.ints(4, 0)
	}
	e.ints(4, len(e.Objects))
	for i, o := range e.Objects {
		body.align()
		start := len(body.out)
		body.value(o.Body)
		if e.Format >= 14 {
			e.align()
			e.ints(8, o.ID)
		} else {
			e.ints(4, o.ID)
		}
		e.ints(4+4*(e.Format/22), start)
		if e.ints(4, len(body.out)-start); e.Format >= 16 {
			e.ints(4, i)
		} else {
			e.ints(4, e.typeKey(i))
			e.ints(2, o.Class)
		}
		if e.Format < 17 {
			e.ints(2, 0)
		}
		if e.Format == 15 || e.Format == 16 {
			e.flag(o.Stripped)
		}
	}
}

func (e *encoder) externals() {
	e.ints(4, len(e.Externals))
	for _, guid := range e.Externals {
		e.texts("")
		for digits := range slices.Chunk([]byte(guid), 8) {
			slices.Reverse(digits)
			word, _ := strconv.ParseUint(string(digits), 16, 32) // a test's own GUID
			e.number(4, word)
		}
		e.ints(4, 3)
		e.texts("")
	}
}

func (e *encoder) managed() {
	if e.Format < 20 {
		return
	}
	e.ints(4, len(e.Managed))
	for _, class := range e.Managed {
		e.from(0, 4+1+2+16+16)
		if e.tree(class); e.Format >= 21 {
			e.texts(class.Type, "", "Game")
		}
	}
}

func (e *encoder) tree(m Member) {
	if e.Format == 9 || e.Format == 11 {
		e.texts(m.Type, m.Name)
		e.ints(4, m.Size, 0, m.Flags, max(m.Version, 1), int(m.Meta), len(m.Children))
		for _, child := range m.Children {
			e.tree(child)
		}
		return
	}
	nodes, names := &encoder{File: e.File}, &encoder{}
	count := nodes.flatten(m, 0, names)
	e.ints(4, count, len(names.out))
	e.out = append(append(e.out, nodes.out...), names.out...)
}

func (e *encoder) flatten(m Member, depth int, names *encoder) (count int) {
	// Two names come from the engine's list, and one from past its end.
	builtIn := map[string]int{"Array": 49, "m_Name": 427, "FutureType": 5000}
	e.ints(2, max(m.Version, 1))
	e.ints(1, depth, m.Flags)
	for _, name := range []string{m.Type, m.Name} {
		if offset, ok := builtIn[name]; ok {
			e.number(4, 1<<31|uint64(offset))
		} else {
			e.ints(4, len(names.out))
			names.texts(name)
		}
	}
	e.ints(4, m.Size, 0, int(m.Meta))
	e.from(19, 8)
	for _, child := range m.Children {
		count += e.flatten(child, depth+1, names)
	}
	return count + 1
}

func (e *encoder) value(m Member) {
	parts := m.Children
	if m.Stored != nil {
		parts = m.Stored
	}
	for _, part := range parts {
		e.value(part)
	}
	if len(parts) == 0 && m.Size > 0 {
		e.number(m.Size, m.Bits)
	}
	if m.Meta&aligned != 0 {
		e.align()
	}
}

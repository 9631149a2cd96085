package serialized

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

// writer walks each object's bytes by its type tree. Every step adds to the
// text, so the limit on its size bounds the time too.
type writer struct {
	*file
	in    *cursor.Cursor
	out   []byte
	limit int64
	// afterDash is set while a list item's first line is still empty.
	afterDash bool
	inManaged bool
}

func (w *writer) document(o *object) error {
	w.in = cursor.New(o.data, w.order)
	if !isPlain(o.tree.typeName) {
		return fmt.Errorf("the type is named %.40q", o.tree.typeName)
	}
	w.out = fmt.Appendf(w.out, "\n--- !u!%d &%d", o.classID, o.id)
	if o.stripped {
		w.add(" stripped")
	}
	w.key(o.tree.typeName, 0)
	w.members(o.tree, 1)
	if w.in.Align(); w.in.Left() > 0 {
		w.in.Failf("%d bytes are left that its type does not describe", w.in.Left())
	}
	return w.in.Err()
}

func (w *writer) add(text string) { w.out = append(w.out, text...) }

// line starts a line at a depth, unless a dash has just done so.
func (w *writer) line(depth int) {
	if int64(len(w.out)) > w.limit {
		w.in.Failf("the text form passes the %w of %d bytes for a file of this size", cursor.ErrLimit, w.limit)
	}
	if w.afterDash {
		w.afterDash = false
		w.add(" ")
		return
	}
	w.add("\n")
	for range depth {
		w.add("  ")
	}
}

func (w *writer) key(name string, depth int) {
	w.line(depth)
	w.out = append(appendString(w.out, name), ':')
}

// scalar starts a value that follows its key or dash on the same line.
func (w *writer) scalar(text string) {
	w.afterDash = false
	w.out = append(append(w.out, ' '), text...)
}

func (w *writer) members(f *field, depth int) {
	if f.version > 1 {
		w.key("serializedVersion", depth)
		w.scalar(strconv.Itoa(f.version))
	}
	for _, child := range f.children {
		if w.in.Err() != nil {
			return
		}
		w.key(child.name, depth)
		w.value(child, depth+1)
	}
}

// value writes what follows a key or dash. Members go on lines of the given depth.
func (w *writer) value(f *field, depth int) {
	switch f.shape {
	case signedShape, unsignedShape, floatShape:
		w.scalar("")
		w.number(f)
	case unknownShape:
		w.in.Skip(f.size)
		w.scalar("{" + UnknownKey + ": ")
		w.out = append(appendString(w.out, "it is stored as the type "+f.typeName+", which is not known"), '}')
	case textShape:
		w.scalar("")
		w.out = appendString(w.out, w.in.Bytes(w.in.Count(1)))
	case arrayShape:
		w.array(f.item(), "[]", depth)
	case pairsShape:
		w.array(f.item(), "{}", depth)
	case rawShape:
		data := w.in.Bytes(w.in.Count(1))
		w.scalar(strconv.Itoa(len(data)))
		w.key("_typelessdata", depth-1)
		w.out = hex.AppendEncode(append(w.out, ' '), data)
	case mapShape:
		w.each(f.item(), "{}", func() { w.value(f.item(), depth) })
	case wrapperShape:
		w.value(f.children[0], depth)
	case pairShape:
		w.key(w.word(f.children[0]), depth)
		w.value(f.children[1], depth+1)
	case pointerShape:
		w.pointer(w.in.Int(f.children[0].size), w.in.Int(f.children[1].size))
	case guidShape:
		w.out = appendGUID(append(w.out, ' '), w.in)
		w.afterDash = false
	case hashShape:
		w.members(&field{version: f.version}, depth)
		w.key("Hash", depth)
		w.scalar(hex.EncodeToString(w.in.Bytes(hashBytes)))
	case registryShape:
		w.registry(f, depth)
	case managedShape:
		w.managedObject(f, depth)
	case structShape:
		w.structure(f, depth)
	}
	w.finish(f)
}

func (w *writer) finish(f *field) {
	if f.metaFlags&alignedFlag != 0 {
		w.in.Align()
	}
}

func (w *writer) structure(f *field, depth int) {
	isNested := func(child *field) bool {
		return !child.isInteger() && child.shape != floatShape || !isPlain(child.name)
	}
	switch {
	case len(f.children) == 0:
		w.scalar("")
	case f.metaFlags&oneLineFlag == 0 || f.version > 1 || slices.ContainsFunc(f.children, isNested):
		w.members(f, depth)
	default:
		w.scalar("{")
		for i, child := range f.children {
			if i > 0 {
				w.add(", ")
			}
			w.out = append(append(w.out, child.name...), ": "...)
			w.number(child)
			w.finish(child)
		}
		w.add("}")
	}
}

func (w *writer) number(f *field) {
	switch {
	case f.shape == signedShape:
		w.out = strconv.AppendInt(w.out, w.in.Int(f.size), 10)
	case f.shape == unsignedShape:
		w.out = strconv.AppendUint(w.out, w.in.Uint(f.size), 10)
	case f.size == 4:
		w.out = appendFloat(w.out, float64(math.Float32frombits(uint32(w.in.Uint(4)))), 32)
	default:
		w.out = appendFloat(w.out, math.Float64frombits(w.in.Uint(8)), 64)
	}
}

// word reads a string or an integer without writing it.
func (w *writer) word(f *field) string {
	defer w.finish(f)
	switch f.shape {
	case wrapperShape:
		return w.word(f.children[0])
	case textShape:
		return string(w.in.Bytes(w.in.Count(1)))
	case signedShape:
		return strconv.FormatInt(w.in.Int(f.size), 10)
	default:
		return strconv.FormatUint(w.in.Uint(f.size), 10)
	}
}

func (w *writer) array(item *field, empty string, depth int) {
	if item.isInteger() {
		w.packed(item.size)
		return
	}
	if !w.afterDash {
		depth-- // Unity does not indent a list under its key
	}
	w.each(item, empty, func() {
		w.line(depth)
		w.add("-")
		w.afterDash = true
		w.value(item, depth+1)
	})
}

// each reads a count, and calls write that many times.
func (w *writer) each(item *field, empty string, write func()) {
	count := w.in.Count(min(max(item.size, 0), 1))
	if count == 0 {
		w.scalar(empty)
	}
	for ; count > 0 && w.in.Err() == nil; count-- {
		write()
	}
}

// packed writes integers as the text form does: little-endian, in hexadecimal.
func (w *writer) packed(width int) {
	data := w.in.Bytes(width * w.in.Count(width))
	if w.order == binary.BigEndian {
		data = slices.Clone(data)
		for number := range slices.Chunk(data, width) {
			slices.Reverse(number)
		}
	}
	w.scalar("")
	w.out = hex.AppendEncode(w.out, data)
}

func (w *writer) pointer(fileIndex, id int64) {
	w.scalar("{fileID: ")
	w.out = strconv.AppendInt(w.out, id, 10)
	switch {
	case fileIndex == 0 || id == 0:
	case fileIndex < 0 || fileIndex > int64(len(w.externals)):
		w.in.Failf("a reference names file %d of %d", fileIndex, len(w.externals))
	default:
		to := w.externals[fileIndex-1]
		w.out = fmt.Appendf(w.out, ", guid: %s, type: %d", to.guid, to.kind)
	}
	w.add("}")
}

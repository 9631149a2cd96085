// Package serialized turns Unity's binary assets, of formats 9 to 22, into the
// text that the editor would write for them.
//
// An editor's file describes its own types, so no C# is needed. Going through
// text means that everything after this package treats the two forms alike.
package serialized

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

// The formats at which the layout changed.
const (
	oldestFormat     = 9
	flatTrees        = 10 // 11 went back to recursive ones
	scriptList       = 11
	typeHashes       = 13
	alignedIDs       = 14
	strippedObjects  = 15
	indexedTypes     = 16
	scriptIndexes    = 17
	wideNodes        = 19
	managedTypes     = 20
	namedManaged     = 21
	wideOffsets      = 22
	newestFormat     = 22
	narrowHeaderSize = 20
)

// The text is at most maxGrowth times the file's size, or leastTextBytes for a
// small file, and never more than maxTextBytes.
const (
	maxGrowth      = 100
	leastTextBytes = 1 << 20
	maxTextBytes   = 1 << 30
)

// UnknownKey is the only key of a mapping that stands for a value of a type that
// is not known. Its own value says why.
const UnknownKey = "$unknown"

// Is reports whether data starts as a binary asset does. The header's sizes and
// format are big-endian, so its ninth byte is zero, which no text in UTF-8 has.
func Is(data []byte) bool {
	return len(data) >= narrowHeaderSize && bytes.HasPrefix(data[8:], []byte{0, 0, 0}) && data[11] != 0
}

// NeverUses reports whether data is a whole binary asset that refers to none of
// the files with the given GUIDs. It can tell even where Text fails, as for a newer format.
func NeverUses(data []byte, guids []string) bool {
	h := readHeader(cursor.New(data, binary.BigEndian))
	return Is(data) && h.size == uint64(len(data)) && h.order == binary.LittleEndian && !slices.ContainsFunc(guids, func(id string) bool {
		stored, _ := hex.DecodeString(id) // what is no GUID is empty, and so is found
		for i, b := range stored {
			stored[i] = b<<4 | b>>4
		}
		return bytes.Contains(data, stored)
	})
}

// Text returns a binary asset as Unity's YAML. An error is worded to follow the
// file's name, and wraps cursor.ErrLimit if the file is merely too large or deep.
func Text(data []byte) ([]byte, error) {
	f, err := readFile(data)
	if err != nil {
		return nil, err
	}
	if len(f.objects) == 0 {
		return nil, errors.New("it holds no objects")
	}
	w := writer{file: f, limit: min(max(maxGrowth*int64(len(data)), leastTextBytes), maxTextBytes)}
	// A large file is mostly packed arrays, which take two digits a byte.
	w.out = append(make([]byte, 0, 5*len(data)/2), "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:"...)
	for i := range f.objects {
		if err := w.document(&f.objects[i]); err != nil {
			return nil, fmt.Errorf("in its object %d, %w", f.objects[i].id, err)
		}
	}
	return append(w.out, '\n'), nil
}

// header is the start of a file, which is big-endian whatever follows.
type header struct {
	format           int
	size, dataOffset uint64
	order            binary.ByteOrder
}

func readHeader(c *cursor.Cursor) header {
	c.Skip(4) // the size of the metadata
	h := header{size: c.Uint(4), format: int(c.Int(4)), dataOffset: c.Uint(4), order: binary.LittleEndian}
	if c.Uint(1) != 0 {
		h.order = binary.BigEndian
	}
	c.Skip(3)
	if h.format >= wideOffsets {
		c.Skip(4)
		h.size, h.dataOffset = c.Uint(8), c.Uint(8)
		c.Skip(8)
	}
	return h
}

// check compares the header with the file's real size.
func (h header) check(size uint64) error {
	switch {
	case h.format < oldestFormat || h.format > newestFormat:
		return fmt.Errorf("it is of format %d, and only %d to %d are read", h.format, oldestFormat, newestFormat)
	case size < h.size:
		return fmt.Errorf("it is truncated to %d of its %d bytes", size, h.size)
	case size > h.size:
		return fmt.Errorf("it has %d bytes where its header says %d, as happens when line ends are converted", size, h.size)
	case h.dataOffset > size:
		return errors.New("its objects start past its end")
	default:
		return nil
	}
}

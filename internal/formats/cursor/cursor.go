// Package cursor reads binary data whose sizes, counts and offsets cannot be trusted.
package cursor

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// ErrLimit is wrapped by the error for data that is well formed, but past a stated limit.
var ErrLimit = errors.New("limit")

// Cursor is a position in data. After the first failure it stands at the end and
// every read gives zero, so a caller checks Err once per loop and not per read.
type Cursor struct {
	Order  binary.ByteOrder
	data   []byte
	offset int
	err    error
}

// New returns a cursor at the start of data.
func New(data []byte, order binary.ByteOrder) *Cursor { return &Cursor{Order: order, data: data} }

// Err returns the first failure.
func (c *Cursor) Err() error { return c.err }

// Failf records a failure at the present offset, unless there was one before.
func (c *Cursor) Failf(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("at byte %d, %w", c.offset, fmt.Errorf(format, args...))
	}
	c.offset = len(c.data)
}

// Offset returns how many bytes lie before the cursor.
func (c *Cursor) Offset() int { return c.offset }

// Left returns how many bytes lie after the cursor.
func (c *Cursor) Left() int { return len(c.data) - c.offset }

// Bytes returns the next n bytes, or nil.
func (c *Cursor) Bytes(n int) []byte {
	if n < 0 || n > c.Left() {
		c.Failf("%d bytes are wanted where %d are left", n, c.Left())
		return nil
	}
	c.offset += n
	return c.data[c.offset-n : c.offset : c.offset]
}

// Skip passes over n bytes.
func (c *Cursor) Skip(n int) { c.Bytes(n) }

// Align moves on to a multiple of four, or to the end if that comes first.
func (c *Cursor) Align() { c.offset = min((c.offset+3)&^3, len(c.data)) }

// Uint reads an unsigned integer of 1, 2, 4 or 8 bytes.
func (c *Cursor) Uint(width int) uint64 {
	switch b := c.Bytes(width); len(b) {
	case 1:
		return uint64(b[0])
	case 2:
		return uint64(c.Order.Uint16(b))
	case 4:
		return uint64(c.Order.Uint32(b))
	case 8:
		return c.Order.Uint64(b)
	default:
		return 0
	}
}

// Int reads a signed integer of 1, 2, 4 or 8 bytes.
func (c *Cursor) Int(width int) int64 {
	spare := 64 - 8*width
	return int64(c.Uint(width)<<spare) >> spare
}

// Count reads a 32-bit number of items, which must fit in what is left if each
// takes at least the given bytes. It is therefore safe to allocate for.
func (c *Cursor) Count(leastBytes int) int {
	n := c.Int(4)
	if n < 0 || n*int64(leastBytes) > int64(c.Left()) {
		c.Failf("%d items are announced where %d bytes are left", n, c.Left())
		return 0
	}
	return int(n)
}

// CString reads text that ends in NUL.
func (c *Cursor) CString() string {
	end := bytes.IndexByte(c.data[c.offset:], 0)
	if end < 0 {
		c.Failf("a string has no end")
		return ""
	}
	return string(c.Bytes(end + 1)[:end])
}

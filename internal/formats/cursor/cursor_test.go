package cursor

import (
	"encoding/binary"
	"strings"
	"testing"
)

func TestReadsInEitherOrder(t *testing.T) {
	c := New([]byte("\xfe\xffab\x00...\x00\x00\x01\x02"), binary.LittleEndian)
	signed, text := c.Int(2), c.CString()
	c.Align()
	c.Order = binary.BigEndian
	if unsigned := c.Uint(4); signed != -2 || text != "ab" || unsigned != 258 || c.Left() != 0 || c.Err() != nil {
		t.Errorf("got %d, %q, %d, %v", signed, text, unsigned, c.Err())
	}
}

func TestTheFirstFailureStands(t *testing.T) {
	for want, read := range map[string]func(*Cursor){
		"at byte 0, 9 bytes are wanted":       func(c *Cursor) { c.Skip(9) },
		"at byte 0, -1 bytes are wanted":      func(c *Cursor) { c.Skip(-1) },
		"at byte 0, a string has no end":      func(c *Cursor) { c.CString() },
		"at byte 4, 16843009 items are annou": func(c *Cursor) { c.Count(1) },
		"at byte 8, -1 items are announced":   func(c *Cursor) { c.Skip(4); c.Count(0) },
	} {
		c := New([]byte("\x01\x01\x01\x01\xff\xff\xff\xff"), binary.BigEndian)
		read(c)
		if later := c.Uint(1); later != 0 || c.Err() == nil || !strings.HasPrefix(c.Err().Error(), want) {
			t.Errorf("got %d and %v, want %q", later, c.Err(), want)
		}
	}
}

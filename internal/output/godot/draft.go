package godot

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
)

// A draft is a file as far as one asset alone decides it: finished literals,
// with marks where a name, a type or a link must wait for the plan.
//
// Both plainer designs cost too much. With drafts, `--emit godot` of AnyRPGCore
// peaks at less than half of what keeping the decoded values takes, and decoding
// each asset a second time takes more memory and a quarter more CPU.
//
// Each value is a mark, followed by what the mark's comment says. A resource is
// a class, a count, and that many pairs of a property and a value.
type draft []byte

type mark byte

const (
	markLiteral   mark = iota // its text
	markInt                   // its digits; it may yet turn out to be a float
	markUnknown               // the reason
	markList                  // a count, and the items
	markResource              // a resource
	markNative                // the body and the type of a Curve or a Gradient
	markReference             // path, GUID, node, name, why it is missing, and id
	markCycle                 // the field path that it goes back to
)

func (d *draft) mark(m mark)    { *d = append(*d, byte(m)) }
func (d *draft) number(n int)   { d.id(int64(n)) }
func (d *draft) id(n int64)     { *d = binary.AppendVarint(*d, n) }
func (d *draft) text(s string)  { *d = append(binary.AppendVarint(*d, int64(len(s))), s...) }
func (d *draft) bytes(b []byte) { *d = append(binary.AppendVarint(*d, int64(len(b))), b...) }

// draftReader is what is left of a draft.
type draftReader string

func (r *draftReader) mark() mark {
	m := mark((*r)[0])
	*r = (*r)[1:]
	return m
}

func (r *draftReader) id() int64 {
	n, size := binary.Varint([]byte((*r)[:min(len(*r), binary.MaxVarintLen64)]))
	*r = (*r)[size:]
	return n
}

func (r *draftReader) number() int { return int(r.id()) }

func (r *draftReader) text() string {
	size := r.number()
	text := string((*r)[:size])
	*r = (*r)[size:]
	return text
}

// draftMemory is how many bytes of drafts stay in memory. The rest go to a temporary file.
const draftMemory = 16 << 20

// spool keeps drafts from the survey until they are written.
type spool struct {
	room     int // left in memory
	overflow *os.File
	end      int64 // of overflow
}

// spooled is a draft in memory, or else its place in the overflow file.
type spooled struct {
	draft  draftReader
	offset int64
	size   int
}

func (s *spool) put(d draft) (_ spooled, err error) {
	if len(d) > s.room && s.overflow == nil {
		if s.overflow, err = os.CreateTemp("", "unity2data-godot-"); err != nil {
			s.room = math.MaxInt // with no folder for temporary files, memory must do
		}
	}
	if len(d) <= s.room {
		s.room -= len(d)
		return spooled{draft: draftReader(d)}, nil
	}
	if _, err := s.overflow.Write(d); err != nil {
		return spooled{}, fmt.Errorf("writing the Godot output's temporary file: %w", err)
	}
	s.end += int64(len(d))
	return spooled{offset: s.end - int64(len(d)), size: len(d)}, nil
}

func (s *spool) get(place spooled) (draftReader, error) {
	if place.size == 0 {
		return place.draft, nil
	}
	data := make([]byte, place.size)
	if _, err := s.overflow.ReadAt(data, place.offset); err != nil {
		return "", fmt.Errorf("reading back the Godot output's temporary file: %w", err)
	}
	return draftReader(data), nil
}

func (s *spool) close() error {
	if s.overflow == nil {
		return nil
	}
	return errors.Join(s.overflow.Close(), os.Remove(s.overflow.Name()))
}

package fbx

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"iter"
	"math"
	"sync"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

const binaryMagic = "Kaydara FBX Binary  \x00"

type binaryParser struct {
	*cursor.Cursor
	width   int // of a record's three sizes
	records int
}

func parseBinary(data []byte) (*record, error) {
	const firstWideVersion = 7500
	p := binaryParser{Cursor: cursor.New(data, binary.LittleEndian), width: 4}
	if p.Skip(len(binaryMagic) + 2); p.Uint(4) >= firstWideVersion {
		p.width = 8
	}
	root := &record{}
	p.children(root, uint64(len(data)), 0)
	return root, p.Err()
}

// children reads records up to the offset end, or to one that is all zeros.
func (p *binaryParser) children(parent *record, end uint64, depth int) {
	for uint64(p.Offset()) < end && p.Err() == nil {
		next, _, size := p.Uint(p.width), p.Uint(p.width), p.Uint(p.width)
		name, kept := keep(parent, p.Bytes(int(p.Uint(1))))
		start := uint64(p.Offset())
		switch {
		case next == 0:
			return
		case next > end || next < start || size > next-start:
			p.Failf("a record ends outside what holds it, so the file is truncated or damaged")
		case kept && depth > maxRecordDepth:
			p.Failf("%w", errLimit(maxRecordDepth, "levels of records"))
		case kept && p.records == maxRecords:
			p.Failf("%w", errLimit(maxRecords, "records"))
		case kept:
			p.records++
			r := &record{name: name, raw: p.Bytes(int(size)), binary: true}
			parent.children = append(parent.children, r)
			p.children(r, next, depth+1)
		}
		p.Skip(int(next) - p.Offset())
	}
}

// binaryValues ends at the first value that is damaged.
func binaryValues(raw []byte) iter.Seq[datum] {
	return func(yield func(datum) bool) {
		for c := cursor.New(raw, binary.LittleEndian); c.Left() > 0; {
			var d datum
			switch letter := byte(c.Uint(1)); letter {
			case 'S', 'R':
				d.text = string(c.Bytes(c.Count(1)))
			case 'Y', 'C', 'I', 'L', 'F', 'D':
				d = numberOf(letter, c.Bytes(widthOf(letter)))
			case 'i', 'l', 'f', 'd':
				yieldArray(c, letter&^0x20, yield)
				return
			default:
				return
			}
			if c.Err() != nil || !yield(d) {
				return
			}
		}
	}
}

func widthOf(letter byte) int {
	switch letter {
	case 'C':
		return 1
	case 'Y':
		return 2
	case 'I', 'F':
		return 4
	default:
		return 8
	}
}

func numberOf(letter byte, stored []byte) datum {
	n := cursor.New(stored, binary.LittleEndian).Int(len(stored))
	switch letter {
	case 'F':
		return datum{number: float64(math.Float32frombits(uint32(n))), isNumber: true}
	case 'D':
		return datum{number: math.Float64frombits(uint64(n)), isNumber: true}
	default:
		return datum{number: float64(n), integer: n, isNumber: true}
	}
}

// inflaters spares each of a take's many curves the window that zlib allocates.
var inflaters sync.Pool

// yieldArray unpacks no more of an array than is asked for.
func yieldArray(c *cursor.Cursor, letter byte, yield func(datum) bool) {
	count, compressed := c.Uint(4), c.Uint(4) != 0
	var items io.Reader = bytes.NewReader(c.Bytes(c.Count(1)))
	if compressed {
		var err error
		if used, ok := inflaters.Get().(io.Reader); ok {
			items, err = used, used.(zlib.Resetter).Reset(items, nil)
		} else {
			items, err = zlib.NewReader(items)
		}
		if err != nil {
			return
		}
		defer inflaters.Put(items)
	}
	for item := make([]byte, widthOf(letter)); count > 0; count-- {
		if _, err := io.ReadFull(items, item); err != nil || !yield(numberOf(letter, item)) {
			return
		}
	}
}

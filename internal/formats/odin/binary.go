package odin

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"unicode/utf16"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

// The codes of entries. Where a code has a named and an unnamed form, this is the
// named one, and the other follows it.
const (
	instanceCode    = 0x01
	structCode      = 0x03
	endOfObjectCode = 0x05
	arrayCode       = 0x06
	endOfArrayCode  = 0x07
	packedCode      = 0x08
	earlierCode     = 0x09
	unityObjectCode = 0x0B
	externalCode    = 0x0D
	firstInteger    = 0x0F // then signed and unsigned in turn, from 8 to 64 bits
	floatCode       = 0x1F
	doubleCode      = 0x21
	decimalCode     = 0x23
	charCode        = 0x25
	stringCode      = 0x27
	guidCode        = 0x29
	boolCode        = 0x2B
	nullCode        = 0x2D
	typeNameCode    = 0x2F
	typeKeyCode     = 0x30
	endOfStreamCode = 0x31
	externalKeyCode = 0x32
)

type binaryReader struct {
	*cursor.Cursor
	types map[int64]string
}

// FromBytes returns an object's fields. An error wraps cursor.ErrLimit if they are merely too many or too deep.
func FromBytes(data []byte) ([]*Value, error) {
	r, b := binaryReader{cursor.New(data, binary.LittleEndian), map[int64]string{}}, newBuilder()
	for r.Left() > 0 {
		code := r.Uint(1)
		if code == endOfStreamCode {
			break
		}
		if err := b.add(r.entry(code)); err != nil {
			r.Failf("%w", err)
		}
	}
	if r.Err() != nil {
		return nil, r.Err()
	}
	return b.finish()
}

func (r binaryReader) entry(code uint64) *Value {
	switch code {
	case endOfObjectCode:
		return &Value{Kind: endOfObject}
	case endOfArrayCode:
		return &Value{Kind: endOfArray}
	case arrayCode:
		r.Skip(8) // the length, which the items tell as well
		return &Value{Kind: Array}
	case packedCode:
		count, width := r.Count(1), r.Int(4)
		if width < 1 || width > 16 {
			r.Failf("an array's numbers are %d bytes wide", width)
			width = 1
		}
		return &Value{Kind: Packed, Width: int(width), Bytes: r.Bytes(count * int(width))}
	}
	v := &Value{}
	if isNamed := (code%2 == 1) == (code < externalKeyCode); isNamed {
		v.Name = r.text()
	} else {
		code--
	}
	r.payload(v, code)
	return v
}

func (r binaryReader) payload(v *Value, code uint64) {
	switch code {
	case instanceCode:
		v.Kind, v.IsInstance, v.Type = Object, true, r.typeName()
		v.id = r.Int(4)
	case structCode:
		v.Kind, v.Type = Object, r.typeName()
	case earlierCode:
		v.Kind, v.id = Earlier, r.Int(4)
	case unityObjectCode:
		v.Kind, v.Text = UnityObject, strconv.FormatInt(r.Int(4), 10)
	case externalCode:
		v.Kind, v.Text = External, r.guid()
	case externalKeyCode:
		v.Kind, v.Text = External, r.text()
	case floatCode:
		v.Kind, v.Text = Float, floatText(float64(math.Float32frombits(uint32(r.Uint(4)))), 32)
	case doubleCode:
		v.Kind, v.Text = Float, floatText(math.Float64frombits(r.Uint(8)), 64)
	case decimalCode:
		v.Kind, v.Bytes = Decimal, r.Bytes(16)
	case charCode:
		v.Kind, v.Text = String, string(rune(r.Uint(2)))
	case stringCode:
		v.Kind, v.Text = String, r.text()
	case guidCode:
		v.Kind, v.Text = GUID, r.guid()
	case boolCode:
		v.Kind, v.Text = Bool, strconv.FormatBool(r.Uint(1) != 0)
	case nullCode:
		v.Kind = Null
	default:
		v.Kind, v.Text = Integer, r.integer(code)
	}
}

func (r binaryReader) integer(code uint64) string {
	if code < firstInteger || code >= floatCode {
		r.Failf("an entry has the unknown code %#x", code)
		return ""
	}
	form := (code - firstInteger) / 2
	if width := 1 << (form / 2); form%2 == 1 {
		return strconv.FormatUint(r.Uint(width), 10)
	}
	return strconv.FormatInt(r.Int(1<<(form/2)), 10)
}

func floatText(f float64, bitSize int) string {
	switch {
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	default:
		return strconv.FormatFloat(f, 'g', -1, bitSize)
	}
}

// text reads UTF-16, of which older versions keep only each low byte.
func (r binaryReader) text() string {
	width := 1
	if r.Uint(1) != 0 {
		width = 2
	}
	units := make([]uint16, r.Count(width))
	for i := range units {
		units[i] = uint16(r.Uint(width))
	}
	return string(utf16.Decode(units))
}

// guid writes the digits as .NET does, with no dashes.
func (r binaryReader) guid() string {
	return fmt.Sprintf("%08x%04x%04x%x", r.Uint(4), r.Uint(2), r.Uint(2), r.Bytes(8))
}

// typeName reads a name, which is spelled out once and then known by a key.
func (r binaryReader) typeName() string {
	switch code := r.Uint(1); code {
	case typeNameCode:
		key := r.Int(4)
		r.types[key] = r.text()
		return r.types[key]
	case typeKeyCode:
		name, known := r.types[r.Int(4)]
		if !known {
			r.Failf("a type is used before it is named")
		}
		return name
	case nullCode + 1:
		return ""
	default:
		r.Failf("a type has the unknown code %#x", code)
		return ""
	}
}

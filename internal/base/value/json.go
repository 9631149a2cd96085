package value

import (
	"math"
	"strconv"
	"unicode/utf8"
)

// OneLine is the depth that makes AppendJSON write no line breaks.
const OneLine = -1

// MarshalJSON writes v in its exported form.
func (v Value) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil, OneLine), nil }

// String returns v for people to read: its exported form, but with a bare enum
// name and the word unknown.
func (v Value) String() string {
	switch {
	case v.kind == Unknown:
		return "unknown"
	case v.kind == Enum && !v.typ.Enum.Flags:
		if name, ok := v.typ.Enum.NameOf(v.Int()); ok {
			return name
		}
	}
	return string(v.AppendJSON(nil, OneLine))
}

// AppendJSON appends v in its exported form. Lines after the first are indented
// as if v stood depth levels deep.
func (v *Value) AppendJSON(dst []byte, depth int) []byte { return v.StreamJSON(dst, depth, nil) }

// StreamJSON is AppendJSON for a value that may be huge. Within a lazy list
// or a long text it passes what it has to drain, which returns the slice to go on with.
func (v *Value) StreamJSON(dst []byte, depth int, drain func([]byte) []byte) []byte {
	switch v.kind {
	case Bool:
		return strconv.AppendBool(dst, v.bits != 0)
	case Int:
		return strconv.AppendInt(dst, int64(v.bits), 10)
	case Uint:
		return strconv.AppendUint(dst, v.bits, 10)
	case Float:
		return appendJSONFloat(dst, math.Float64frombits(v.bits), 32)
	case Double:
		return appendJSONFloat(dst, math.Float64frombits(v.bits), 64)
	case String:
		return streamString(dst, v.text, drain)
	case Enum:
		return v.appendEnum(dst)
	case List:
		return v.appendList(dst, depth, drain)
	case Struct:
		return v.appendStruct(dst, depth, drain)
	case Ref:
		return v.target.appendJSON(dst)
	case Cycle:
		return append(AppendString(append(dst, `{"$cycle": `...), v.text), '}')
	case Rendered:
		return append(dst, v.text...)
	default:
		return append(dst, "null"...)
	}
}

func appendJSONFloat(dst []byte, f float64, bitSize int) []byte {
	if math.IsNaN(f) || math.IsInf(f, 0) || bitSize == 32 && math.IsInf(float64(float32(f)), 0) {
		return append(AppendFloat(append(dst, '"'), f, bitSize), '"')
	}
	return AppendFloat(dst, f, bitSize)
}

func (v *Value) appendEnum(dst []byte) []byte {
	if !v.typ.Enum.Flags {
		if name, ok := v.typ.Enum.NameOf(v.Int()); ok {
			return AppendString(dst, name)
		}
		return strconv.AppendInt(dst, v.Int(), 10)
	}
	names, unnamed := v.FlagNames()
	dst = append(dst, '[')
	for i, name := range names {
		dst = AppendString(separate(dst, i, OneLine), name)
	}
	if unnamed != 0 {
		dst = strconv.AppendInt(separate(dst, len(names), OneLine), unnamed, 10)
	}
	return append(dst, ']')
}

func (v *Value) appendList(dst []byte, depth int, drain func([]byte) []byte) []byte {
	dst = append(dst, '[')
	if v.IsPacked() {
		for i, item := range v.Items() {
			dst = item.AppendJSON(separate(dst, i, OneLine), OneLine)
		}
		return append(dst, ']')
	}
	if v.lazy == nil && v.onlyNumbers() {
		depth = OneLine
	}
	inner := deeper(depth)
	if v.lazy != nil {
		dst = v.lazy.appendItems(dst, inner, drain)
	}
	for i := range v.members {
		dst = v.members[i].Value.StreamJSON(separate(dst, i, inner), inner, drain)
	}
	return append(breakLine(dst, depth), ']')
}

func (l *lazyList) appendItems(dst []byte, depth int, drain func([]byte) []byte) []byte {
	known := true
	for i := range l.length {
		item := l.item(i)
		if dst = item.StreamJSON(separate(dst, i, depth), depth, drain); drain != nil {
			dst = drain(dst)
		}
		known = known && !item.Holds(Unknown)
	}
	l.allKnown.Store(known)
	return dst
}

func (v *Value) appendStruct(dst []byte, depth int, drain func([]byte) []byte) []byte {
	if v.fitsOneLine() {
		depth = OneLine
	}
	inner := deeper(depth)
	dst = append(dst, '{')
	written := 0
	if v.text != "" {
		dst = AppendString(append(breakLine(dst, inner), `"$type": `...), v.text)
		written++
	}
	for i := range v.members {
		m := &v.members[i]
		dst = AppendString(separate(dst, written+i, inner), m.Name)
		dst = m.Value.StreamJSON(append(dst, ':', ' '), inner, drain)
	}
	return append(breakLine(dst, depth), '}')
}

func (v *Value) onlyNumbers() bool {
	for i := range v.members {
		if kind := v.members[i].Value.kind; kind > Double && kind != Enum {
			return false
		}
	}
	return true
}

// fitsOneLine reports whether a struct is empty, a vector, a colour, or an engine
// struct of numbers such as a keyframe. Anything else gets a line per field, to diff well.
func (v *Value) fitsOneLine() bool {
	const mostAxes = 4
	if len(v.members) > 0 && v.members[0].Name == "serializedVersion" {
		return v.onlyNumbers()
	}
	for i := range v.members {
		if i == mostAxes || len(v.members[i].Name) > 1 {
			return false
		}
	}
	return v.onlyNumbers()
}

func (t *Target) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"path": `...)
	dst = AppendStringOrNull(dst, t.Path)
	dst = AppendStringOrNull(append(dst, `, "guid": `...), t.GUID)
	dst = append(strconv.AppendInt(append(dst, `, "id": "`...), t.ID, 10), '"')
	if t.Node != "" {
		dst = AppendString(append(dst, `, "node": `...), t.Node)
	} else if t.Name != "" {
		dst = AppendString(append(dst, `, "name": `...), t.Name)
	}
	if t.Missing != "" {
		dst = AppendString(append(dst, `, "missing": `...), t.Missing)
	}
	return append(dst, '}')
}

func deeper(depth int) int {
	if depth == OneLine {
		return OneLine
	}
	return depth + 1
}

// separate appends what comes before item i of a container.
func separate(dst []byte, i, depth int) []byte {
	if i > 0 {
		dst = append(dst, ',')
		if depth == OneLine {
			return append(dst, ' ')
		}
	}
	return breakLine(dst, depth)
}

func breakLine(dst []byte, depth int) []byte {
	const margin = "\n                                "
	if depth == OneLine {
		return dst
	}
	// Indentation stops growing, so deep nesting cannot make the output quadratic.
	return append(dst, margin[:min(1+2*depth, len(margin))]...)
}

// AppendStringOrNull appends s as a JSON string, or null if it is empty.
func AppendStringOrNull(dst []byte, s string) []byte {
	if s == "" {
		return append(dst, "null"...)
	}
	return AppendString(dst, s)
}

// AppendString appends s as a JSON string. Bytes that are not UTF-8 become U+FFFD.
func AppendString(dst []byte, s string) []byte {
	dst = append(dst, '"')
	if plain := plainPrefix(s); plain < len(s) {
		return append(appendEscaped(append(dst, s[:plain]...), s[plain:]), '"')
	}
	return append(append(dst, s...), '"')
}

// plainPrefix returns how many of the first bytes need no care. Most of an export passes through it, so it takes eight at once.
func plainPrefix(s string) int {
	n := 0
	for ; n+8 <= len(s); n += 8 {
		if b := s[n : n+8]; needsCare[b[0]]|needsCare[b[1]]|needsCare[b[2]]|needsCare[b[3]]|
			needsCare[b[4]]|needsCare[b[5]]|needsCare[b[6]]|needsCare[b[7]] != 0 {
			break
		}
	}
	for n < len(s) && needsCare[s[n]] == 0 {
		n++
	}
	return n
}

// streamString is AppendString, in parts if s is a packed array of megabytes.
func streamString(dst []byte, s string, drain func([]byte) []byte) []byte {
	const partBytes = 64 << 10
	if drain == nil || len(s) <= partBytes || plainPrefix(s) < len(s) {
		return AppendString(dst, s)
	}
	for dst = append(dst, '"'); len(s) > partBytes; s = s[partBytes:] {
		dst = drain(append(dst, s[:partBytes]...))
	}
	return append(append(dst, s...), '"')
}

// needsCare marks the bytes that cannot simply be copied into a JSON string.
var needsCare = func() (marked [256]byte) {
	for c := range marked {
		if c < ' ' || c == '"' || c == '\\' || c >= 0x7f {
			marked[c] = 1
		}
	}
	return marked
}()

func appendEscaped(dst []byte, s string) []byte {
	const hex = "0123456789abcdef"
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			dst = append(dst, '\\', byte(r))
		case r == '\n':
			dst = append(dst, `\n`...)
		case r == '\r':
			dst = append(dst, `\r`...)
		case r == '\t':
			dst = append(dst, `\t`...)
		case r < ' ' || r >= 0x7f && r <= 0x9f: // terminals act on these
			dst = append(dst, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

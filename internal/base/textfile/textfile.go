// Package textfile reads text as people save and type it: in any common
// encoding, and with either kind of slash in paths.
package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Decode returns data as UTF-8 with no byte order mark. It reads UTF-8, UTF-16
// with or without a mark, UTF-32 with one, and otherwise the Windows code page
// that fits best. Valid UTF-8 is returned without a copy. Line ends are kept.
func Decode(data []byte) []byte {
	if wide := wideEncoding(data); wide != nil {
		return convert(wide, data)
	}
	text, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	switch {
	case utf8.Valid(text):
		return text
	case marked || mostlyUTF8(text):
		return repairUTF8(text)
	default:
		return convert(codePage(text, charmap.Windows1252), text)
	}
}

// LineNotUnicode returns the first line that Decode has to guess at or repair, or 0.
func LineNotUnicode(data []byte) int {
	if utf8.Valid(data) || wideEncoding(data) != nil {
		return 0
	}
	number := 0
	for line := range bytes.Lines(data) {
		if number++; !utf8.Valid(line) {
			break
		}
	}
	return number
}

// DecodeDOS decodes text that is known not to be Unicode and whose western
// form is the DOS code page, as with the names in old zip archives.
func DecodeDOS(data []byte) []byte {
	return convert(codePage(data, charmap.CodePage437), data)
}

func convert(from encoding.Encoding, data []byte) []byte {
	text, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return repairUTF8(data)
	}
	return text
}

// IsLFSPointer reports whether data is what Git LFS keeps in place of a file.
func IsLFSPointer[T string | []byte](data T) bool {
	const opening = "version https://git-lfs."
	return len(data) >= len(opening) && string(data[:len(opening)]) == opening
}

// wideEncoding returns data's form of UTF-16 or UTF-32, or nil.
func wideEncoding(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), startsAsUTF16(data, 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), startsAsUTF16(data, 1):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	default:
		return nil
	}
}

// startsAsUTF16 reports whether data reads as UTF-16 with each unit's low byte
// at offset low. Source and data files start with ASCII, and unlike binary
// files hold no control characters.
func startsAsUTF16(data []byte, low int) bool {
	const sampleBytes = 128
	if len(data) < 2 || data[1-low] != 0 {
		return false
	}
	for i := 0; i+1 < min(len(data), sampleBytes); i += 2 {
		if c := data[i+low]; data[i+1-low] == 0 && c < ' ' && c != '\t' && c != '\r' && c != '\n' {
			return false
		}
	}
	return true
}

// mostlyUTF8 tells UTF-8 with a few bytes pasted in from a code page, in which
// some byte pairs are valid UTF-8 by chance.
func mostlyUTF8(data []byte) bool {
	valid, invalid := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			valid += size - 1
		} else if r == utf8.RuneError {
			invalid++
		}
		data = data[size:]
	}
	return valid > invalid
}

// repairUTF8 reads each byte that is not UTF-8 as Windows-1252.
func repairUTF8(data []byte) []byte {
	text := make([]byte, 0, len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text = utf8.AppendRune(text, r)
		data = data[size:]
	}
	return text
}

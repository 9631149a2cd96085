package jsonfile

import (
	"encoding/json"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

// Value reads the next value, keeping the order of keys and every digit of an
// integer. Each object is made by the given function, such as value.OfStruct.
func (s *Scanner) Value(object func([]value.Member) value.Value) value.Value {
	switch first := s.Peek(); first {
	case '{', '[':
		var members []value.Member
		for s.Open(); s.More(); {
			var name string
			if first == '{' {
				name = s.Quoted()
			}
			members = append(members, value.Member{Name: name, Value: s.Value(object)})
		}
		if first == '{' {
			return object(members)
		}
		return value.OfItems(members)
	case '"':
		return value.OfString(s.Quoted())
	default:
		return literal(s.Word())
	}
}

func literal(word string) value.Value {
	switch word {
	case "null":
		return value.Value{}
	case "true", "false":
		return value.OfBool(word == "true")
	}
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return value.OfInt(n)
	}
	if n, err := strconv.ParseUint(word, 10, 64); err == nil {
		return value.OfUint(n)
	}
	f, _ := strconv.ParseFloat(word, 64) // one out of range is infinite
	if value.Shortest32(f) == f {
		return value.OfFloat(f)
	}
	return value.OfDouble(f)
}

// Optional decodes a file that nothing depends on, such as a package's manifest.
// What is malformed or of another type stays zero.
func Optional[T any](data []byte) T {
	var decoded T
	_ = json.Unmarshal(textfile.Decode(data), &decoded)
	return decoded
}

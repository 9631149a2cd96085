package exportread

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

// readJSON reads a file as a value, which keeps the order of keys and every digit of an integer.
func readJSON(file string) (value.Value, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return value.Value{}, err
	}
	data = textfile.Decode(data)
	// Unmarshal also bounds the depth, which the token reader does not.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &struct{}{})); ok {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return value.Value{}, fmt.Errorf("%s:%d: %w; export it again", file, line, syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	root := decode(decoder)
	if version := at(root, "format_version").Int(); version > jsonfile.FormatVersion {
		return value.Value{}, fmt.Errorf("%s is of format %d, which a newer unity2data wrote; upgrade to read it", file, version)
	}
	return root, nil
}

// decode reads one value of a document that is known to be valid.
func decode(decoder *json.Decoder) value.Value {
	token, _ := decoder.Token()
	switch t := token.(type) {
	case bool:
		return value.OfBool(t)
	case string:
		return value.OfString(t)
	case json.Number:
		return number(string(t))
	case json.Delim:
		var members []value.Member
		for decoder.More() {
			var name string
			if t == '{' {
				name = decode(decoder).Text()
			}
			members = append(members, value.Member{Name: name, Value: decode(decoder)})
		}
		_, _ = decoder.Token() // the closing bracket
		if t == '{' {
			return object(members)
		}
		return value.OfItems(members)
	default:
		return value.Value{}
	}
}

func number(text string) value.Value {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return value.OfInt(n)
	}
	if n, err := strconv.ParseUint(text, 10, 64); err == nil {
		return value.OfUint(n)
	}
	f, _ := strconv.ParseFloat(text, 64) // one out of range is infinite
	if value.Shortest32(f) == f {
		return value.OfFloat(f)
	}
	return value.OfDouble(f)
}

// object undoes the forms that references and SerializeReference objects are exported in.
func object(members []value.Member) value.Value {
	v := value.OfStruct(members)
	switch {
	case len(members) > 0 && members[0].Name == "$type":
		return value.OfStruct(members[1:]).AsManaged(text(v, "$type"))
	case len(members) == 1 && members[0].Name == "$cycle":
		return value.OfCycle(text(v, "$cycle"))
	}
	_, hasPath := v.Field("path")
	_, hasGUID := v.Field("guid")
	if id, err := strconv.ParseInt(text(v, "id"), 10, 64); err == nil && hasPath && hasGUID {
		return value.OfRef(&value.Target{Path: text(v, "path"), GUID: text(v, "guid"), ID: id, Node: text(v, "node"), Name: text(v, "name")})
	}
	return v
}

// at returns the value below a chain of keys, or none.
func at(v value.Value, keys ...string) value.Value {
	for _, key := range keys {
		v, _ = v.Field(key)
	}
	return v
}

func text(v value.Value, key string) string { return at(v, key).Text() }

func texts(list value.Value) []string {
	var all []string
	for _, item := range list.Items() {
		all = append(all, item.Text())
	}
	return all
}

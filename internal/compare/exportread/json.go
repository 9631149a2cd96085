package exportread

import (
	"fmt"
	"os"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

// readJSON reads a file as a value, which keeps the order of keys and every digit of an integer.
func readJSON(file string) (value.Value, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return value.Value{}, err
	}
	scanner, problem := jsonfile.Scan(data)
	if problem != nil {
		return value.Value{}, fmt.Errorf("%s: %w; export it again", diag.Position(file, problem.Line), problem)
	}
	root := scanner.Value(object)
	if version := at(root, "format_version").Float(); version > jsonfile.FormatVersion {
		return value.Value{}, fmt.Errorf("%s is of format %g, which a newer unity2data wrote; upgrade to read it", file, version)
	}
	return root, nil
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

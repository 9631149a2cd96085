package exportread

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/layout"
)

// Paths returns the project paths of the exported assets, and of those that could not be read.
func (e *Export) Paths() []string { return e.assets }

func (e *Export) assetBytes(name string) []byte {
	data, _ := os.ReadFile(e.file(layout.Asset(name))) // Asset reports the failure
	return data
}

// SameAsset reports whether two exports hold the same file for an asset.
func (e *Export) SameAsset(other *Export, name string) bool {
	data := e.assetBytes(name)
	return data != nil && bytes.Equal(data, other.assetBytes(name))
}

// GUID returns an asset's GUID, or "". It reads no further than that key.
func (e *Export) GUID(name string) string {
	file, err := os.Open(e.file(layout.Asset(name)))
	if err != nil {
		return ""
	}
	defer file.Close()
	const headerTokens = 8 // the brace, then format_version, path and guid
	decoder := json.NewDecoder(file)
	for range headerTokens {
		if key, _ := decoder.Token(); key == "guid" {
			token, _ := decoder.Token()
			id, _ := token.(string)
			return id
		}
	}
	return ""
}

// Asset reads an asset back.
func (e *Export) Asset(name string) *diff.Asset {
	root, err := readJSON(e.file(layout.Asset(name)))
	if err != nil {
		refusal := e.unreadable[name]
		return &diff.Asset{Path: name, Unreadable: cmp.Or(refusal.Message, err.Error()), Refusal: refusal.Code}
	}
	asset := &diff.Asset{Path: name, GUID: text(root, "guid"), Incomplete: incomplete(root)}
	nodes := map[string]string{}
	for _, entry := range at(root, "objects").Items() {
		fields := withUnknowns(at(entry, "fields"), "", entry)
		o := diff.Object{
			ID: text(entry, "id"), Parent: text(entry, "parent"), Type: text(entry, "type"), Name: text(entry, "name"), Node: text(entry, "node"),
			Fields: func() value.Value { return fields },
		}
		o.Engine = at(entry, "script").Kind() == value.None && o.Type != "MonoBehaviour"
		if nodes[o.ID] = o.Node; o.Node != "" {
			o.Name = strings.TrimPrefix(o.Node, nodes[o.Parent]+"/")
		}
		asset.Objects = append(asset.Objects, o)
	}
	return asset
}

// withUnknowns turns the nulls that an object lists, by path, back into unknowns.
func withUnknowns(v value.Value, path string, object value.Value) value.Value {
	if at(object, "unresolved").Len() == 0 {
		return v
	}
	if unknown, listed := unknownAt(object, path); listed && v.Kind() == value.None {
		return unknown
	}
	members := v.Members()
	for i := range members {
		below := value.FieldPath(path, members[i].Name)
		if v.Kind() == value.List {
			below = value.ItemPath(path, i)
		}
		members[i].Value = withUnknowns(members[i].Value, below, object)
	}
	return v
}

package classschema

import (
	"encoding/json"
	"math"
)

// node is a JSON Schema, with the keywords in the order they are written.
type node struct {
	Schema      string `json:"$schema,omitempty"`
	Comment     string `json:"$comment,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Ref         string `json:"$ref,omitempty"`

	Type    []string    `json:"type,omitempty"`
	Enum    []string    `json:"enum,omitempty"`
	Pattern string      `json:"pattern,omitempty"`
	Minimum json.Number `json:"minimum,omitempty"`
	Maximum json.Number `json:"maximum,omitempty"`

	Wanted string `json:"x-wanted,omitempty"` // how messages name a valid value
	Null   string `json:"x-null,omitempty"`
	// [Range] and [Min] bind the inspector alone, so stored data may lie outside.
	RangeMin *float64 `json:"x-range-min,omitempty"`
	RangeMax *float64 `json:"x-range-max,omitempty"`

	Items                *node            `json:"items,omitempty"`
	Properties           map[string]*node `json:"properties,omitempty"`
	Required             []string         `json:"required,omitempty"`
	AdditionalProperties *bool            `json:"additionalProperties,omitempty"`

	AllOf []*node `json:"allOf,omitempty"`
	AnyOf []*node `json:"anyOf,omitempty"`
	If    *node   `json:"if,omitempty"`
	Then  *node   `json:"then,omitempty"`
	Else  *node   `json:"else,omitempty"`

	Defs map[string]*node `json:"$defs,omitempty"`
}

// known returns the schema of a value that is null only when it is unresolved.
func known(wanted string, types ...string) *node {
	return &node{Type: append(types, "null"), Wanted: wanted, Null: "unresolved"}
}

func refTo(key string) *node { return &node{Ref: "#/$defs/" + key} }

// finite returns nil for the bounds that JSON cannot hold.
func finite(bound *float64) *float64 {
	if bound == nil || math.IsInf(*bound, 0) || math.IsNaN(*bound) {
		return nil
	}
	return bound
}

package schema

// This file tells the plain schemas: those that keep to the keywords which our
// own schemas use. Their parts mean the same wherever they stand, so they can
// take the shortcuts of enum.go and guide.go. Any other is left as it is.

import (
	"encoding/json"
	"maps"
	"regexp"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

// scope is how much of a value a keyword looks at.
type scope int

const (
	unknownScope scope = iota
	nothing            // it is an annotation
	surface            // a scalar, or the kind and keys of anything else
	eachMember         // the keys, and each member or item by itself
	wholeValue
)

func scopeOf(keyword string) scope {
	switch keyword {
	case "$schema", "$id", "$comment", "$defs", "title", "description":
		return nothing
	case "type", "required", "pattern", "minimum", "maximum", "minLength", nullKeyword:
		return surface
	case "properties", "additionalProperties", "items":
		return eachMember
	case "$ref", "const", "enum", "minItems", "maxItems", "allOf", "anyOf", "if", "then", "else":
		return wholeValue
	}
	if strings.HasPrefix(keyword, "x-") {
		return nothing
	}
	return unknownScope
}

// compilePlain returns nil unless source is a plain schema that compiles.
//
// For draft 2020-12 the library searches all subschemas for dynamic anchors once
// per subschema. A plain schema means the same in 2019-09, which has none.
func compilePlain(source any, compiler *jsonschema.Compiler) *Schema {
	root, ok := source.(map[string]any)
	if dialect, named := root["$schema"]; !ok || named && dialect != jsonschema.Draft2020.URL() || !isPlain(root, true) {
		return nil
	}
	earlier := maps.Clone(root)
	earlier["$schema"] = jsonschema.Draft2019.URL()
	text, _ := json.Marshal(earlier) // it came from JSON
	compiled, err := compileText(string(text), compiler)
	if err != nil {
		return nil
	}
	s := &Schema{compiled: compiled, source: source, plain: true}
	s.indexEnums(compiled, map[*jsonschema.Schema]bool{})
	return s
}

var definitionRef = regexp.MustCompile(`^#/\$defs/[\w.-]+$`)

func isPlain(source any, isRoot bool) bool {
	rule, ok := source.(map[string]any)
	if !ok {
		return source == true || source == false
	}
	for keyword, argument := range rule {
		plain := scopeOf(keyword) != unknownScope
		switch keyword {
		case "$schema", "$id":
			plain = isRoot
		case "$ref":
			plain = definitionRef.MatchString(member[string](rule, keyword))
		case "additionalProperties", "items", "if", "then", "else":
			plain = isPlain(argument, false)
		case "properties", "$defs":
			for _, below := range member[map[string]any](rule, keyword) {
				plain = plain && isPlain(below, false)
			}
		case "allOf", "anyOf":
			for _, below := range member[[]any](rule, keyword) {
				plain = plain && isPlain(below, false)
			}
		}
		if !plain {
			return false
		}
	}
	return true
}

// ruleOf returns the keywords that a part of a plain schema was compiled from, or nil for true and false.
func (s *Schema) ruleOf(part *jsonschema.Schema) map[string]any {
	rule, _ := parsePointer(part.Location).in(s.source).(map[string]any)
	return rule
}

// items returns the schema of a list's items, or nil.
func items(part *jsonschema.Schema) *jsonschema.Schema {
	below, _ := part.Items.(*jsonschema.Schema)
	return below
}

// others returns the schema of an object's undeclared members, or nil.
func others(part *jsonschema.Schema) *jsonschema.Schema {
	below, _ := part.AdditionalProperties.(*jsonschema.Schema)
	return below
}

package schema

import (
	"maps"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

// indexedEnum finds a string among an enum's members at once, where the library
// would compare it with each in turn. Any other value is the library's to judge.
type indexedEnum struct {
	names    map[string]bool
	original *jsonschema.Schema
}

// Validate implements jsonschema.ExtSchema.
func (e indexedEnum) Validate(ctx jsonschema.ValidationContext, found any) error {
	if name, ok := found.(string); ok && e.names[name] {
		return nil
	}
	return ctx.Validate(e.original, "", found, "")
}

// indexEnums replaces the long enums in and below part. It takes only those that
// stand alone, as generated ones do, so that the order of errors stays the same.
func (s *Schema) indexEnums(part *jsonschema.Schema, seen map[*jsonschema.Schema]bool) {
	const few = 16
	if part == nil || seen[part] {
		return
	}
	seen[part] = true
	if len(part.Enum) > few && len(s.ruleOf(part)) == 1 {
		index := indexedEnum{names: make(map[string]bool, len(part.Enum)), original: new(*part)}
		for _, choice := range part.Enum {
			if name, ok := choice.(string); ok {
				index.names[name] = true
			}
		}
		part.Enum, part.Extensions = nil, map[string]jsonschema.ExtSchema{"enum": index}
	}
	parts := slices.Concat(part.AllOf, part.AnyOf, []*jsonschema.Schema{part.Ref, part.If, part.Then, part.Else, items(part), others(part)})
	for _, below := range slices.AppendSeq(parts, maps.Values(part.Properties)) {
		s.indexEnums(below, seen)
	}
}

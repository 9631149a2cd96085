package schema

import "github.com/santhosh-tekuri/jsonschema/v5"

// nullKeyword marks, in a class's schema, a value that is null only when it is
// unknown. JSON Schema cannot see from an object's fields to its "unresolved",
// so the keyword fails every null, and the explainer excuses those listed.
const nullKeyword = "x-null"

type nullRule struct{}

// generatedCompiler returns a compiler for a schema of the export's own.
func generatedCompiler() *jsonschema.Compiler {
	compiler := jsonschema.NewCompiler()
	compiler.RegisterExtension(nullKeyword, nil, nullRule{})
	return compiler
}

// Compile implements jsonschema.ExtCompiler.
func (nullRule) Compile(_ jsonschema.CompilerContext, rule map[string]any) (jsonschema.ExtSchema, error) {
	if rule[nullKeyword] != "unresolved" {
		return nil, nil
	}
	return nullRule{}, nil
}

// Validate implements jsonschema.ExtSchema.
func (nullRule) Validate(ctx jsonschema.ValidationContext, found any) error {
	if found != nil {
		return nil
	}
	return ctx.Error(nullKeyword, "null needs a reason")
}

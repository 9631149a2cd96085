package project

import (
	"fmt"
	"maps"
	"slices"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/unity/mathf"
)

type parsedScript struct {
	file        *syntax.File
	diagnostics diag.List
}

type parsedCode struct {
	index       *csharp.Index
	diagnostics diag.List
}

// Code returns the project's C# declarations.
func (p *Project) Code() *csharp.Index { return p.code() }

// ScriptClasses returns the class of each C# file that has one, by the file's GUID.
func (p *Project) ScriptClasses() map[string]*value.Class {
	classes := map[string]*value.Class{}
	for _, name := range p.scriptFiles() {
		if id, ok := p.guids.GUID(name); ok {
			if class := p.Code().Script(name); class != nil {
				classes[id] = class
			}
		}
	}
	return classes
}

func (p *Project) scriptFiles() []string {
	return slices.DeleteFunc(slices.Clone(p.tree.Files), func(name string) bool { return !hasExtension(name, ".cs") || !csharp.IsCompiled(name) })
}

// definitionFiles returns the .asmdef and .asmref files, and the metas by whose GUIDs they refer to each other.
func (p *Project) definitionFiles() (definitions, metas []string) {
	for _, name := range p.tree.Files {
		if csharp.IsDefinition(name) {
			definitions, metas = append(definitions, name), append(metas, name+".meta")
		}
	}
	return definitions, metas
}

// readDefinitions leaves a file that cannot be read empty, which makes its assembly see all others.
func (p *Project) readDefinitions() []csharp.Definition {
	names, metas := p.definitionFiles()
	p.tree.Prefetch(slices.Concat(names, metas))
	return parallel.Map(names, func(name string) csharp.Definition {
		definition := csharp.Definition{Path: name}
		definition.Data, _ = p.read(name)
		data, _ := p.read(name + ".meta")
		if meta, err := guid.ParseMeta(name+".meta", data); err == nil {
			definition.GUID = meta.GUID
		}
		return definition
	})
}

// readCode parses the C#, or takes it from another version, whole or file by file.
func (p *Project) readCode() *csharp.Index {
	names := p.scriptFiles()
	var code parsedCode
	if p.shared == nil {
		code = p.parseCode(names, p.parseScript)
	} else {
		definitions, metas := p.definitionFiles()
		code = p.shared.code.get(fingerprintOf(slices.Concat(names, definitions, metas), p.Digest), func() parsedCode {
			return p.parseCode(names, func(name string) parsedScript {
				return p.shared.scripts.get(blob{name, p.Digest(name)}, func() parsedScript { return p.parseScript(name) })
			})
		})
	}
	p.diagnostics.Add(code.diagnostics...)
	return code.index
}

func (p *Project) parseCode(names []string, parse func(name string) parsedScript) parsedCode {
	p.tree.Prefetch(names)
	var code parsedCode
	files := make([]*syntax.File, len(names))
	for i, script := range parallel.Map(names, parse) {
		files[i], code.diagnostics = script.file, append(code.diagnostics, script.diagnostics...)
	}
	code.index = csharp.NewIndex(csharp.InAssemblies(files, p.readDefinitions()), mathf.Externs())
	return code
}

func (p *Project) parseScript(name string) parsedScript {
	data, refusal := p.read(name)
	script := parsedScript{file: syntax.Parse(name, data)}
	if refusal != nil {
		refusal.Severity = diag.Warning // as for any missing script
		script.diagnostics = diag.List{*refusal}
	} else if !isOnlyForResolving(name) {
		script.diagnostics = script.file.Diagnostics
	}
	return script
}

// declareClasses builds classes for scripts that have no source, from the user's word.
func (p *Project) declareClasses(types map[string][]DeclaredField) (map[string]*value.Class, error) {
	classes := map[string]*value.Class{}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		class := &value.Class{Name: shortName(name), FullName: name, Role: value.Undecided}
		for _, declared := range types[name] {
			fieldType, err := p.Code().ParseType(declared.Type)
			if err != nil {
				return nil, fmt.Errorf("the recipe's type for %s.%s: %w", name, declared.Name, err)
			}
			class.Fields = append(class.Fields, &value.Field{
				Name: declared.Name, Key: declared.Name, FormerKeys: []string{"<" + declared.Name + backingSuffix},
				Type: fieldType, Owner: class,
				Conditional: true, // its initializer is not known, so an absent key gives no value
			})
		}
		classes[name] = class
	}
	return classes, nil
}

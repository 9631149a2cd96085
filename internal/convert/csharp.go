package convert

import (
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/output/dotnet"
)

func startCSharp(r *run) (writer, error) {
	// An invalid table keeps its earlier JSON, which only the earlier C# is sure to read.
	if len(r.invalid) > 0 {
		r.kept = append(r.kept, layout.CSharpFolder)
		return writer{finish: func() error { return nil }}, nil
	}
	export := dotnet.New(r.workspace.Project)
	for _, class := range r.scriptableClasses() {
		export.AddClass(class)
	}
	return writer{visit: export.Survey, finish: func() error {
		warnings, err := export.Write(r.result.Tables, func(path string, data []byte) error {
			return r.folder.Put(layout.CSharpFolder+path, data)
		})
		r.found.Add(warnings...)
		return err
	}}, nil
}

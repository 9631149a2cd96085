package csharp

import (
	_ "embed"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
)

var (
	//go:embed engine/structs.cs
	structOutlines []byte
	//go:embed engine/enums.cs
	enumOutlines []byte
	//go:embed engine/objects.cs
	objectOutlines []byte
	//go:embed engine/system.cs
	systemOutlines []byte
)

// engineFiles returns the outlines of the types that projects use without having their source.
var engineFiles = sync.OnceValue(func() []*File {
	var files []*File
	for _, source := range [][]byte{structOutlines, enumOutlines, objectOutlines, systemOutlines} {
		file := Parse("", source)
		file.engine = true
		files = append(files, file)
	}
	return files
})

var engineIndex = sync.OnceValue(func() *Index { return NewIndex(nil) })

// EngineStruct returns the stored shape of an engine type such as Vector3 or
// AnimationCurve, or nil. Each Index has its own copy, so compare these by name.
func EngineStruct(name string) *value.Type {
	if t, err := engineIndex().ParseType(name); err == nil && t.Kind == value.Struct {
		return t
	}
	return nil
}

// Package library holds the API that games call, as C#: System's in the folder system and
// Unity's in engine. It binds and runs like a game's own code, and so carries unknowns
// alike. A member marked extern is given in Go, or else is unknown.
package library

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

//go:embed */*.cs
var sources embed.FS

// Files returns the library's files, such as system/List.cs, sorted by path. They are shared.
func Files() []*syntax.File { return files() }

var files = sync.OnceValue(func() []*syntax.File {
	// Embedded files can always be listed and read.
	paths, _ := fs.Glob(sources, "*/*.cs")
	parsed := make([]*syntax.File, len(paths))
	for i, path := range paths {
		data, _ := sources.ReadFile(path)
		parsed[i] = syntax.Parse(path, data)
	}
	return parsed
})

package recipe

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed builtin/*.yaml
var builtinFiles embed.FS

// BuiltinNames returns the names of the recipes inside the binary, sorted.
func BuiltinNames() []string {
	files, _ := fs.ReadDir(builtinFiles, "builtin") // embedded above, so it is there
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), ".yaml")
	}
	return names
}

// Builtin returns a fresh copy of one of the BuiltinNames.
func Builtin(name string) (*Recipe, error) {
	data, err := builtinFiles.ReadFile("builtin/" + name + ".yaml")
	if err != nil {
		return nil, fmt.Errorf("there is no built-in recipe called %q%s", name, choices(name, BuiltinNames()))
	}
	return Parse("built-in "+name+".yaml", data)
}

package names

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// engineNames holds the engine's classes, singletons, built-in types and global
// enums, and the members of Resource. `go test -update` refreshes it from $GODOT.
//
//go:embed engine.txt
var engineNames string

// keywords holds the words of GDScript itself, which the engine has no list of.
const keywords = `and as assert await break breakpoint class class_name const continue elif else enum extends false for func
	if in is match namespace not null or pass preload return self signal static super trait true var void when while yield
	INF NAN PI TAU`

// unlisted holds names that the engine's own lists leave out, or that only its .NET build has.
const unlisted = `Variant script free CSharpScript GodotSharp`

var reserved = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, list := range []string{engineNames, keywords, unlisted} {
		for word := range strings.FieldsSeq(list) {
			words[word] = true
		}
	}
	return words
})

// InEngine reports whether Godot has a use of its own for a name, so that a
// Resource script cannot be called that, nor have such a member.
func InEngine(name string) bool { return reserved()[name] }

// IsKeyword reports whether a name is a word of GDScript itself.
func IsKeyword(name string) bool {
	return InEngine(name) && slices.Contains(strings.Fields(keywords), name)
}

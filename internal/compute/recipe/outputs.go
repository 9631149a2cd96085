package recipe

import "slices"

// Outputs returns the names that `emit` takes.
func Outputs() []string { return append(defaultOutputs(), "tscn", "csharp", "xlsx") }

func defaultOutputs() []string {
	return []string{"tables", "assets", "godot", "csv", "provenance", "notes", "report"}
}

// Emitted returns the named outputs with those that they are of no use without,
// in the order of Outputs. With no names it returns the default ones.
func Emitted(names []string) []string {
	if len(names) == 0 {
		return defaultOutputs()
	}
	needs := map[string][]string{"tscn": {"godot"}, "csharp": {"tables", "assets"}}
	return slices.DeleteFunc(Outputs(), func(output string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return name == output || slices.Contains(needs[name], output) })
	})
}

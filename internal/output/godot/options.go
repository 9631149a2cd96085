package godot

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// resourcePath reads a path from the recipe as one in the Godot project.
func resourcePath(path string) string {
	if strings.Contains(path, "://") {
		return path
	}
	return "res://" + strings.TrimPrefix(strings.TrimPrefix(path, "./"), "/")
}

var leavesProject = regexp.MustCompile(`^res://(\.\./|[A-Za-z]:/)`)

// attachScripts applies options.godot.scripts. A class goes by its name in C#
// or in Godot, and a table's records by the table's name.
func (e *Export) attachScripts(recipeFile string) {
	known := map[string][]*class{}
	for _, c := range e.classOrder {
		for _, name := range []string{c.title, c.name, c.choices[0]} {
			if !slices.Contains(known[name], c) {
				known[name] = append(known[name], c)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.options.Scripts)) {
		found := known[name]
		if exact := slices.IndexFunc(found, func(c *class) bool { return c.title == name }); exact >= 0 {
			found = found[exact : exact+1]
		}
		switch len(found) {
		case 1:
			script := resourcePath(e.options.Scripts[name])
			if found[0].custom = script; leavesProject.MatchString(script) {
				e.warnings = append(e.warnings, diag.Warnf(diag.GodotOption, recipeFile, 0,
					"options.godot.scripts has %s for %s, which is outside the Godot project, so that data will not load; write a path from res://",
					e.options.Scripts[name], name))
			}
		case 0:
			e.warnings = append(e.warnings, diag.Warnf(diag.GodotOption, recipeFile, 0,
				"options.godot.scripts names %s, which is no exported class or table%s", name, wording.Hint(name, slices.Sorted(maps.Keys(known)))))
		default:
			e.warnings = append(e.warnings, diag.Warnf(diag.GodotOption, recipeFile, 0,
				"options.godot.scripts names %s, which may be %s or %s; write its full name", name, found[0].title, found[1].title))
		}
	}
}

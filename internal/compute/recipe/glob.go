package recipe

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// Selection narrows a project by globs that have been through CleanGlob. The
// zero Selection has everything.
type Selection struct {
	Include, Exclude []string
}

// Has reports whether the project path is selected.
func (s Selection) Has(path string) bool {
	return (len(s.Include) == 0 || matchesAny(s.Include, path)) && !matchesAny(s.Exclude, path)
}

// CleanGlob returns a glob as typed on any system in the form that project
// paths have. A backslash is always a separator, never an escape.
func CleanGlob(typed string) (string, error) {
	glob := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	switch {
	case glob == ".":
		return "**", nil
	case path.IsAbs(glob) || strings.HasPrefix(glob, "../") || strings.Index(glob, ":/") == 1:
		return "", fmt.Errorf("the glob %q must be relative to the project root, like Assets/Guns/**", typed)
	case !doublestar.ValidatePattern(glob):
		return "", fmt.Errorf("the glob %q has an unmatched bracket or brace; ? matches a literal one", typed)
	}
	return glob, nil
}

// matchesAny also takes a glob literally, since folders such as [Guns] are
// common, and lets a folder stand for everything below it.
func matchesAny(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		rest, literal := strings.CutPrefix(name, strings.TrimSuffix(glob, "/**"))
		return literal && (rest == "" || rest[0] == '/') ||
			doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/*/**", name)
	})
}

// namesScenes reports whether a glob spells out the extension of scenes, as
// Main.unity and *.{prefab,unity} do. Scenes are large and mostly hold copies,
// so Assets/** alone leaves them out.
func namesScenes(glob string) bool {
	words := strings.FieldsFunc(path.Ext(glob), func(c rune) bool { return !unicode.IsLetter(c) })
	return slices.Contains(words, "unity") || strings.Contains(glob, ".unity,")
}

func (r *reader) globs(n *node, what string) []string {
	var globs []string
	for _, item := range items(n) {
		typed := r.path(item, what)
		if typed == "" {
			continue
		}
		glob, err := CleanGlob(typed)
		if err != nil {
			r.fail(diag.RecipeValue, item, "%v", err)
		}
		globs = append(globs, glob)
	}
	return globs
}

// path returns a path or glob with forward slashes.
func (r *reader) path(n *node, what string) string {
	text := r.text(n, what)
	// In "Assets\New\tank.prefab" every backslash happens to start a valid escape.
	escaped := func(c rune) bool { return unicode.IsControl(c) || c != ' ' && unicode.IsSpace(c) }
	if text != "" && n.Style&yaml.DoubleQuotedStyle != 0 && strings.ContainsFunc(n.Value, escaped) {
		if typed := doubleQuoted.FindString(string(r.rest(start(n)))); typed != "" {
			text = strings.Trim(typed, `"`)
		}
	}
	return strings.ReplaceAll(text, `\`, "/")
}

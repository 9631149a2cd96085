package recipe

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// Options are a recipe's defaults for the flags of the same names. The zero
// Options are the defaults of a project with no recipe.
type Options struct {
	Emit            []string // some of Outputs; nil for the default ones
	Selection                // include and exclude
	Scenes          bool
	Reachable       bool // export only the assets in Result.Reached
	NoPackageCache  bool // set by `package_cache: false`
	Ignore          []Ignore
	MaxChange       *float64 // in percent
	FailOnUncovered bool
	Accept          []Accept
	Godot           GodotOptions
}

// Ignore silences the warnings with one code.
type Ignore struct {
	Code  diag.Code
	Files []string // globs; nil for every file
}

// GodotOptions shape the Godot output.
type GodotOptions struct {
	ClassPrefix string
	Out         string            // as written, with forward slashes
	MediaRoot   string            // likewise
	Scripts     map[string]string // class or table name to the porter's own script

	PixelsPerUnit    float64   // of 2D scenes; 0 for the default
	DefaultDimension Dimension // of a prefab that does not show its own; "" to go by the project
}

// Dimension says whether a scene is 2D or 3D.
type Dimension string

// The dimensions, as a recipe writes them.
const (
	Dimension2D Dimension = "2d"
	Dimension3D Dimension = "3d"
)

// Ignores reports whether the recipe silences d. Errors cannot be silenced.
func (o *Options) Ignores(d diag.Diagnostic) bool {
	return d.Severity == diag.Warning && slices.ContainsFunc(o.Ignore, func(rule Ignore) bool {
		return rule.Code == d.Code && (rule.Files == nil || matchesAny(rule.Files, d.File))
	})
}

// ParsePercent reads a limit such as "15%" or "15" as 15.
func ParsePercent(text string) (float64, error) {
	percent, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), "%")), 64)
	if err != nil || percent < 0 || math.IsNaN(percent) || math.IsInf(percent, 0) {
		return 0, fmt.Errorf("%q is not a percentage such as 15%%", text)
	}
	return percent, nil
}

func optionKeys() []string {
	return []string{"emit", "include", "exclude", "scenes", "reachable", "package_cache", "ignore", "max_change", "fail_on_uncovered", "accept", "godot"}
}
func ignoreKeys() []string { return []string{"code", "files"} }
func godotKeys() []string {
	return []string{"class_prefix", "out", "media_root", "scripts", "pixels_per_unit", "default_dimension"}
}

func (r *reader) options(n *node) Options {
	keys := r.object(n, "options", optionKeys())
	options := Options{
		Emit:            r.outputs(keys["emit"]),
		Selection:       Selection{Include: r.globs(keys["include"], "include"), Exclude: r.globs(keys["exclude"], "exclude")},
		Scenes:          r.flag(keys["scenes"], "scenes"),
		Reachable:       r.flag(keys["reachable"], "reachable"),
		NoPackageCache:  keys["package_cache"] != nil && !r.flag(keys["package_cache"], "package_cache"),
		MaxChange:       r.percent(keys["max_change"], "max_change"),
		FailOnUncovered: r.flag(keys["fail_on_uncovered"], "fail_on_uncovered"),
		Godot:           r.godot(keys["godot"]),
	}
	for _, item := range items(keys["ignore"]) {
		options.Ignore = append(options.Ignore, r.ignore(item))
	}
	for _, item := range items(keys["accept"]) {
		options.Accept = append(options.Accept, r.accept(item))
	}
	return options
}

// outputs also reads the flag's form, "tables,csv".
func (r *reader) outputs(n *node) []string {
	var names []string
	for _, item := range items(n) {
		for name := range strings.FieldsFuncSeq(r.text(item, "emit"), func(c rune) bool { return c == ',' || c == ' ' }) {
			if !slices.Contains(Outputs(), name) {
				r.fail(diag.RecipeValue, item, "there is no output called %q%s", name, choices(name, Outputs()))
			}
			names = append(names, name)
		}
	}
	return names
}

var codeShape = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func (r *reader) ignore(n *node) Ignore {
	const what = "an entry of ignore"
	keys := map[string]*node{"code": n}
	if isMapping(n) {
		keys = r.object(n, what, ignoreKeys())
		r.require(n, what, keys, "code")
	}
	code := r.text(keys["code"], "code")
	if code != "" && !codeShape.MatchString(code) {
		r.wrong(keys["code"], "code", "what a warning ends with in brackets, such as missing-script")
	} else if code != "" {
		r.codes = append(r.codes, located{code, start(keys["code"])})
	}
	return Ignore{Code: diag.Code(code), Files: r.globs(keys["files"], "files")}
}

const leastPixelsPerUnit, mostPixelsPerUnit = 1e-3, 1e6

func (r *reader) godot(n *node) GodotOptions {
	keys := r.object(n, "options.godot", godotKeys())
	options := GodotOptions{Out: r.path(keys["out"], "out"), MediaRoot: r.path(keys["media_root"], "media_root")}
	if prefix := keys["class_prefix"]; !isAbsent(prefix) && (prefix.Value != "" || len(prefix.Content) > 0) {
		if options.ClassPrefix = prefix.Value; !identifier.MatchString(prefix.Value) {
			r.wrong(prefix, "class_prefix", "the start of a class name, such as Game")
		}
	}
	if pixels := r.number(keys["pixels_per_unit"], "pixels_per_unit"); pixels != nil {
		if options.PixelsPerUnit = *pixels; *pixels < leastPixelsPerUnit || *pixels > mostPixelsPerUnit {
			r.wrong(keys["pixels_per_unit"], "pixels_per_unit", "a number from 0.001 to 1000000")
		}
	}
	options.DefaultDimension = Dimension(strings.ToLower(r.text(keys["default_dimension"], "default_dimension")))
	if !slices.Contains([]Dimension{"", Dimension2D, Dimension3D}, options.DefaultDimension) {
		r.wrong(keys["default_dimension"], "default_dimension", "2d or 3d")
	}
	for _, e := range r.entries(keys["scripts"], "scripts") {
		if options.Scripts == nil {
			options.Scripts = map[string]string{}
		}
		options.Scripts[e.name] = r.path(e.value, "a script's path")
	}
	return options
}

// Package whatif reads the changes that --with describes, and makes them in memory.
package whatif

import (
	"errors"
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Change is a stored value that was replaced.
type Change struct {
	Object   *project.Object
	Field    string // a path
	Old, New value.Value
}

// IsAssumption reports whether text has the form NAME=VALUE, which names no asset.
func IsAssumption(text string) bool {
	name, _, ok := strings.Cut(text, "=")
	return ok && !strings.Contains(name, ":")
}

// Apply makes the change ASSET[:OBJECT]:FIELD=VALUE, where = may be += -= *= or /=.
// The project must be fit for project.Replace.
func Apply(p *project.Project, text string) (Change, error) {
	place, typed, ok := strings.Cut(text, "=")
	place = strings.TrimSpace(place)
	operator := ""
	if end := len(place) - 1; end > 0 && strings.ContainsAny(place[end:], "+-*/") {
		place, operator = strings.TrimSpace(place[:end]), place[end:]
	}
	file, rest := cutAsset(place)
	if !ok || file == "" || rest == "" {
		return Change{}, errors.New("write ASSET:FIELD=VALUE, such as Rifle.prefab:damage=36, or NAME=VALUE for an assumption")
	}
	asset, err := lookup.Resolved(p, file)
	if err != nil {
		return Change{}, err
	}
	change, err := locate(asset, rest)
	if err != nil {
		return Change{}, err
	}
	if change.Field == "m_Name" {
		return Change{}, errors.New("an object's name cannot be replaced")
	}
	like := likeness(change)
	if operator != "" {
		change.New, err = adjust(like, operator, typed)
	} else {
		change.New, err = parse(p, like, typed)
	}
	if err != nil {
		return Change{}, fmt.Errorf("%s %w", change.Field, err)
	}
	p.Replace(change.Object, change.Field, change.New)
	return change, nil
}

// cutAsset passes over the colon of a Windows drive.
func cutAsset(place string) (file, rest string) {
	drive := ""
	if len(place) > 2 && place[1] == ':' && (place[2] == '\\' || place[2] == '/') {
		drive, place = place[:2], place[2:]
	}
	file, rest, _ = strings.Cut(place, ":")
	return drive + file, rest
}

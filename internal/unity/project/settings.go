package project

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

// Setting returns the fields of a file in ProjectSettings, such as "TimeManager", or an unknown.
func (p *Project) Setting(file string) value.Value {
	name := "ProjectSettings/" + strings.TrimSuffix(strings.TrimPrefix(file, "ProjectSettings/"), ".asset") + ".asset"
	if _, err := fs.Stat(p.tree.FS, name); errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return value.OfUnknown(value.MissingSetting, name, "the project has no "+name)
	}
	asset, err := p.Asset(name)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		return unreadable(&refusal).Value()
	}
	if len(asset.Objects) == 0 {
		return value.OfUnknown(value.MissingSetting, name, name+" holds no settings")
	}
	// What settings point at, such as a render pipeline, is no concern of a table that reads a number.
	return asset.Objects[0].fields(&diag.Collector{})
}

// UnityVersion returns the version of the editor that last opened the project, or "".
func (p *Project) UnityVersion() string {
	data, _ := p.read("ProjectSettings/ProjectVersion.txt")
	for line := range strings.Lines(string(textfile.Decode(data))) {
		if version, ok := strings.CutPrefix(line, "m_EditorVersion:"); ok {
			return strings.TrimSpace(version)
		}
	}
	return ""
}

// ProductName returns the game's name from the player settings, or "".
func (p *Project) ProductName() string {
	settings := p.Setting("ProjectSettings") // many projects come without
	name, _ := settings.Field("productName")
	if name.IsNumber() {
		return name.String()
	}
	if name.Kind() == value.String {
		return name.Text()
	}
	return ""
}

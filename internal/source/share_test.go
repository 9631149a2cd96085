package source

import (
	"io/fs"
	"testing"
)

// folders is a store that knows each folder by exactly one path, as Windows knows a share.
type folders struct {
	store
	entries map[string][]entry
}

func (f folders) list(dir string) ([]entry, error) {
	if entries, ok := f.entries[dir]; ok {
		return entries, nil
	}
	return nil, fs.ErrNotExist
}

func TestProjectOnANetworkShare(t *testing.T) {
	for _, root := range []string{"//server/share/Game", "//server/share", "/Game"} {
		s := folders{entries: map[string][]entry{
			root:                  {{assetsFolder, kindFolder}, {settingsFolder, kindFolder}},
			root + "/Assets":      {{"Guns", kindFolder}},
			root + "/Assets/Guns": nil,
		}}
		for start, focus := range map[string]string{"/Assets": "", "/Assets/Guns": "Assets/Guns/"} {
			if got, err := locate(s, root+start); err != nil || got != (layout{root: root, focus: focus}) {
				t.Errorf("%s: got %+v, %v", root+start, got, err)
			}
		}
	}
}

package sheet

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Classes gathers ScriptableObjects into a sheet for each class. Its zero value is ready.
type Classes struct {
	mu   sync.Mutex
	rows map[class][]placedRow
}

type class struct {
	name, fullName string
	script         string // tells apart two classes of one name
}

// placedRow has what sorts a row, whichever goroutine made it.
type placedRow struct {
	row
	path  string
	index int
}

// Add takes an asset's ScriptableObjects. It may be called from several goroutines.
func (c *Classes) Add(asset *project.Asset) {
	for i, o := range scriptableObjects(asset) {
		key, r := classOf(o), placedRow{objectRow(o), asset.Path, i}
		c.mu.Lock()
		if c.rows == nil {
			c.rows = map[class][]placedRow{}
		}
		c.rows[key] = append(c.rows[key], r)
		c.mu.Unlock()
	}
}

func scriptableObjects(asset *project.Asset) []*project.Object {
	// A game's ScriptableObjects are in .asset files; those in scenes are editor settings.
	if project.IsPrefab(asset.Path) || project.IsScene(asset.Path) {
		return nil
	}
	// A script with no source and no known name is left as the engine's type.
	return slices.DeleteFunc(slices.Clone(asset.Objects), func(o *project.Object) bool {
		return !o.IsScript() || o.GameObject() != nil || o.Type() == "MonoBehaviour"
	})
}

func classOf(o *project.Object) class {
	c := class{name: o.Type(), fullName: o.Type()}
	if declared := o.Class(); declared != nil && declared.File != "" {
		c.fullName, c.script = declared.FullName, declared.File
	} else if script := o.Script(); script != nil {
		c.script = script.GUID + ":" + strconv.FormatInt(script.ID, 10)
	}
	return c
}

func objectRow(o *project.Object) row {
	b := newRow(objectID(o), o.Name(), o.Asset().Path)
	o.LendFields(func(fields value.Value) {
		for _, m := range fields.Members() {
			if m.Name != "m_Name" {
				b.field(m.Name, m.Value)
			}
		}
	})
	return b.finish()
}

// Sheets returns what was added, by path.
func (c *Classes) Sheets() []*Sheet {
	var sheets []*Sheet
	for key, stem := range stems(slices.Collect(maps.Keys(c.rows))) {
		placed := c.rows[key]
		slices.SortFunc(placed, func(a, b placedRow) int { return cmp.Or(cmp.Compare(a.path, b.path), a.index-b.index) })
		s := &Sheet{Path: layout.ClassSheet(stem), heading: placed[0].row, rows: make([]row, len(placed))}
		for i := range placed {
			s.rows[i] = placed[i].row
		}
		sheets = append(sheets, s)
	}
	slices.SortFunc(sheets, func(a, b *Sheet) int { return cmp.Compare(a.Path, b.Path) })
	return sheets
}

// stems gives each class the plainest file name that no other would take, even
// where case is ignored: its short name, its full name, or that with a digest.
func stems(classes []class) map[class]string {
	fold := func(name string) string { return strings.ToLower(safeName(name)) }
	wanted := map[string]int{}
	for _, c := range classes {
		if wanted[fold(c.name)]++; fold(c.fullName) != fold(c.name) {
			wanted[fold(c.fullName)]++
		}
	}
	names := map[class]string{}
	for _, c := range classes {
		switch {
		case wanted[fold(c.name)] == 1:
			names[c] = safeName(c.name)
		case wanted[fold(c.fullName)] == 1:
			names[c] = safeName(c.fullName)
		default:
			digest := sha256.Sum256([]byte(c.fullName + "\n" + c.script))
			names[c] = fmt.Sprintf("%s-%x", safeName(c.fullName), digest[:4])
		}
	}
	return names
}

const longestStem = 100 // bytes

var unsafeRun = regexp.MustCompile(`^\.|[^\p{L}\p{N}_.]+`)

func safeName(name string) string {
	name = unsafeRun.ReplaceAllString(norm.NFC.String(name), "_")
	if name == "" || pathname.IsDevice(name) {
		name = "_" + name
	}
	return strings.ToValidUTF8(name[:min(len(name), longestStem)], "")
}

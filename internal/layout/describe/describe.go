// Package describe words values and counts for people, so that the notes, the
// report and the sheets say the same thing in the same way.
package describe

import (
	"cmp"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/whatif"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// longest is how many bytes of a value are shown. The JSON files have all of it.
const longest = 400

// style is how much is spelled out.
type style uint8

const (
	full     style = iota
	compared       // beside another value: a vector names its axes, and a GUID is cut short
)

// Compared returns v in at most limit characters, for a change from one value to another.
func Compared(v value.Value, limit int) string {
	return wording.Shorten(string(compared.appendValue(nil, v)), limit)
}

// Value returns v in a few words: text bare, a vector as (1, 2), a reference by its file's name.
func Value(v value.Value) string {
	if v.Kind() == value.String && v.Text() != "" {
		return wording.Clip(v.Text(), longest, "…")
	}
	return wording.Clip(string(full.appendValue(nil, v)), longest, "…")
}

// Cell is Value for a table's cell, where only the column tells a vector from a list.
func Cell(t table.Type, v value.Value) string {
	if v.Kind() == value.List && t.Axes() != nil {
		return string(full.appendItems(nil, v, "()"))
	}
	return Value(v)
}

func (s style) appendValue(out []byte, v value.Value) []byte {
	switch v.Kind() {
	case value.None:
		return append(out, "none"...)
	case value.Float:
		return value.AppendFloat(out, v.Float(), 32)
	case value.Double:
		return value.AppendFloat(out, v.Float(), 64)
	case value.Ref:
		return append(out, s.label(v.Target(), path.Base(v.Target().Path))...)
	case value.List:
		return s.appendItems(out, v, "[]")
	case value.Struct:
		if s == full && isVector(v) {
			return s.appendItems(out, v, "()")
		}
		return s.appendMembers(out, v)
	default:
		return append(out, v.String()...)
	}
}

func isVector(v value.Value) bool {
	for _, m := range v.Members() {
		if len(m.Name) != 1 || !strings.ContainsAny(m.Name, "xyzwrgba") {
			return false
		}
	}
	return v.Len() > 1
}

func (s style) appendItems(out []byte, v value.Value, brackets string) []byte {
	out = append(out, brackets[0])
	for i := 0; i < v.Len() && len(out) <= longest; i++ {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = s.appendValue(out, v.Index(i))
	}
	return append(out, brackets[1])
}

func (s style) appendMembers(out []byte, v value.Value) []byte {
	out = append(append(out, v.ManagedClass()...), '{')
	for i, m := range v.Members() {
		if len(out) > longest {
			break
		}
		if i > 0 {
			out = append(out, ", "...)
		}
		out = s.appendValue(append(append(out, m.Name...), ": "...), m.Value)
	}
	return append(out, '}')
}

// Target returns the path of what a reference points at, with the object's name
// where that is not the file's.
func Target(t *value.Target) string { return full.label(t, t.Path) }

func (s style) label(t *value.Target, file string) string {
	if t.Path == "" {
		if s == compared {
			return fmt.Sprintf("%.8s:%d", t.GUID, t.ID)
		}
		state := "missing "
		if guid.IsBuiltin(t.GUID) {
			state = "built-in "
		}
		return state + t.GUID + ":" + strconv.FormatInt(t.ID, 10)
	}
	name := cmp.Or(t.Node, t.Name)
	if name == "" || name == strings.TrimSuffix(path.Base(t.Path), path.Ext(t.Path)) {
		return file
	}
	return file + " (" + name + ")"
}

// Change says what a --with was taken to mean.
func Change(c whatif.Change) string {
	return fmt.Sprintf("with %s: %s.%s %s → %s", Target(c.Object.Target()), c.Object.Type(), c.Field, Value(c.Old), Value(c.New))
}

// Files counts paths by their sort: "3 prefabs and 1 .asset file".
func Files(paths []string) string {
	var prefabs, scenes int
	for _, name := range paths {
		if project.IsPrefab(name) {
			prefabs++
		} else if project.IsScene(name) {
			scenes++
		}
	}
	parts := []string{wording.Count(prefabs, "prefab"), wording.Count(len(paths)-prefabs-scenes, ".asset file")}
	if scenes > 0 {
		parts = append(parts, wording.Count(scenes, "scene"))
	}
	return List(parts, len(parts))
}

// List joins at most limit items as a sentence would, and counts the rest.
func List(items []string, limit int) string {
	switch n := len(items); {
	case n > limit:
		return strings.Join(items[:limit], ", ") + " and " + strconv.Itoa(n-limit) + " more"
	case n > 1:
		return strings.Join(items[:n-1], ", ") + " and " + items[n-1]
	default:
		return strings.Join(items, "")
	}
}

// Via says how a value got where it is, or returns "" for one that is simply stored.
func Via(via value.Via) string {
	switch via {
	case value.Overridden:
		return "override"
	case value.Replaced:
		return "replaced by --with"
	case value.Defaulted:
		return "C# default"
	case value.Constant:
		return "C# constant"
	case value.Neutral:
		return "initial value in C#"
	default:
		return ""
	}
}

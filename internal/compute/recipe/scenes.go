package recipe

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// sceneOverrides finds where scenes replace what a record's cells read from
// prefabs, and warns, since the game may never use the prefab's value.
func (x *expansion) sceneOverrides(record string, cells []*computed) []table.Override {
	var inputs []*input
	columns := map[inputKey][]string{}
	for i, cell := range cells {
		for _, in := range cell.inputs {
			// Unity stores a name for every instance, and numbers the copies.
			if in.object == nil || in.Object.Node == "" || project.IsScene(in.Object.Path) || in.Field == "m_Name" {
				continue
			}
			if columns[in.key()] == nil {
				inputs = append(inputs, in)
			}
			columns[in.key()] = append(columns[in.key()], x.spec.fields[i].name)
		}
	}
	var found overrides
	byObject := map[table.Object][]project.SceneOverride{}
	for _, in := range inputs {
		if _, asked := byObject[in.Object]; !asked {
			byObject[in.Object] = x.project.SceneOverrides(in.object)
		}
		for _, scene := range byObject[in.Object] {
			if o, ok := overlap(in.seenBy(scene), scene); ok && !matchesAny(x.selection.Exclude, scene.Scene) {
				found.reserve(len(byObject[in.Object]))
				found.add(o, columns[in.key()])
			}
		}
	}
	for _, o := range found.list {
		x.warnOfOverride(record, o)
	}
	return found.list
}

// overrides lists each override once, with all the columns that it concerns.
type overrides struct {
	list      []table.Override
	positions map[overrideKey]int
}

type overrideKey struct {
	scene, node, field string
	line               int
	object             table.Object
}

// reserve makes room for a first batch, which in a crowded scene is tens of thousands.
func (s *overrides) reserve(n int) {
	if s.positions == nil {
		s.list, s.positions = make([]table.Override, 0, n), make(map[overrideKey]int, n)
	}
}

func (s *overrides) add(o table.Override, columns []string) {
	key := overrideKey{o.Scene, o.Node, o.Input.Field, o.Line, o.Input.Object}
	i, listed := s.positions[key]
	if !listed {
		i, s.positions[key], s.list = len(s.list), len(s.list), append(s.list, o)
	}
	for _, column := range columns {
		if !slices.Contains(s.list[i].Fields, column) {
			s.list[i].Fields = append(s.list[i].Fields, column)
		}
	}
}

// seenBy returns the input or, if the scene has cut its list short of it, that list's size.
func (in *input) seenBy(scene project.SceneOverride) table.Input {
	rest, inside := below(in.Field, scene.Field)
	if _, kept := lookUpInput(scene.Value, rest); !inside || kept || scene.Value.Kind() != value.List {
		return in.Input
	}
	size := table.Input{Object: in.Object, Field: value.FieldPath(scene.Field, "length")}
	size.Value, _ = lookUpInput(in.object.Fields(), size.Field)
	size.Origin = size.Value.Origin()
	return size
}

// overlap narrows an input and a scene's override to the part that both cover,
// and reports whether they differ there.
func overlap(in table.Input, scene project.SceneOverride) (table.Override, bool) {
	replaced, ok := scene.Value, false
	if rest, inside := below(scene.Field, in.Field); inside {
		// The scene sets one member of what was read whole, such as offset.x.
		if in.Value, ok = in.Value.Lookup(rest); ok && in.Value.Origin().File != "" {
			in.Origin = in.Value.Origin()
		}
		in.Field = scene.Field
	} else if rest, inside := below(in.Field, scene.Field); inside {
		replaced, ok = lookUpInput(scene.Value, rest)
	}
	line := replaced.Origin().Line
	if replaced.Origin().File != scene.Scene {
		line = 0
	}
	o := table.Override{Scene: scene.Scene, Line: line, Node: scene.Node, Value: replaced, Input: in}
	return o, ok && !value.Equal(in.Value, replaced)
}

// below returns path relative to parent, if it is parent or inside it.
func below(path, parent string) (string, bool) {
	rest, ok := strings.CutPrefix(path, parent)
	return strings.TrimPrefix(rest, "."), ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// lookUpInput is Lookup, where the size of a list is its member "length".
func lookUpInput(v value.Value, path string) (value.Value, bool) {
	if listPath, ok := strings.CutSuffix(path, "length"); ok {
		if list, ok := v.Lookup(strings.TrimSuffix(listPath, ".")); ok && list.Kind() == value.List {
			return value.OfInt(int64(list.Len())).From(list), true
		}
	}
	return v.Lookup(path)
}

func (x *expansion) warnOfOverride(record string, o table.Override) {
	x.diagnostics.Add(diag.Warnf(diag.SceneOverride, o.Scene, o.Line,
		"the scene sets %s.%s of %s to %s, but %s/%s (%s) uses the prefab's %s from %s",
		o.Input.Object.Type, o.Input.Field, o.Node, brief(o.Value), x.spec.name, record, strings.Join(o.Fields, ", "),
		brief(o.Input.Value), diag.Position(o.Input.Origin.File, o.Input.Origin.Line)))
}

// Package scripts compares the C# of two versions of a project: which scripts
// store something different, and which fields only changed their names.
package scripts

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

type classPair struct{ old, new *value.Class }

// Any stands for the GUID of a script that a file uses without storing one:
// an override swaps it in, or its class has no file of its own.
const Any = "*"

// Changed returns the GUIDs of the scripts under which the same stored
// text may read differently. Edits to methods and comments change none.
func Changed(before, after *project.Project) map[string]bool {
	c := comparison{}
	c.managedChanged = !sameByName(plainClasses(before), plainClasses(after))
	changed := map[string]bool{}
	earlier, later := before.ScriptClasses(), after.ScriptClasses()
	for id, class := range later {
		if !c.same(earlier[id], class) {
			changed[id] = true
		}
	}
	for id := range earlier {
		if later[id] == nil {
			changed[id] = true
		}
	}
	if !sameByName(filelessScripts(before, earlier), filelessScripts(after, later)) {
		changed[Any] = true
	}
	return changed
}

// plainClasses returns the classes that a SerializeReference field could hold, by full name.
func plainClasses(p *project.Project) []*value.Class {
	return slices.DeleteFunc(p.Code().Classes(), func(c *value.Class) bool {
		return c.Role == value.Behaviour || c.Role == value.Scriptable || len(c.Fields) == 0
	})
}

// filelessScripts returns the scripts that an asset can name only by their class.
func filelessScripts(p *project.Project, byGUID map[string]*value.Class) []*value.Class {
	hasFile := map[*value.Class]bool{}
	for _, class := range byGUID {
		hasFile[class] = true
	}
	return slices.DeleteFunc(p.Code().Classes(), func(c *value.Class) bool {
		return c.Role != value.Behaviour && c.Role != value.Scriptable || hasFile[c]
	})
}

func sameByName(before, after []*value.Class) bool {
	return slices.EqualFunc(before, after, func(a, b *value.Class) bool {
		return a.FullName == b.FullName && (&comparison{}).same(a, b)
	})
}

type comparison struct {
	managedChanged bool
	visited        map[classPair]bool
}

func (c *comparison) same(a, b *value.Class) bool {
	c.visited = map[classPair]bool{}
	return c.classes(a, b)
}

func (c *comparison) classes(a, b *value.Class) bool {
	if a == nil || b == nil {
		return a == b
	}
	if c.visited[classPair{a, b}] {
		return true // any difference ends the whole comparison
	}
	c.visited[classPair{a, b}] = true
	return a.Complete == b.Complete && slices.EqualFunc(a.Fields, b.Fields, c.fields)
}

func (c *comparison) fields(a, b *value.Field) bool {
	sameInitial := a.Initial == b.Initial || a.Initial != nil && b.Initial != nil && value.Equal(*a.Initial, *b.Initial)
	return sameInitial && a.Key == b.Key && a.Conditional == b.Conditional &&
		slices.Equal(a.FormerKeys, b.FormerKeys) && c.types(a.Type, b.Type)
}

func (c *comparison) types(a, b *value.Type) bool {
	if a.Kind != b.Kind || a.Bytes != b.Bytes || a.Unsigned != b.Unsigned || a.Managed != b.Managed {
		return false
	}
	switch a.Kind {
	case value.List:
		return c.types(a.Elem, b.Elem)
	case value.Struct:
		return (!a.Managed || !c.managedChanged) && c.classes(a.Class, b.Class)
	case value.Enum:
		return a.Enum.Flags == b.Enum.Flags && slices.EqualFunc(a.Enum.Members, b.Enum.Members, func(x, y value.EnumMember) bool {
			return x.Name == y.Name && x.Number == y.Number
		})
	default:
		return true
	}
}

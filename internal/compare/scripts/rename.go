package scripts

import (
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Link lets one recipe read a field that FormerlySerializedAs ties across two
// versions, in both and by either name. Along a history, going back, each
// version also learns the names that the ones after it know.
//
// The first of a field's aliases is what reports call it: the newest name,
// unless only an older one is among those that the recipe reads.
func Link(before, after *project.Project, recipeReads func(member string) bool) {
	if before.Code() == after.Code() {
		before.SetAliases(after.Aliases())
		return
	}
	l := linker{recipeReads: recipeReads, visited: map[classPair]bool{}, old: project.Aliases{}, new: project.Aliases{}}
	maps.Copy(l.new, after.Aliases())
	earlier, later := before.ScriptClasses(), after.ScriptClasses()
	for _, id := range slices.Sorted(maps.Keys(later)) {
		l.classes(earlier[id], later[id])
	}
	byName := map[string]*value.Class{}
	for _, class := range before.Code().Classes() {
		byName[class.FullName] = class
	}
	for _, class := range after.Code().Classes() {
		l.classes(byName[class.FullName], class)
	}
	before.SetAliases(l.old)
	after.SetAliases(l.new)
}

type linker struct {
	recipeReads func(member string) bool
	visited     map[classPair]bool
	old, new    project.Aliases
}

func (l *linker) classes(a, b *value.Class) {
	if a == nil || b == nil || a.Role == value.EngineStruct || b.Role == value.EngineStruct || l.visited[classPair{a, b}] {
		return
	}
	l.visited[classPair{a, b}] = true
	for _, field := range b.Fields {
		if was := counterpart(field, a, b); was != nil {
			l.fields(was, field)
			l.classes(inlineClass(was.Type), inlineClass(field.Type))
		}
	}
}

func (l *linker) fields(was, is *value.Field) {
	names := l.new[is]
	if names == nil {
		names = []string{is.Name}
	}
	switch {
	case slices.Contains(names, was.Name):
	case l.recipeReads(was.Name) && !slices.ContainsFunc(names, l.recipeReads):
		names = slices.Concat([]string{was.Name}, names)
	default:
		names = slices.Concat(names, []string{was.Name})
	}
	if len(names) > 1 {
		l.old[was], l.new[is] = names, names
	}
}

func inlineClass(t *value.Type) *value.Class {
	switch t.Kind {
	case value.List:
		return inlineClass(t.Elem)
	case value.Struct:
		return t.Class
	default:
		return nil
	}
}

// counterpart returns the field of a that holds the same data as a field of b, or nil.
func counterpart(field *value.Field, a, b *value.Class) *value.Field {
	var former *value.Field
	for _, other := range a.Fields {
		switch {
		case other.Key == field.Key:
			return other
		case slices.Contains(field.FormerKeys, other.Key), slices.Contains(other.FormerKeys, field.Key):
			if !slices.ContainsFunc(b.Fields, func(f *value.Field) bool { return f.Key == other.Key }) {
				former = other
			}
		}
	}
	return former
}

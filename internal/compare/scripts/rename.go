package scripts

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// UnifyNames gives each field that FormerlySerializedAs ties across the two
// versions one name in both, so that a single recipe reads it in either. The
// name is after's, unless the recipe's text has only before's.
//
// The text does not say which class a name is read from, so the choice may be
// wrong. The names that were given up are returned, for the caller to make sure
// that the recipe misses none of them.
//
// It rewrites the classes, so it must run before either project's fields are read.
// Classes are shared only by versions with the same C#, and those it leaves alone.
func UnifyNames(before, after *project.Project, recipeText string) []Rename {
	if before.Code() == after.Code() {
		return nil
	}
	u := unifier{recipeText: recipeText, visited: map[classPair]bool{}, renamed: map[*value.Field]string{}}
	earlier, later := before.ScriptClasses(), after.ScriptClasses()
	for _, id := range slices.Sorted(maps.Keys(later)) {
		u.classes(earlier[id], later[id])
	}
	byName := map[string]*value.Class{}
	for _, class := range before.Code().Classes() {
		byName[class.FullName] = class
	}
	for _, class := range after.Code().Classes() {
		u.classes(byName[class.FullName], class)
	}
	var renames []Rename
	for field, name := range u.renamed {
		renames = append(renames, Rename{From: field.Name, To: name})
	}
	slices.SortFunc(renames, func(a, b Rename) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	u.apply()
	return slices.Compact(renames)
}

// Rename is a field's name that was given up for another.
type Rename struct{ From, To string }

type unifier struct {
	recipeText string
	visited    map[classPair]bool
	renamed    map[*value.Field]string
}

func (u *unifier) classes(a, b *value.Class) {
	if a == nil || b == nil || a.Role == value.EngineStruct || b.Role == value.EngineStruct || u.visited[classPair{a, b}] {
		return
	}
	u.visited[classPair{a, b}] = true
	for _, field := range b.Fields {
		was := counterpart(field, a, b)
		switch {
		case was == nil:
			continue
		case was.Name == field.Name:
		case u.mentions(was.Name) && !u.mentions(field.Name) && b.Field(was.Name) == nil:
			u.renamed[field] = was.Name
		case a.Field(field.Name) == nil:
			u.renamed[was] = field.Name
		}
		u.classes(inlineClass(was.Type), inlineClass(field.Type))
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

func (u *unifier) mentions(name string) bool {
	return regexp.MustCompile(`\.` + regexp.QuoteMeta(name) + `\b`).MatchString(u.recipeText)
}

func (u *unifier) apply() {
	if len(u.renamed) == 0 {
		return
	}
	// Initializers first, while their members can still be found by name.
	for pair := range u.visited {
		for _, field := range slices.Concat(pair.old.Fields, pair.new.Fields) {
			if field.Initial != nil {
				u.renameMembers(*field.Initial)
			}
		}
	}
	for field, name := range u.renamed {
		field.Name = name
	}
}

func (u *unifier) renameMembers(v value.Value) {
	members := v.Members()
	for i := range members {
		if t := v.Type(); v.Kind() == value.Struct && t != nil && t.Class != nil {
			if name, ok := u.renamed[t.Class.Field(members[i].Name)]; ok {
				members[i].Name = name
			}
		}
		u.renameMembers(members[i].Value)
	}
}

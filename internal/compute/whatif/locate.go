package whatif

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// choicesShown is how many objects an error lists.
const choicesShown = 10

// locate finds the one object of an asset that [OBJECT:]FIELD means.
func locate(asset *project.Asset, typed string) (Change, error) {
	objects, path := asset.Objects, typed
	if i := strings.LastIndexByte(typed, ':'); i >= 0 {
		if objects, path = matching(objects, typed[:i]), typed[i+1:]; len(objects) == 0 {
			return Change{}, fmt.Errorf("%s has no object, class or id called %q; `unity2data show` lists them", asset.Path, typed[:i])
		}
	}
	found := holders(objects, path)
	if class, rest, ok := strings.Cut(path, "."); ok && len(found) == 0 { // as explain names an input
		found = holders(matching(objects, class), rest)
	}
	switch len(found) {
	case 0:
		return Change{}, fmt.Errorf("no object in %s stores %s%s", asset.Path, path, hint(objects, path))
	case 1:
		return found[0], nil
	}
	var choices strings.Builder
	for _, c := range found[:min(len(found), choicesShown)] {
		fmt.Fprintf(&choices, "\n  %s:%s:%s", asset.Path, selector(c.Object, found), c.Field)
	}
	return Change{}, fmt.Errorf("%d objects store %s; write one of them in full:%s", len(found), path, &choices)
}

// matching returns the objects with a node, name, class or id, or those that NODE@CLASS means.
func matching(objects []*project.Object, typed string) []*project.Object {
	keep := func(test func(*project.Object) bool) []*project.Object {
		return slices.DeleteFunc(slices.Clone(objects), func(o *project.Object) bool { return !test(o) })
	}
	if exact := keep(func(o *project.Object) bool { return cmp.Or(o.Node(), o.Name()) == typed }); len(exact) > 0 {
		return exact
	}
	found := keep(func(o *project.Object) bool {
		return strings.HasSuffix(o.Node(), "/"+typed) || o.Is(typed) || strconv.FormatInt(o.ID(), 10) == typed
	})
	if i := strings.LastIndexByte(typed, '@'); i >= 0 && len(found) == 0 {
		return matching(keep(func(o *project.Object) bool { return o.Is(typed[i+1:]) }), typed[:i])
	}
	return found
}

// selector returns text that matches o, and no other of the changes' objects.
func selector(o *project.Object, among []Change) string {
	objects := make([]*project.Object, len(among))
	for i, c := range among {
		objects[i] = c.Object
	}
	name := cmp.Or(o.Node(), o.Name())
	for _, text := range []string{name, o.Type(), name + "@" + o.Type()} {
		if found := matching(objects, text); len(found) == 1 && !strings.Contains(text, "=") {
			return text
		}
	}
	return strconv.FormatInt(o.ID(), 10)
}

func holders(objects []*project.Object, path string) []Change {
	var found []Change
	for _, spelling := range lookup.FieldSpellings(path) {
		for _, o := range objects {
			if old, ok := o.Peek().Lookup(spelling); ok && spelling != "" {
				found = append(found, Change{Object: o, Field: spelling, Old: old})
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// hint suggests a path like the one typed, or one that ends in it.
func hint(objects []*project.Object, typed string) string {
	const deepest = 4
	var paths []string
	var add func(parent string, v value.Value, depth int)
	add = func(parent string, v value.Value, depth int) {
		if v.Kind() == value.List && v.Len() > 0 && depth < deepest {
			add(value.ItemPath(parent, 0), v.Index(0), depth+1)
		} else if v.Kind() == value.Struct && depth < deepest {
			for _, m := range v.Members() {
				add(value.FieldPath(parent, m.Name), m.Value, depth+1)
			}
		}
		paths = append(paths, parent)
	}
	for _, o := range objects {
		add("", o.Peek(), 0)
	}
	if i := slices.IndexFunc(paths, func(path string) bool { return strings.HasSuffix(path, "."+typed) }); i >= 0 {
		return "; did you mean " + paths[i] + "?"
	}
	return wording.Hint(typed, paths)
}

// likeness returns what the new value must be like: the old one, with its declared type where that is known.
func likeness(c Change) value.Value {
	t := declaredType(c.Object.Peek(), c.Object.Class(), c.Field)
	if t == nil || t.Kind == value.Unknown || c.Old.Kind() == value.Struct {
		return c.Old
	}
	return c.Old.WithType(t)
}

func declaredType(fields value.Value, class *value.Class, path string) *value.Type {
	if list, isItem := strings.CutSuffix(path, "]"); isItem {
		if t := declaredType(fields, class, list[:max(strings.LastIndexByte(list, '['), 0)]); t != nil {
			return t.Elem
		}
		return nil
	}
	dot := strings.LastIndexByte(path, '.')
	if dot >= 0 {
		parent, _ := fields.Lookup(path[:dot])
		if parent.Type() == nil {
			return nil
		}
		class = parent.Type().Class
	}
	if class == nil || class.Field(path[dot+1:]) == nil {
		return nil
	}
	return class.Field(path[dot+1:]).Type
}

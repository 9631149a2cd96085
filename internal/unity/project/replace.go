package project

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

// replacement stands in for the value at a path of an object's exported fields.
type replacement struct {
	path  string
	value value.Value
}

// Replace makes the project read as if o held v at a path of its fields, so that
// variants and instances inherit it. It is for a project that was just opened:
// nothing else may be reading, and no object's Fields may have been asked for.
func (p *Project) Replace(o *Object, path string, v value.Value) {
	old, _ := o.Peek().Lookup(path)
	origin := old.Origin()
	if origin.File != o.asset.Path {
		origin = o.Origin()
	}
	v = v.AllFrom(value.Value{}.At(new(o.asset.Path), origin.Line, value.Replaced))
	if p.replaced == nil {
		p.replaced = map[string]map[int64][]replacement{}
	}
	if p.replaced[o.asset.Path] == nil {
		p.replaced[o.asset.Path] = map[int64][]replacement{}
	}
	p.replaced[o.asset.Path][o.id] = append(p.replaced[o.asset.Path][o.id], replacement{path, v})
}

// Peek is Fields, but reports nothing and leaves nothing in a cache.
func (o *Object) Peek() value.Value { return o.fields(&diag.Collector{}) }

func (o *Object) replacements() []replacement {
	if o.asset.project.replaced == nil {
		return nil
	}
	return o.asset.project.replaced[o.asset.Path][o.id]
}

func (s *state) replace(all []replacement) *state {
	for _, r := range all {
		if place := s.placeOf(&s.fields, r.path); place != nil {
			*place = r.value.Clone()
		}
	}
	return s
}

// placeOf follows a path as Lookup does, and through SerializeReference links. It returns nil where that leads nowhere.
func (s *state) placeOf(v *value.Value, path string) *value.Value {
	if path == "" {
		return v
	}
	if v.Kind() == value.Link {
		if v = s.managed[v.Int()]; v == nil {
			return nil
		}
	}
	// A packed or lazy list has no items to change, and a default's may be shared.
	members := slices.Clone(v.Members())
	*v = v.WithMembers(members)
	for i := range members {
		name := members[i].Name
		if v.Kind() == value.List {
			name = "[" + strconv.Itoa(i) + "]"
		}
		if rest, ok := strings.CutPrefix(path, name); ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			if place := s.placeOf(&members[i].Value, strings.TrimPrefix(rest, ".")); place != nil {
				return place
			}
		}
	}
	return nil
}

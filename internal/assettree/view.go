// Package assettree writes a resolved asset for people, as a tree of objects and
// fields that says where each value came from.
package assettree

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/suggest"
	"github.com/unity2data/unity2data/internal/value"
)

// View says how much of an asset is written. The zero View has all of it.
type View struct {
	Nodes []string // only these GameObjects and what is below them, by the end of their paths
	Types []string // only objects of these classes or engine types
	// Overrides keeps only the values that the asset's own file overrides.
	Overrides bool
	// NoOrigins leaves out all that tells two copies of a file apart, or moves
	// when it is edited elsewhere: its path, its GUID and line numbers.
	NoOrigins bool
}

// objects returns those that the view keeps, or an error for a name that matches none.
func (v View) objects(asset *project.Asset) ([]*project.Object, error) {
	kept := slices.Clone(asset.Objects)
	for _, filter := range []struct {
		what    string
		wanted  []string
		matches func(*project.Object, string) bool
		name    func(*project.Object) string
	}{
		{"node", v.Nodes, isBelow, (*project.Object).Name},
		{"object of the type", v.Types, hasType, (*project.Object).Type},
	} {
		for _, wanted := range filter.wanted {
			if !slices.ContainsFunc(asset.Objects, func(o *project.Object) bool { return filter.matches(o, wanted) }) {
				return nil, fmt.Errorf("%s has no %s %q%s", asset.Path, filter.what, wanted, suggest.Hint(wanted, names(asset, filter.name)))
			}
		}
		kept = slices.DeleteFunc(kept, func(o *project.Object) bool {
			return len(filter.wanted) > 0 && !slices.ContainsFunc(filter.wanted, func(wanted string) bool { return filter.matches(o, wanted) })
		})
	}
	return slices.DeleteFunc(kept, func(o *project.Object) bool {
		return v.Overrides && !overriddenIn(asset.Path, o.Fields())
	}), nil
}

func names(asset *project.Asset, name func(*project.Object) string) []string {
	all := make([]string, len(asset.Objects))
	for i, o := range asset.Objects {
		all[i] = name(o)
	}
	return all
}

func isBelow(o *project.Object, node string) bool {
	if o.GameObject() == nil {
		return strings.EqualFold(o.Name(), node)
	}
	return strings.Contains("/"+strings.ToLower(o.Node())+"/", "/"+strings.ToLower(strings.Trim(node, "/"))+"/")
}

func hasType(o *project.Object, class string) bool {
	return o.Is(class) || strings.EqualFold(o.Type(), class)
}

// overriddenIn reports whether an override in file sets v or anything inside it.
func overriddenIn(file string, v value.Value) bool {
	if origin := v.Origin(); origin.Via == value.Overridden && origin.File == file {
		return true
	}
	return slices.ContainsFunc(parts(v), func(m value.Member) bool { return overriddenIn(file, m.Value) })
}

// parts returns the members or items of v that can have origins of their own.
func parts(v value.Value) []value.Member {
	if v.Kind() != value.Struct && v.Kind() != value.List || v.IsPacked() {
		return nil
	}
	return v.Members()
}

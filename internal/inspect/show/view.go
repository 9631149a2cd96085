// Package show writes a resolved asset for people, as a tree of objects and
// fields that says where each value came from.
package show

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/project"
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

// Check returns an error for a node or type that the asset does not have.
func (v View) Check(asset *project.Asset) error {
	for _, node := range v.Nodes {
		if !slices.ContainsFunc(asset.Objects, func(o *project.Object) bool { return isBelow(o, node) }) {
			return fmt.Errorf("%s has no node %q%s", asset.Path, node, wording.Hint(node, names(asset, (*project.Object).Name)))
		}
	}
	for _, class := range v.Types {
		if !slices.ContainsFunc(asset.Objects, func(o *project.Object) bool { return hasType(o, class) }) {
			return fmt.Errorf("%s has no object of the type %q%s", asset.Path, class, wording.Hint(class, names(asset, (*project.Object).Type)))
		}
	}
	return nil
}

// objects returns those that the view keeps.
func (v View) objects(asset *project.Asset) []*project.Object {
	return slices.DeleteFunc(slices.Clone(asset.Objects), func(o *project.Object) bool {
		return !passes(o, v.Nodes, isBelow) || !passes(o, v.Types, hasType) || v.Overrides && !overriddenIn(asset.Path, o.Fields())
	})
}

func passes(o *project.Object, wanted []string, matches func(*project.Object, string) bool) bool {
	return len(wanted) == 0 || slices.ContainsFunc(wanted, func(name string) bool { return matches(o, name) })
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

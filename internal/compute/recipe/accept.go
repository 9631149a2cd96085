package recipe

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Accept lets one intended change of an input through the gates of a diff.
type Accept struct {
	File, Field string
	Node        string // empty for any object in File
	Old, New    value.Value
	// Standing marks an entry with no values. Its File is a glob and its Field
	// may be empty, and it covers only edits that no table measures.
	Standing bool
	Reason   string
	Line     int // in the recipe
}

// Matches reports whether a names exactly this change. Values are compared as
// they are exported, so an enum goes by its name, and a reference by the keys given.
func (a *Accept) Matches(file, node, field string, before, after value.Value) bool {
	return !a.Standing && a.File == file && a.Field == field && (a.Node == "" || a.Node == node) &&
		writtenAs(a.Old, before) && writtenAs(a.New, after)
}

// Covers reports whether a is a standing entry for any edit to this field, or inside it.
func (a *Accept) Covers(file, node, field string) bool {
	_, inside := below(field, a.Field)
	return a.Standing && matchesAny([]string{a.File}, file) && (a.Field == "" || inside) && (a.Node == "" || a.Node == node)
}

func writtenAs(written, actual value.Value) bool {
	exported, err := parseLiteral(asYAML(actual))
	if err != nil {
		return false
	}
	if actual.Kind() != value.Ref || written.Kind() != value.Struct || written.Len() == 0 {
		return value.Equal(written, exported)
	}
	return !slices.ContainsFunc(written.Members(), func(m value.Member) bool {
		have, ok := exported.Field(m.Name)
		return !ok || !value.Equal(m.Value, have)
	})
}

// Entry returns a as one line of YAML, to paste under options.accept.
func (a *Accept) Entry() string {
	members := []value.Member{{Name: "file", Value: value.OfString(a.File)}}
	if a.Node != "" {
		members = append(members, value.Member{Name: "node", Value: value.OfString(a.Node)})
	}
	members = append(members,
		value.Member{Name: "field", Value: value.OfString(a.Field)},
		value.Member{Name: "old", Value: a.Old}, value.Member{Name: "new", Value: a.New},
		value.Member{Name: "reason", Value: value.OfString(a.Reason)})
	parts := make([]string, len(members))
	for i := range members {
		parts[i] = members[i].Name + ": " + asYAML(members[i].Value)
	}
	return "- {" + strings.Join(parts, ", ") + "}"
}

func acceptKeys() []string { return []string{"file", "node", "field", "old", "new", "reason"} }

func (r *reader) accept(n *node) Accept {
	const what = "an entry of accept"
	keys := r.object(n, what, acceptKeys())
	a := Accept{
		File: r.path(keys["file"], "file"), Field: r.text(keys["field"], "field"), Node: r.text(keys["node"], "node"),
		Old: r.literal(keys["old"], "old"), New: r.literal(keys["new"], "new"), Standing: keys["old"] == nil && keys["new"] == nil,
		Reason: r.text(keys["reason"], "reason"), Line: n.Line,
	}
	if !a.Standing {
		r.require(n, what, keys, "file", "field", "old", "new", "reason")
		return a
	}
	r.require(n, what, keys, "file", "reason")
	if a.File != "" {
		a.File = r.globs(keys["file"], "file")[0]
	}
	return a
}

package show

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// What fits on one line.
const (
	inlineMembers = 4
	inlineItems   = 16
	inlineWidth   = 100
	// packedShown bounds a packed array, which can run to megabytes.
	packedShown = 64
)

// members writes what a struct or list holds. With onlyOverrides it keeps what the asset's file sets.
func (p *printer) members(depth int, parent value.Value, onlyOverrides bool) {
	for i, m := range parts(parent) {
		if !onlyOverrides || overriddenIn(p.asset.Path, m.Value) {
			p.field(depth, partName(parent, i, m), m.Value, parent.Origin(), onlyOverrides)
		}
	}
}

func partName(parent value.Value, index int, m value.Member) string {
	if parent.Kind() == value.List {
		return value.ItemPath("", index)
	}
	return m.Name
}

func (p *printer) field(depth int, name string, v value.Value, above value.Origin, onlyOverrides bool) {
	text, fits := p.inline(v)
	if fits {
		p.line(depth, name+": "+text, p.marks(v, above)...)
		return
	}
	if v.Kind() == value.List {
		text = "(" + strconv.Itoa(v.Len()) + ")"
	}
	p.line(depth, strings.TrimSpace(name+": "+text), p.mark(v.Origin(), above))
	p.members(depth+1, v, onlyOverrides)
}

// inline returns v as one line and true, or else what heads its block.
func (p *printer) inline(v value.Value) (string, bool) {
	if v.IsPacked() {
		return packed(v), true
	}
	limit, opening, closing := inlineMembers, v.ManagedClass()+"{", "}"
	switch v.Kind() {
	case value.Struct:
	case value.List:
		limit, opening, closing = inlineItems, "[", "]"
	default:
		return p.scalar(v), true
	}
	if v.Len() > limit {
		return v.ManagedClass(), false
	}
	texts := make([]string, v.Len())
	for i, m := range v.Members() {
		switch m.Value.Kind() {
		case value.Struct, value.List, value.Ref:
			return v.ManagedClass(), false
		case value.Unknown:
			if v.Kind() == value.List {
				return "", false
			}
			texts[i] = "unknown"
		default:
			texts[i] = p.scalar(m.Value)
		}
		if v.Kind() == value.Struct {
			texts[i] = m.Name + ": " + texts[i]
		}
	}
	if text := opening + strings.Join(texts, ", ") + closing; len(text) <= inlineWidth {
		return text, true
	}
	return v.ManagedClass(), false
}

// packed ends a long array with a digest, so that a diff still shows a change in the rest.
func packed(v value.Value) string {
	var texts []string
	for i := range min(v.Len(), packedShown) {
		texts = append(texts, v.Index(i).String())
	}
	if rest := v.Len() - len(texts); rest > 0 {
		digest := sha256.Sum256(v.AppendJSON(nil, value.OneLine))
		texts = append(texts, fmt.Sprintf("and %d more (digest %x)", rest, digest[:6]))
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func (p *printer) scalar(v value.Value) string {
	switch v.Kind() {
	case value.String:
		return v.String()
	case value.Ref:
		return "-> " + p.target(v.Target())
	case value.Cycle:
		return "(the object at " + v.Text() + ")"
	default:
		return describe.Value(v)
	}
}

func (p *printer) target(to *value.Target) string {
	id := strconv.FormatInt(to.ID, 10)
	switch o := p.asset.Object(to.ID); {
	case to.Path == p.asset.Path && o != nil:
		return strings.TrimSpace(o.Type() + " " + cmp.Or(o.Node(), o.Name()))
	case guid.IsBuiltin(to.GUID):
		return "built-in " + id
	case to.Path == "" && to.GUID == p.asset.GUID, to.Path == "" && to.GUID == "":
		return "missing object " + id
	case to.Path != "" && to.Node == "" && to.Name == "" && !isMainID(to.ID):
		return to.Path + " (id " + id + ")" // or a switch between two nameless parts would not show
	default:
		return describe.Target(to)
	}
}

// isMainID reports whether an id is the first of its class, which Unity gives to a file's main object.
func isMainID(id int64) bool {
	const idsPerClass = 100_000
	return id%idsPerClass == 0
}

// mark describes an override or default, unless the enclosing value has said the same.
func (p *printer) mark(origin, above value.Origin) string {
	if origin == above || origin.Via != value.Overridden && origin.Via != value.Defaulted {
		return ""
	}
	return p.at(describe.Via(origin.Via), origin)
}

// marks returns the notes for a value on one line. Its parts share a note where they share a file or reason.
func (p *printer) marks(v value.Value, above value.Origin) []string {
	notes := []string{p.mark(v.Origin(), above)}
	if v.Kind() == value.Unknown {
		return append(notes, v.Reason())
	}
	type group struct {
		origin       value.Origin // without its line
		reason       string
		names, lines []string
	}
	var groups []group
	for i, m := range parts(v) {
		origin := m.Value.Origin()
		g := group{origin: value.Origin{File: origin.File, Via: origin.Via}}
		if m.Value.Kind() == value.Unknown {
			g = group{reason: m.Value.Reason()}
		} else if p.mark(origin, v.Origin()) == "" {
			continue
		}
		at := slices.IndexFunc(groups, func(other group) bool { return other.origin == g.origin && other.reason == g.reason })
		if at < 0 {
			at, groups = len(groups), append(groups, g)
		}
		groups[at].names = append(groups[at].names, partName(v, i, m))
		groups[at].lines = append(groups[at].lines, strconv.Itoa(origin.Line))
	}
	for _, g := range groups {
		note := cmp.Or(g.reason, p.at(describe.Via(g.origin.Via), g.origin))
		if g.origin.File != "" && !p.NoOrigins {
			note += ":" + strings.Join(slices.Compact(g.lines), ",")
		}
		if len(g.names) < v.Len() {
			note = strings.Join(g.names, ", ") + ": " + note
		}
		notes = append(notes, note)
	}
	return notes
}

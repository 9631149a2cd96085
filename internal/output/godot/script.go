package godot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

// scriptHead starts every script. Classes are preloaded under their own global
// names, so that they load without the editor's class cache, and Unity's fields
// may be named like Godot's functions, such as range, or start with an underscore.
const scriptHead = "# " + notice + "\n@warning_ignore_start(\"shadowed_global_identifier\", \"unused_private_class_variable\")\n"

// docColumns is where doc comments wrap.
const docColumns = 96

// choosePreloads lists the scripts that a class's types need, and that no base has listed.
func (e *Export) choosePreloads(c *class) {
	for _, p := range c.own {
		t := p.slot.staticType().innermost()
		needed := t.class
		if t.enum != nil && !t.enum.Flags {
			needed = e.support.enums
		}
		if needed != nil && needed != c && !c.hasPreload(needed) {
			c.preloads = append(c.preloads, needed)
		}
	}
	slices.SortFunc(c.preloads, func(a, b *class) int { return cmp.Compare(a.name, b.name) })
}

func (c *class) hasPreload(other *class) bool {
	return c != nil && (slices.Contains(c.preloads, other) || c.base.hasPreload(other))
}

func (e *Export) script(c *class) []byte {
	out := fmt.Appendf(nil, "%sclass_name %s\nextends %s\n", scriptHead, c.name, baseOf(c))
	if out = appendDoc(out, "", c.doc); strings.TrimSpace(c.doc) != "" {
		out = append(out, "##\n"...)
	}
	out = appendDoc(out, "", c.origin())
	if c.records != nil {
		record := strings.NewReplacer(e.support.record.title, c.records.name, e.support.record.stem, c.records.stem)
		return e.appendLifetime(append(out, record.Replace(supportSource("table"))...), c)
	}
	if len(c.preloads) > 0 {
		out = append(out, '\n')
	}
	for _, other := range c.preloads {
		out = fmt.Appendf(out, "const %s = preload(\"%s.gd\")\n", other.name, other.stem)
	}
	for i, p := range c.own {
		header := ""
		if p.field != nil {
			header = strings.TrimSpace(p.field.Header)
		}
		if i == 0 || header != "" || p.slot.lazy() || c.own[i-1].slot.lazy() {
			out = append(out, '\n')
		}
		if header != "" {
			out = fmt.Appendf(out, "@export_group(%s)\n", literal.Quote(header))
		}
		out = e.appendProperty(out, p)
	}
	return e.appendLifetime(out, c)
}

// baseOf goes through the porter's script for the base, so that subclasses have its behaviour too.
func baseOf(c *class) string {
	if c.base == nil {
		return resource
	}
	return literal.Quote(cmp.Or(c.base.custom, c.base.stem+".gd"))
}

func (c *class) origin() string {
	switch {
	case c.records != nil:
		return "The table " + c.records.title + " of the recipe."
	case c.isRecord:
		return "A record of the table " + c.title + "."
	case c.source != nil && c.file != "":
		return "From " + c.title + " in " + c.file + "."
	default:
		return "From " + c.title + "."
	}
}

var brackets = strings.NewReplacer("[", "[lb]", "]", "[rb]")

// appendDoc appends text as a doc comment, where it can be neither code nor markup.
func appendDoc(out []byte, indent, text string) []byte {
	text = strings.Map(func(r rune) rune {
		if literal.IsInvisible(r) {
			return ' '
		}
		return r
	}, text)
	text = brackets.Replace(text)
	width := 0
	for word := range strings.FieldsSeq(text) {
		if width > 0 && width+len(word) >= docColumns {
			out, width = append(out, '\n'), 0
		}
		if width == 0 {
			out = append(append(out, indent...), "##"...)
		}
		out, width = append(append(out, ' '), word...), width+1+len(word)
	}
	if width > 0 {
		out = append(out, '\n')
	}
	return out
}

package godot

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

func (e *Export) appendProperty(out []byte, p *property) []byte {
	t := p.slot.staticType()
	if !p.slot.lazy() {
		return fmt.Appendf(e.appendPropertyDoc(out, p, t), "%s var %s: %s%s\n", annotation(p, t), p.name, e.spell(t), e.initializer(p, t))
	}
	stored := scriptType{builtin: resource}
	if t.builtin == array || t.builtin == variant {
		stored.builtin = t.builtin
	}
	out = fmt.Appendf(out, "%s var %s: %s\n", annotation(p, stored), p.stored, stored.builtin)
	out = fmt.Appendf(e.appendPropertyDoc(out, p, t), "var %s: %s:\n\tget:\n", p.name, e.spell(t))
	if t.elem != nil {
		out = fmt.Appendf(out, "\t\tvar followed: %s = []\n\t\tfollowed.assign(_follow(%s))\n\t\treturn followed\n", e.spell(t), p.stored)
	} else {
		out = fmt.Appendf(out, "\t\treturn _follow(%s)\n", p.stored)
	}
	return fmt.Appendf(out, "\tset(replacement):\n\t\t%s = replacement\n", p.stored)
}

func (e *Export) spell(t scriptType) string {
	switch {
	case t.class != nil:
		return t.class.name
	case t.enum != nil && t.enum.Flags:
		return integer
	case t.enum != nil:
		return e.enumName(t.enum)
	case t.elem != nil:
		return "Array[" + e.spell(*t.elem) + "]"
	default:
		return t.builtin
	}
}

func (e *Export) enumName(en *enum) string { return e.support.enums.name + "." + en.name }

func (e *Export) appendPropertyDoc(out []byte, p *property, t scriptType) []byte {
	if p.field != nil {
		if out = appendDoc(out, "", p.field.Tooltip); p.field.Doc != p.field.Tooltip {
			out = appendDoc(out, "", p.field.Doc)
		}
	}
	if p.unit != "" {
		out = appendDoc(out, "", "Unit: "+p.unit+".")
	}
	if p.items != nil {
		out = fmt.Appendf(out, "## Its items are of [%s].\n", p.items.name)
	}
	known := p.slot.knownType()
	if flags := known.innermost().enum; flags != nil && flags.Flags {
		out = fmt.Appendf(out, "## Flags of [enum %s].\n", e.enumName(flags))
	}
	if t.builtin == variant && known.builtin != variant {
		when := "there is none"
		if p.slot.unknown {
			when = "[member unresolved] says why"
		}
		out = fmt.Appendf(out, "## Either [code]%s[/code], or [code]null[/code] where %s.\n", e.spell(known), when)
	}
	if !p.owner.isRecord && p.name != names.Snake(p.key) {
		out = appendDoc(out, "", "Unity calls it "+p.key+".")
	}
	return out
}

// initializer returns " = " and the C#'s initial value, for resources that are
// made in Godot. Exported files hold every value, and never rely on it.
func (e *Export) initializer(p *property, t scriptType) string {
	var initial value.Value
	if p.field != nil && p.field.Initial != nil {
		initial = *p.field.Initial
	}
	var text string
	switch kind := initial.Kind(); {
	case t.enum != nil && !t.enum.Flags:
		text = e.enumLiteral(t.enum, initial)
	case t.builtin == variant || unknownPart(&initial) != nil:
	case kind == value.Bool:
		text = strconv.FormatBool(initial.Bool())
	case kind == value.Int || kind == value.Uint || kind == value.Enum:
		text = intLiteral(initial.Int())
	case kind == value.Float || kind == value.Double:
		text = inScript(literal.AppendScalar(nil, &initial))
	case kind == value.String:
		text = literal.Quote(initial.Text())
	case kind == value.Struct:
		// GDScript has no constructor from bare numbers for a box or a matrix.
		if native := literal.NativeOf(initial); native != nil && !native.IsResource && native.Type != "AABB" && native.Type != "Projection" {
			text = inScript(native.Append(nil, initial))
		}
	}
	if text == "" {
		return ""
	}
	return " = " + text
}

// enumLiteral names the initial member. An enum with no zero needs one in GDScript.
func (e *Export) enumLiteral(en *enum, initial value.Value) string {
	var number int64
	if initial.Kind() == value.Enum {
		number = initial.Int()
	}
	if len(en.Members) == 0 {
		return ""
	}
	i := slices.IndexFunc(en.Members, func(m value.EnumMember) bool { return m.Number == number })
	return e.enumName(en) + "." + en.members[max(i, 0)]
}

// inScript respells the floats that .tres files and GDScript write differently.
func inScript(numbers []byte) string {
	return strings.NewReplacer("inf", "INF", "nan", "NAN").Replace(string(numbers))
}

func intLiteral(n int64) string {
	if n == math.MinInt64 { // its digits alone are out of range
		return "-9223372036854775807 - 1"
	}
	return strconv.FormatInt(n, 10)
}

package interp

import (
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (m *Machine) interpolate(n *ir.Text) Value {
	var out strings.Builder
	var from *trace
	var why *Unknown
	for _, part := range n.Parts {
		v := m.eval(part.X)
		if !m.live() {
			return Value{}
		}
		v = m.textOf(v, part.Format)
		from, why = union(from, v.trace), firstOf(why, v.Unknown())
		if !m.spend((len(v.Text()) + max(part.Width, -part.Width)) / bytesPerStep) {
			return Value{}
		}
		padding := ""
		if part.Width != 0 {
			padding = strings.Repeat(" ", max(0, max(part.Width, -part.Width)-len(m.units(v))))
		}
		if part.Width > 0 {
			out.WriteString(padding + v.Text())
		} else {
			out.WriteString(v.Text() + padding)
		}
	}
	if why != nil {
		return OfUnknown(m.stringType, why.unaliased()).with(from)
	}
	return m.ofString(out.String()).with(from)
}

// textOf returns any value as a string, by its own ToString.
func (m *Machine) textOf(v Value, format string) Value {
	switch v.ref.(type) {
	case nil, decimalValue, text, null, *Unknown:
		return m.plainText(v, format).with(v.trace)
	}
	c := invocation{method: m.objectMethod("ToString"), this: v, implicit: true}
	if format != "" {
		if formatted := formatting(v.Type); formatted != nil {
			c.method, c.args = formatted, []Value{m.ofString(format)}
			if len(formatted.Params) > 1 {
				c.args = append(c.args, Null(formatted.Params[1].Type))
			}
		}
	}
	return m.invoke(c).with(v.trace)
}

// formatting returns the ToString that a format goes to: IFormattable's or, in the library, the one that takes just that.
func formatting(t *types.Type) *types.Method {
	for _, member := range t.Lookup("ToString") {
		method, ok := member.(*types.Method)
		if ok && len(method.Params) > 0 && method.Params[0].Type.Kind == types.String && (len(method.Params) == 2 || t.Library) {
			return method
		}
	}
	return nil
}

// plainText is ToString where no class overrides it.
func (m *Machine) plainText(v Value, format string) Value {
	switch ref := v.ref.(type) {
	case *Unknown:
		return OfUnknown(m.stringType, ref)
	case null:
		return m.ofString("")
	case text:
		return v
	case nil, decimalValue:
		if extern := m.externs[FormatKey]; extern != nil {
			return m.callExtern(extern, invocation{method: m.objectMethod("ToString"), this: v, args: []Value{m.ofString(format)}})
		}
	default:
		if t := v.Type; len(t.Args) == 0 && t.Outer() == nil && !t.IsRecord() && !t.IsAnonymous() && !t.HasMissingBase() && !t.Library &&
			(t.Kind == types.Class || t.Kind == types.Struct) {
			return m.ofString(t.FullName())
		}
	}
	return OfUnknown(m.stringType, m.unsupported("the text of a "+v.Type.String()))
}

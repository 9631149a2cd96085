package dotnet

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

type enum struct {
	*value.Enumeration
	typ     *value.Type
	name    string
	members []string // as Members are called here
}

func (e *Export) enum(t *value.Type) *enum {
	key := typeKey{t.Enum.FullName, t.Enum.File}
	if e.enums[key] == nil {
		e.enums[key] = &enum{Enumeration: t.Enum, typ: t}
	}
	return e.enums[key]
}

// nameMembers keeps the game's names, unless a wrong code page or both sides of an #if have spoiled them.
func (e *Export) nameMembers(en *enum) {
	claims := make([]names.Claim, len(en.Members))
	for i, m := range en.Members {
		wanted := m.Name
		if strings.Trim(wanted, "_") != "" {
			wanted = names.Identifier(narrowed(wanted))
		}
		claims[i] = memberClaim(m.Name, wanted, i)
		claims[i].Rank = claims[i].Rank*len(en.Members) + i
	}
	en.members = (&names.Scope{Reserved: among("value__")}).Assign(claims)
	for i, m := range en.Members {
		e.warnOfName(en.File, en.Line, "the member "+m.Name+" of "+en.FullName, en.members[i], m.Name)
	}
}

// renamed lists the arguments that tell the reader of members whose names have changed.
func (en *enum) renamed() string {
	var pairs []string
	declared := make(map[string]bool, len(en.members))
	for _, name := range en.members {
		declared[name] = true
	}
	for i, m := range en.Members {
		if !declared[m.Name] {
			pairs = append(pairs, quote(m.Name), quote(en.members[i]))
		}
	}
	return strings.Join(pairs, ", ")
}

func (en *enum) source() string {
	var out strings.Builder
	out.WriteString("namespace Unity2Data;\n\n" + docComment("", en.Doc, origin(en.FullName, en.File)))
	if en.Flags {
		out.WriteString("[global::System.Flags]\n")
	}
	underlying := integerType(&value.Type{Bytes: en.typ.Bytes, Unsigned: en.typ.Unsigned})
	fmt.Fprintf(&out, "public enum %s%s\n{\n", en.name, strings.TrimSuffix(" : "+underlying, " : int"))
	for i, m := range en.Members {
		name := en.members[i]
		if !strings.ContainsFunc(name, unicode.IsUpper) { // it may be a keyword
			name = "@" + name
		}
		number := (&value.Type{Kind: value.Int, Bytes: en.typ.Bytes, Unsigned: en.typ.Unsigned}).FromBits(uint64(m.Number))
		fmt.Fprintf(&out, "%s    %s = %s,\n", docComment("    ", cmp.Or(m.Doc, m.Name)), name, number)
	}
	return out.String() + "}\n"
}

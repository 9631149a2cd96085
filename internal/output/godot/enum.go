package godot

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

// enum is a C# enum. All are declared in one script.
type enum struct {
	*value.Enumeration
	name    string
	members []string // as Members are called in Godot
}

type enumKey struct{ fullName, file string }

func (e *Export) enum(t *value.Type) *enum {
	key := enumKey{t.Enum.FullName, t.Enum.File}
	if e.enums[key] == nil {
		e.enums[key] = &enum{Enumeration: t.Enum}
	}
	return e.enums[key]
}

func (e *Export) sortedEnums() []*enum {
	return slices.SortedFunc(maps.Values(e.enums), func(a, b *enum) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.FullName, b.FullName), cmp.Compare(a.File, b.File))
	})
}

func (e *Export) nameEnums() {
	enums := e.sortedEnums()
	claims := make([]names.Claim, len(enums))
	for i, en := range enums {
		claims[i] = names.Claim{Choices: names.TypeChoices(en.Name, en.FullName), Identity: en.FullName + en.File, Rank: rankOf(en.FullName)}
		if !strings.Contains(en.FullName, ".") {
			claims[i].Choices[1] = claims[i].Choices[0] + "Enum"
		}
	}
	scope := names.Scope{Reserved: func(name string) bool { return names.InEngine(name) || name == e.support.enums.name }}
	for i, name := range scope.Assign(claims) {
		en := enums[i]
		en.name = name
		e.warnOfName(en.File, en.Line, "the enum "+en.FullName, name, claims[i].Choices[0])
		e.nameEnumMembers(en)
	}
}

func (e *Export) nameEnumMembers(en *enum) {
	claims := make([]names.Claim, len(en.Members))
	for i, m := range en.Members {
		claims[i] = memberClaim(m.Name, names.Constant(m.Name), i)
	}
	en.members = (&names.Scope{Reserved: names.IsKeyword}).Assign(claims)
	for i, m := range en.Members {
		e.warnOfName(en.File, en.Line, "the member "+m.Name+" of "+en.FullName, en.members[i], claims[i].Choices[0])
	}
}

func (e *Export) enumsScript() []byte {
	out := fmt.Appendf(nil, "%sclass_name %s\nextends RefCounted\n## The enums of the Unity project.\n", scriptHead, e.support.enums.name)
	for _, en := range e.sortedEnums() {
		out = appendDoc(append(out, '\n'), "", en.Doc)
		if en.Flags {
			out = append(out, "## Flags: combine them with [code]|[/code].\n"...)
		}
		out = fmt.Appendf(out, "enum %s {\n", en.name)
		for i, m := range en.Members {
			out = fmt.Appendf(appendDoc(out, "\t", m.Doc), "\t%s = %s,\n", en.members[i], intLiteral(m.Number))
		}
		out = append(out, "}\n"...)
	}
	return e.appendLifetime(out, e.support.enums)
}

// flagsAnnotation lists the single flags that the inspector can show, or returns "".
func (en *enum) flagsAnnotation() string {
	var flags []string
	for _, m := range en.Members {
		if m.Number > 0 && m.Number <= math.MaxUint32 && m.Number&(m.Number-1) == 0 {
			flags = append(flags, literal.Quote(fmt.Sprintf("%s:%d", m.Name, m.Number)))
		}
	}
	if len(flags) == 0 {
		return ""
	}
	return "@export_flags(" + strings.Join(flags, ", ") + ")"
}

package dotnet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// reading is how C# holds the values of a slot.
type reading struct {
	typ string
	// call is a method of the runtime's Stored that reads one, and guard the property that is null where it must not be called.
	call, guard string
}

func (s *slot) reading() reading {
	r := s.knownReading()
	if s.nullable {
		r.typ, r.call = r.typ+"?", cmp.Or(r.guard, "Known")+"?."+r.call
	}
	return r
}

// knownReading leaves as JSON whatever has no type, or values of several.
func (s *slot) knownReading() reading {
	raw := reading{typ: "JsonElement", call: "Raw()"}
	if number := s.numberType(); number != "" {
		return numberReading(number)
	}
	if len(s.forms) != 1 {
		return raw
	}
	switch f := s.forms[0]; {
	case f.vector != "":
		return reading{f.vector, f.vector + "()", "Whole"}
	case f.kind == value.Bool:
		return reading{typ: "bool", call: "Bool()"}
	case f.kind == value.String:
		return reading{typ: "string", call: "Text()"}
	case f.kind == value.Enum:
		return reading{typ: f.enum.name, call: "Enum<" + f.enum.name + ">(" + f.enum.renamed() + ")"}
	case f.kind == value.List:
		item := s.elem.reading()
		return reading{typ: "IReadOnlyList<" + item.typ + ">", call: "List(item => item." + item.call + ")"}
	case f.kind == value.Ref:
		typ := "Reference"
		if target := commonBase(s.classes); target != nil {
			typ += "<" + target.name + ">"
		}
		return reading{typ: typ, call: typ + "()"}
	case f.kind == value.Struct:
		return s.objectReading()
	default:
		return raw
	}
}

func numberReading(typ string) reading {
	switch typ {
	case "float", "double":
		return reading{typ: typ, call: "Real<" + typ + ">()"}
	case "char":
		return reading{typ: typ, call: "Char()"}
	default:
		return reading{typ: typ, call: "Integer<" + typ + ">()"}
	}
}

// numberType returns the type that holds all of a slot's values if they are numbers, or "".
func (s *slot) numberType() string {
	has := func(kind value.Kind) bool { return slices.Contains(s.forms, form{kind: kind}) }
	var declared value.Kind
	if s.declared != nil {
		declared = s.declared.Kind
	}
	switch {
	case len(s.forms) == 0 || slices.ContainsFunc(s.forms, func(f form) bool { return f.kind < value.Int || f.kind > value.Double }):
		return ""
	case has(value.Double) && declared != value.Float, has(value.Float) && len(s.forms) > 1 && declared != value.Float:
		return "double"
	case has(value.Float):
		return "float"
	case declared == value.Int && !s.narrows:
		return integerType(s.declared)
	case has(value.Uint):
		return "global::System.Int128"
	case s.wide:
		return "long"
	default:
		return "int"
	}
}

func integerType(t *value.Type) string {
	if t.Name == "char" {
		return t.Name
	}
	both := map[int][2]string{1: {"sbyte", "byte"}, 2: {"short", "ushort"}, 4: {"int", "uint"}, 8: {"long", "ulong"}}[t.Bytes]
	if t.Unsigned {
		return both[1]
	}
	return both[0]
}

// objectReading chooses a SerializeReference object's record by the short name
// that the JSON gives. One that shares that name is read as the common base.
func (s *slot) objectReading() reading {
	typ := "UnityData"
	// Only the C# can say what a marker may stand for.
	if common := commonBase(s.classes); common != nil && (!s.marked || s.declared != nil && s.declared.Class != nil) {
		typ = common.name
	}
	var arms []string
	for _, c := range s.classes {
		isShared := slices.ContainsFunc(s.classes, func(other *class) bool { return other != c && other.source.Name == c.source.Name })
		if c.name != typ && c.isManaged && !isShared {
			arms = append(arms, quote(c.source.Name)+" => new "+c.name+"(item), ")
		}
	}
	create := "new " + typ + "(item)"
	if slices.Sort(arms); len(arms) > 0 {
		create = "item.TypeName switch { " + strings.Join(arms, "") + "_ => " + create + " }"
	}
	return reading{typ: typ, call: "Object<" + typ + ">(item => " + create + ")"}
}

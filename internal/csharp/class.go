package csharp

import (
	"html"
	"regexp"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Classes and enums refer to each other in circles, so each is first made as a
// shell and queued. The Index fills in the whole queue before handing any out.

func (x *Index) classOf(i *instance) *value.Class {
	if i.class == nil {
		e := i.entity
		i.class = &value.Class{
			Name: e.name, FullName: i.fullName, Role: x.roleOf(i), Abstract: e.hasModifier(modAbstract | modStatic),
			Ancestors: x.ancestors(i), Complete: x.isComplete(i),
		}
		i.class.Doc, i.class.File, i.class.Line = e.describe()
		x.unfinished = append(x.unfinished, func() { x.fillClass(i) })
	}
	return i.class
}

// describe returns the summary and place of a type, preferring the part whose file is named after it.
func (e *entity) describe() (doc, file string, line int) {
	if e.file().engine {
		return "", "", 0
	}
	main := e.parts[0]
	for _, part := range e.parts {
		if doc == "" {
			doc = summary(part.doc)
		}
		if scriptName(part.file.Path) == e.name && scriptName(main.file.Path) != e.name {
			main = part
		}
	}
	return doc, main.file.Path, main.line
}

func (x *Index) fillClass(i *instance) {
	if chain := x.lineage(i); len(chain) > 1 && chain[1].form == declaredForm && !chain[1].isEngine() {
		i.class.Base = x.classOf(chain[1])
	}
	initial := x.newEvaluation().initialValues(i)
	for n, s := range x.slotsOf(i) {
		s.field.Initial = initial[n]
		x.applyAttributes(s.field, s.variants[0], contextOf(s.owner, s.variants[0].owner))
		i.class.Fields = append(i.class.Fields, s.field)
	}
}

func (x *Index) applyAttributes(field *value.Field, f *fieldDecl, at context) {
	for _, a := range f.attributes {
		arguments := func() attributeArguments { return x.newEvaluation().attributeArguments(a, at) }
		switch a.name {
		case "FormerlySerializedAs":
			if key := arguments().text("oldName"); key != "" {
				field.FormerKeys = append(field.FormerKeys, key)
			}
		case "Header":
			field.Header = arguments().text("header")
		case "Tooltip":
			field.Tooltip = arguments().text("tooltip")
		case "Range":
			field.Min, field.Max = arguments().number(0, "min"), arguments().number(1, "max")
		case "Min":
			field.Min = arguments().number(0, "min")
		}
	}
}

type attributeArguments []argument

func (e *evaluation) attributeArguments(a attribute, at context) attributeArguments {
	if a.args == "" {
		return nil
	}
	args, _ := e.read(a.args, at, nil).arguments()
	return args
}

func (a attributeArguments) find(position int, name string) value.Value {
	for n, arg := range a {
		if arg.name == name || arg.name == "" && n == position {
			return arg.Value
		}
	}
	return value.Value{}
}

func (a attributeArguments) text(name string) string {
	if v := a.find(0, name); v.Kind() == value.String {
		return v.Text()
	}
	return ""
}

// number leaves out an infinite bound, which limits nothing and has no JSON form.
func (a attributeArguments) number(position int, name string) *float64 {
	if v := a.find(position, name); v.IsNumber() && v.Float()-v.Float() == 0 {
		return new(v.Rounded())
	}
	return nil
}

func (x *Index) enumerationOf(i *instance) *value.Enumeration {
	e := i.entity
	enum := &value.Enumeration{Name: e.name, FullName: e.fullName, Flags: e.hasAttribute("Flags")}
	enum.Doc, enum.File, enum.Line = e.describe()
	x.unfinished = append(x.unfinished, func() { enum.Members = x.enumMembers(i) })
	return enum
}

// enumMembers leaves out a member whose number depends on #if, and a member
// under #if whose number may belong to another.
func (x *Index) enumMembers(i *instance) []value.EnumMember {
	decl, run := i.entity.parts[0], x.newEvaluation()
	claims := map[int64]int{}
	for _, f := range decl.fields {
		if v := run.staticVariant(i, f); v.Kind() == value.Enum {
			claims[v.Int()]++
		}
	}
	var members []value.EnumMember
	for _, f := range decl.fields {
		variants := i.entity.members[f.name]
		if variants[0] != f {
			continue
		}
		readings := 0
		for _, variant := range variants {
			readings += variant.readings
		}
		v := run.static(i, variants)
		if v.Kind() == value.Enum && (readings >= decl.readings || claims[v.Int()] == len(variants)) {
			members = append(members, value.EnumMember{Name: f.name, Number: v.Int(), Doc: summary(f.doc)})
		}
	}
	return members
}

var (
	docReference = regexp.MustCompile(`<(?:see|paramref|typeparamref)\s+\w+="(?:\w:)?([^"]*)"\s*/>`)
	docTag       = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
)

// summary returns the plain text of the summary in /// lines, or of all of them if they have none.
func summary(doc string) string {
	if doc == "" {
		return ""
	}
	var text strings.Builder
	for line := range strings.Lines(doc) {
		text.WriteString(strings.TrimPrefix(strings.TrimLeft(line, " \t"), "///"))
	}
	body := text.String()
	if _, inner, ok := strings.Cut(body, "<summary>"); ok {
		body, _, _ = strings.Cut(inner, "</summary>")
	}
	if strings.Contains(body, "<") {
		body = docTag.ReplaceAllString(docReference.ReplaceAllString(body, "$1"), "")
	}
	return strings.Join(strings.Fields(html.UnescapeString(body)), " ")
}

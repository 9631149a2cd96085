package code

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// statement is one statement, apart from those nested in it, or the heading of a member.
type statement struct {
	// place is the branches and bodies that it stands in, such as "Body/Else".
	place  string
	words  []word
	lines  []int
	span   syntax.Span
	nested []syntax.Span
}

// word is a part of a statement's tree. Layout, comments, brackets and the spelling of numbers leave none.
type word struct {
	text     string
	local    int // 1 for the member's first local or parameter, and so on; 0 for any other word
	isNumber bool
}

// flattener turns a member into statements.
type flattener struct {
	statements []*statement
	locals     []string // their names, in order
	scope      []int    // those that are visible
	current    *statement
}

func (f *flattener) begin(span syntax.Span, place string) {
	if f.current != nil {
		f.current.nested = append(f.current.nested, span)
	}
	f.current = &statement{place: place, span: span}
	f.statements = append(f.statements, f.current)
}

func (f *flattener) say(text string) { f.current.words = append(f.current.words, word{text: text}) }

func (f *flattener) declare(name string) {
	f.locals = append(f.locals, name)
	f.scope = append(f.scope, len(f.locals))
	f.current.words = append(f.current.words, word{local: len(f.locals)})
}

func (f *flattener) use(name string) {
	for _, local := range slices.Backward(f.scope) {
		if f.locals[local-1] == name {
			f.current.words = append(f.current.words, word{local: local})
			return
		}
	}
	f.say(name)
}

// node adds a part of the tree. The role is the field of its parent that holds it.
func (f *flattener) node(n syntax.Node, role string) {
	outer, visible := f.current, len(f.scope)
	switch n := n.(type) {
	case *syntax.Block:
		outer.nested = append(outer.nested, n.Span)
		for _, s := range n.Stmts {
			f.node(s, role)
		}
		f.scope = f.scope[:visible]
		return
	case *syntax.If:
		if f.begin(n.Span, outer.place+"/"+role); role == "Else" { // so that a branch put into a chain leaves the rest in place
			f.current.place = outer.place
			f.say("else")
		}
	case syntax.Stmt, *syntax.Section, *syntax.Catch:
		f.begin(n.Position(), outer.place+"/"+role)
	}
	if line := int(n.Position().Line); !slices.Contains(f.current.lines, line) {
		f.current.lines = append(f.current.lines, line)
	}
	f.parts(n)
	switch n.(type) {
	case *syntax.For, *syntax.Foreach, *syntax.Lambda, *syntax.Catch, *syntax.Guarded, *syntax.Arm:
		f.scope = f.scope[:visible]
	case *syntax.LocalFunc:
		f.scope = f.scope[:visible+1]
	}
	f.current = outer
}

func (f *flattener) parts(n syntax.Node) {
	switch n := n.(type) {
	case syntax.Type:
		f.say(n.String())
		return
	case *syntax.Paren:
		f.node(n.X, "")
		return
	case *syntax.Literal:
		isNumber := n.Kind >= syntax.IntLiteral && n.Kind <= syntax.DecimalLiteral
		f.current.words = append(f.current.words, word{text: fmt.Sprint(n.Kind, n.Int, n.Float, n.Text), isNumber: isNumber})
		return
	case *syntax.Name:
		f.use(n.Name)
		f.value(reflect.ValueOf(n.TypeArgs), "")
		return
	case *syntax.Selector:
		if this, ok := n.X.(*syntax.This); ok && !this.Base {
			f.say(n.Name)
			f.value(reflect.ValueOf(n.TypeArgs), "")
			return
		}
	}
	f.fields(n)
}

// fields goes by reflection, so that no kind of node, however new, can differ unseen.
func (f *flattener) fields(n syntax.Node) {
	v := reflect.ValueOf(n).Elem()
	f.say(v.Type().Name())
	for i := range v.NumField() {
		switch field := v.Type().Field(i); {
		case field.Anonymous || !field.IsExported() || field.Name == "Attributes":
		case field.Name == "Name" && declares(n):
			f.declare(v.Field(i).String())
		default:
			f.value(v.Field(i), field.Name)
		}
	}
	f.say(")")
}

func declares(n syntax.Node) bool {
	switch n.(type) {
	case *syntax.Variable, *syntax.Param, *syntax.DeclExpr, *syntax.VarPattern, *syntax.TypePattern, *syntax.Catch, *syntax.LocalFunc:
		return true
	default:
		return false
	}
}

func (f *flattener) value(v reflect.Value, role string) {
	switch {
	case v.IsZero():
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			f.value(v.Index(i), role)
		}
	case v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface:
		if initializer, ok := reflect.TypeAssert[*syntax.Initializer](v); ok {
			f.initializer(initializer)
		} else if n, ok := reflect.TypeAssert[syntax.Node](v); ok {
			f.node(n, role)
		}
	case v.Kind() == reflect.String:
		f.say(v.String())
	default:
		f.say(fmt.Sprint(role, v))
	}
}

func (f *flattener) initializer(code *syntax.Initializer) {
	if code == nil {
		return
	}
	if x, err := code.Parse(); err == nil {
		f.node(x, "")
	} else {
		f.say(code.Text())
	}
}

func (f *flattener) body(code *syntax.Body, role string) {
	if code == nil {
		return
	}
	f.current.nested = append(f.current.nested, code.Span)
	if parsed, err := code.Parse(); err == nil {
		f.node(parsed.Block, role)
		return
	}
	heading := f.current
	f.begin(code.Span, unparsed)
	f.say(code.Text())
	f.current.lines, f.current = []int{int(code.Line)}, heading
}

// unparsed is the place of a body that is compared as text.
const unparsed = "unparsed"

// flatten leaves out what cannot change what a member does: its name, access and attributes.
func flatten(member syntax.Member) *flattener {
	f, decl := &flattener{}, member.Declaration()
	f.begin(decl.Span, "")
	f.current.lines = []int{int(decl.Line)}
	f.say(fmt.Sprint(decl.Modifiers & (syntax.Static | syntax.Override | syntax.Async)))
	switch m := member.(type) {
	case *syntax.Field:
		f.value(reflect.ValueOf([]syntax.Type{m.Type}), "")
		f.initializer(m.Init)
	case *syntax.Property:
		f.value(reflect.ValueOf([]syntax.Type{m.Type}), "")
		f.value(reflect.ValueOf(m.Params), "")
		f.initializer(m.Init)
		for _, accessor := range []*syntax.Accessor{m.Get, m.Set} {
			if accessor != nil {
				f.body(accessor.Body, accessor.Keyword)
			}
		}
	case *syntax.Method:
		f.value(reflect.ValueOf(m.Params), "")
		f.value(reflect.ValueOf([]syntax.Type{m.Result}), "")
		if m.Chain != nil {
			arguments, _ := m.Chain.Parse()
			f.value(reflect.ValueOf(arguments), "")
		}
		f.body(m.Body, "")
	}
	return f
}

// text returns a statement as it was written, on one line, without comments or what is nested in it.
func (s *statement) text(file *syntax.File) string {
	var text strings.Builder
	end := int32(-1)
	for _, token := range file.Tokens(s.span) {
		if slices.ContainsFunc(s.nested, func(inner syntax.Span) bool { return inner.Start <= token.Start && token.End <= inner.End }) {
			continue
		}
		if token.Text == ";" && slices.ContainsFunc(s.nested, func(inner syntax.Span) bool { return end <= inner.Start && inner.End <= token.Start }) {
			continue // it ends the nested one
		}
		if end >= 0 && token.Start > end {
			text.WriteByte(' ')
		}
		text.WriteString(strings.Join(strings.Fields(token.Text), " "))
		end = token.End
	}
	return strings.TrimSuffix(strings.TrimSuffix(text.String(), ";"), " else")
}

package csharp

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// maxWarnings keeps a file that is not C# at all from flooding the diagnostics.
const maxWarnings = 20

// parser makes one reading of a file. Its methods report false at syntax they do not know.
type parser struct {
	cursor
	file     *File
	types    []*typeDecl
	warnings int
	aliases  map[string]string // the short names of the types behind this file's using aliases

	line, lineOffset int // the last answer of lineAt
}

func newParser(file *File, source string, symbols map[string]bool) *parser {
	p := &parser{cursor: newCursor(source), file: file, aliases: map[string]string{}, line: 1}
	p.lexer.assumed = symbols
	p.tokens = make([]token, 0, 64)
	return p
}

func (p *parser) lineAt(offset int) int {
	if offset >= p.lineOffset {
		p.line += strings.Count(p.lexer.source[p.lineOffset:offset], "\n")
	} else {
		p.line -= strings.Count(p.lexer.source[offset:p.lineOffset], "\n")
	}
	p.lineOffset = offset
	return p.line
}

func (p *parser) compilationUnit() []*typeDecl {
	for p.namespaceBody(p.file.root) {
		p.warn(p.tokens[p.at-1].offset, "this } closes nothing; check that the file compiles")
	}
	if p.lexer.tooDeep {
		p.file.Diagnostics = append(p.file.Diagnostics, diag.Errorf(diag.LimitExceeded, p.file.Path, p.line,
			"the C# from here on is nested more than %d levels deep, so the file was not read; simplify or remove it", maxNesting))
		return nil
	}
	return p.types
}

func (p *parser) warn(offset int, message string) {
	if p.warnings++; p.warnings <= maxWarnings && !p.lexer.tooDeep {
		p.file.Diagnostics = append(p.file.Diagnostics, diag.Warnf(diag.CSharpSyntax, p.file.Path, p.lineAt(offset), "%s", message))
	}
}

// declarations calls read for each declaration up to a closing brace, and skips
// those it fails on. It reports whether all were read and the brace was found.
func (p *parser) declarations(read func() bool) (intact, closed bool) {
	defer p.ascend()
	p.descend()
	for intact = true; !p.atEnd(); {
		p.forget()
		if p.accept("}") {
			return intact, true
		}
		if start := p.peek(0).offset; !p.accept(";") && !read() {
			intact = false
			p.skipDeclaration(start)
		}
	}
	return intact, false
}

// skipDeclaration warns about the declaration at start, and moves to what looks like the next.
func (p *parser) skipDeclaration(start int) {
	found := "the end of the file"
	if !p.atEnd() {
		found = quote(p.peek(0).text)
	}
	p.warn(start, "this C# declaration was skipped, as "+found+" was not expected in it; check that the file compiles")
	for !p.atEnd() && !p.is("}") && !p.accept(";") {
		if p.peek(0).offset > start && p.startsDeclaration() {
			return
		}
		if !p.is("{") {
			p.take()
		} else if p.skipBlock(); !p.is("=") {
			return
		}
	}
}

func (p *parser) startsDeclaration() bool {
	switch t := p.peek(0); t.text {
	case "public", "private", "protected", "internal":
		return true
	case "[":
		return strings.HasSuffix(strings.TrimRight(p.lexer.source[:t.offset], " \t"), "\n")
	}
	return false
}

// namespaceBody reports whether it ended at a closing brace.
func (p *parser) namespaceBody(in *scope) bool {
	_, closed := p.declarations(func() bool {
		switch {
		case p.is("using") || p.is("global") && p.peek(1).text == "using":
			return p.using(in)
		case p.is("extern") && p.peek(1).text == "alias":
			return p.skipExpression()
		case p.is("[") && (p.peek(1).text == "assembly" || p.peek(1).text == "module"):
			return p.skipGroup()
		case p.accept("namespace"):
			inner := p.namespaceName(in)
			if inner != nil && p.accept(";") {
				in = inner
				return true
			}
			return inner != nil && p.accept("{") && p.namespaceBody(inner)
		}
		head, ok := p.heading()
		return ok && p.startsType() && p.typeDecl(head, in, &p.types)
	})
	return closed
}

func (p *parser) namespaceName(in *scope) *scope {
	for p.isWord(0) {
		if in = in.enter(p.take().name()); strings.Count(in.namespace, ".") >= maxNesting {
			p.lexer.giveUp()
			break
		}
		if !p.accept(".") {
			return in
		}
	}
	return nil
}

func (p *parser) using(in *scope) bool {
	u := using{global: p.accept("global")}
	p.take()
	u.static = p.accept("static")
	p.accept("unsafe")
	if p.isWord(0) && p.peek(1).text == "=" {
		u.alias = p.take().name()
		p.take()
	}
	if u.target = p.typeRef(); u.target == nil || !p.accept(";") {
		return false
	}
	if path := u.target.path; u.alias != "" && len(path) > 0 {
		p.aliases[u.alias] = path[len(path)-1].name
	}
	same := func(known using) bool { return known.alias == u.alias && known.target.String() == u.target.String() }
	if firstReading := p.lexer.assumed == nil; firstReading || !slices.ContainsFunc(in.usings, same) {
		in.usings = append(in.usings, u)
	}
	return true
}

func (p *parser) startsType() bool {
	switch p.peek(0).text {
	case "class", "struct", "interface", "enum":
		return true
	case "delegate":
		return p.peek(1).text != "*"
	case "record":
		return p.isWord(1)
	}
	return false
}

func (p *parser) typeKeyword() declKind {
	if p.accept("record") && !p.is("class") && !p.is("struct") {
		return classDecl
	}
	switch p.take().text {
	case "struct":
		return structDecl
	case "interface":
		return interfaceDecl
	case "enum":
		return enumDecl
	case "delegate":
		p.heading() // ref readonly
		p.typeRef()
		return delegateDecl
	}
	return classDecl
}

func (p *parser) typeDecl(head heading, in *scope, siblings *[]*typeDecl) bool {
	head.doc = strings.Clone(head.doc)
	t := &typeDecl{heading: head, kind: p.typeKeyword(), scope: in, file: p.file, readings: 1}
	if !p.isWord(0) {
		return false
	}
	name := p.take()
	t.name, t.line = name.name(), p.lineAt(name.offset)
	if !p.typeParameters(t) || p.is("(") && !p.skipGroup() || !p.baseList(t) {
		return false
	}
	*siblings = append(*siblings, t)
	if p.accept(";") {
		return true
	}
	p.take()
	intact, closed := p.declarations(p.memberReader(t))
	if t.damaged = !intact || !closed; !closed {
		p.warn(name.offset, "the file ends inside "+t.name+", so members may be missing; check that the file is whole")
	}
	return true
}

func (p *parser) typeParameters(t *typeDecl) bool {
	if !p.is("<") {
		return true
	}
	for p.accept("<") || p.accept(",") {
		p.heading()
		_ = p.accept("in") || p.accept("out")
		if !p.isWord(0) {
			return false
		}
		t.params = append(t.params, p.take().name())
	}
	return p.accept(">")
}

// baseList reads bases and constraints, up to the body.
func (p *parser) baseList(t *typeDecl) bool {
	for p.accept(":") || p.accept(",") {
		base := p.typeRef()
		if base == nil || p.is("(") && !p.skipGroup() {
			return false
		}
		t.bases = append(t.bases, base)
	}
	for constrained := p.is("where"); !p.is("{") && !p.is(";"); {
		if !constrained || !p.skipGroup() {
			return false
		}
	}
	return true
}

// quote returns code for a message, shortened if it is long.
func quote(code string) string {
	const longest = 80
	if len(code) > longest {
		code = strings.ToValidUTF8(code[:longest], "") + "..."
	}
	return "`" + strings.Join(strings.Fields(code), " ") + "`"
}

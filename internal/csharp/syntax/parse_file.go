package syntax

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// maxWarnings keeps a file that is not C# at all from flooding the diagnostics.
const maxWarnings = 20

func (p *parser) compilationUnit() (types []*TypeDecl) {
	for p.namespaceBody(p.file.Root, &types) {
		p.warn(p.tokens[p.at-1].Span, "this } closes nothing; check that the file compiles")
	}
	return types
}

func (p *parser) warn(at Span, message string) {
	if p.warnings++; p.warnings <= maxWarnings && !p.lexer.tooDeep {
		p.file.Diagnostics = append(p.file.Diagnostics, diag.Warnf(diag.CSharpSyntax, p.file.Path, int(at.Line), "%s", message))
	}
}

// declarations calls read for each declaration up to a closing brace, and skips
// those it fails on. It reports whether all were read and the brace was found.
func (p *parser) declarations(read func()) (intact, closed bool) {
	p.descend()
	defer p.ascend()
	for intact = true; !p.atEnd(); {
		p.tokens, p.at = p.tokens[:copy(p.tokens, p.tokens[p.at:])], 0
		if p.accept("}") {
			return intact, true
		}
		if p.accept(";") {
			continue
		}
		start := p.here()
		if err := p.attempt(read); err != nil {
			intact = false
			p.warn(start, "this C# declaration was skipped, as "+err.Message+" in it; check that the file compiles")
			_ = p.attempt(func() { p.skipDeclaration(start) }) // fails only at the end of the file
		}
		if p.lexer.tooDeep {
			p.reportDepth(start)
			break
		}
	}
	return intact, false
}

// reportDepth gives the error once, at the innermost declaration.
func (p *parser) reportDepth(at Span) {
	if !slices.ContainsFunc(p.file.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.LimitExceeded }) {
		p.file.Diagnostics = append(p.file.Diagnostics, diag.Errorf(diag.LimitExceeded, p.file.Path, int(at.Line),
			"the C# from here on is nested more than %d levels deep, so the file was not read; simplify or remove it", MaxNesting))
	}
}

// skipDeclaration moves from within the declaration at start to what looks like the next.
func (p *parser) skipDeclaration(start Span) {
	for !p.atEnd() && !p.is("}") && !p.accept(";") {
		if p.here().Start > start.Start && p.startsDeclaration() {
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
	if p.is("[") {
		return strings.HasSuffix(strings.TrimRight(p.file.Source[:p.here().Start], " \t"), "\n")
	}
	return isAccessKeyword(p.text(0))
}

// namespaceBody reports whether it ended at a closing brace.
func (p *parser) namespaceBody(in *Scope, types *[]*TypeDecl) bool {
	_, closed := p.declarations(func() {
		switch {
		case p.is("using") || p.is("global") && p.text(1) == "using":
			p.using(in)
		case p.is("extern") && p.text(1) == "alias":
			p.skipExpression()
		case p.is("[") && (p.text(1) == "assembly" || p.text(1) == "module"):
			p.skipGroup()
		case p.accept("namespace"):
			if inner := p.namespaceName(in); p.accept(";") {
				in = inner
			} else {
				p.expect("{")
				p.require(p.namespaceBody(inner, types))
			}
		default:
			head := p.heading()
			p.require(p.startsType())
			*types = append(*types, p.typeDecl(head, in))
		}
	})
	return closed
}

func (p *parser) namespaceName(in *Scope) *Scope {
	for more := true; more; more = p.accept(".") {
		in = in.enter(p.identifier())
		p.checkDepth(strings.Count(in.Namespace, ".") + 1)
	}
	return in
}

// enter returns the scope of a namespace inside s, which every reading of the file shares.
func (s *Scope) enter(name string) *Scope {
	if s.inner[name] == nil {
		if s.inner == nil {
			s.inner = map[string]*Scope{}
		}
		s.inner[name] = &Scope{Parent: s, Namespace: strings.TrimPrefix(s.Namespace+"."+name, ".")}
	}
	return s.inner[name]
}

func (p *parser) using(in *Scope) {
	u := &Using{Span: p.here(), Global: p.accept("global")}
	p.expect("using")
	u.Static = p.accept("static")
	p.accept("unsafe")
	if p.text(1) == "=" {
		u.Alias = p.identifier()
		p.take()
	}
	u.Target = p.typ()
	p.expect(";")
	u.Span = p.from(u.Span)
	if named, ok := u.Target.(*NamedType); ok && u.Alias != "" {
		if p.aliases == nil {
			p.aliases = map[string]string{}
		}
		p.aliases[u.Alias] = named.Name
	}
	same := func(known *Using) bool { return known.Alias == u.Alias && known.Target.String() == u.Target.String() }
	if first := p.reading.assumed == nil && !p.reading.player; first || !slices.ContainsFunc(in.Usings, same) {
		in.Usings = append(in.Usings, u)
	}
}

package syntax

import (
	"cmp"
	"maps"
	"slices"
)

// Code is a parsed Body.
type Code struct {
	Block    *Block // => x is given as { return x; }, or as { x; } where there is no result or x throws
	Iterator bool   // it has a yield of its own
}

const (
	// maxBodySettings bounds the settings of #if symbols that one body is parsed under.
	maxBodySettings = 256
	// maxBodyReadings bounds how many different bodies those may give.
	maxBodyReadings = 16
)

// lazyBody passes a body, or the semicolon that stands for none.
func (p *parser) lazyBody(hasResult bool) *Body {
	start := p.here()
	switch {
	case p.is("{"):
		p.skipBlock()
	case p.accept("=>"):
		p.skipExpression()
		p.expect(";")
	default:
		p.expect(";")
		return nil
	}
	parse := parseBodyWithoutResult
	if hasResult {
		parse = parseBodyWithResult
	}
	return &Body{Span: p.from(start), file: p.file, parse: parse}
}

func parseBodyWithResult(b *Body) (Code, *Error) { return parseBody(b, true) }

func parseBodyWithoutResult(b *Body) (Code, *Error) { return parseBody(b, false) }

// bodySetting is one way to set the symbols that only Unity knows, under which a body is read.
type bodySetting struct {
	file    *File
	assumed map[string]Presence
	needed  string // the first symbol that mattered and was not assumed
}

func (s *bodySetting) obey(l *lexer) {
	name, argument := l.directiveLine()
	l.chooseBranch(name, argument, func(condition string, matters bool) bool {
		var open string
		result := evaluate(condition, func(symbol string) Presence {
			state, ok := s.assumed[symbol]
			if !ok {
				state = playerSymbol(s.file.playerDefines(), symbol)
			}
			if state == Maybe && open == "" {
				open = symbol
			}
			return state
		})
		if matters && result == Maybe && s.needed == "" {
			s.needed = open
		}
		return result == Always
	})
}

// parseBody parses a body under every setting that matters to it, and joins the readings that differ.
func parseBody(b *Body, hasResult bool) (Code, *Error) {
	var (
		readings []Code
		variants []uint64
		symbol   string
	)
	pending := []map[string]Presence{{}}
	for tried := 0; len(pending) > 0; tried++ {
		setting := &bodySetting{file: b.file, assumed: pending[0]}
		pending = pending[1:]
		var code Code
		p := newParser(b.file, setting, b.Span)
		variant, err := p.attemptAll(func() { code = p.functionBody(hasResult) })
		switch {
		case setting.needed != "":
			symbol = cmp.Or(symbol, setting.needed)
			for _, state := range []Presence{Never, Always} {
				assumed := maps.Clone(setting.assumed)
				assumed[setting.needed] = state
				pending = append(pending, assumed)
			}
		case err != nil:
			return Code{}, err
		case !slices.Contains(variants, variant):
			readings, variants = append(readings, code), append(variants, variant)
		}
		if tried > maxBodySettings || len(readings) > maxBodyReadings {
			return Code{}, &Error{Line: int(b.Line), Message: "the code depends on too many #if symbols, such as " + symbol}
		}
	}
	return joinReadings(b.Span, readings, symbol)
}

func joinReadings(at Span, readings []Code, symbol string) (Code, *Error) {
	joined := readings[0]
	for _, other := range readings[1:] {
		if other.Iterator != joined.Iterator {
			return Code{}, &Error{Line: int(at.Line), Message: "whether the code is an iterator depends on #if " + symbol}
		}
		choice := &If{Span: at, Cond: &Undecided{Span: at, Symbol: symbol}, Then: other.Block, Else: joined.Block}
		joined.Block = &Block{Span: at, Stmts: []Stmt{choice}}
	}
	return joined, nil
}

// variant hashes which tokens of the source were taken, which is all that readings can differ in.
func (p *parser) variant() uint64 { return p.variantFrom(0) }

func (p *parser) variantFrom(first int) uint64 {
	var hash uint64
	for i := first; i < p.at; i++ {
		hash = mix(hash, uint64(p.tokens[i].Start))
	}
	return hash
}

func mix(hash, n uint64) uint64 {
	hash = (hash + n + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// functionBody parses { ... } or => ...;
func (p *parser) functionBody(hasResult bool) Code {
	outer := p.yields
	defer func() { p.yields = outer }()
	p.yields = false
	start := p.here()
	if !p.accept("=>") {
		block := p.block()
		return Code{Block: block, Iterator: p.yields}
	}
	x := p.expression()
	p.expect(";")
	var only Stmt = &ExprStmt{Span: x.Position(), X: x}
	if _, throws := x.(*Throw); hasResult && !throws {
		only = &Jump{Span: x.Position(), Kind: Return, X: x}
	}
	return Code{Block: &Block{Span: p.from(start), Stmts: []Stmt{only}}}
}

// returnsValue reports whether an expression body gives the result. That of an async Task does not.
func returnsValue(result Type, modifiers Modifiers) bool {
	named, ok := result.(*NamedType)
	if !ok {
		return result != nil
	}
	return (!named.Keyword || named.Name != "void") && (!modifiers.Has(Async) || len(named.Args) > 0)
}

package syntax

import "strings"

// Tokens returns the code in a span, without comments and layout. Branches of #if that a
// player never compiles are left out. All others are kept, with their directives if undecided.
func (f *File) Tokens(s Span) []Token {
	list := &listing{defines: f.playerDefines()}
	l := lexer{source: f.Source[:s.End], directives: list}
	l.rewind(Span{Start: s.Start, Line: int32(f.LineAt(s.Start))})
	for t := l.next(); t.Kind != endOfFile; t = l.next() {
		list.tokens = append(list.tokens, t.Token)
	}
	return list.tokens
}

// findPlayerDefines reads the #define and #undef lines, which come before all code.
func (f *File) findPlayerDefines() map[string]Presence {
	list := &listing{defines: map[string]Presence{}, defining: true}
	l := lexer{source: f.Source, directives: list}
	l.skipTrivia()
	return list.defines
}

// listing follows directives through every branch that a player may compile.
type listing struct {
	defines  map[string]Presence
	defining bool
	open     []branching
	tokens   []Token
}

// branching is the state of one #if.
type branching struct {
	outer, active Presence // whether the code around it, and its present branch, are compiled
	taken         Presence // whether one of its branches so far is
	shown         bool
}

func (s *listing) active() Presence {
	if len(s.open) == 0 {
		return Always
	}
	return s.open[len(s.open)-1].active
}

func (s *listing) obey(l *lexer) {
	for {
		start := l.at
		if name, argument := l.directiveLine(); s.follow(name, argument) {
			text := strings.TrimSpace("#" + name + " " + strings.Join(strings.Fields(argument), ""))
			s.tokens = append(s.tokens, Token{l.spanFrom(start), text, Directive})
		}
		if s.active() != Never || !l.skipToDirective() {
			return
		}
	}
}

// follow reports whether the directive belongs in the listing.
func (s *listing) follow(name, argument string) bool {
	switch name {
	case "define", "undef":
		if before, after := playerSymbol(s.defines, argument), presenceOf(name == "define"); s.defining && s.active() != Never {
			if s.active() == Maybe && before != after {
				after = Maybe
			}
			s.defines[argument] = after
		}
		return s.active() != Never
	case "if":
		s.open = append(s.open, branching{outer: s.active()})
	case "elif", "else", "endif":
		if len(s.open) == 0 { // it was opened before the span
			return true
		}
	default:
		return false
	}
	b := &s.open[len(s.open)-1]
	if name == "endif" {
		s.open = s.open[:len(s.open)-1]
		return b.shown
	}
	holds := Always
	if name != "else" {
		holds = evaluate(argument, func(symbol string) Presence { return playerSymbol(s.defines, symbol) })
	}
	chosen := min(holds, b.taken.not())
	b.active, b.taken = min(b.outer, chosen), max(b.taken, holds)
	show := chosen == Maybe && b.outer != Never
	b.shown = b.shown || show
	return show
}

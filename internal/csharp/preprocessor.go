package csharp

import (
	"slices"
	"strings"
)

// preprocessor is the state of #if and #define in one reading of a file.
type preprocessor struct {
	assumed   map[string]bool // this reading's choice for symbols that only Unity knows
	defined   map[string]bool // by #define and #undef
	undecided []string        // the symbols outside method bodies that were assumed
	inBody    bool
}

const (
	// exhaustiveSymbols is the most symbols for which every setting is read.
	exhaustiveSymbols = 5
	// maxSymbols bounds the readings of one file.
	maxSymbols = 64
)

// otherSettings returns the ways to set symbols besides leaving them all off.
// With many symbols it settles for each one alone, all but each one, and all.
func otherSettings(symbols []string) []map[string]bool {
	var settings []map[string]bool
	add := func(on func(i int) bool) {
		setting := map[string]bool{}
		for i, symbol := range symbols {
			setting[symbol] = on(i)
		}
		settings = append(settings, setting)
	}
	if len(symbols) <= exhaustiveSymbols {
		for bits := 1; bits < 1<<len(symbols); bits++ {
			add(func(i int) bool { return bits>>i&1 != 0 })
		}
		return settings
	}
	for chosen := range symbols {
		add(func(i int) bool { return i == chosen })
		add(func(i int) bool { return i != chosen })
	}
	add(func(int) bool { return true })
	return settings
}

func (p *preprocessor) isSet(symbol string) bool {
	if on, ok := p.defined[symbol]; ok {
		return on
	}
	switch symbol {
	case "true", "UNITY_EDITOR": // the editor writes the assets
		return true
	case "false":
		return false
	}
	if !p.inBody && len(p.undecided) < maxSymbols && !slices.Contains(p.undecided, symbol) {
		p.undecided = append(p.undecided, symbol)
	}
	return p.assumed[symbol]
}

// directive obeys the directive that starts here.
func (l *lexer) directive() {
	switch name, argument := l.directiveLine(); name {
	case "if":
		if !l.holds(argument) {
			l.skipBranches(true)
		}
	case "elif", "else": // reached from the branch that was taken
		l.holds(argument)
		l.skipBranches(false)
	case "define", "undef":
		if l.defined == nil {
			l.defined = map[string]bool{}
		}
		l.defined[argument] = name == "define"
	}
}

func (l *lexer) directiveLine() (name, argument string) {
	start := l.at + 1
	l.skipTo("\n")
	line, _, _ := strings.Cut(l.source[start:l.at], "//")
	line = strings.TrimSpace(line)
	argument = strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz")
	return line[:len(line)-len(argument)], strings.TrimSpace(argument)
}

// skipBranches passes lines up to the matching #endif or, if choosing, up to a
// branch that holds. It reads every condition on the way, to learn its symbols.
func (l *lexer) skipBranches(choosing bool) {
	for depth := 0; l.at < len(l.source); {
		l.at = len(l.source) - len(strings.TrimLeftFunc(l.source[l.at:], isBlank))
		if l.peek(0) != '#' {
			l.skipTo("\n")
			continue
		}
		switch name, argument := l.directiveLine(); name {
		case "if":
			l.holds(argument)
			depth++
		case "elif", "else":
			if (name == "else" || l.holds(argument)) && choosing && depth == 0 {
				return
			}
		case "endif":
			if depth--; depth < 0 {
				return
			}
		}
	}
}

// holds evaluates the condition of an #if. It does not short-circuit.
func (l *lexer) holds(text string) bool {
	c := condition{symbols: &l.preprocessor, rest: text}
	return c.either(0)
}

type condition struct {
	symbols *preprocessor
	rest    string
}

func (c *condition) accept(mark string) (found bool) {
	c.rest, found = strings.CutPrefix(strings.TrimSpace(c.rest), mark)
	return found
}

func (c *condition) either(depth int) bool {
	result := c.both(depth)
	for c.accept("||") {
		result = c.both(depth) || result
	}
	return result
}

func (c *condition) both(depth int) bool {
	result := c.comparison(depth)
	for c.accept("&&") {
		result = c.comparison(depth) && result
	}
	return result
}

func (c *condition) comparison(depth int) bool {
	result := c.term(depth)
	for {
		switch {
		case c.accept("=="):
			result = c.term(depth) == result
		case c.accept("!="):
			result = c.term(depth) != result
		default:
			return result
		}
	}
}

func (c *condition) term(depth int) bool {
	switch {
	case depth > maxNesting:
		return false
	case c.accept("!"):
		return !c.term(depth + 1)
	case c.accept("("):
		result := c.either(depth + 1)
		c.accept(")")
		return result
	}
	words := lexer{source: c.rest}
	found := words.skipWord()
	c.rest = c.rest[words.at:]
	return found && c.symbols.isSet(words.source[:words.at])
}

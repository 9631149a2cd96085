package syntax

import "strings"

// evaluate works out the condition of an #if, in three-valued logic. It asks
// for every symbol, even those that cannot change the result.
func evaluate(text string, symbol func(name string) Presence) Presence {
	c := condition{symbol: symbol, rest: text}
	return c.either(0)
}

type condition struct {
	symbol func(string) Presence
	rest   string
}

func presenceOf(on bool) Presence {
	if on {
		return Always
	}
	return Never
}

func (p Presence) not() Presence { return Always - p }

func (p Presence) equals(q Presence) Presence { return max(min(p, q), min(p.not(), q.not())) }

func (c *condition) accept(mark string) (found bool) {
	c.rest, found = strings.CutPrefix(strings.TrimSpace(c.rest), mark)
	return found
}

func (c *condition) either(depth int) Presence {
	result := c.both(depth)
	for c.accept("||") {
		result = max(result, c.both(depth))
	}
	return result
}

func (c *condition) both(depth int) Presence {
	result := c.comparison(depth)
	for c.accept("&&") {
		result = min(result, c.comparison(depth))
	}
	return result
}

func (c *condition) comparison(depth int) Presence {
	result := c.term(depth)
	for {
		switch {
		case c.accept("=="):
			result = result.equals(c.term(depth))
		case c.accept("!="):
			result = result.equals(c.term(depth)).not()
		default:
			return result
		}
	}
}

func (c *condition) term(depth int) Presence {
	switch {
	case depth > MaxNesting:
		return Never
	case c.accept("!"):
		return c.term(depth + 1).not()
	case c.accept("("):
		result := c.either(depth + 1)
		c.accept(")")
		return result
	}
	words := lexer{source: c.rest}
	words.skipWord()
	name := c.rest[:words.at]
	c.rest = c.rest[words.at:]
	if name == "true" || name == "false" || name == "" {
		return presenceOf(name == "true")
	}
	return c.symbol(name)
}

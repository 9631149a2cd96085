package csharp

import "strings"

// cursor walks over tokens, with lookahead and backtracking.
type cursor struct {
	lexer  lexer
	tokens []token
	at     int
	depth  int
}

func newCursor(source string) cursor { return cursor{lexer: lexer{source: source}} }

// peek returns the token n places ahead. The pointer is good until forget.
func (c *cursor) peek(n int) *token {
	if n += c.at; n >= len(c.tokens) {
		c.readUpTo(n)
	}
	return &c.tokens[n]
}

func (c *cursor) readUpTo(last int) {
	for last >= len(c.tokens) {
		c.tokens = append(c.tokens, c.lexer.next())
	}
}

func (c *cursor) take() token {
	t := *c.peek(0)
	if t.kind != endToken {
		c.at++
	}
	return t
}

func (c *cursor) is(text string) bool { return c.peek(0).text == text }

func (c *cursor) isWord(n int) bool { return c.peek(n).kind == wordToken }

func (c *cursor) atEnd() bool { return c.peek(0).kind == endToken }

func (c *cursor) accept(text string) bool {
	found := c.is(text)
	if found {
		c.at++
	}
	return found
}

// forget drops the tokens already passed.
func (c *cursor) forget() {
	c.tokens = c.tokens[:copy(c.tokens, c.tokens[c.at:])]
	c.at = 0
}

// descend reports whether one more level of nesting is allowed. Pair it with ascend.
func (c *cursor) descend() bool {
	if c.depth++; c.depth > maxNesting {
		c.lexer.giveUp()
		c.tokens = c.tokens[:c.at]
	}
	return !c.lexer.tooDeep
}

func (c *cursor) ascend() { c.depth-- }

// skipBlock passes a block from its opening brace, without making tokens of it.
func (c *cursor) skipBlock() {
	depth := 0
	for c.at < len(c.tokens) && !c.atEnd() {
		switch c.take().text {
		case "{":
			depth++
		case "}":
			if depth--; depth == 0 {
				return
			}
		}
	}
	c.lexer.skipBlock(depth)
}

// skipGroup passes one token, or a whole bracketed group if it opens one. It
// reports false if the group is not closed properly.
func (c *cursor) skipGroup() bool {
	var braces, others int
	for {
		switch c.peek(0).text {
		case "{":
			braces++
		case "(", "[":
			others++
		case "}":
			braces--
		case ")", "]":
			others--
		case ";", "public", "private", "protected", "internal":
			if braces == 0 && others > 0 {
				return false
			}
		case "":
			return false
		}
		if braces+others > maxNesting {
			c.lexer.giveUp()
		}
		if braces < 0 || others < 0 || c.lexer.tooDeep {
			return false
		}
		if c.at++; braces+others == 0 {
			return true
		}
	}
}

// skipExpression passes an expression, up to the comma, semicolon or bracket after it.
func (c *cursor) skipExpression() bool {
	for {
		switch c.peek(0).text {
		case ",", ";", ")", "]", "}", "":
			return true
		case "public", "private", "protected", "internal": // a semicolon is missing
			return false
		case "<":
			c.at += max(1, c.typeArgumentsAhead())
		default:
			if !c.skipGroup() {
				return false
			}
		}
	}
}

// typeArgumentsAhead returns the number of tokens in the type argument list that
// starts here, or 0 if this < is a comparison or a shift.
func (c *cursor) typeArgumentsAhead() int {
	const longest = 128
	if !c.is("<") || !c.isWord(1) && c.peek(1).text != "(" {
		return 0
	}
	var angles, brackets int
	for n := 0; n < longest && brackets >= 0; n++ {
		switch t := c.peek(n); t.text {
		case "<":
			angles++
		case ">":
			if angles--; angles == 0 {
				return n + 1
			}
		case "(", "[":
			brackets++
		case ")", "]":
			brackets--
		case ",", ".", "?", "::":
		default:
			if t.kind != wordToken {
				return 0
			}
		}
	}
	return 0
}

// textFrom returns the code from token start up to here, without comments or directives.
func (c *cursor) textFrom(start int) string {
	var text strings.Builder
	for i := start; i < c.at; i++ {
		if t := &c.tokens[i]; i > start && c.tokens[i-1].offset+len(c.tokens[i-1].text) < t.offset {
			text.WriteByte(' ')
		}
		text.WriteString(c.tokens[i].text)
	}
	return text.String()
}

// typeRef reads a type, or returns nil.
func (c *cursor) typeRef() *typeRef {
	t := c.bareType()
	for wraps := 0; t != nil; wraps++ {
		switch {
		case wraps > maxNesting:
			c.lexer.giveUp()
			return nil
		case c.accept("?"):
			t = &typeRef{element: t, wrap: nullableOf}
		case c.accept("*"):
			t = &typeRef{element: t, wrap: exoticOf}
		case c.is("[") && c.peek(1).text == "]":
			c.at += 2
			t = &typeRef{element: t, wrap: arrayOf}
		case c.is("[") && c.peek(1).text == "," && c.skipGroup():
			t = &typeRef{element: t, wrap: exoticOf}
		default:
			return t
		}
	}
	return nil
}

// bareType reads a type without its array or nullable suffixes.
func (c *cursor) bareType() *typeRef {
	if c.is("delegate") && c.peek(1).text == "*" {
		for !c.is("<") && !c.is(";") && !c.atEnd() {
			c.take()
		}
		c.at += c.typeArgumentsAhead()
		return exoticType()
	}
	if c.is("(") {
		if !c.skipGroup() {
			return nil
		}
		return exoticType()
	}
	t := &typeRef{}
	if c.isWord(0) && c.peek(1).text == "::" {
		if t.rooted = c.is("global"); t.rooted {
			c.at += 2
		}
	}
	for {
		s, ok := c.segment()
		if !ok {
			return nil
		}
		t.path = append(t.path, s)
		if !c.is(".") && !c.is("::") || !c.isWord(1) {
			return t
		}
		c.at++
	}
}

func exoticType() *typeRef {
	return &typeRef{element: &typeRef{path: []segment{{name: "object"}}}, wrap: exoticOf}
}

func (c *cursor) segment() (segment, bool) {
	if !c.isWord(0) {
		return segment{}, false
	}
	s := segment{name: c.take().name()}
	if !c.is("<") {
		return s, true
	}
	defer c.ascend()
	for allowed := c.descend(); allowed && (c.accept("<") || c.accept(",")); {
		arg := c.typeRef()
		if arg == nil {
			return s, false
		}
		s.args = append(s.args, arg)
	}
	return s, c.accept(">")
}

package unityyaml

// mapping reads the "key: value" lines at one indent. The first key is at pos,
// which may be after a list dash.
func (p *parser) mapping(key span, line uint32, indent int) {
	index := p.open(key, line)
	var children uint32
	for p.indent == indent {
		entryKey, ok := p.key()
		if !ok {
			p.unexpected("`key: value`")
			break
		}
		p.entryValue(entryKey, indent)
		children++
	}
	if p.indent > indent {
		p.unexpected("a line indented like the one before it")
	}
	p.close(index, children, isContainer)
}

// key reads a key and its colon, or reports false and leaves pos alone.
func (p *parser) key() (span, bool) {
	text, start := p.text, p.pos
	if first := text[start]; first <= '\'' || first == '-' {
		switch {
		case first == '\'' || first == '"':
			return p.quotedKey()
		case first == '\t' || first == 0 || p.atDash():
			return span{}, false
		}
	}
	for i := start; i < len(text); i++ {
		switch c := text[i]; {
		case c > ':':
		case c == ':' && p.blankAt(i+1):
			p.pos = i + 1
			return span{uint32(start), uint32(i - start)}, true
		case c == '\n':
			return span{}, false
		}
	}
	return span{}, false
}

func (p *parser) quotedKey() (span, bool) {
	text := p.text
	quote := text[p.pos]
	for i := p.pos + 1; i < len(text) && text[i] != '\n'; i++ {
		switch {
		case quote == '"' && text[i] == '\\' && p.charAt(i+1) != '\n', quote == '\'' && text[i] == quote && p.charAt(i+1) == quote:
			i++
		case text[i] == quote:
			if p.charAt(i+1) != ':' || !p.blankAt(i+2) {
				return span{}, false
			}
			key := p.quoted()
			p.pos = min(p.pos+1, len(text))
			return key, true
		}
	}
	return span{}, false
}

// charAt returns the byte at i, or a line feed past the end.
func (p *parser) charAt(i int) byte {
	if i < len(p.text) {
		return p.text[i]
	}
	return '\n'
}

func (p *parser) blankAt(i int) bool {
	c := p.charAt(i)
	return c == ' ' || c == '\n' || c == '\r'
}

func (p *parser) atDash() bool { return p.text[p.pos] == '-' && p.blankAt(p.pos+1) }

// skipSpaces moves to the next text on the line, and reports whether there is any.
func (p *parser) skipSpaces() bool {
	text, i := p.text, p.pos
	for i < len(text) && text[i] == ' ' {
		i++
	}
	if i < len(text) && text[i] == '\r' && p.charAt(i+1) == '\n' {
		i++
	}
	p.pos = i
	return i < len(text) && text[i] != '\n'
}

// entryValue reads what follows a key at the given indent.
func (p *parser) entryValue(key span, indent int) {
	line := p.line
	if p.skipSpaces() {
		p.inlineValue(key, line, indent)
		return
	}
	p.nextLine()
	switch {
	case p.indent > indent:
		p.blockValue(key, line, indent)
	case p.indent == indent && p.atDash(): // Unity does not indent a list under its key
		p.sequence(key, line, indent)
	default:
		p.nodes = append(p.nodes, node{key: key, line: line})
	}
}

// blockValue reads a value of any kind that starts at column p.indent.
func (p *parser) blockValue(key span, line uint32, parentIndent int) {
	switch first := p.text[p.pos]; {
	case p.atDash():
		p.sequence(key, line, p.indent)
	case first != '{' && first != '[' && p.atKey():
		p.mapping(key, line, p.indent)
	default:
		p.inlineValue(key, line, parentIndent)
	}
}

func (p *parser) atKey() bool {
	pos, decoded := p.pos, len(p.decoded)
	_, ok := p.key()
	if p.err != nil {
		return true
	}
	p.pos, p.decoded = pos, p.decoded[:decoded]
	return ok
}

func (p *parser) sequence(key span, line uint32, indent int) {
	index := p.open(key, line)
	var children uint32
	for p.indent == indent && p.atDash() {
		itemLine, dash := p.line, p.pos
		p.pos++
		if p.skipSpaces() {
			p.indent += p.pos - dash
		} else {
			p.nextLine()
		}
		if p.indent > indent {
			p.blockValue(span{}, itemLine, indent)
		} else {
			p.nodes = append(p.nodes, node{line: itemLine})
		}
		children++
	}
	p.close(index, children, isContainer|isSequence)
}

// inlineValue reads a scalar or a bracketed value, and moves to the next line.
func (p *parser) inlineValue(key span, line uint32, parentIndent int) {
	switch p.text[p.pos] {
	case '{', '[':
		p.flow(key, line)
		p.finishLine()
	case '\'', '"':
		p.nodes = append(p.nodes, node{key: key, body: p.quoted(), line: line})
		p.finishLine()
	default:
		p.nodes = append(p.nodes, node{key: key, body: p.plain(parentIndent), line: line})
	}
}

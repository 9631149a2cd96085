package unityyaml

import "strings"

// flow reads a mapping in braces or a sequence in brackets, which may wrap.
func (p *parser) flow(key span, line uint32) {
	closer, kind := byte('}'), uint32(isContainer)
	if p.text[p.pos] == '[' {
		closer, kind = ']', isContainer|isSequence
	}
	p.pos++
	index := p.open(key, line)
	var children uint32
	for p.skipFlowSpace(line) && p.text[p.pos] != closer {
		var entryKey span
		entryLine := p.line
		if closer == '}' {
			entryKey = p.flowKey()
		}
		if !p.skipFlowSpace(line) {
			break
		}
		p.flowValue(entryKey, entryLine, closer)
		children++
		if !p.skipFlowSpace(line) {
			break
		}
		if p.text[p.pos] == ',' {
			p.pos++
		} else if p.text[p.pos] != closer {
			p.unexpected("`,` or `" + string(closer) + "`")
		}
	}
	p.pos = min(p.pos+1, len(p.text))
	p.close(index, children, kind)
}

// skipFlowSpace moves to the next token, and fails if the file ends first.
func (p *parser) skipFlowSpace(openedAt uint32) bool {
	for text := p.text; p.pos < len(text); p.pos++ {
		switch text[p.pos] {
		case ' ', '\r':
		case '\n':
			p.line++
		default:
			return true
		}
	}
	p.truncated(openedAt, "the bracket opened on this line is closed")
	return false
}

func (p *parser) flowKey() span {
	text, start := p.text, p.pos
	if text[start] == '\'' || text[start] == '"' {
		if key, ok := p.quotedKey(); ok {
			return key
		}
	}
	for i := start; i < len(text) && text[i] != ',' && text[i] != '}' && text[i] != '\n'; i++ {
		if text[i] == ':' {
			p.pos = i + 1
			return span{uint32(start), uint32(i - start)}
		}
	}
	p.unexpected("`key: value` or `}`")
	return span{}
}

func (p *parser) flowValue(key span, line uint32, closer byte) {
	switch p.text[p.pos] {
	case '{', '[':
		p.flow(key, line)
	case '\'', '"':
		p.nodes = append(p.nodes, node{key: key, body: p.quoted(), line: line})
	default:
		p.nodes = append(p.nodes, node{key: key, body: p.flowScalar(closer), line: line})
	}
}

// flowScalar reads plain text up to a comma or the closing bracket.
func (p *parser) flowScalar(closer byte) span {
	text, start := p.text, p.pos
	end, breaks := start, uint32(0)
	for ; end < len(text) && text[end] != ',' && text[end] != closer; end++ {
		if text[end] == '\n' {
			breaks++
		}
	}
	if breaks > 0 {
		return p.foldedFlowScalar(end, breaks, closer)
	}
	p.pos = end
	for end > start && text[end-1] == ' ' {
		end--
	}
	return span{uint32(start), uint32(end - start)}
}

func (p *parser) foldedFlowScalar(end int, breaks uint32, closer byte) span {
	raw := p.text[p.pos:end]
	// A key inside the text means that a lost bracket let it run into the next field.
	if strings.Contains(raw, ": ") || strings.Contains(raw, ":\n") || strings.Contains(raw, ":\r") {
		p.unexpected("a value followed by `,` or `" + string(closer) + "`")
		return span{}
	}
	p.pos = end
	p.line += breaks
	start := len(p.decoded)
	p.decoded = append(p.decoded, strings.Join(strings.Fields(raw), " ")...)
	return p.decodedSince(start)
}

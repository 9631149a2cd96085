package unityyaml

import (
	"fmt"
	"strconv"
	"strings"
)

// parser reads one file in a single pass. Between block nodes it rests on the
// first character of a line that is not blank, with indent set.
type parser struct {
	text    string
	pos     int
	line    uint32
	indent  int // of the current line, or endOfFile
	depth   int
	nodes   []node
	decoded []byte
	err     *Error
}

// endOfFile is an indent lower than any block's, so that every loop ends on it.
const endOfFile = -1

// estimateNodes sizes the one allocation for a file's nodes: each has a colon
// or a dash, and counting those is far quicker than growing a slice.
func estimateNodes(text string) int {
	const leastBytesPerNode = 5
	return min(strings.Count(text, ":")+strings.Count(text, "-"), len(text)/leastBytesPerNode) + 1
}

func parse(text string) (*File, *Error) {
	text = strings.TrimPrefix(text, byteOrderMark)
	if err := sniff(text); err != nil {
		return nil, err
	}
	p := parser{text: text, line: 1, nodes: make([]node, 0, estimateNodes(text))}
	t := &tree{text: text}
	documents := p.documents(t)
	if p.err != nil {
		// Markers derail the syntax in many ways, and are then the real cause.
		if conflict := findConflict(text); conflict != nil {
			return nil, conflict
		}
		return nil, p.err
	}
	t.nodes, t.decoded = p.nodes, string(p.decoded)
	return &File{Documents: documents}, nil
}

// fail records the first error and jumps to the end, which unwinds every loop.
func (p *parser) fail(cause Cause, line uint32, message string) {
	if p.err == nil {
		p.err = &Error{Cause: cause, Line: int(line), Message: message}
	}
	p.pos, p.indent = len(p.text), endOfFile
}

// unexpected fails on the text at pos. On an unfinished last line, the likely
// cause is that the file was cut off.
func (p *parser) unexpected(wanted string) {
	rest, _, complete := strings.Cut(p.text[p.pos:], "\n")
	if !complete {
		p.truncated(p.line, wanted)
		return
	}
	const shown = 40
	p.fail(Malformed, p.line, fmt.Sprintf("expected %s, found %q; repair the line or restore the file",
		wanted, strings.TrimRight(rest[:min(len(rest), shown)], "\r")))
}

func (p *parser) truncated(line uint32, wanted string) {
	p.fail(Truncated, line, "the file is truncated: it ends before "+wanted+"; restore it from version control")
}

func (p *parser) documents(t *tree) []Document {
	p.skipBlankLines()
	hasDirective := false
	for p.indent == 0 && p.text[p.pos] == '%' {
		hasDirective = true
		p.pos = p.endOfLine(p.pos)
		p.nextLine()
	}
	if !hasDirective && !p.atHeader() {
		line := p.line
		p.mapping(span{}, line, 0)
		if p.indent != endOfFile {
			p.unexpected("a key")
		}
		return []Document{{Line: int(line), Body: Node{t, 0}}}
	}
	var documents []Document
	for p.indent != endOfFile {
		documents = append(documents, p.document(t))
	}
	if len(documents) == 0 {
		p.truncated(p.line, "its first object")
	}
	return documents
}

func (p *parser) atHeader() bool {
	return p.indent == 0 && strings.HasPrefix(p.text[p.pos:], "--- ")
}

func (p *parser) document(t *tree) Document {
	end := p.endOfLine(p.pos)
	doc, ok := parseHeader(p.text[p.pos:end])
	if !ok || p.indent != 0 {
		p.unexpected("an object header such as `--- !u!1 &100`")
		return doc
	}
	doc.Line, doc.Body = int(p.line), Node{t, uint32(len(p.nodes))}
	p.pos = end
	p.nextLine()

	end = p.endOfLine(p.pos)
	name, ok := strings.CutSuffix(strings.TrimRight(p.text[p.pos:end], " \r"), ":")
	if !ok {
		name, ok = strings.CutSuffix(strings.TrimRight(p.text[p.pos:end], " \r"), ": {}")
	}
	if !ok || p.indent != 0 {
		p.unexpected("the object's type name")
		return doc
	}
	doc.Type = name
	line := p.line
	p.pos = end
	p.nextLine()
	if p.indent > 0 {
		p.mapping(span{}, line, p.indent)
	} else {
		p.close(p.open(span{}, line), 0, isContainer)
	}
	return doc
}

// parseHeader reads "--- !u!CLASS &ID", perhaps followed by "stripped".
func parseHeader(line string) (Document, bool) {
	rest, tagged := strings.CutPrefix(strings.TrimRight(line, " \r"), "--- !u!")
	rest, stripped := strings.CutSuffix(rest, " stripped")
	class, id, _ := strings.Cut(rest, " &")
	classID, classErr := strconv.Atoi(class)
	fileID, idErr := strconv.ParseInt(id, 10, 64)
	return Document{ClassID: classID, FileID: fileID, Stripped: stripped}, tagged && classErr == nil && idErr == nil
}

// endOfLine returns the offset of the line feed at or after pos, or of the end.
func (p *parser) endOfLine(pos int) int {
	if i := strings.IndexByte(p.text[pos:], '\n'); i >= 0 {
		return pos + i
	}
	return len(p.text)
}

// nextLine moves from the end of a line to the next that is not blank.
func (p *parser) nextLine() {
	if p.pos < len(p.text) {
		p.pos++
		p.line++
	}
	p.skipBlankLines()
}

func (p *parser) skipBlankLines() {
	text, start := p.text, p.pos
	for i := start; i < len(text); i++ {
		switch c := text[i]; {
		case c == ' ':
		case c == '\n':
			p.line++
			start = i + 1
		case c == '\r' && (i+1 == len(text) || text[i+1] == '\n'):
		default:
			p.pos, p.indent = i, i-start
			return
		}
	}
	p.pos, p.indent = len(text), endOfFile
}

// finishLine moves to the next line after a value that must end its own.
func (p *parser) finishLine() {
	for p.pos < len(p.text) && (p.text[p.pos] == ' ' || p.text[p.pos] == '\r') {
		p.pos++
	}
	if p.pos < len(p.text) && p.text[p.pos] != '\n' {
		p.unexpected("the end of the line")
	}
	p.nextLine()
}

// open starts a container and returns its index, for close.
func (p *parser) open(key span, line uint32) int {
	p.nodes = append(p.nodes, node{key: key, line: line})
	if p.depth++; p.depth > maxDepth {
		p.fail(OverLimit, line, "values are nested more than the limit of 1,000 deep; flatten them, or exclude the file")
	}
	return len(p.nodes) - 1
}

func (p *parser) close(index int, children, kind uint32) {
	p.depth--
	p.nodes[index].body = span{start: uint32(len(p.nodes)), length: children | kind}
}

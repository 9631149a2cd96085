package schema

import (
	"encoding/json"
	"hash/maphash"
	"slices"
)

// cursor goes over JSON in UTF-8 without building it. It doubts whatever parseJSON
// would fault, but does not say why, and then acts as if the text had ended.
type cursor struct {
	text    []byte
	at      int
	depth   int
	seed    maphash.Seed
	keys    []uint64 // the hashes of the keys of the objects that are open
	doubted bool
}

// deepest is the limit of encoding/json.
const deepest = 10000

func (c *cursor) doubt() { c.doubted, c.at = true, len(c.text) }

// peek skips space, and returns the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	for i := c.at; i < len(c.text); i++ {
		if b := c.text[i]; b > ' ' || b != ' ' && b != '\n' && b != '\r' && b != '\t' {
			c.at = i
			return b
		}
	}
	c.at = len(c.text)
	return 0
}

// end doubts a text that goes on.
func (c *cursor) end() {
	if c.peek(); c.at < len(c.text) {
		c.doubt()
	}
}

// open enters the object or list that peek found, and reports whether it holds anything.
func (c *cursor) open(closer byte) bool {
	if c.at++; c.depth == deepest {
		c.doubt()
		return false
	}
	if c.peek() == closer {
		c.at++
		return false
	}
	c.depth++
	return true
}

// more reports whether the open object or list goes on, and otherwise leaves it.
func (c *cursor) more(closer byte) bool {
	switch c.peek() {
	case ',':
		c.at++
		return true
	case closer:
		c.at++
	default:
		c.doubt()
	}
	c.depth--
	return false
}

// key reads a key and its colon.
func (c *cursor) key() []byte {
	if c.peek() != '"' {
		c.doubt()
		return nil
	}
	key := c.quoted()
	if c.peek() != ':' {
		c.doubt()
		return nil
	}
	c.at++
	c.keys = append(c.keys, maphash.Bytes(c.seed, key))
	return key
}

// dropKeys doubts a repeat among the keys of the object that has just closed, which start at from.
func (c *cursor) dropKeys(from int) {
	keys := c.keys[from:]
	c.keys = c.keys[:from]
	const few = 32
	if len(keys) > few {
		if slices.Sort(keys); len(slices.Compact(keys)) < len(keys) {
			c.doubt()
		}
		return
	}
	var seen uint64 // one bit for each, which rules out most searches
	for i, key := range keys {
		bit := uint64(1) << (key % 64)
		if seen&bit != 0 && slices.Contains(keys[:i], key) {
			c.doubt()
		}
		seen |= bit
	}
}

// pass goes over a value.
func (c *cursor) pass() {
	switch c.peek() {
	case '{':
		from := len(c.keys)
		for more := c.open('}'); more; more = c.more('}') {
			c.key()
			c.pass()
		}
		c.dropKeys(from)
	case '[':
		for more := c.open(']'); more; more = c.more(']') {
			c.pass()
		}
	case '"':
		c.quoted()
	case 't':
		c.word("true")
	case 'f':
		c.word("false")
	case 'n':
		c.word("null")
	default:
		c.number()
	}
}

// endsRun marks the bytes that do not stand for themselves in a string.
var endsRun = func() (ends [256]bool) {
	for b := range ends {
		ends[b] = b < ' ' || b == '"' || b == '\\'
	}
	return ends
}()

// quoted reads the string that peek found.
func (c *cursor) quoted() []byte {
	rest := c.text[c.at+1:]
	for i, b := range rest {
		if endsRun[b] {
			if b != '"' {
				break
			}
			c.at += i + 2
			return rest[:i]
		}
	}
	return c.escaped()
}

// escaped leaves a string that is not plain to encoding/json.
func (c *cursor) escaped() []byte {
	end := c.at + 1
	for ; end < len(c.text) && c.text[end] != '"'; end++ {
		if c.text[end] == '\\' {
			end++
		}
	}
	var decoded string
	if end >= len(c.text) || json.Unmarshal(c.text[c.at:end+1], &decoded) != nil {
		c.doubt()
		return nil
	}
	c.at = end + 1
	return []byte(decoded)
}

func (c *cursor) word(word string) {
	if end := c.at + len(word); end <= len(c.text) && string(c.text[c.at:end]) == word {
		c.at = end
	} else {
		c.doubt()
	}
}

func (c *cursor) number() {
	start := c.at
	if c.skip('-'); !c.skip('0') {
		c.digits()
	}
	if c.skip('.') {
		c.digits()
	}
	exponent := c.skip('e') || c.skip('E')
	if exponent {
		_ = c.skip('+') || c.skip('-')
		c.digits()
	}
	if (exponent || c.at-start > mostDigits) && tooLarge(string(c.text[start:c.at])) {
		c.doubt()
	}
}

func (c *cursor) skip(b byte) bool {
	if c.at < len(c.text) && c.text[c.at] == b {
		c.at++
		return true
	}
	return false
}

func (c *cursor) digits() {
	end := c.at
	for end < len(c.text) && c.text[end]-'0' <= 9 {
		end++
	}
	if end == c.at {
		c.doubt()
		return
	}
	c.at = end
}

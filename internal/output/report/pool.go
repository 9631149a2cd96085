package report

import (
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
)

// ref is a position in the pool.
type ref int

// pool holds each distinct string and each distinct list of refs once. Records
// repeat one another so much that this keeps ten thousand of them in a small page.
type pool struct {
	json    []byte // the entries, each followed by a comma
	refs    map[string]ref
	scratch []byte
}

// text returns the place of a string.
func (p *pool) text(s string) ref {
	p.scratch = value.AppendString(p.scratch[:0], s)
	return p.intern()
}

// number returns the place of an integer, which the page gets as text.
func (p *pool) number(n int) ref { return p.text(strconv.Itoa(n)) }

// list returns the place of a list of earlier entries.
func (p *pool) list(items ...ref) ref {
	p.scratch = append(p.scratch[:0], '[')
	for i, item := range items {
		if i > 0 {
			p.scratch = append(p.scratch, ',')
		}
		p.scratch = strconv.AppendInt(p.scratch, int64(item), 10)
	}
	p.scratch = append(p.scratch, ']')
	return p.intern()
}

// texts returns the place of a list of strings.
func (p *pool) texts(items ...string) ref { return each(p, items, p.text) }

// each returns the place of the list of what add makes of the items.
func each[T any](p *pool, items []T, add func(T) ref) ref {
	refs := make([]ref, len(items))
	for i, item := range items {
		refs[i] = add(item)
	}
	return p.list(refs...)
}

func (p *pool) intern() ref {
	at, seen := p.refs[string(p.scratch)]
	if !seen {
		if p.refs == nil {
			p.refs = map[string]ref{}
		}
		at = ref(len(p.refs))
		p.refs[string(p.scratch)] = at
		p.json = append(append(p.json, p.scratch...), ',')
	}
	return at
}

// MarshalJSON writes the entries as an array.
func (p *pool) MarshalJSON() ([]byte, error) {
	return append(append([]byte{'['}, p.json[:max(len(p.json)-1, 0)]...), ']'), nil
}

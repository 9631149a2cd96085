package syntax

import "sync"

// ParseInPassing returns a tree of the code that is not kept, for a reader that goes through every body once.
func (l *Lazy[T]) ParseInPassing() (T, *Error) { return l.parse(l) }

// spareTokens holds the buffers of parsers that are done, which take more memory than the trees made from them.
var spareTokens = sync.Pool{New: func() any { return new([]token) }}

// attemptAll is attempt for all that a new parser is to parse. It returns the variant that was read.
func (p *parser) attemptAll(parse func()) (variant uint64, err *Error) {
	spare := spareTokens.Get().(*[]token)
	p.tokens = (*spare)[:0]
	if err = p.attempt(parse); err == nil {
		variant = p.variant()
	}
	*spare, p.tokens = p.tokens, nil
	spareTokens.Put(spare)
	return variant, err
}

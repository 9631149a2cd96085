package syntax

// precedence orders the binary operators, loosest first.
type precedence uint8

const (
	notBinary precedence = iota
	coalescing
	conditionalOr
	conditionalAnd
	bitwiseOr
	bitwiseXor
	bitwiseAnd
	equality
	relational
	shift
	additive
	multiplicative
	switching // switch and with
	ranging
)

func precedenceOf(operator string) precedence {
	switch operator {
	case "??":
		return coalescing
	case "||":
		return conditionalOr
	case "&&":
		return conditionalAnd
	case "|":
		return bitwiseOr
	case "^":
		return bitwiseXor
	case "&":
		return bitwiseAnd
	case "==", "!=":
		return equality
	case "<", ">", "<=", ">=", "is", "as":
		return relational
	case "<<", ">>", ">>>":
		return shift
	case "+", "-":
		return additive
	case "*", "/", "%":
		return multiplicative
	case "switch", "with":
		return switching
	case "..":
		return ranging
	}
	return notBinary
}

// operatorAhead returns the next token, or for a > the operator that it makes with those that touch it.
func (p *parser) operatorAhead() (operator string, tokens int) {
	if !p.is(">") {
		return p.text(0), 1
	}
	touches := func(n int, text string) bool { return p.text(n) == text && p.peek(n).Start == p.peek(n-1).End }
	for tokens = 1; tokens < 3 && touches(tokens, ">"); {
		tokens++
	}
	if touches(tokens, "=") {
		tokens++
	}
	return p.file.Source[p.here().Start:p.peek(tokens-1).End], tokens
}

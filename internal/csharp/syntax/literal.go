package syntax

import (
	"math"
	"strconv"
	"strings"
)

func (p *parser) literal() Expr {
	t := p.peek(0).Token
	var x *Literal
	switch t.Kind {
	case Number:
		x = numberLiteral(t.Text)
	case Char:
		x = charLiteral(t.Text)
	default:
		return p.stringLiteral()
	}
	p.require(x != nil)
	x.Span = p.take().Span
	return x
}

func numberLiteral(text string) *Literal {
	text = strings.ToLower(strings.ReplaceAll(text, "_", ""))
	base := 10
	if digits, ok := strings.CutPrefix(text, "0x"); ok {
		text, base = digits, 16
	} else if digits, ok := strings.CutPrefix(text, "0b"); ok {
		text, base = digits, 2
	} else if strings.ContainsAny(text, ".efdm") {
		return realLiteral(text)
	}
	n, err := strconv.ParseUint(strings.TrimRight(text, "ul"), base, 64)
	if err != nil {
		return nil
	}
	x := &Literal{Kind: UlongLiteral, Int: int64(n)}
	switch unsigned, long := strings.Contains(text, "u"), strings.Contains(text, "l"); {
	case n <= math.MaxInt32 && !unsigned && !long:
		x.Kind = IntLiteral
	case n <= math.MaxUint32 && !long:
		x.Kind = UintLiteral
	case n <= math.MaxInt64 && !unsigned:
		x.Kind = LongLiteral
	}
	return x
}

func realLiteral(text string) *Literal {
	x, bits := &Literal{Kind: DoubleLiteral}, 64
	digits := strings.TrimRight(text, "fdm")
	switch text[len(digits):] {
	case "f":
		x.Kind, bits = FloatLiteral, 32
	case "m":
		x.Kind, x.Text = DecimalLiteral, digits
	case "d", "":
	default:
		return nil
	}
	var err error
	if x.Float, err = strconv.ParseFloat(digits, bits); err != nil {
		return nil
	}
	return x
}

func charLiteral(text string) *Literal {
	if body, closed := strings.CutSuffix(text[1:], "'"); closed {
		if units, ok := unescape(body); ok && len(units) == 1 {
			return &Literal{Kind: CharLiteral, Int: int64(units[0])}
		}
	}
	return nil
}

package formula

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"github.com/unity2data/unity2data/internal/base/wording"
)

// tokenList supplies what expr's tree lacks: where an expression ends.
type tokenList []lexer.Token

// tokenize reads as far as it can; the parser reports what stopped it.
func tokenize(text string) tokenList {
	var tokens tokenList
	l := lexer.New()
	l.Reset(file.NewSource(text))
	for {
		token, err := l.Next()
		if err != nil || token.Kind == lexer.EOF {
			return tokens
		}
		tokens = append(tokens, token)
	}
}

// step returns 1 for an opening bracket, -1 for a closing one and else 0.
func step(token lexer.Token) int {
	switch {
	case token.Kind != lexer.Bracket:
		return 0
	case strings.ContainsAny(token.Value, "([{"):
		return 1
	default:
		return -1
	}
}

// tooDeep applies the nesting limit to brackets, which leave no mark on the tree.
func (t tokenList) tooDeep() (Mistake, bool) {
	depth := 0
	for _, token := range t {
		if depth += step(token); depth > maxNesting {
			return Mistake{Offset: token.From, Message: nestingMessage}, true
		}
	}
	return Mistake{}, false
}

// at returns the index of the token that starts at offset.
func (t tokenList) at(offset int) (int, bool) {
	return slices.BinarySearchFunc(t, offset, func(token lexer.Token, offset int) int { return token.From - offset })
}

const choiceHint = "; write a choice as condition ? a : b"

// unexpected words the parser's commonest complaint for someone writing a recipe.
func (t tokenList) unexpected(offset int, atEnd bool) string {
	i, found := t.at(offset)
	if atEnd || !found {
		return t.unfinished()
	}
	hint := ""
	switch t[i].Value {
	case "=":
		hint = "; write == to compare"
		if i+1 < len(t) && t[i+1].Value == ">" {
			hint = "; write # for the item, as in map(list, #.damage)"
		}
	case "if":
		hint = choiceHint
	case ",":
		if slices.ContainsFunc(t[:i], func(token lexer.Token) bool { return token.Is(lexer.Operator, "if") }) {
			hint = choiceHint
		}
	case "#", ".":
		hint = "; # and .field stand for the item only inside map, filter and the like, as in product(map(list, #.x))"
	case "&":
		hint = "; write and, or test a flag with: \"Name\" in flags"
	}
	return fmt.Sprintf("unexpected %q%s", wording.Excerpt(t[i].Value), hint)
}

func (t tokenList) unfinished() string {
	var open []string
	for _, token := range t {
		if step(token) > 0 {
			open = append(open, token.Value)
		} else if step(token) < 0 && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return "the formula ends before its " + open[len(open)-1] + " is closed"
	}
	return "the formula ends too soon"
}

// span is a range of characters in a formula.
type span struct{ from, to int }

// spans locates the names, calls and chains of members below root.
func (t tokenList) spans(root ast.Node) map[ast.Node]span {
	ranges := map[ast.Node]tokenRange{}
	spans := map[ast.Node]span{}
	var locate func(node ast.Node)
	locate = func(node ast.Node) {
		for _, child := range children(node) {
			locate(child)
		}
		if found, ok := t.rangeOf(node, ranges); ok {
			ranges[node] = found
			spans[node] = span{t[found.first].From, t[found.last].To}
		}
	}
	locate(root)
	return spans
}

// tokenRange holds the indexes of an expression's first and last tokens.
type tokenRange struct{ first, last int }

func (t tokenList) rangeOf(node ast.Node, below map[ast.Node]tokenRange) (tokenRange, bool) {
	i, ok := t.at(node.Location().From)
	if !ok {
		return tokenRange{}, false
	}
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return tokenRange{i, i}, true
	case *ast.CallNode, *ast.BuiltinNode:
		if _, member, isMethod := methodCall(node); isMethod {
			callee, ok := below[member]
			return tokenRange{callee.first, t.closing(callee.last + 1)}, ok
		}
		piped := i > 0 && t[i-1].Is(lexer.Operator, "|")
		return tokenRange{i, t.closing(i + 1)}, !piped
	case *ast.ChainNode:
		inner, ok := below[node.Node]
		return inner, ok
	case *ast.MemberNode:
		base, ok := below[node.Node]
		bracketed := ok && step(t[min(base.last+1, i)]) < 0 // as in (a).b
		return tokenRange{base.first, t.closing(i)}, ok && !bracketed
	default:
		return tokenRange{}, false
	}
}

// closing returns the index of the bracket that closes token i, or i itself if
// that opens nothing.
func (t tokenList) closing(i int) int {
	for depth := 0; i < len(t); i++ {
		if depth += step(t[i]); depth <= 0 {
			return i
		}
	}
	return len(t) - 1
}

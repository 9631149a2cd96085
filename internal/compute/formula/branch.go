package formula

import (
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser/lexer"
)

// branches holds the places of the two sides of a choice.
type branches struct{ then, otherwise span }

// branches locates the sides of each choice below root. The tree does not say
// where a choice is, but its choices come in the order of their `?` or `else`.
func (t tokenList) branches(root ast.Node) map[ast.Node]branches {
	found := map[ast.Node]branches{}
	seen := map[ast.Node]bool{} // `a < b < c` and `a ?: b` hold a node twice
	mark := -1
	var locate func(node ast.Node)
	locate = func(node ast.Node) {
		if seen[node] {
			return
		}
		seen[node] = true
		choice, isChoice := node.(*ast.ConditionalNode)
		for i, child := range children(node) {
			locate(child)
			switch {
			case isChoice && choice.Ternary && i == 0:
				mark = t.next(mark, "?")
				colon := t.endOfBranch(mark)
				found[node] = branches{t.between(mark, colon), t.between(colon, t.endOfBranch(colon))}
			case isChoice && !choice.Ternary && i == 1:
				mark = t.next(mark, "else")
				found[node] = branches{t.between(t.opening(mark-1)-1, mark), t.between(mark, t.endOfElse(mark))}
			}
		}
	}
	locate(root)
	return found
}

// next returns the index of the first such operator after token i, or len(t).
func (t tokenList) next(i int, operator string) int {
	for i++; i < len(t); i++ {
		if t[i].Is(lexer.Operator, operator) {
			return i
		}
	}
	return len(t)
}

// opening returns the index of the bracket that token i closes.
func (t tokenList) opening(i int) int {
	for depth := 0; i > 0; i-- {
		if depth += step(t[i]); depth >= 0 {
			break
		}
	}
	return i
}

// endOfElse returns the index of the first token past an `else` and any `else if` that it starts.
func (t tokenList) endOfElse(i int) int {
	for i+1 < len(t) && t[i+1].Is(lexer.Operator, "if") {
		i += 2
		for i < len(t) && !t[i].Is(lexer.Operator, "else") {
			i = t.closing(i) + 1
		}
	}
	return t.closing(i+1) + 1
}

// endOfBranch returns the index of the first token past the expression that follows token start.
func (t tokenList) endOfBranch(start int) int {
	open := 0 // the inner choices and lets that still await their colon or semicolon
	for i := start + 1; i < len(t); i = t.closing(i) + 1 {
		switch {
		case t[i].Is(lexer.Operator, "?", "let"):
			open++
		case t[i].Is(lexer.Operator, ":", ";"):
			open--
		}
		if open < 0 || step(t[i]) < 0 || t[i].Is(lexer.Operator, ",") {
			return i
		}
	}
	return len(t)
}

// between returns the text between two tokens, which is empty in `a ?: b`.
func (t tokenList) between(before, after int) span {
	if before+1 >= after {
		return span{}
	}
	return span{t[before+1].From, t[after-1].To}
}

// Package formula parses, checks and evaluates the formulas of a recipe.
//
// The syntax is expr's, but the tree is walked here, because a value must be
// able to be unknown, every evaluation must end, and each must report the
// inputs that it read. docs/formulas.md describes the language.
package formula

import (
	"errors"
	"fmt"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

// The limits that make every evaluation end in bounded time and memory.
const (
	maxSteps   = 10_000_000
	maxNesting = 1_000
	maxNodes   = 100_000
)

// Formula is a parsed formula. Once shared it is immutable, and safe for concurrent use.
type Formula struct {
	text     string
	root     ast.Node
	spans    map[ast.Node]span     // the parts that Result.Filled may replace
	branches map[ast.Node]branches // by choice
	shared   map[ast.Node]bool     // see Share
}

// Mistake is something wrong at a place in a formula.
type Mistake struct {
	Offset  int // in characters (runes) from the start of the formula, from 0
	Message string
}

// Function is a named formula with parameters, from a recipe. Names in Body
// that are not parameters are looked up in the variables of the evaluation.
type Function struct {
	Params []string
	Body   *Formula
}

// Parse reads a formula. It returns nil and the mistake if the syntax is wrong.
func Parse(text string) (*Formula, []Mistake) {
	if strings.TrimSpace(text) == "" {
		return nil, []Mistake{{Message: "the formula is empty"}}
	}
	tokens := tokenize(text)
	if mistake, ok := tokens.tooDeep(); ok {
		return nil, []Mistake{mistake}
	}
	tree, err := parser.ParseWithConfig(text, parserConfig())
	if err != nil {
		return nil, []Mistake{syntaxMistake(err, tokens)}
	}
	if mistake, ok := oversized(tree.Node); ok {
		return nil, []Mistake{mistake}
	}
	return &Formula{text: text, root: tree.Node, spans: tokens.spans(tree.Node), branches: tokens.branches(tree.Node)}, nil
}

// String returns the formula as it was written.
func (f *Formula) String() string { return f.text }

// parserConfig stops expr from reading the arguments of these names as
// predicates: find is ours, and the others are free for recipes to define.
func parserConfig() *conf.Config {
	return &conf.Config{
		MaxNodes:  maxNodes,
		Functions: conf.FunctionsTable{"find": nil, "findLast": nil, "findLastIndex": nil, "groupBy": nil},
	}
}

func syntaxMistake(err error, tokens tokenList) Mistake {
	located, ok := errors.AsType[*file.Error](err)
	if !ok {
		return Mistake{Message: err.Error()}
	}
	message := located.Message
	switch {
	case strings.Contains(message, "nesting depth"):
		message = nestingMessage
	case strings.Contains(message, "allowed nodes"):
		message = sizeMessage
	case strings.HasPrefix(message, "expected at least"):
		message = "this function takes a list and a formula for each item, such as map(list, #.damage)"
	case strings.HasPrefix(message, "bad number syntax") && strings.HasSuffix(message, `f"`):
		message += "; leave out the f"
	case strings.HasPrefix(message, "unexpected token"):
		message = tokens.unexpected(located.From, strings.HasSuffix(message, "EOF"))
	}
	return Mistake{Offset: max(located.From, 0), Message: message}
}

const (
	nestingMessage = "the formula nests more than 1,000 levels deep; split it with let or functions"
	sizeMessage    = "the formula has more than 100,000 parts; split it with let or functions"
)

// oversized measures the tree as it will be walked: a chain such as a < b < c
// shares a branch, which the parser counts only once.
func oversized(root ast.Node) (Mistake, bool) {
	count := 0
	var measure func(node ast.Node, depth int) (Mistake, bool)
	measure = func(node ast.Node, depth int) (Mistake, bool) {
		if count++; count > maxNodes {
			return mistakeAt(node, sizeMessage), true
		}
		if depth > maxNesting {
			return mistakeAt(node, nestingMessage), true
		}
		for _, child := range children(node) {
			if mistake, ok := measure(child, depth+1); ok {
				return mistake, true
			}
		}
		return Mistake{}, false
	}
	return measure(root, 0)
}

func mistakeAt(node ast.Node, format string, args ...any) Mistake {
	return Mistake{Offset: node.Location().From, Message: fmt.Sprintf(format, args...)}
}

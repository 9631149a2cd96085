package recipe

import (
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/formula"
)

const quoted = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle

// expression is a formula with its place in the recipe.
type expression struct {
	*formula.Formula
	node    *node
	written bool // by this package, so its text is not in the file
}

func (s *listing) locateIn(e *expression, offset int) position {
	if e.written || e.node.Kind == yaml.SequenceNode && e.node.Style&yaml.FlowStyle == 0 {
		return start(e.node) // its brackets and commas are not in the file
	}
	return s.locate(e.node, e.String(), offset)
}

// expression parses the formula in n. It returns nil if there is none, or it is wrong.
func (r *reader) expression(n *node, what string) *expression {
	if n == nil {
		return nil
	}
	text, ok := r.formulaText(n, what)
	if !ok {
		return nil
	}
	f, mistakes := formula.Parse(text)
	if f != nil {
		return &expression{Formula: f, node: n}
	}
	// A # is valid only inside brackets or quotes, so a cut formula never parses.
	if comment, at := r.cutComment(n); comment != "" {
		if whole, _ := formula.Parse(text + " " + comment); whole != nil || !strings.HasPrefix(comment, "# ") {
			r.failAt(diag.RecipeSyntax, at, hashTrap)
			return nil
		}
	}
	for _, m := range mistakes {
		r.failAt(diag.RecipeFormula, r.locate(n, text, m.Offset), "%s", m.Message)
	}
	return nil
}

// formulaText returns the formula that n holds. YAML takes [a, "b"] for a list
// of its own, so that is put back together.
func (r *reader) formulaText(n *node, what string) (string, bool) {
	switch {
	case strings.HasPrefix(string(r.rest(start(n))), "!") && !strings.HasPrefix(n.Tag, "!!"):
		r.fail(diag.RecipeSyntax, n, "YAML reads a leading ! as a tag, so write `not` or put the whole formula in single quotes")
	case isMapping(n) && len(n.Content) == 2 && strings.Contains(n.Content[0].Value, "?"):
		r.fail(diag.RecipeSyntax, n, colonTrap)
	case isMapping(n), isAbsent(n) && n.Value == "":
		r.wrong(n, what, "a formula")
	case isAbsent(n):
		return "nil", true
	case n.Kind == yaml.SequenceNode:
		return r.listText(n, what)
	default:
		return strings.TrimSpace(n.Value), true
	}
	return "", false
}

func (r *reader) listText(list *node, what string) (string, bool) {
	var parts []string
	for _, item := range items(list) {
		text, ok := r.itemText(item, "an item of "+what)
		if !ok {
			return "", false
		}
		parts = append(parts, text)
	}
	return "[" + strings.Join(parts, ", ") + "]", true
}

// itemText is formulaText inside a list, where quotes mean text and a mapping is a struct.
func (r *reader) itemText(n *node, what string) (string, bool) {
	if n.Style&quoted != 0 {
		return strconv.Quote(n.Value), true
	}
	if !isLongForm(n) {
		return r.formulaText(n, what)
	}
	var parts []string
	for _, e := range r.entries(n, what) {
		text, ok := r.itemText(e.value, e.name)
		if !ok {
			return "", false
		}
		parts = append(parts, strconv.Quote(e.name)+": "+text)
	}
	return "{" + strings.Join(parts, ", ") + "}", true
}

// check reports the names and calls in e that scope does not allow.
func (r *reader) check(e *expression, scope formula.Scope) {
	if e == nil {
		return
	}
	mistakes, classes := e.Check(scope)
	for _, class := range classes {
		r.classes = append(r.classes, located{class.Name, r.locateIn(e, class.Offset)})
	}
	for _, m := range mistakes {
		if word := e.String(); identifier.MatchString(word) && e.node.Style&quoted != 0 {
			m.Message += ` (YAML removes the outer quotes, so text is written '"` + word + `"')`
		}
		r.failAt(diag.RecipeFormula, r.locateIn(e, m.Offset), "%s", m.Message)
	}
}

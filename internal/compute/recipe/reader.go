package recipe

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// reader turns YAML nodes into a recipe's parts. It notes each mistake and
// goes on with a zero value. Every method accepts nil for a key that is absent.
type reader struct {
	*listing
	mistakes diag.List
	mentions
}

// entry is one key of a mapping.
type entry struct {
	name       string
	key, value *node
}

// located is a name whose meaning only a project can check.
type located struct {
	text string
	at   position
}

func (r *reader) failAt(code diag.Code, at position, format string, args ...any) {
	r.mistakes = append(r.mistakes, r.diagnostic(diag.Error, code, at, format, args...))
}

func (r *reader) fail(code diag.Code, n *node, format string, args ...any) {
	r.failAt(code, start(n), format, args...)
}

func (r *reader) wrong(n *node, what, wanted string) {
	r.fail(diag.RecipeValue, n, "%s must be %s, not %s", what, wanted, describe(n))
}

func unalias(n *node) *node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isAbsent(n *node) bool  { return n == nil || n.ShortTag() == "!!null" }
func isMapping(n *node) bool { return n != nil && n.Kind == yaml.MappingNode }

func describe(n *node) string {
	switch {
	case n.Kind == yaml.MappingNode:
		return "a mapping"
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case isAbsent(n):
		return "empty"
	default:
		return strconv.Quote(n.Value)
	}
}

// entries returns a mapping's keys in order. Those merged in with << stand
// where the merge does, and give way to the mapping's own.
func (r *reader) entries(n *node, what string) []entry {
	if isAbsent(n) {
		return nil
	}
	if !isMapping(n) {
		r.wrong(n, what, "a mapping")
		return nil
	}
	own := r.ownKeys(n)
	var found []entry
	taken := map[string]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		key, value := unalias(n.Content[i]), unalias(n.Content[i+1])
		candidates := []entry{{key.Value, key, value}}
		if key.ShortTag() == "!!merge" {
			candidates = nil
			for _, merged := range items(value) {
				candidates = append(candidates, r.entries(merged, "what << merges")...)
			}
		}
		for _, e := range candidates {
			if first, ok := own[e.name]; e.key.Kind == yaml.ScalarNode && !taken[e.name] && (!ok || first == e.key) {
				taken[e.name] = true
				found = append(found, e)
			}
		}
	}
	return found
}

func (r *reader) ownKeys(mapping *node) map[string]*node {
	own := map[string]*node{}
	for i := 0; i < len(mapping.Content); i += 2 {
		key := unalias(mapping.Content[i])
		switch first, repeated := own[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			r.wrong(key, "a key", "a name")
		case repeated:
			r.fail(diag.RecipeKey, key, "%s is already given on line %d", key.Value, first.Line)
		default:
			own[key.Value] = key
		}
	}
	return own
}

// object returns the values of a mapping that may hold only the valid keys.
func (r *reader) object(n *node, what string, valid []string) map[string]*node {
	values := map[string]*node{}
	for _, e := range r.entries(n, what) {
		if slices.Contains(valid, e.name) {
			values[e.name] = e.value
		} else {
			r.fail(diag.RecipeKey, e.key, "%s has no key %q%s", what, e.name, choices(e.name, valid))
		}
	}
	return values
}

// choices ends a message with the nearest valid name, or else with all of them.
func choices(name string, valid []string) string {
	if hint := wording.Hint(name, valid); hint != "" {
		return hint
	}
	return "; choose from " + strings.Join(valid, ", ")
}

// require reports the keys that the mapping n lacks.
func (r *reader) require(n *node, what string, values map[string]*node, keys ...string) {
	for _, key := range keys {
		if values[key] == nil && (isMapping(n) || isAbsent(n)) {
			r.fail(diag.RecipeKey, n, "%s needs `%s`", what, key)
		}
	}
}

// items returns the items of a list. Anything else stands for a list of one.
func items(n *node) []*node {
	if isAbsent(n) {
		return nil
	}
	if n.Kind != yaml.SequenceNode {
		return []*node{n}
	}
	found := make([]*node, len(n.Content))
	for i, item := range n.Content {
		found[i] = unalias(item)
	}
	return found
}

// numberSign tells "Gun #2", which YAML cuts short, from a real comment.
var numberSign = regexp.MustCompile(`^#\d`)

// text returns a scalar that is not blank.
func (r *reader) text(n *node, what string) string {
	switch {
	case n == nil:
		return ""
	case isMapping(n) && n.Style&yaml.FlowStyle == 0 && len(n.Content) == 2 && strings.Contains(n.Content[0].Value, " "):
		r.fail(diag.RecipeSyntax, n, colonTrap)
		return ""
	case n.Kind != yaml.ScalarNode || isAbsent(n) || strings.TrimSpace(n.Value) == "":
		r.wrong(n, what, "text")
		return ""
	}
	if comment, at := r.cutComment(n); numberSign.MatchString(comment) {
		r.failAt(diag.RecipeSyntax, at, hashTrap)
	}
	return strings.TrimSpace(n.Value)
}

func (r *reader) texts(n *node, what string) []string {
	var found []string
	for _, item := range items(n) {
		found = append(found, r.text(item, what))
	}
	return found
}

func (r *reader) choice(n *node, what string, valid []string) string {
	text := r.text(n, what)
	if text != "" && !slices.Contains(valid, text) {
		r.fail(diag.RecipeValue, n, "%s cannot be %q%s", what, text, choices(text, valid))
	}
	return text
}

func (r *reader) flag(n *node, what string) bool {
	var set bool
	if n != nil && (n.ShortTag() != "!!bool" || n.Decode(&set) != nil) {
		r.wrong(n, what, "true or false")
	}
	return set
}

func (r *reader) number(n *node, what string) *float64 {
	if n == nil {
		return nil
	}
	v, ok := literal(n)
	if !ok || !v.IsNumber() || math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
		r.wrong(n, what, "a finite number")
		return nil
	}
	return new(v.Float())
}

func (r *reader) percent(n *node, what string) *float64 {
	if n == nil {
		return nil
	}
	percent, err := ParsePercent(n.Value)
	if err != nil {
		r.wrong(n, what, "a percentage such as 15%")
		return nil
	}
	return &percent
}

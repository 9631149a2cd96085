package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/words"
)

const none = "none"

var plainName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// reservedWords mean something in a formula, so they cannot follow a dot or name a field.
const reservedWords words.Set = "and or not in if else let matches contains startsWith endsWith true false nil null none self pi infinity"

func memberFormula(base, name string) string {
	if plainName.MatchString(name) && !reservedWords.Has(name) {
		return base + "." + name
	}
	return base + "[" + strconv.Quote(name) + "]"
}

func isFormula(subject, class string) string {
	return "is(" + subject + ", " + strconv.Quote(class) + ")"
}

func unresolvedFormula(reason string) string { return "unresolved(" + strconv.Quote(reason) + ")" }

func listFormula(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// both joins two conditions, of which the second may be empty and has no "or".
func both(first, second string) string {
	switch {
	case second == "":
		return first
	case strings.Contains(first, " or "):
		return "(" + first + ") and " + second
	default:
		return first + " and " + second
	}
}

// branch is a formula that applies when a condition holds; always, if that is empty.
type branch struct{ when, then string }

// choice is the first of its branches that applies. The last one always does.
type choice []branch

func always(formula string) choice { return choice{{then: formula}} }

// otherwise completes a choice, and drops the branches that can make no difference.
func (c choice) otherwise(formula string) choice {
	c = append(slices.Clip(c), branch{then: formula})
	c = c[:slices.IndexFunc(c, func(b branch) bool { return b.when == "" })+1]
	for len(c) > 1 && c[len(c)-2].then == c[len(c)-1].then {
		c = slices.Delete(c, len(c)-2, len(c)-1)
	}
	return c
}

// lines returns the formula with a line for each branch.
func (c choice) lines() []string {
	lines := make([]string, len(c))
	for i, b := range c {
		if lines[i] = b.then; b.when != "" {
			lines[i] = b.when + " ? " + b.then + " :"
		}
	}
	return lines
}

func (c choice) String() string { return strings.Join(c.lines(), " ") }

// operand returns the formula in a form that can stand inside another.
func (c choice) operand() string {
	if len(c) > 1 {
		return "(" + c.String() + ")"
	}
	return c.String()
}

// reason returns why a choice is unresolved, if it is nothing else.
func (c choice) reason() (string, bool) {
	quoted, ok := strings.CutPrefix(c.String(), "unresolved(")
	reason, err := strconv.Unquote(strings.TrimSuffix(quoted, ")"))
	return reason, ok && err == nil
}

// snakeCase turns an identifier into the name of a field or table.
func snakeCase(identifier string) string {
	name := words.Split(identifier)
	if len(name) > 1 && name[0] == "m" {
		name = name[1:]
	}
	return strings.Join(name, "_")
}

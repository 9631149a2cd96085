package recipe

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/internal/base/diag"
)

const (
	// maxNodes bounds a recipe with its aliases written out, since a few lines
	// of them can stand for billions of nodes.
	maxNodes = 200_000
	// maxRepairs bounds how often the text is parsed again to find further mistakes.
	maxRepairs = 50

	colonTrap = "YAML reads `: ` as the start of a mapping, so put the whole value in single quotes"
	hashTrap  = "YAML cuts an unquoted value at ` #`, so put the whole value in single quotes"
)

var (
	yamlProblem = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)$`)
	keyedLine   = regexp.MustCompile(`^(\s*(?:- +)*[^\s"'#:{\[][^:#]*:\s+)(\S.*)$`)
	// surrogatePair also matches an escaped backslash, so that a pair cannot start inside one.
	surrogatePair = regexp.MustCompile(`(?i)\\\\|\\ud[89ab]..\\ud[c-f]..`)
	doubleQuoted  = regexp.MustCompile(`"[^"]*"`)
)

// document returns the root of the YAML, or nil if there is none to read. A line
// that falls into a known trap is reported and mended, so that one run still
// finds the mistakes after it.
func (r *reader) document(text string) *node {
	lines := strings.Split(withoutSurrogates(text), "\n")
	for range maxRepairs {
		root, err := r.decode(strings.Join(lines, "\n"))
		if err == nil {
			return root
		}
		line, problem := splitProblem(err)
		if !r.repair(lines, line, problem) {
			r.failAt(diag.RecipeSyntax, position{line: line}, "the recipe is not valid YAML: %s%s", problem, syntaxHint(lines, line, problem))
			return nil
		}
	}
	return nil
}

// withoutSurrogates spells out the \ud83d\ude00 pairs of JSON, the one part of it that YAML lacks.
func withoutSurrogates(text string) string {
	if !json.Valid([]byte(text)) {
		return text
	}
	return surrogatePair.ReplaceAllStringFunc(text, func(escape string) string {
		var decoded string
		if escape == `\\` || json.Unmarshal([]byte(`"`+escape+`"`), &decoded) != nil {
			return escape
		}
		return decoded
	})
}

func (r *reader) decode(text string) (*node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var first, second node
	if err := decoder.Decode(&first); errors.Is(err, io.EOF) {
		r.failAt(diag.RecipeSyntax, position{line: 1}, "the recipe is empty; it must at least say `version: %d`", version)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := decoder.Decode(&second); err == nil && !isAbsent(second.Content[0]) {
		r.fail(diag.RecipeSyntax, &second, "a recipe is one YAML document; remove this `---`")
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if expandedSize(&first, map[*node]int{}) > maxNodes {
		r.fail(diag.RecipeSyntax, &first,
			"with its aliases written out the recipe has more than %d values; does an alias refer to itself?", maxNodes)
		return nil, nil
	}
	return first.Content[0], nil
}

// expandedSize counts n's nodes through aliases, up to just past maxNodes.
func expandedSize(n *node, sizes map[*node]int) int {
	n = unalias(n)
	if size, ok := sizes[n]; ok {
		return size
	}
	sizes[n] = maxNodes + 1 // what n counts for inside itself
	size := 1
	for _, child := range n.Content {
		size = min(size+expandedSize(child, sizes), maxNodes+1)
	}
	sizes[n] = size
	return size
}

func splitProblem(err error) (line int, problem string) {
	match := yamlProblem.FindStringSubmatch(err.Error())
	if match == nil {
		return 1, err.Error()
	}
	line, _ = strconv.Atoi(match[1]) // yaml.v3 leaves out the number of the first line
	return max(line, 1), match[2]
}

// repair mends the first trapped line from the given one on. For some problems
// yaml.v3 names the line where the enclosing mapping starts.
func (r *reader) repair(lines []string, from int, problem string) bool {
	if strings.Contains(problem, "escape") || strings.Contains(problem, "hexdecimal") {
		return from <= len(lines) && repairBackslashes(&lines[from-1])
	}
	last := min(from, len(lines))
	if strings.Contains(problem, "did not find expected key") {
		last = len(lines)
	}
	for i := from; i <= last; i++ {
		match := keyedLine.FindStringSubmatch(lines[i-1])
		if match == nil || yaml.Unmarshal([]byte("key: "+match[2]), new(node)) == nil {
			continue
		}
		if offset, message := trapIn(match[2]); message != "" {
			column := utf8.RuneCountInString(match[1]+match[2][:offset]) + 1
			r.failAt(diag.RecipeSyntax, position{i, column}, "%s", message)
			lines[i-1] = match[1] + mended
			return true
		}
	}
	return false
}

// mended replaces a value that has been reported. It is valid as text and as a formula.
const mended = `'"mended"'`

// trapIn says why YAML cannot read value, if it is for a reason that formulas invite.
func trapIn(value string) (offset int, message string) {
	switch first := value[:1]; {
	case (first == `"` || first == "'") && strings.Count(value, first) >= 2,
		first == "[" && strings.Contains(value, "]") && !strings.HasSuffix(value, ","):
		return 0, "YAML ends the value where its opening " + first + " is closed, so put the whole value in single quotes"
	case !strings.ContainsAny(first, `"'[{`) && strings.Contains(value, ": "):
		return strings.Index(value, ": "), colonTrap
	default:
		return 0, ""
	}
}

// repairBackslashes lets "Assets\Guns\**" mean what it does on Windows.
func repairBackslashes(line *string) bool {
	repaired := doubleQuoted.ReplaceAllStringFunc(*line, func(typed string) string {
		if yaml.Unmarshal([]byte(typed), new(node)) == nil || strings.Contains(typed, "'") || strings.HasSuffix(typed, `\"`) {
			return typed
		}
		return "'" + typed[1:len(typed)-1] + "'"
	})
	changed := repaired != *line
	*line = repaired
	return changed
}

func syntaxHint(lines []string, line int, problem string) string {
	switch {
	case line <= len(lines) && strings.HasPrefix(strings.TrimLeft(lines[line-1], " "), "\t"):
		return "; indent with spaces, not tabs"
	case strings.Contains(problem, "mapping values are not allowed"):
		return "; check the indentation, and put a value that contains `: ` in single quotes"
	case strings.Contains(problem, "escape"):
		return "; write paths with / or in single quotes"
	case strings.Contains(problem, "alphabetic or numeric"), strings.Contains(problem, "unknown anchor"):
		return "; put a glob that starts with * in quotes"
	case strings.Contains(problem, "did not find expected ','"):
		return "; inside [ ] or { }, put a formula in single quotes"
	default:
		return ""
	}
}

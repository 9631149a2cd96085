package schema

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/suggest"
	"github.com/unity2data/unity2data/internal/value"
)

// wantedKeyword is the annotation by which a schema names a valid value in
// plainer words than its type and pattern would give.
const wantedKeyword = "x-wanted"

// demands holds what a keyword asks for, with %s for the keyword's value.
var demands = map[string]string{
	"const":            "%s",
	"minimum":          "at least %s",
	"maximum":          "at most %s",
	"exclusiveMinimum": "more than %s",
	"exclusiveMaximum": "less than %s",
	"multipleOf":       "a multiple of %s",
	"minLength":        "a string of length %s or more",
	"maxLength":        "a string of length %s or less",
	"minItems":         "a list of length %s or more",
	"maxItems":         "a list of length %s or less",
	"minProperties":    "an object with %s or more keys",
	"maxProperties":    "an object with %s or fewer keys",
	"pattern":          "a string that matches %s",
	"format":           "a string in the format %s",
	"not":              "a value that does not match %s",
}

var typeNames = map[string]string{
	"null": "null", "boolean": "true or false", "integer": "an integer", "number": "a number",
	"string": "a string", "array": "a list", "object": "an object",
}

// brokenRule words the failure of one keyword, if it is among the usual ones.
func brokenRule(at location, rule map[string]any, keyword string, found any) (fault, bool) {
	wanted, hint := member[string](rule, wantedKeyword), ""
	limit, stated := rule[keyword]
	_, isFlag := limit.(bool) // draft 4 writes exclusiveMinimum so
	switch {
	case wanted != "" && (keyword == "type" || keyword == "pattern"):
	case keyword == "type":
		wanted = wantedTypes(limit)
	case keyword == "enum":
		wanted, hint = wantedChoices(member[[]any](rule, keyword), found)
	case demands[keyword] != "" && stated && (!isFlag || keyword == "const"):
		wanted = fmt.Sprintf(demands[keyword], literal(limit))
	default:
		return fault{}, false
	}
	f := unwanted(at, wanted, describe(found)+hint)
	f.misfit = keyword == "type" || keyword == "enum" || keyword == "const"
	return f, true
}

func wantedTypes(types any) string {
	list, ok := types.([]any)
	if !ok {
		list = []any{types}
	}
	names := make([]string, len(list))
	for i, name := range list {
		names[i] = typeNames[fmt.Sprint(name)]
	}
	return strings.Join(names, " or ")
}

func wantedChoices(choices []any, found any) (wanted, hint string) {
	const mostShown = 8
	var shown, names []string
	for _, choice := range choices {
		if name, ok := choice.(string); ok {
			names = append(names, name)
		}
		if len(shown) < mostShown {
			shown = append(shown, literal(choice))
		}
	}
	wanted = strings.Join(shown, ", ")
	if len(choices) > 1 {
		wanted = "one of " + wanted
	}
	if rest := len(choices) - len(shown); rest > 0 {
		wanted += fmt.Sprintf(" and %d more", rest)
	}
	if text, ok := found.(string); ok {
		hint = suggest.Hint(shorten(text), names)
	}
	return wanted, hint
}

// describe names a value that was found, briefly.
func describe(found any) string {
	switch found := found.(type) {
	case map[string]any:
		return "an object"
	case []any:
		return fmt.Sprintf("a list of %d", len(found))
	case string:
		return "the string " + quote(found)
	}
	return literal(found)
}

func literal(v any) string {
	if text, ok := v.(string); ok {
		return quote(text)
	}
	encoded, _ := json.Marshal(v) // v came from JSON
	return shorten(string(encoded))
}

func quote(text string) string { return string(value.AppendString(nil, shorten(text))) }

func shorten(text string) string {
	const longest = 100
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "..."
}

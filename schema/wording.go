package schema

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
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

// brokenRule words the failure of one keyword, or returns nil for a rare one.
func brokenRule(at location, rule map[string]any, keyword string, found any) []fault {
	wanted := member[string](rule, wantedKeyword)
	choices := allowedWords(rule)
	limit, stated := rule[keyword]
	_, isFlag := limit.(bool) // draft 4 writes exclusiveMinimum so
	switch {
	case wanted != "" && (keyword == "type" || keyword == "pattern"):
		if choices != nil {
			wanted += " (" + wantedChoices(choices) + ")"
		}
	case keyword == "type":
		wanted = wantedTypes(limit, choices)
	case keyword == "enum":
		choices = member[[]any](rule, keyword)
		wanted = wantedChoices(choices)
	case demands[keyword] != "" && stated && (!isFlag || keyword == "const"):
		wanted = fmt.Sprintf(demands[keyword], literal(limit))
	default:
		return nil
	}
	f := unwanted(at, wanted, describe(found)+nearestChoice(found, choices))
	f.misfit = keyword == "type" || keyword == "enum" || keyword == "const"
	return []fault{f}
}

// allowedWords returns the only strings that rule accepts, if it has the form
// that generated schemas give to enums and floats: "if a string, then one of".
func allowedWords(rule map[string]any) []any {
	condition := member[map[string]any](rule, "if")
	if rule["type"] == nil || len(condition) != 1 || wantedTypes(condition["type"], nil) != typeNames["string"] {
		return nil
	}
	return member[[]any](rule["then"], "enum")
}

// wantedTypes names types, with words in place of "a string" if there are any.
func wantedTypes(types any, words []any) string {
	list, ok := types.([]any)
	if !ok {
		list = []any{types}
	}
	var names []string
	for _, name := range list {
		if name != "string" || words == nil {
			names = append(names, typeNames[fmt.Sprint(name)])
		}
	}
	if words != nil {
		names = append(names, wantedChoices(words))
	}
	return strings.Join(names, " or ")
}

func wantedChoices(choices []any) string {
	const mostShown = 8
	shown := make([]string, min(len(choices), mostShown))
	for i := range shown {
		shown[i] = literal(choices[i])
	}
	wanted := strings.Join(shown, ", ")
	if len(choices) > 1 {
		wanted = "one of " + wanted
	}
	if rest := len(choices) - len(shown); rest > 0 {
		wanted += fmt.Sprintf(" and %d more", rest)
	}
	return wanted
}

// nearestChoice returns a hint if found is a misspelling of one of the choices.
func nearestChoice(found any, choices []any) string {
	text, ok := found.(string)
	if !ok {
		return ""
	}
	var names []string
	for _, choice := range choices {
		if name, ok := choice.(string); ok {
			names = append(names, name)
		}
	}
	return wording.Hint(shorten(text), names)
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
	return wording.Clip(text, longest, "...")
}

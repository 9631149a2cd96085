package schema

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// explainer turns the library's tree of errors into one fault per mistake.
type explainer struct {
	schema   *Schema // nil when the rules are those of JSON Schema itself
	instance any
	unknown  map[string]any // the field paths at which a null has a reason
}

func (e *explainer) explain(err *jsonschema.ValidationError) []fault {
	rulePath := parsePointer(err.AbsoluteKeywordLocation)
	keyword := ""
	if len(rulePath) > 0 {
		keyword = rulePath[len(rulePath)-1]
	}
	// A failed "contains" has a cause for each item, though no item is wrong.
	if len(err.Causes) == 0 || keyword == "minContains" && err.Message != "" {
		return e.leaf(err, rulePath, keyword)
	}
	branches := make([][]fault, len(err.Causes))
	for i, cause := range err.Causes {
		branches[i] = e.explain(cause)
	}
	if err.Message == "anyOf failed" || err.Message == "oneOf failed" {
		return e.choose(parsePointer("#"+err.InstanceLocation), branches)
	}
	return slices.Concat(branches...)
}

// choose explains a value that fits none of several alternatives: by the one
// that comes nearest, or, if all want another kind of value, by listing them.
func (e *explainer) choose(at location, branches [][]fault) []fault {
	var wanted []string
	var near [][]fault
	for _, branch := range branches {
		i := slices.IndexFunc(branch, func(f fault) bool { return f.misfit && len(f.at) == len(at) })
		if i < 0 {
			near = append(near, branch)
		} else if !slices.Contains(wanted, branch[i].wanted) {
			wanted = append(wanted, branch[i].wanted)
		}
	}
	if len(near) > 0 {
		return slices.MinFunc(near, func(a, b []fault) int {
			return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(misfits(a), misfits(b)))
		})
	}
	found := at.in(e.instance)
	f := unwanted(at, strings.Join(wanted, " or "), describe(found))
	f.misfit = true
	return []fault{f}
}

func misfits(faults []fault) int {
	n := 0
	for _, f := range faults {
		if f.misfit {
			n++
		}
	}
	return n
}

// leaf explains the failure of a single keyword.
func (e *explainer) leaf(err *jsonschema.ValidationError, rulePath location, keyword string) []fault {
	at := parsePointer("#" + err.InstanceLocation)
	found := at.in(e.instance)
	if err.Message == "not allowed" { // the schema is false
		return []fault{unwanted(at, "nothing here", describe(found))}
	}
	if slices.Contains(strings.Split(err.KeywordLocation, "/"), "propertyNames") && len(at) > 0 {
		found = at[len(at)-1]
	}
	rule := e.rule(err, rulePath)
	var faults []fault
	switch object, _ := found.(map[string]any); {
	case rule == nil:
	case keyword == "required":
		faults = missingKeys(at, rule, object)
	case keyword == "additionalProperties":
		faults = extraKeys(at, rule, object)
	case keyword == nullKeyword:
		if _, listed := e.unknown[at.fieldPath(e.instance)]; listed {
			return nil
		}
		faults = []fault{unwanted(at, member[string](rule, wantedKeyword), "null with no reason in unresolved")}
	case keyword == "enum" && len(rulePath) > 1 && rulePath[len(rulePath)-2] == "then":
		if outer := e.rule(err, rulePath[:len(rulePath)-1]); allowedWords(outer) != nil {
			rule, keyword = outer, "type"
		}
		fallthrough
	default:
		faults = brokenRule(at, rule, keyword, found)
	}
	if len(faults) == 0 {
		return []fault{faultf(at, diag.SchemaViolation, "%s (found %s)", err.Message, describe(found))}
	}
	return faults
}

// rule returns the schema object that holds the failed keyword, or nil if that
// lies in one of the library's own schemas.
func (e *explainer) rule(err *jsonschema.ValidationError, rulePath location) map[string]any {
	if e.schema == nil || len(rulePath) == 0 || !strings.HasPrefix(err.AbsoluteKeywordLocation, e.schema.compiled.Location) {
		return nil
	}
	found := rulePath[:len(rulePath)-1].in(e.schema.source)
	rule, _ := found.(map[string]any)
	return rule
}

func missingKeys(at location, rule, object map[string]any) []fault {
	var faults []fault
	for _, required := range member[[]any](rule, "required") {
		key, _ := required.(string)
		if _, ok := object[key]; !ok {
			faults = append(faults, unwanted(at.with(key), "the key "+quote(key), "it missing"))
		}
	}
	return faults
}

func extraKeys(at location, rule, object map[string]any) []fault {
	declared := member[map[string]any](rule, "properties")
	patterns := slices.Collect(maps.Keys(member[map[string]any](rule, "patternProperties")))
	var absent []string
	for key := range declared {
		if _, ok := object[key]; !ok {
			absent = append(absent, key)
		}
	}
	var faults []fault
	for key := range object {
		matches := func(pattern string) bool {
			matched, _ := regexp.MatchString(pattern, key) // it compiled with the schema
			return matched
		}
		if _, ok := declared[key]; !ok && !slices.ContainsFunc(patterns, matches) {
			faults = append(faults, unwanted(at.with(key), "only declared keys", quote(key)+wording.Hint(key, absent)))
		}
	}
	return faults
}

// parsePointer reads the JSON Pointer that ends a URL. The library also
// percent-encodes each step.
func parsePointer(address string) location {
	_, pointer, _ := strings.Cut(address, "#")
	steps := strings.Split(pointer, "/")[1:]
	for i, step := range steps {
		if plain, err := url.PathUnescape(step); err == nil {
			step = plain
		}
		steps[i] = strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")
	}
	return steps
}

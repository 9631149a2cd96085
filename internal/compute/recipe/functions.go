package recipe

import (
	"regexp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/formula"
)

func functionKeys() []string { return []string{"params", "value", "doc"} }

var signature = regexp.MustCompile(`^(.*?)\s*\((.*)\)$`)

// functions reads `name(a, b): formula`, or `name: {params: [a, b], value: formula}`.
func (r *reader) functions(n *node, assumed []string) map[string]*formula.Function {
	functions := map[string]*formula.Function{}
	bodies := map[string]*expression{}
	for _, e := range r.entries(n, "functions") {
		name, params, body := r.function(e)
		switch {
		case functions[name] != nil:
			r.fail(diag.RecipeKey, e.key, "the function %s is defined twice", name)
		case formula.IsReserved(name):
			r.fail(diag.RecipeKey, e.key, "%q cannot name a function, because it already means something in a formula", name)
		case r.nameShaped(entry{name: name, key: e.key}, "a function", identifier):
			// One with a faulty body still counts, so that its callers are not blamed too.
			functions[name] = &formula.Function{Params: params}
			if body != nil {
				functions[name].Body, bodies[name] = body.Formula, body
			}
		}
	}
	for name, body := range bodies {
		r.check(body, formula.Scope{Variables: slices.Concat(functions[name].Params, assumed), Functions: functions})
	}
	return functions
}

func (r *reader) function(e entry) (name string, params []string, body *expression) {
	name = e.name
	if match := signature.FindStringSubmatch(e.name); match != nil {
		name = match[1]
		params = strings.FieldsFunc(match[2], func(c rune) bool { return c == ',' || c == ' ' })
	}
	what := "the function " + name
	text := e.value
	if isLongForm(text) {
		keys := r.object(text, what, functionKeys())
		r.require(text, what, keys, "value")
		r.text(keys["doc"], "doc")
		params, text = append(params, r.texts(keys["params"], "params")...), keys["value"]
	}
	for i, param := range params {
		r.variableName(entry{name: param, key: e.key}, "a parameter")
		if slices.Contains(params[:i], param) {
			r.fail(diag.RecipeKey, e.key, "%s has two parameters called %s", what, param)
		}
	}
	return name, params, r.expression(text, what)
}

// isLongForm tells a mapping of keys from `a ? b : c`, which YAML also reads as one.
func isLongForm(n *node) bool {
	return isMapping(n) && (len(n.Content) != 2 || !strings.Contains(n.Content[0].Value, "?"))
}

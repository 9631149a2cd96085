package recipe

import "testing"

func TestQuestionsGoToTheParsedRecipe(t *testing.T) {
	for name, c := range map[string]struct {
		text             string
		fallback, member bool
	}{
		"comments, docs and text": {
			text: "# or_else self.power\ntables: {t: {each: Gun, doc: 'or_else(x.power)', fields: {a: '\"or_else(x.power)\"'}}}",
		},
		"a field":     {text: "tables: {t: {each: Gun, fields: {a: 'or_else(self.power, 1)'}}}", fallback: true, member: true},
		"an index":    {text: "tables: {t: {each: Gun, fields: {a: 'self[\"power\"]'}}}", member: true},
		"a function":  {text: "functions: {f(x): 'or_else(x?.power, 1)'}\ntables: {t: {each: Gun, fields: {a: 1}}}", fallback: true, member: true},
		"where":       {text: "tables: {t: {each: Gun, where: self.power > 0, fields: {a: {unresolved: why}}}}", member: true},
		"a predicate": {text: "tables: {t: {each: Gun, for: {m: 'map(self.modes, #.power)'}, fields: {a: m}}}", member: true},
	} {
		r, err := Parse(FileName, []byte("version: 1\n"+c.text))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if r.HasFallback() != c.fallback || r.ReadsMember("power") != c.member {
			t.Errorf("%s: fallback %v, member %v", name, r.HasFallback(), r.ReadsMember("power"))
		}
	}
}

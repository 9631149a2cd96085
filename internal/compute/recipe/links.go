package recipe

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// link is an entry of `links`: a field that names another object.
type link struct {
	from, to located
	rule     project.KeyRule // without its Class and Key, which only a project can tell apart
}

func linkKeys() []string { return []string{"to", "in", "loose", "nearest", "none"} }

func (r *reader) links(n *node) []link {
	var all []link
	for _, e := range r.entries(n, "links") {
		what := "the link " + e.name
		keys := map[string]*node{"to": e.value}
		if isMapping(e.value) {
			keys = r.object(e.value, what, linkKeys())
			r.require(e.value, what, keys, "to")
		}
		if !qualifiedName.MatchString(e.name) || !strings.Contains(strings.Trim(e.name, "."), ".") {
			r.fail(diag.RecipeKey, e.key, "%q cannot name a link: write the class and its field, with no index, as in Loot.itemName", e.name)
		}
		l := link{from: located{e.name, start(e.key)}, to: located{r.text(keys["to"], "to"), start(e.value)}}
		if l.to.text != "" && !qualifiedName.MatchString(l.to.text) {
			r.wrong(keys["to"], "to", "a class and its field, such as Item.id, or a class alone for its objects' names")
		}
		in := r.globs(keys["in"], "in")
		l.rule = project.KeyRule{
			From: e.name, Loose: r.flag(keys["loose"], "loose"), Nearest: r.flag(keys["nearest"], "nearest"), None: r.texts(keys["none"], "none"),
			In: func(path string) bool {
				return Selection{Include: in}.Has(path) && (!project.IsScene(path) || slices.ContainsFunc(in, namesScenes))
			},
		}
		all = append(all, l)
	}
	return all
}

// KeyRules returns the links in the form that a project follows.
func (r *Recipe) KeyRules(p *project.Project) []project.KeyRule {
	rules := make([]project.KeyRule, len(r.links))
	for i, l := range r.links {
		rules[i] = l.rule
		rules[i].Class, rules[i].Key = splitClass(p, l.to.text)
	}
	return rules
}

// splitClass takes the longest start of a dotted name that is a class, or else its first word.
func splitClass(p *project.Project, dotted string) (class, path string) {
	known := p.Code().KnownNames()
	for end := len(dotted); end > 0; end = strings.LastIndexByte(dotted[:end], '.') {
		if _, found := slices.BinarySearch(known, dotted[:end]); found {
			return dotted[:end], strings.TrimPrefix(dotted[end:], ".")
		}
	}
	class, path, _ = strings.Cut(dotted, ".")
	return class, path
}

// CheckLinks warns of each link that names what the project lacks, and so would pass in silence.
func (r *Recipe) CheckLinks(p *project.Project) diag.List {
	var found diag.List
	for _, l := range r.links {
		for _, end := range []located{l.from, l.to} {
			if lacking := lackingFor(p, end.text); lacking != "" {
				found = append(found, r.listing.diagnostic(diag.Warning, diag.UnknownName, end.at,
					"the project has no %s, so the link %s matches nothing", lacking, l.from.text))
			}
		}
	}
	return found
}

func lackingFor(p *project.Project, dotted string) string {
	name, path := splitClass(p, dotted)
	family := slices.DeleteFunc(slices.Clone(p.Code().Classes()), func(c *value.Class) bool { return !c.Is(name) })
	if len(family) == 0 {
		if stored, _ := p.Objects(name, func(string) bool { return true }); len(stored) == 0 {
			return "class " + name
		}
		return ""
	}
	if path == "" || slices.ContainsFunc(family, func(c *value.Class) bool { return mayStore(c, path) }) {
		return ""
	}
	return "stored field " + dotted
}

func mayStore(class *value.Class, path string) bool {
	name, rest, nested := strings.Cut(path, ".")
	field := class.Field(name)
	if field == nil || !nested {
		return field != nil || !class.Complete
	}
	t := field.Type
	if t.Elem != nil {
		t = t.Elem
	}
	return t.Managed || t.Kind == value.Unknown || t.Kind == value.Struct && t.Class != nil && mayStore(t.Class, rest)
}

package project

// This file finds the references that a game makes by name or id, which a recipe declares as links.

import (
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// KeyRule says that a field holds the key of another object.
type KeyRule struct {
	// From is Class.field. The class may be one that is stored inside others, and
	// the field a path, which passes through lists without an index.
	From string
	// Class and Key are the targets, and their field that From is compared with. With no Key it is their name.
	Class, Key string
	In         func(path string) bool // the files that hold targets
	Loose      bool                   // compare only letters and digits, in any case
	Nearest    bool                   // of several targets, take that whose folder shares most with the holder's
	None       []string               // the keys that mean no link, besides empty text
}

// KeyedReference is a stored key, with the objects that have it.
type KeyedReference struct {
	Rule    *KeyRule
	Path    string // in its holder's fields
	Key     value.Value
	Targets []KeyTarget
	Gap     *value.Why // why there may be more targets
}

// KeyTarget is an object with the key that it goes by.
type KeyTarget struct {
	Object *Object
	Path   string // of Key in its fields; empty for its name
	Key    value.Value
}

// SetKeyRules is for a project that nothing is reading yet.
func (p *Project) SetKeyRules(rules []KeyRule) { p.keyRules = rules }

// HasKeyRules reports whether there are any.
func (p *Project) HasKeyRules() bool { return len(p.keyRules) > 0 }

// KeyedReferences returns those in the object's fields, in order. A key that means none has no targets and is not Set.
func (o *Object) KeyedReferences() []KeyedReference {
	if !o.asset.project.HasKeyRules() || !o.IsScript() {
		return nil
	}
	w := keyWalker{holder: o}
	w.walk(o.Fields(), "", w.rulesOf(o.Is))
	return w.found
}

// keyWalker goes through an object's fields with the rules that are matched so far.
type keyWalker struct {
	holder *Object
	found  []KeyedReference
}

// partMatch is a rule with what is left of its path.
type partMatch struct {
	rule *KeyRule
	rest string
}

// rulesOf tries each dot as the end of the class's name, which may have a namespace.
func (w *keyWalker) rulesOf(is func(class string) bool) []partMatch {
	var matches []partMatch
	rules := w.holder.asset.project.keyRules
	for i := range rules {
		for end, c := range rules[i].From {
			if c == '.' && is(rules[i].From[:end]) {
				matches = append(matches, partMatch{&rules[i], rules[i].From[end:]})
			}
		}
	}
	return matches
}

func (w *keyWalker) walk(v value.Value, path string, matches []partMatch) {
	switch v.Kind() {
	case value.List:
		if len(matches) > 0 || !v.IsPacked() {
			for i, item := range v.Items() {
				w.walk(item, value.ItemPath(path, i), matches)
			}
		}
	case value.Struct:
		if t := v.Type(); t != nil && t.Class != nil && path != "" {
			matches = append(w.rulesOf(t.Class.Is), matches...)
		}
		for _, m := range v.Members() {
			if below := advance(matches, m.Name); len(below) > 0 || m.Value.Kind() == value.List || m.Value.Kind() == value.Struct {
				w.walk(m.Value, value.FieldPath(path, m.Name), below)
			}
		}
	case value.String, value.Int, value.Uint, value.Enum:
		for _, m := range matches {
			if m.rest == "" {
				w.found = append(w.found, w.holder.resolveKey(m.rule, path, v))
				return
			}
		}
	default:
	}
}

func advance(matches []partMatch, name string) []partMatch {
	var below []partMatch
	for _, m := range matches {
		if rest, ok := strings.CutPrefix(m.rest, "."+name); ok && (rest == "" || rest[0] == '.') {
			below = append(below, partMatch{m.rule, rest})
		}
	}
	return below
}

// Set reports whether the key is meant to name something.
func (r *KeyedReference) Set() bool { return r.Rule.normal(r.Key) != "" }

// Target returns the one object that a Set key names, or why there is no such thing.
func (r *KeyedReference) Target() (KeyTarget, *value.Why) {
	switch {
	case len(r.Targets) > 1:
		return KeyTarget{}, because(value.ConflictingValues, r.Rule.From, "%d objects are the %s, such as %s and %s; narrow the link with `in` or `nearest`",
			len(r.Targets), r.Wanted(), r.Targets[0].Object.asset.Path, r.Targets[1].Object.asset.Path)
	case r.Gap != nil:
		return KeyTarget{}, r.Gap
	case len(r.Targets) == 0:
		return KeyTarget{}, because(value.DanglingReference, r.Rule.From, "there is no %s", r.Wanted())
	default:
		return r.Targets[0], nil
	}
}

// Wanted words what the key names: Item whose id is 7.
func (r *KeyedReference) Wanted() string {
	if r.Rule.Key == "" {
		return fmt.Sprintf("%s named %s", r.Rule.Class, r.Key.AppendJSON(nil, value.OneLine))
	}
	return fmt.Sprintf("%s whose %s is %s", r.Rule.Class, r.Rule.Key, r.Key.AppendJSON(nil, value.OneLine))
}

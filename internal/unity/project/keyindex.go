package project

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
)

// keyIndex holds the targets of a rule, by their keys.
type keyIndex struct {
	targets map[string][]KeyTarget
	gap     *value.Why
}

// normal returns the form in which keys are compared, or "" for one that means none.
func (r *KeyRule) normal(key value.Value) string {
	text := key.String()
	if key.Kind() == value.String {
		text = key.Text()
	}
	if key.Kind() == value.None || slices.Contains(r.None, text) {
		return ""
	}
	if !r.Loose || key.IsNumber() {
		return text
	}
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, text)
}

func (p *Project) keyIndexOf(rule *KeyRule) keyIndex {
	return p.keyIndexes.Get(rule, func() keyIndex {
		index := keyIndex{targets: map[string][]KeyTarget{}}
		found, gaps := p.Objects(rule.Class, rule.In)
		if len(gaps) > 0 {
			index.gap = gaps[0].Why.After(gaps[0].Path + " may hide a " + rule.Class + ": ")
		}
		for _, target := range parallel.Map(slices.DeleteFunc(found, (*Object).Nested), rule.targetOf) {
			if target.Key.Kind() == value.Unknown {
				index.gap = cmp.Or(index.gap, target.Key.Why().After("the "+rule.Key+" of "+target.Object.asset.Path+" is unknown: "))
			} else if key := rule.normal(target.Key); key != "" {
				index.targets[key] = append(index.targets[key], target)
			}
		}
		return index
	})
}

func (r *KeyRule) targetOf(o *Object) KeyTarget {
	if r.Key == "" {
		return KeyTarget{Object: o, Key: value.OfString(o.Name())}
	}
	key, _ := o.Peek().Lookup(r.Key)
	return KeyTarget{Object: o, Path: r.Key, Key: key}
}

func (o *Object) resolveKey(rule *KeyRule, path string, key value.Value) KeyedReference {
	r := KeyedReference{Rule: rule, Path: path, Key: key}
	if r.Set() {
		index := o.asset.project.keyIndexOf(rule)
		if r.Targets, r.Gap = index.targets[rule.normal(key)], index.gap; rule.Nearest {
			r.Targets = nearest(r.Targets, o.asset.Path)
		}
	}
	return r
}

// nearest keeps the targets below the deepest of from's folders that has any.
func nearest(targets []KeyTarget, from string) []KeyTarget {
	for folder := path.Dir(from); folder != "." && len(targets) > 1; folder = path.Dir(folder) {
		below := slices.DeleteFunc(slices.Clone(targets), func(t KeyTarget) bool { return !strings.HasPrefix(t.Object.asset.Path, folder+"/") })
		if len(below) > 0 {
			return below
		}
	}
	return targets
}

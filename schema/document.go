package schema

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// location is the keys and list indexes that lead to a value.
type location []string

func (l location) with(steps ...string) location { return slices.Concat(l, steps) }

func (l location) key() string { return strings.Join(l, "\x00") }

// in returns the value at l below root, or nil.
func (l location) in(root any) any {
	for _, step := range l {
		root, _ = child(root, step)
	}
	return root
}

func child(parent any, step string) (any, bool) {
	switch parent := parent.(type) {
	case map[string]any:
		found, ok := parent[step]
		return found, ok
	case []any:
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(parent) {
			return parent[i], true
		}
	}
	return nil, false
}

// member returns the value under key if parent has one of type T, else zero.
func member[T any](parent any, key string) T {
	found, _ := child(parent, key)
	typed, _ := found.(T)
	return typed
}

var plainKey = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)

// jsonPath writes l in JSONPath notation.
func (l location) jsonPath(root any) string {
	path := "$"
	for _, step := range l {
		_, inList := root.([]any)
		switch {
		case inList:
			path += "[" + step + "]"
		case plainKey.MatchString(step):
			path += "." + step
		default:
			path += "[" + quote(step) + "]"
		}
		root, _ = child(root, step)
	}
	return path
}

// fieldPath writes l as the keys of "unresolved" are written.
func (l location) fieldPath(root any) string {
	path := ""
	for _, step := range l {
		if _, inList := root.([]any); inList {
			path += "[" + step + "]"
		} else {
			path = value.FieldPath(path, step)
		}
		root, _ = child(root, step)
	}
	return path
}

// recordName returns the name of the table record or asset object that l lies in.
func (l location) recordName(root any) string {
	if len(l) < 2 || l[0] != "records" && l[0] != "objects" {
		return ""
	}
	record := l[:2].in(root)
	name := member[string](record, "node") + member[string](record, "name")
	if class := member[string](record, "type"); class != "" && name != "" {
		return class + " on " + name
	}
	return name
}

// document is a parsed file, and the faults found in it so far.
type document struct {
	text     string
	root     any
	unusable bool // it could not be parsed, so root means nothing
	faults   []fault
	unknowns int // entries in its "unresolved" maps
	// locate fills in the line of every place below the given one that exists.
	// Lines are looked up only for faults, so a valid file pays nothing for them.
	locate func(*place)
}

// add records the faults of one check, but none for a value that an earlier
// check has faulted: schemas overlap, and one mistake should be told once.
func (d *document) add(faults []fault) {
	if len(faults) == 0 {
		return
	}
	faulted := make(map[string]bool, len(d.faults))
	for _, f := range d.faults {
		faulted[f.at.key()] = true
	}
	for _, f := range faults {
		if !faulted[f.at.key()] {
			d.faults = append(d.faults, f)
		}
	}
}

// place is a node in the tree of locations whose lines are wanted.
type place struct {
	line  int
	below map[string]*place
}

func (p *place) child(step string) *place {
	if p == nil {
		return nil
	}
	return p.below[step]
}

func (p *place) insert(at location) {
	for _, step := range at {
		if p.below == nil {
			p.below = map[string]*place{}
		}
		if p.below[step] == nil {
			p.below[step] = &place{}
		}
		p = p.below[step]
	}
}

// lineOf returns the line of at, or of its nearest parent if it is absent.
func (p *place) lineOf(at location) int {
	for _, step := range at {
		if p.below[step].line == 0 {
			break
		}
		p = p.below[step]
	}
	return p.line
}

// problems returns the document's faults, placed and sorted.
func (d *document) problems(file string) []Problem {
	if len(d.faults) == 0 {
		return nil
	}
	places := &place{}
	for _, f := range d.faults {
		places.insert(f.at)
	}
	if d.locate != nil {
		d.locate(places)
	}
	problems := make([]Problem, len(d.faults))
	for i, f := range d.faults {
		p := Problem{File: file, Line: f.line, Record: f.at.recordName(d.root), Code: string(f.code), Message: f.message}
		if p.Line == 0 {
			p.Line = places.lineOf(f.at)
		}
		if len(f.at) > 0 {
			p.Path = f.at.jsonPath(d.root)
		}
		problems[i] = p
	}
	return sortProblems(problems)
}

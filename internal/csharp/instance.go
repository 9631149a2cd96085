package csharp

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

const (
	// maxArgumentDepth stops a class such as A<T> with a field A<List<T>> from expanding for ever.
	maxArgumentDepth = 5
	// maxInstances is the last resort against generic types that multiply in breadth.
	maxInstances = 20_000
)

type form uint8

const (
	missingForm form = iota // has no source and is not in the engine outlines
	primitiveForm
	declaredForm
	listForm   // an array or List<T>
	exoticForm // object, decimal, nullables, tuples and the like
)

// instance is a resolved C# type, with its type arguments. Each declared one exists once.
type instance struct {
	form     form
	name     string // short, with type arguments
	fullName string
	entity   *entity
	args     []*instance // for entity.params; a list has its element
	depth    int         // of nesting in args

	bases     *bases
	resolving bool // bases are being worked out
	typ       *value.Type
	class     *value.Class
	slots     []*slot
	vast      *bool // see isVast
}

type instanceKey struct {
	entity *entity
	args   string
}

func missing(name string) *instance {
	short, _, _ := strings.Cut(name, "<")
	return &instance{form: missingForm, name: name[strings.LastIndex(short, ".")+1:], fullName: name}
}

func exotic(name string) *instance { return &instance{form: exoticForm, name: name, fullName: name} }

func arrayInstance(element *instance) *instance {
	return &instance{
		form: listForm, name: element.name + "[]", fullName: element.fullName + "[]",
		args: []*instance{element}, depth: element.depth + 1,
	}
}

func (i *instance) isKind(kind declKind) bool { return i.form == declaredForm && i.entity.kind == kind }

func (i *instance) isEngine() bool { return i.form == declaredForm && i.entity.file().engine }

// instantiate returns e with the given arguments for all of e.params.
func (x *Index) instantiate(e *entity, args []*instance) *instance {
	if primitive := systemAlias(e); primitive != nil {
		return primitive
	}
	short, full, depth := make([]string, len(args)), make([]string, len(args)), 0
	key := instanceKey{entity: e}
	for n, arg := range args {
		short[n], full[n], depth = arg.name, arg.fullName, max(depth, arg.depth+1)
		key.args += arg.identity() + ","
	}
	if known := x.instances[key]; known != nil {
		return known
	}
	if len(args) > 0 && (depth > maxArgumentDepth || len(key.args) > 4096 || len(x.instances) > len(x.entities)+maxInstances) {
		return missing(e.fullName + "<...>")
	}
	i := &instance{
		form: declaredForm, name: withArguments(e.name, short[len(args)-len(e.parts[0].params):]),
		fullName: withArguments(e.fullName, full), entity: e, args: args, depth: depth,
	}
	if e.fullName == "System.Collections.Generic.List" && len(args) == 1 {
		i.form = listForm
	}
	x.instances[key] = i
	return i
}

// identity tells apart types of one name from different assemblies.
func (i *instance) identity() string {
	if i.form == declaredForm {
		return i.fullName + "@" + i.entity.file().Path
	}
	return i.fullName
}

// bases is what a type derives from directly.
type bases struct {
	class     *instance // nil if there is none
	others    []*instance
	uncertain bool // #if branches name different base classes
}

func (x *Index) basesOf(i *instance) *bases {
	if i.bases != nil {
		return i.bases
	}
	found := &bases{}
	if i.form != declaredForm || i.resolving || x.resolving > maxNesting {
		return found
	}
	i.resolving = true
	x.resolving++
	for _, part := range i.entity.parts {
		at := context{owner: i, scope: part.scope, file: part.file, header: true}
		for n, ref := range slices.Concat(part.bases, part.otherBases) {
			canBeClass := i.entity.kind == classDecl && (n == 0 || n >= len(part.bases))
			found.add(x.resolve(ref, at), canBeClass)
		}
	}
	x.resolving--
	i.bases, i.resolving = found, false
	return found
}

func (b *bases) add(base *instance, canBeClass bool) {
	isClass := base.isKind(classDecl) || base.form == listForm || base.form == missingForm && !namedLikeInterface(base.name)
	switch {
	case !isClass || !canBeClass:
		b.others = append(b.others, base)
	case b.class == nil:
		b.class = base
	case b.class.fullName != base.fullName:
		if b.uncertain = true; b.class.form == missingForm {
			b.class, base = base, b.class
		}
		b.others = append(b.others, base)
	}
}

// namedLikeInterface matches IPoolable, but not Item or IKSolver.
func namedLikeInterface(name string) bool {
	return len(name) > 2 && name[0] == 'I' && name[1]-'A' < 26 && name[2]-'a' < 26
}

// lineage returns i and its base classes, nearest first. If they go round in a
// circle or on too long, it ends in a missing type after i.
func (x *Index) lineage(i *instance) []*instance {
	chain := []*instance{i}
	for base := x.basesOf(i).class; base != nil; base = x.basesOf(base).class {
		if len(chain) > maxNesting || slices.Contains(chain, base) {
			return []*instance{i, missing(x.basesOf(i).class.fullName)}
		}
		chain = append(chain, base)
	}
	return chain
}

// derivesFrom reports whether i is, or derives from, the class with the given full name.
func (x *Index) derivesFrom(i *instance, fullName string) bool {
	return slices.ContainsFunc(x.lineage(i), func(c *instance) bool { return c.fullName == fullName })
}

// ancestors returns the short and full names of every base class and interface.
// A generic one is listed both with and without its arguments.
func (x *Index) ancestors(i *instance) []string {
	var names []string
	seen := map[string]bool{}
	for queue := []*instance{i}; len(queue) > 0 && len(names) < 4*maxNesting; queue = queue[1:] {
		direct := x.basesOf(queue[0])
		for _, base := range append([]*instance{direct.class}, direct.others...) {
			if base == nil || base.form == exoticForm || seen[" "+base.fullName] {
				continue
			}
			seen[" "+base.fullName] = true // visited, as opposed to listed
			queue = append(queue, base)
			for _, name := range []string{withoutArguments(base.name), withoutArguments(base.fullName), base.name, base.fullName} {
				if !seen[name] {
					seen[name] = true
					names = append(names, name)
				}
			}
		}
	}
	return names
}

func withoutArguments(name string) string {
	name, _, _ = strings.Cut(name, "<")
	return name
}

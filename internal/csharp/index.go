package csharp

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/csharp/bind"
)

// Index resolves the types of a set of files on demand. It is safe for
// concurrent use, and what it returns is never changed afterwards.
type Index struct {
	mu     sync.Mutex
	files  map[string]*File
	binder func() *bind.Binder

	entities     []*entity
	byName       map[string][]*entity // by short name
	entityOf     map[*typeDecl]*entity
	topLevel     entityTable
	namespaces   map[string]bool
	globalUsings []using

	imports    map[*scope]*imports
	instances  map[instanceKey]*instance
	scripts    map[string]*value.Class
	managed    map[[2]string]*value.Type
	resolving  int      // how many base lists are being worked out
	unfinished []func() // fills in the shells of classes and enums
}

// NewIndex returns the index of the given files, whose order does not matter.
func NewIndex(files []*File) *Index {
	x := &Index{
		files: map[string]*File{}, entityOf: map[*typeDecl]*entity{}, topLevel: entityTable{}, namespaces: map[string]bool{},
		imports: map[*scope]*imports{}, instances: map[instanceKey]*instance{},
		scripts: map[string]*value.Class{}, managed: map[[2]string]*value.Type{},
	}
	x.binder = sync.OnceValue(x.newBinder)
	for _, file := range files {
		x.files[file.Path] = file
	}
	byPath := func(a, b *File) int { return cmp.Compare(a.Path, b.Path) }
	for _, file := range append(slices.SortedFunc(maps.Values(x.files), byPath), engineFiles()...) {
		for _, t := range file.types {
			x.declare(t, nil)
		}
		for _, u := range file.root.usings {
			if u.global {
				x.globalUsings = append(x.globalUsings, u)
			}
		}
	}
	x.byName = make(map[string][]*entity, len(x.entities))
	for _, e := range x.entities {
		x.byName[e.name] = append(x.byName[e.name], e)
	}
	return x
}

// release finishes whatever was begun under the lock, and unlocks.
func (x *Index) release() {
	defer x.mu.Unlock()
	for len(x.unfinished) > 0 {
		finish := x.unfinished[0]
		x.unfinished = x.unfinished[1:]
		finish() // may queue more
	}
}

// Script returns the class that m_Script means when it points at the given file, or nil.
func (x *Index) Script(path string) *value.Class {
	x.mu.Lock()
	defer x.release()
	class, known := x.scripts[path]
	if file := x.files[path]; !known && file != nil {
		if i := x.scriptOf(file); i != nil {
			class = x.classOf(i)
		}
		x.scripts[path] = class
	}
	return class
}

// FileNames returns the names that the editor shows for a script and its base
// classes, which are those of their files, leaving out any that a type has.
func (x *Index) FileNames(class *value.Class) []string {
	var names []string
	for c := class; c != nil; c = c.Base {
		if name := scriptName(c.File); x.byName[name] == nil && x.Script(c.File) == c {
			names = append(names, name)
		}
	}
	return names
}

func scriptName(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// scriptOf picks the class named like the file, or else the only one that can be a script.
func (x *Index) scriptOf(file *File) *instance {
	var named *instance
	var attachable []*instance
	for _, t := range file.types {
		if t.kind != classDecl || len(t.params) > 0 {
			continue
		}
		i := x.instantiate(x.entityOf[t], nil)
		if i.form != declaredForm {
			continue
		}
		isScript := x.roleOf(i) != value.Plain
		if t.name == scriptName(file.Path) {
			if named = i; isScript {
				return i
			}
		}
		if isScript && !i.entity.hasModifier(modAbstract) && !slices.Contains(attachable, i) {
			attachable = append(attachable, i)
		}
	}
	if len(attachable) > 1 { // a class known to be a script outranks one that only may be
		attachable = slices.DeleteFunc(attachable, func(i *instance) bool { return x.roleOf(i) == value.Undecided })
	}
	if len(attachable) == 1 {
		return attachable[0]
	}
	return named
}

// Managed returns the type of a SerializeReference entry, given as Unity writes
// it: "Outer/Inner", or "Pair`1[[System.Int32, mscorlib]]". It is nil without source.
func (x *Index) Managed(namespace, name string) *value.Type {
	x.mu.Lock()
	defer x.release()
	key := [2]string{namespace, name}
	t, known := x.managed[key]
	if !known {
		if i := x.resolveRuntimeName(qualify(namespace, name), 0); i.isKind(classDecl) || i.isKind(structDecl) {
			t = x.inlineType(i)
		}
		x.managed[key] = t
	}
	return t
}

// inlineType describes a class that is known to be held inline, whatever its bases are.
func (x *Index) inlineType(i *instance) *value.Type {
	if t := x.typeOf(i); t.Kind == value.Struct {
		return t
	}
	return &value.Type{Kind: value.Struct, Name: i.name, Class: x.classOf(i)}
}

// Classes returns every class and struct that is not generic, by full name.
func (x *Index) Classes() []*value.Class {
	x.mu.Lock()
	defer x.release()
	var classes []*value.Class
	for _, e := range x.entities {
		if e.file().engine || len(e.params) > 0 {
			continue
		}
		if i := x.instantiate(e, nil); i.isKind(classDecl) || i.isKind(structDecl) {
			classes = append(classes, x.classOf(i))
		}
	}
	slices.SortStableFunc(classes, func(a, b *value.Class) int { return cmp.Compare(a.FullName, b.FullName) })
	return classes
}

// TypeNames returns the short and full names of all declared types, sorted.
func (x *Index) TypeNames() []string {
	var names []string
	for _, e := range x.entities {
		if !e.file().engine {
			names = append(names, e.name, e.fullName)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Constant returns the value of "Class.member" or "Namespace.Class.member": a
// constant, an enum member, or a static field with an initializer. One that
// exists but cannot be evaluated is an Unknown rather than an error.
func (x *Index) Constant(name string) (value.Value, error) {
	x.mu.Lock()
	defer x.release()
	dot := strings.LastIndex(name, ".")
	if dot <= 0 {
		return value.Value{}, fmt.Errorf("%q does not name a constant; write it as Class.member", name)
	}
	className, member := name[:dot], name[dot+1:]
	classes := x.typesNamed(className, 0)
	if len(classes) == 0 {
		return value.Value{}, fmt.Errorf("the project's C# has no type %s%s", className, wording.Hint(className, x.TypeNames()))
	}
	var found []value.Value
	var places, members []string
	for _, e := range classes {
		class := x.instantiate(e, nil)
		if owner, variants := x.staticMember(class, member); owner != nil {
			found = append(found, withVia(x.newEvaluation().static(owner, variants).Value, value.Constant))
			places = append(places, e.fullName+" in "+e.file().Path)
		}
		members = slices.AppendSeq(members, maps.Keys(e.members))
	}
	switch {
	case len(found) == 0 && slices.Contains(members, member):
		return value.Value{}, fmt.Errorf("%s is not const or static; read it from an object instead", name)
	case len(found) == 0:
		return value.Value{}, fmt.Errorf("%s has no constant %s%s", className, member, wording.Hint(member, members))
	case slices.ContainsFunc(found, func(v value.Value) bool { return !value.Equal(v, found[0]) }):
		return value.Value{}, fmt.Errorf("%s is ambiguous between %s; add the namespace", name, strings.Join(places, " and "))
	}
	return found[0], nil
}

// withVia returns a copy of v in which every origin has the given Via.
func withVia(v value.Value, via value.Via) value.Value {
	if members := v.Members(); len(members) > 0 {
		members = slices.Clone(members)
		for n := range members {
			if members[n].Value.Origin().File == "" {
				members[n].Value = members[n].Value.From(v)
			}
			members[n].Value = withVia(members[n].Value, via)
		}
		v = v.WithMembers(members)
	}
	if origin := v.Origin(); origin.File != "" {
		return v.At(&origin.File, origin.Line, via)
	}
	return v
}

// ParseType returns the stored type that text names, such as "int[]" or
// "List<Drop>". Namespaces may be left out where that is not ambiguous.
func (x *Index) ParseType(text string) (*value.Type, error) {
	x.mu.Lock()
	defer x.release()
	c := newCursor(text)
	ref := c.typeRef()
	if ref == nil || !c.atEnd() {
		return nil, fmt.Errorf("%q is not a C# type, such as float, int[] or List<Vector3>", text)
	}
	declared := x.resolve(ref, context{file: &File{}})
	element := declared
	if declared.form == listForm {
		element = declared.args[0]
	}
	if element.form == missingForm {
		return nil, x.unknownTypeError(element.fullName)
	}
	if x.storedByValue(element) == never {
		return nil, fmt.Errorf("%s is not a type that Unity stores", text)
	}
	return x.typeOf(declared), nil
}

func (x *Index) unknownTypeError(name string) error {
	if matches := x.typesNamed(name, 0); len(matches) > 1 {
		return fmt.Errorf("the type %s is ambiguous between %s and %s; add the namespace", name, matches[0].fullName, matches[1].fullName)
	}
	known := slices.Collect(maps.Keys(systemNames))
	for _, e := range x.entities {
		known = append(known, e.name)
	}
	return fmt.Errorf("the type %s is not in the project's C# or among the known engine types%s", name, wording.Hint(name, known))
}

package csharp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// runtimeName is a class as an asset names it.
type runtimeName struct{ fullName, assembly string }

// formerName is a class that [MovedFrom] says had another name, in the given assembly.
type formerName struct {
	class    *types.Type
	assembly string
}

// Managed returns the type of a SerializeReference entry, given as Unity writes it: "Outer/Inner", or
// "Pair`1[[System.Int32, mscorlib]]". The assembly may be empty. It is nil without source, or if it stays ambiguous.
func (x *Index) Managed(namespace, name, assembly string) *value.Type {
	x.mu.Lock()
	defer x.release()
	key := runtimeName{qualify(namespace, name), assembly}
	stored, known := x.managed[key]
	if !known {
		if t := x.presentType(key); isComposite(t) && !isList(t) {
			stored = x.inlineType(t)
		}
		x.managed[key] = stored
	}
	return stored
}

// presentType returns the class of that name in that assembly, or else the one that was moved from there.
// Failing both it goes by the name alone, as the project's assemblies may have changed.
func (x *Index) presentType(stored runtimeName) *types.Type {
	t := x.universe.Runtime(stored.fullName, stored.assembly)
	if t.Assembly != nil && t.Assembly.Name == stored.assembly {
		return t
	}
	definition, args, _ := strings.Cut(stored.fullName, "[")
	moved := x.movedFrom(definition)
	fromThere := slices.DeleteFunc(slices.Clone(moved), func(f formerName) bool { return f.assembly != stored.assembly })
	if len(fromThere) > 0 || t.Kind != types.Missing {
		moved = fromThere
	}
	if len(moved) != 1 {
		return t
	}
	class := moved[0].class
	if args == "" {
		return class
	}
	return x.universe.Runtime(qualify(class.Namespace, class.RuntimeName())+"["+args, class.Assembly.Name)
}

func (x *Index) movedFrom(fullName string) []formerName {
	if x.moved == nil {
		x.moved = map[string][]formerName{}
		for _, t := range x.universe.Types() {
			if attribute := t.Attributes().Find("MovedFrom"); attribute != nil {
				name := formerNameOf(t, x.arguments(attribute, t.Symbol()))
				x.moved[name.fullName] = append(x.moved[name.fullName], formerName{t, name.assembly})
			}
		}
	}
	return x.moved[fullName]
}

// formerNameOf reads MovedFrom(sourceNamespace) or MovedFrom(autoUpdateAPI, sourceNamespace,
// sourceAssembly, sourceClassName), where what is null or left out has not changed.
func formerNameOf(t *types.Type, args arguments) runtimeName {
	namespace := args.find(1, "sourceNamespace")
	if first := args.find(0, "sourceNamespace"); first.Kind() == value.String {
		namespace = first
	}
	if namespace.Kind() != value.String {
		namespace = value.OfString(t.Namespace)
	}
	name := strings.ReplaceAll(cmp.Or(args.text(3, "sourceClassName"), t.RuntimeName()), "+", "/")
	return runtimeName{qualify(namespace.Text(), name), cmp.Or(args.text(2, "sourceAssembly"), t.Assembly.Name)}
}

func qualify(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "." + name
}

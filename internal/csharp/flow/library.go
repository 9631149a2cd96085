package flow

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// IsSystem reports whether t is one of .NET's own types.
func IsSystem(t *types.Type) bool {
	return t.Library && (t.Namespace == "System" || strings.HasPrefix(t.Namespace, "System."))
}

// isContainer reports whether t is an array or a collection that can be changed.
func isContainer(t *types.Type) bool {
	return t.Kind == types.Array || IsSystem(t) && (t.Kind == types.Class || t.Kind == types.Interface) &&
		!t.Is("System.Collections.Generic.IEnumerable") && !strings.HasPrefix(t.Name, "IReadOnly")
}

// Mutates reports whether a method of the library changes the object that it is
// called on. It goes by name, as an interface's methods have no bodies to read.
func Mutates(method *types.Method) bool {
	verbs := [...]string{
		"Add", "Append", "Clear", "Dequeue", "Encapsulate", "Enqueue", "ExceptWith", "Expand", "Insert", "IntersectWith", "LookAt", "Move",
		"Normalize", "Pop", "Push", "Remove", "Reset", "Reverse", "Rotate", "Scale", "Set", "Sort", "SymmetricExceptWith", "Translate", "TryAdd",
		"TryDequeue", "TryPop", "UnionWith",
	}
	if method.Static || method.Owner.Kind == types.String || method.Owner.Kind == types.Struct && method.Result == method.Owner {
		return false
	}
	return method.Kind == types.Setter || slices.ContainsFunc(verbs[:], func(verb string) bool { return strings.HasPrefix(method.Name, verb) })
}

// CallsByName reports whether an engine method calls the method of the game's that its first argument names.
func CallsByName(method *types.Method) bool {
	return method.Owner.Library && len(method.Params) > 0 && method.Params[0].Type.Kind == types.String &&
		method.Owner.DerivesFrom("UnityEngine.Object") &&
		(strings.HasPrefix(method.Name, "Invoke") || strings.Contains(method.Name, "Message") || method.Name == "StartCoroutine")
}

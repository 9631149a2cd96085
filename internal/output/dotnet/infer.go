package dotnet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/names"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// infer returns the class for values that have no C#. It gets its properties from the values seen.
func (e *Export) infer(name string, key typeKey) *class {
	if e.classes[key] == nil {
		key.fullName = strings.Clone(key.fullName) // it would keep a whole file's text in memory
		source := &value.Class{Name: strings.Clone(name), FullName: key.fullName}
		e.classes[key] = &class{source: source, key: key, isInferred: true, byKey: map[string]*property{}}
	}
	return e.classes[key]
}

// scriptKey is how the generated code knows an object's class from its JSON: by its name, and the script if there is one.
func scriptKey(o *project.Object) string {
	name := o.Type()
	if o.Class() != nil {
		name = o.Class().FullName
	}
	if script := o.Script(); script != nil {
		return fmt.Sprintf("%s %s %d", name, script.GUID, script.ID)
	}
	return name
}

// classOf returns a script's class, or nil if the script is missing altogether.
func (e *Export) classOf(o *project.Object) *class {
	const shownDigits = 8
	name := o.Type()
	switch {
	case o.Class() != nil:
		return e.class(o.Class())
	case o.Script() == nil:
		return nil
	case name == "MonoBehaviour":
		name = fmt.Sprintf("Script%.*s", shownDigits, o.Script().GUID)
	}
	return e.infer(name, typeKey{name, scriptKey(o)})
}

// inferStruct returns the class of a struct with no C#: one for each SerializeReference class, or else for each property.
func (e *Export) inferStruct(holder *class, key string, v *value.Value) *class {
	if name := v.ManagedClass(); name != "" {
		return e.infer(name, typeKey{name, "managed"})
	}
	owner := holder.root() // whose subclasses may share the property
	return e.infer(names.Shorten(owner.source.Name+propertyName(key), names.MaxTypeBytes),
		typeKey{names.Shorten(owner.key.fullName+"."+key, 2*names.MaxTypeBytes), owner.key.file})
}

// vectorOf returns the type for an engine struct that has a counterpart, or "".
func vectorOf(c *value.Class) string {
	switch {
	case c == nil || c.Role != value.EngineStruct:
		return ""
	case c.Name == "Color":
		return "UnityColor"
	case slices.Contains([]string{"Vector2", "Vector3", "Vector4", "Quaternion"}, c.Name):
		return c.Name
	default:
		return ""
	}
}

// inferVector knows a vector with no C# by its keys. Four axes may be a rotation or not, so they are a Vector4.
func inferVector(v *value.Value) string {
	var keys []string
	for _, m := range v.Members() {
		if !m.Value.IsNumber() || v.ManagedClass() != "" {
			return ""
		}
		keys = append(keys, m.Name)
	}
	return map[string]string{"x y": "Vector2", "x y z": "Vector3", "x y z w": "Vector4", "r g b a": "UnityColor"}[strings.Join(keys, " ")]
}

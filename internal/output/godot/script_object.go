package godot

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// scriptObject is a ScriptableObject or a MonoBehaviour, ready to be surveyed.
type scriptObject struct {
	class  classKey
	id     int64
	fields []value.Member
	head   []byte // the properties of UnityObject, as text
	// unknownStates are those of its properties that are null, and reasons their entries in unresolved.
	unknownStates []string
	reasons       []byte
}

func scriptObjectOf(o *project.Object, fields value.Value, active engine.Activity) scriptObject {
	s := scriptObject{class: classKeyOf(o), id: o.ID()}
	var enabled value.Value
	s.fields = slices.DeleteFunc(fields.Members(), func(m value.Member) bool {
		if m.Name != "m_Name" && m.Name != "m_Enabled" || o.Class() != nil && o.Class().Field(m.Name) != nil {
			return false
		}
		if m.Name == "m_Enabled" {
			enabled = m.Value
		}
		return true
	})
	const usualBytes = 512
	s.head = appendText(appendText(make([]byte, 0, usualBytes), "resource_name", o.Name()), "unity_name", o.Name())
	if o.GameObject() != nil {
		s.head = appendText(s.head, "unity_node", o.Node())
	}
	s.addState("unity_enabled", enabled)
	if o.GameObject() != nil {
		s.addState("unity_active", active.InHierarchy(o.GameObject()))
	}
	s.head = append(strconv.AppendInt(append(s.head, "unity_id = "...), s.id, 10), '\n')
	return s
}

// addState writes a property from the number that Unity stores for a switch.
func (s *scriptObject) addState(property string, stored value.Value) {
	if stored.Kind() == value.Unknown {
		s.head = append(appendKey(s.head, property), "null\n"...)
		s.unknownStates, s.reasons = append(s.unknownStates, property), appendReason(s.reasons, property, stored.Reason())
	} else if stored.IsNumber() {
		s.head = append(strconv.AppendBool(appendKey(s.head, property), stored.Float() != 0), '\n')
	}
}

func classKeyOf(o *project.Object) classKey {
	if class := o.Class(); class != nil {
		return classKey{source: class}
	}
	const shownDigits = 8
	key := classKey{name: o.Type()}
	script := o.Script()
	if script != nil {
		// Such a script is one class, whether a file names its source or an older editor's DLL.
		if fullName, common := csharp.PackageScript(script.GUID, script.ID); common {
			return classKey{name: fullName}
		}
		key.scriptGUID, key.scriptID = script.GUID, script.ID
	}
	const sourceScriptID = 11500000 // a DLL holds many scripts, each with another id
	switch {
	case key.name != "MonoBehaviour":
	case script == nil:
		key.name = "MissingScript"
	case script.ID == sourceScriptID:
		key.name = fmt.Sprintf("Script_%.*s", shownDigits, script.GUID)
	default:
		key.name = fmt.Sprintf("Script_%.*s%08x", shownDigits, script.GUID, uint32(script.ID))
	}
	return key
}

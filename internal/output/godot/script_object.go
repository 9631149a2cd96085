package godot

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// scriptObject is a ScriptableObject or a MonoBehaviour, ready to be surveyed.
type scriptObject struct {
	class  classKey
	id     int64
	fields []value.Member
	head   []byte // the properties of UnityObject, as text
	// enabledUnknown says why it is not known whether a component is enabled.
	enabledUnknown string
}

func scriptObjectOf(o *project.Object) scriptObject {
	s := scriptObject{class: classKeyOf(o), id: o.ID()}
	var enabled value.Value
	s.fields = slices.DeleteFunc(o.Fields().Members(), func(m value.Member) bool {
		if m.Name != "m_Name" && m.Name != "m_Enabled" || o.Class() != nil && o.Class().Field(m.Name) != nil {
			return false
		}
		if m.Name == "m_Enabled" {
			enabled = m.Value
		}
		return true
	})
	const usualBytes = 512
	head := appendText(appendText(make([]byte, 0, usualBytes), "resource_name", o.Name()), "unity_name", o.Name())
	if o.GameObject() != nil {
		head = appendText(head, "unity_node", o.Node())
	}
	if enabled.Kind() == value.Unknown {
		head, s.enabledUnknown = append(head, "unity_enabled = null\n"...), enabled.Reason()
	} else if enabled.IsNumber() {
		head = append(strconv.AppendBool(append(head, "unity_enabled = "...), enabled.Float() != 0), '\n')
	}
	s.head = append(strconv.AppendInt(append(head, "unity_id = "...), s.id, 10), '\n')
	return s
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

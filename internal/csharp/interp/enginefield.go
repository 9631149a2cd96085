package interp

import "github.com/unity2data/unity2data/internal/csharp/types"

// EngineField is a field of the library's engine classes by which messages are sent.
type EngineField uint8

// The fields that say where a script is, and whether it runs.
const (
	GameObjectField EngineField = iota // of a Component
	TransformField                     // of a GameObject
	AddedField                         // a GameObject's components that the files do not hold
	ActiveField
	FatherField
	ChildrenField
	EnabledField
	DestroyedField
	engineFieldCount
)

func findEngineFields(u *types.Universe) []*types.Field {
	fields := make([]*types.Field, engineFieldCount)
	for which, place := range [engineFieldCount]struct{ class, name string }{
		GameObjectField: {"Component", "m_GameObject"}, TransformField: {"GameObject", "m_Transform"},
		AddedField: {"GameObject", "m_Added"}, ActiveField: {"GameObject", "activeSelf"},
		FatherField: {"Transform", "m_Father"}, ChildrenField: {"Transform", "m_Children"},
		EnabledField: {"Behaviour", "m_Enabled"}, DestroyedField: {"Object", "m_Destroyed"},
	} {
		fields[which] = u.Library("UnityEngine." + place.class).Field(place.name)
	}
	return fields
}

// engineState returns a field as the engine has it. Code that is not followed is taken to leave it alone.
func (m *Machine) engineState(o *Object, which EngineField) content {
	if f := m.engineFields()[which]; o != nil && o.has(f) {
		return m.consult(m.slotOf(o, f.Slot, f))
	}
	return content{value: Null(m.objectType)}
}

// EngineField returns a field of one of the engine's classes, by the rules of the engine's own messages.
func (c *Call) EngineField(o *Object, which EngineField) Value {
	return c.Machine.engineState(o, which).value
}

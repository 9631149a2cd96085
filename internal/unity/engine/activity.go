package engine

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Activity remembers which GameObjects of an asset are active, for a pass over all of them.
type Activity map[*project.Object]value.Value

// InHierarchy is activeInHierarchy, short of whatever the asset is placed under: 0, 1 or an unknown.
func (a Activity) InHierarchy(node *project.Object) value.Value {
	if node == nil {
		return value.OfInt(1)
	}
	if active, done := a[node]; done {
		return active
	}
	active := a.InHierarchy(node.Parent())
	var own value.Value
	node.LendFields(func(fields value.Value) { own, _ = fields.Field("m_IsActive") })
	// One inactive GameObject settles it, whatever is unknown of the others.
	switch {
	case active.IsNumber() && active.Float() == 0:
	case own.Kind() == value.Unknown, own.IsNumber() && own.Float() == 0:
		active = own
	case node.UnknownParent() != nil:
		active = node.UnknownParent().Value()
	}
	a[node] = active
	return active
}

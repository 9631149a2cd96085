package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// withAssignedParts makes unknown those parts of a blank struct field that some method sets one by one.
func (m *Machine) withAssignedParts(f *types.Field, v Value) Value {
	if f.Type.Kind != types.Struct || f.Owner.Library {
		return v
	}
	for _, use := range m.flow.Uses(f) {
		if assignment, ok := use.Node.(*ir.Assign); ok && use.Kind == flow.Mutate && !assignment.Compound {
			if path, found := pathFrom(f, assignment.Target); found {
				why := setBy(f, use)
				why.alias = alias{}
				v = withUnknownPart(v, path, why)
			}
		}
	}
	return v
}

// pathFrom returns the fields that lead from f to a target inside it. A nil stands for a property, which may set any.
func pathFrom(f *types.Field, target ir.Expr) (path []*types.Field, found bool) {
	switch n := target.(type) {
	case *ir.FieldRef:
		if n.Field.Definition == f.Definition {
			return nil, true
		}
		path, found = pathFrom(f, n.Object)
		return append(path, n.Field), found
	case *ir.PropertyRef:
		path, found = pathFrom(f, n.Object)
		return append(path, nil), found
	default:
		return nil, false
	}
}

func withUnknownPart(v Value, path []*types.Field, why *Unknown) Value {
	s, isStruct := v.ref.(*structure)
	if !isStruct || len(path) == 0 || path[0] == nil {
		return OfUnknown(v.Type, firstOf(v.Unknown(), why))
	}
	fields := slices.Clone(s.fields)
	fields[path[0].Slot] = withUnknownPart(fields[path[0].Slot], path[1:], why)
	return OfStruct(v.Type, fields)
}

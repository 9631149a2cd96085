package model

import (
	"maps"
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/unity/maths"
)

func (in *importer) addOffsets(m *Model, root int) {
	m.offsets = map[string]maths.Vec3{}
	for i := range in.Nodes {
		var offset maths.Vec3
		if turning, scaling, _ := in.pivotsOf(&in.Nodes[i]); !godotMovesToPivot(turning, scaling) {
			offset = scaling.Scaled(maths.Vec3{in.scale, -in.scale, -in.scale})
		}
		if in.Nodes[i].Kind == "Mesh" {
			m.offsets[in.Nodes[i].Name] = offset
		}
		if i == root {
			m.rootOffset = offset
		}
	}
}

// Unity always moves a node to its pivot, and shifts the geometry to match. Godot 4.6 was seen to do so only where both pivots agree.
func godotMovesToPivot(turning, scaling maths.Vec3) bool {
	const tolerance = 0.001
	apart := turning.Add(negated(scaling))
	return math.Abs(apart[0])+math.Abs(apart[1])+math.Abs(apart[2]) <= tolerance
}

// Offset returns where the origin of geometry that Godot has imported lies in
// Unity's GameObject: for the only mesh or the one with a name, or with no name for the root.
func (m *Model) Offset(mesh string) maths.Vec3 {
	if mesh == "" {
		return m.rootOffset
	}
	if len(m.offsets) == 1 {
		return slices.Collect(maps.Values(m.offsets))[0]
	}
	return m.offsets[mesh]
}

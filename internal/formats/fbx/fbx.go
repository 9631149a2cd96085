// Package fbx reads the hierarchy of an FBX file, binary or ASCII, of versions
// 6.1 to 7.7: each node's transform, and where the first take puts it. It skips
// geometry, and knows nothing of what Unity makes of the result.
package fbx

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

const (
	maxNodes   = 100_000
	maxDepth   = 1000 // of nodes
	maxRecords = 2_000_000
	maxKeys    = 20_000_000 // read from all curves together
)

// Vector is x, y and z.
type Vector = [3]float64

// Scene is a file's hierarchy.
type Scene struct {
	Nodes []Node // parents before their children, and siblings in file order
	// Axes gives the file's own axis for right, up and front.
	Axes [3]Axis
	// UnitScale is how many centimetres one unit is.
	UnitScale float64
}

// Axis is a direction along x (0), y (1) or z (2).
type Axis struct {
	Index int
	Sign  float64
}

// Node is an object with a place in the hierarchy. Angles are in degrees.
type Node struct {
	Name   string
	Kind   string // such as "Null", "Mesh" or "LimbNode"
	Parent int    // an index in Scene.Nodes, or -1 at the top
	Line   int    // 0 in a binary file

	Translation, Rotation, Scaling Channel
	PreRotation, PostRotation      Vector
	RotationOffset, RotationPivot  Vector
	ScalingOffset, ScalingPivot    Vector
	RotationActive                 bool
	RotationOrder                  int
	InheritType                    int
	// Deformers holds the kinds of what bends the node's mesh: "Skin" or "BlendShape".
	Deformers []string
}

// Channel is a property that a take can animate.
type Channel struct {
	Stored Vector
	// First is the value on the first frame of the first take, or else Stored.
	First Vector
	// Unsure is set if First depends on interpolation, blending, or which frame counts as the first.
	Unsure bool
}

// Read reads a file. The result does not refer to data. An error is worded to follow
// the file's name, and wraps cursor.ErrLimit if the file is merely too large or deep.
func Read(data []byte) (*Scene, error) {
	parse := parseASCII
	if bytes.HasPrefix(data, []byte(binaryMagic)) {
		parse = parseBinary
	}
	root, err := parse(data)
	if err != nil {
		return nil, err
	}
	const oldest, firstWithIDs, tooNew = 6100, 7000, 8000
	version := root.child("FBXHeaderExtension").child("FBXVersion").value().integer
	switch {
	case root.child("Objects") == nil:
		return nil, errors.New("it has no Objects section")
	case root.child("Connections") == nil:
		return nil, errors.New("it ends before its Connections section")
	case version < oldest || version >= tooNew:
		return nil, fmt.Errorf("it is of version %d, and only 6100 to 7999 are read", version)
	}
	return (&sceneReader{root: root, named: version < firstWithIDs, keysLeft: maxKeys}).read()
}

func errLimit(limit int, what string) error {
	return fmt.Errorf("it has more than the %w of %d %s", cursor.ErrLimit, limit, what)
}

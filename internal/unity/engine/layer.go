package engine

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

const (
	// LayerCount is how many layers there are, named or not.
	LayerCount = 32
	// MaskBits is the one field of a LayerMask.
	MaskBits = "m_Bits"
)

// Layers are a project's layers.
type Layers struct {
	Names  []string // by number, and empty for a layer that is not used
	stored provenance.Datum
	log    *provenance.Log
}

// Layers reads the layers' names. Each becomes an input when a method uses it.
func (r *Reader) Layers() (*Layers, *Failure) {
	stored, failure := r.Setting("TagManager", "layers")
	switch {
	case failure != nil:
		return nil, failure
	case stored.Value.Kind() == value.Unknown:
		return nil, failureIn(stored.Value)
	case stored.Value.Kind() != value.List:
		return nil, mistake(value.TypeMismatch, "layers", "layers in ProjectSettings/TagManager.asset is not a list")
	}
	layers := &Layers{Names: make([]string, min(stored.Value.Len(), LayerCount)), stored: stored, log: r.Log}
	for i := range layers.Names {
		// The file has no types, so a name may have been taken for a number or for none.
		switch name := stored.Value.Index(i); name.Kind() {
		case value.None:
		case value.String:
			layers.Names[i] = name.Text()
		default:
			layers.Names[i] = name.String()
		}
	}
	return layers, nil
}

// Number returns the layer with a name.
func (l *Layers) Number(name string) (int, *Failure) {
	i := slices.Index(l.Names, name)
	if i < 0 || name == "" {
		named := slices.DeleteFunc(slices.Clone(l.Names), func(n string) bool { return n == "" })
		return -1, mistake(value.FormulaError, "", "no layer is named %q%s", wording.Excerpt(name), wording.HintIfAbsent(name, named))
	}
	l.log.Read(l.stored.Item(i))
	return i, nil
}

// Name returns a layer's name.
func (l *Layers) Name(layer int) (string, *Failure) {
	const file = "ProjectSettings/TagManager.asset"
	if layer >= 0 && layer < len(l.Names) {
		if l.log.Read(l.stored.Item(layer)); l.Names[layer] != "" {
			return l.Names[layer], nil
		}
	}
	return "", unknown(value.MissingSetting, file, fmt.Sprintf("layer %d has no name in %s", layer, file))
}

// In lists a mask's layers. Unnamed ones are left out, as the editor does.
func (l *Layers) In(mask uint32) []string {
	var names []string
	for i, name := range l.Names {
		if name != "" && mask>>i&1 != 0 {
			l.log.Read(l.stored.Item(i))
			names = append(names, name)
		}
	}
	return names
}

// Physics is one of Unity's two physics engines, named by its settings file.
type Physics string

// The physics engines.
const (
	Physics2D Physics = "Physics2DSettings"
	Physics3D Physics = "DynamicsManager"
)

// PhysicsOf tells 2D from 3D by the components beside an object, or returns "".
func PhysicsOf(o *project.Object) Physics {
	for _, c := range o.Components() {
		switch {
		case c.Is("Collider2D") || c.Is("Rigidbody2D"):
			return Physics2D
		case c.Is("Collider") || c.Is("Rigidbody"):
			return Physics3D
		}
	}
	return ""
}

// ConfiguredPhysics returns the engines whose settings the project has.
func (x *Index) ConfiguredPhysics() []Physics {
	return slices.DeleteFunc([]Physics{Physics2D, Physics3D}, func(p Physics) bool { return x.settingsIn(string(p)).Kind() == value.Unknown })
}

// CollisionMask returns the layers that one layer collides with. Only that row
// of the matrix is recorded, so that an edit to another is not taken for a cause.
func (r *Reader) CollisionMask(physics Physics, layer int) (uint32, *Failure) {
	const field, rowBytes = "m_LayerCollisionMatrix", 4
	matrix, failure := r.Setting(string(physics), field)
	if failure != nil {
		return 0, failure
	}
	if failure := failureIn(matrix.Value); failure != nil {
		return 0, failure
	}
	rows, err := hex.DecodeString(matrix.Value.Text())
	if err != nil || len(rows) != rowBytes*LayerCount {
		return 0, mistake(value.FormulaError, "", "%s in ProjectSettings/%s.asset is not 256 hex digits", field, physics)
	}
	row := binary.LittleEndian.Uint32(rows[rowBytes*layer:])
	r.Log.Read(provenance.Datum{Place: matrix.Place.Item(layer), Value: value.OfInt(int64(row)).From(matrix.Value)})
	return row, nil
}

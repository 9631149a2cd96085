package formula

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

const (
	layerCount = 32
	maskBits   = "m_Bits" // the one field of a LayerMask
)

func (v Value) isMask() bool {
	_, ok := v.data.Field(maskBits)
	return ok
}

// layers returns the list of layer names, in which unused layers are empty.
func (r *run) layers() Value {
	return r.argument("a layer's name", "list", r.setting("TagManager", "layers"))
}

// layerText reads an untyped name, which may have been taken for a number or for none.
func layerText(name Value) string {
	if name.kind == KindNone {
		return ""
	}
	return name.Text()
}

// layerNumber accepts a layer's number, its name, or an object on it.
func (r *run) layerNumber(layer Value) Value {
	switch {
	case layer.kind == KindUnknown:
		return layer
	case layer.kind == KindRef:
		if layer = r.follow(layer); layer.kind == KindRef {
			layer = r.argument("a layer", "index", r.layer([]Value{layer}))
		}
		return r.layerNumber(layer)
	case layer.kind == KindString:
		return r.namedLayer(layer.Text())
	case (layer.kind == KindInt || layer.kind == KindEnum) && layer.data.Uint() < layerCount:
		return layer.plain()
	default:
		return r.fail("a layer is a name, an object or a number from 0 to 31, not %s", layer.describe())
	}
}

func (r *run) namedLayer(name string) Value {
	layers := r.layers()
	if layers.kind == KindUnknown {
		return layers
	}
	names := make([]string, min(layers.Len(), layerCount))
	for i := range names {
		if names[i] = layerText(layers.item(i)); names[i] == name && name != "" {
			r.use(layers.item(i))
			return ofInt(int64(i))
		}
	}
	return r.fail("no layer is named %q%s", shorten(name), hintAmong(name, slices.DeleteFunc(names, func(n string) bool { return n == "" })))
}

func (r *run) layerName(args []Value) Value {
	number := r.layerNumber(args[0])
	if number.kind == KindUnknown {
		return number
	}
	layers := r.layers()
	if layers.kind == KindUnknown {
		return layers
	}
	if i := int(number.data.Int()); i < layers.Len() {
		if name := layerText(r.use(layers.item(i))); name != "" {
			return ofString(name)
		}
	}
	return Unknown(value.MissingSetting, "ProjectSettings/TagManager.asset", "layer "+number.String()+" has no name in ProjectSettings/TagManager.asset")
}

// mask returns the bits of a LayerMask, of one layer, or of a list of either.
func (r *run) mask(v Value) Value {
	switch {
	case v.isMask():
		if v = r.argument("a LayerMask", "index", r.read(v, maskBits)); v.kind == KindUnknown {
			return v
		}
		return ofInt(v.data.Int() & math.MaxUint32)
	case v.kind == KindList:
		var bits int64
		for _, item := range r.items(v) {
			if item = r.mask(item); item.kind == KindUnknown {
				return item
			}
			bits |= item.data.Int()
		}
		return ofInt(bits)
	default:
		if v = r.layerNumber(v); v.kind == KindUnknown {
			return v
		}
		return ofInt(1 << v.data.Int())
	}
}

func (r *run) inMask(mask, layer Value) Value {
	mask, layer = r.mask(mask), r.mask(layer)
	for _, v := range []Value{mask, layer} {
		if v.kind == KindUnknown {
			return v
		}
	}
	return ofBool(mask.data.Int()&layer.data.Int() == layer.data.Int())
}

// namesIn lists a mask's layers. Unnamed ones are left out, as the editor does.
func (r *run) namesIn(mask Value) Value {
	if mask.kind == KindUnknown {
		return mask
	}
	layers := r.layers()
	if layers.kind == KindUnknown {
		return layers
	}
	var names []Value
	for i := range min(layers.Len(), layerCount) {
		if name := layerText(layers.item(i)); name != "" && mask.data.Int()>>i&1 != 0 {
			r.use(layers.item(i))
			names = append(names, ofString(name))
		}
	}
	return r.list(names)
}

func (r *run) collidingLayers(args []Value) Value {
	number := r.layerNumber(args[0])
	if number.kind == KindUnknown {
		return number
	}
	dimension := r.dimensionOf(args[0])
	if len(args) > 1 {
		dimension = strings.ToLower(args[1].Text())
	}
	switch dimension {
	case "2d":
		return r.namesIn(r.matrixRow("Physics2DSettings", int(number.data.Int())))
	case "3d":
		return r.namesIn(r.matrixRow("DynamicsManager", int(number.data.Int())))
	case "":
		if row, ok := r.eitherRow(int(number.data.Int())); ok {
			return r.namesIn(row)
		}
	}
	return r.fail(`say which physics is meant: colliding_layers(x, "2d") or colliding_layers(x, "3d")`)
}

// eitherRow returns a layer's row where it does not matter which physics is
// meant: the matrices agree on it, or the project has only one.
func (r *run) eitherRow(layer int) (Value, bool) {
	var rows []Value
	for _, file := range []string{"Physics2DSettings", "DynamicsManager"} {
		if r.project.Setting(file).Kind() != value.Unknown {
			rows = append(rows, r.matrixRow(file, layer))
		}
	}
	if len(rows) == 0 {
		return Value{}, false
	}
	return rows[0], value.Equal(rows[0].data, rows[len(rows)-1].data)
}

// dimensionOf tells 2D from 3D by an object's physics components, or returns "".
func (r *run) dimensionOf(v Value) string {
	if v.kind != KindRef {
		return ""
	}
	for _, c := range r.follow(v).object.Components() {
		switch {
		case c.Is("Collider2D") || c.Is("Rigidbody2D"):
			return "2d"
		case c.Is("Collider") || c.Is("Rigidbody"):
			return "3d"
		}
	}
	return ""
}

// matrixRow returns the mask of the layers that one layer collides with. Only
// that row is recorded, so that an edit to another is not taken for a cause.
func (r *run) matrixRow(file string, layer int) Value {
	const field, rowBytes = "m_LayerCollisionMatrix", 4
	matrix := r.setting(file, field)
	if matrix.kind == KindUnknown {
		return matrix
	}
	rows, err := hex.DecodeString(matrix.Text())
	if err != nil || len(rows) != rowBytes*layerCount {
		return r.fail("%s in ProjectSettings/%s.asset is not 256 hex digits", field, file)
	}
	row := ofInt(int64(binary.LittleEndian.Uint32(rows[rowBytes*layer:])))
	r.record(place{path: value.ItemPath(field, layer)}, row.data.From(matrix.data))
	return row
}

package fbx

import (
	"iter"
	"slices"
)

// record is the one building block of both syntaxes: a name, values, and more
// records. A nil record is an empty one, so look-ups chain.
type record struct {
	name     string
	line     int
	raw      []byte // the values, decoded only on demand
	binary   bool
	children []*record
	numbers  []datum // of a property, once they are read
}

// datum is one value. A number fills both number and integer.
type datum struct {
	text     string
	number   float64
	integer  int64
	isNumber bool
}

// keptBelow lists the records that are read, by the name of the one that holds them.
// Any other, a mesh above all, is passed over without being looked into.
func keptBelow(parent string) []string {
	switch parent {
	case "":
		return []string{"FBXHeaderExtension", "GlobalSettings", "Definitions", "Objects", "Connections", "Takes"}
	case "FBXHeaderExtension":
		return []string{"FBXVersion"}
	case "Definitions":
		return []string{"ObjectType"}
	case "ObjectType":
		return []string{"PropertyTemplate"}
	case "Objects":
		return []string{"Model", "Geometry", "Deformer", "GlobalSettings", "AnimationStack", "AnimationLayer", "AnimationCurveNode", "AnimationCurve"}
	case "Model", "GlobalSettings", "PropertyTemplate", "AnimationStack", "AnimationCurveNode":
		return []string{"Properties70", "Properties60", "Channel"}
	case "Properties70", "Properties60":
		return []string{"P", "Property"}
	case "AnimationCurve":
		return []string{"KeyTime", "KeyValueFloat"}
	case "KeyTime", "KeyValueFloat":
		return []string{"a"}
	case "Connections":
		return []string{"C", "Connect"}
	case "Takes":
		return []string{"Take"}
	case "Take":
		return []string{"LocalTime", "Model"}
	case "Channel":
		return []string{"Channel", "Key"}
	default:
		return nil
	}
}

// keep returns a name as it is listed, if a record of that name is read below parent.
func keep(parent *record, name []byte) (string, bool) {
	for _, kept := range keptBelow(parent.name) {
		if kept == string(name) {
			return kept, true
		}
	}
	return "", false
}

// maxRecordDepth is far past the deepest record that is kept in a real file.
const maxRecordDepth = 32

func (r *record) all(names ...string) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		if r == nil {
			return
		}
		for _, child := range r.children {
			if slices.Contains(names, child.name) && !yield(child) {
				return
			}
		}
	}
}

func (r *record) child(names ...string) *record {
	for child := range r.all(names...) {
		return child
	}
	return nil
}

// values iterates over the record's values, and over the items of one that is an array.
func (r *record) values() iter.Seq[datum] {
	switch {
	case r == nil:
		return func(func(datum) bool) {}
	case r.binary:
		return binaryValues(r.raw)
	case r.child("a") != nil:
		return asciiValues(r.child("a").raw)
	default:
		return asciiValues(r.raw)
	}
}

// first returns exactly n values, of which those that the record lacks are zero.
func (r *record) first(n int) []datum {
	found := make([]datum, 0, n)
	for d := range r.values() {
		if found = append(found, d); len(found) == n {
			break
		}
	}
	return found[:n]
}

func (r *record) value() datum { return r.first(1)[0] }

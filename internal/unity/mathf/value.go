package mathf

import (
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func single(v interp.Value) float32 { return float32(v.Float()) }

// Vector returns a known Vector3.
func Vector[F maths.Float](v interp.Value) (vector maths.Vector[F]) {
	for i := range vector {
		vector[i] = F(v.Field(i).Float())
	}
	return vector
}

// Quaternion returns a known Quaternion.
func Quaternion[F maths.Float](v interp.Value) (q maths.Quaternion[F]) {
	for i := range q {
		q[i] = F(v.Field(i).Float())
	}
	return q
}

// Struct returns a vector, quaternion or colour of type t, whose fields are all floats.
func Struct[F maths.Float](t *types.Type, components []F) interp.Value {
	fields := make([]interp.Value, len(components))
	for i, f := range t.InstanceFields() {
		fields[i] = interp.OfFloat(f.Type, float64(components[i]))
	}
	return interp.OfStruct(t, fields)
}

func vectorResult[F maths.Float](c *interp.Call, v maths.Vector[F]) interp.Value {
	return Struct(c.Method.Result, v[:])
}

func turnResult[F maths.Float](c *interp.Call, q maths.Quaternion[F]) interp.Value {
	return Struct(c.Method.Result, q[:])
}

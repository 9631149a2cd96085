package interp

// The members of System that need to see inside the machine.

import (
	"hash/fnv"
	"math"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

func builtin(method *types.Method) Extern {
	if method.Owner.Is("System.Array") {
		return arrayBuiltin(method.Name)
	}
	if method.Owner.Namespace != "System" {
		return nil
	}
	switch name, params := method.Name, len(method.Params); {
	case name == "GetType" && !method.Static:
		return func(c *Call) Value { return OfType(c.Method.Result, c.This.Type) }
	case name == "ReferenceEquals":
		return Pure(func(c *Call) Value { return c.Machine.sameReference(c.Args[0], c.Args[1], c.Machine.objectType) })
	case name == "MemberwiseClone":
		return func(c *Call) Value { return c.Machine.copyOf(c.This) }
	case name == "Equals" && params == 1 && !method.Static:
		return func(c *Call) Value { return c.Machine.sameValue(c.This, c.Args[0]) }
	case name == "Equals" && params == 2 && method.Static:
		return func(c *Call) Value { return c.Machine.equal(c.Args[0], c.Args[1]) }
	case name == "GetHashCode" && params == 0:
		return func(c *Call) Value { return c.Machine.hashCode(c.This) }
	case name == "ToString" && params == 0:
		return func(c *Call) Value { return c.Machine.plainText(c.This, "") }
	default:
		return nil
	}
}

func arrayBuiltin(name string) Extern {
	switch name {
	case "get_Length", "get_LongLength":
		return func(c *Call) Value { return c.Int(int64(c.Length(c.This))) }
	case "get_Rank":
		return func(c *Call) Value { return c.Int(int64(c.This.Type.Rank)) }
	case "Clone":
		return func(c *Call) Value { return c.Machine.copyOf(c.This) }
	case "GetLength":
		return Pure(func(c *Call) Value {
			if c.Args[0].Uint() >= uint64(c.This.Type.Rank) {
				return c.Throw("System.IndexOutOfRangeException")
			}
			return c.Int(int64(c.This.Object().length(int(c.Args[0].Int()))))
		})
	default:
		return nil
	}
}

// objectMethod returns one of System.Object's virtual methods.
func (p *Program) objectMethod(name string) *types.Method {
	for _, method := range p.objectType.Methods() {
		if method.Name == name && !method.Static {
			return method
		}
	}
	return nil
}

// equal is object.Equals(a, b), which asks a's own class.
func (m *Machine) equal(a, b Value) Value {
	switch why := firstOf(a.Unknown(), b.Unknown()); {
	case why != nil:
		return OfUnknown(m.boolType, why).with(union(a.trace, b.trace))
	case a.IsNull() || b.IsNull():
		return m.ofBool(a.IsNull() == b.IsNull()).with(union(a.trace, b.trace))
	case a.ref == nil || a.isString():
		return m.sameValue(a, b).with(union(a.trace, b.trace))
	default:
		return m.invoke(invocation{method: m.objectMethod("Equals"), this: a, args: []Value{m.box(b)}, implicit: true})
	}
}

// sameValue is Equals where no class overrides it.
func (m *Machine) sameValue(a, b Value) Value {
	a, b = m.unbox(a), m.unbox(b)
	if why := firstOf(a.Unknown(), b.Unknown()); why != nil {
		return OfUnknown(m.boolType, why)
	}
	if b.IsNull() || !types.Identical(a.Type, b.Type) {
		return m.ofBool(false)
	}
	if isReal(a.Type.Kind) {
		return m.ofBool(a.Float() == b.Float() || math.IsNaN(a.Float()) && math.IsNaN(b.Float()))
	}
	if a.isDecimal() {
		return m.ofBool(a.Decimal().Compare(b.Decimal()) == 0)
	}
	if !goesByFields(a.Type) {
		return m.ofBool(identical(a, b))
	}
	result := m.ofBool(true)
	for _, f := range a.Type.InstanceFields() {
		m.steps += fieldSteps
		same := m.equal(m.readField(a, f), m.readField(b, f))
		switch {
		case same.Unknown() != nil:
			result = same
		case !same.Bool():
			return same
		default:
			result = result.with(same.trace)
		}
	}
	return result
}

func goesByFields(t *types.Type) bool {
	return t.Kind == types.Struct || t.IsRecord() || t.IsAnonymous()
}

// hashCode serves the library's own tables, whose order does not depend on it.
// It is not the runtime's, so the game's code gets an unknown.
func (m *Machine) hashCode(v Value) Value {
	if v.Type.Kind != types.Int && !m.isHashing() {
		return OfUnknown(m.intType, firstOf(v.Unknown(), m.outside(v.Type.String()+".GetHashCode")))
	}
	v = m.unbox(v)
	var hash uint64
	switch ref := v.ref.(type) {
	case *Unknown:
		return OfUnknown(m.intType, ref)
	case nil:
		if hash = v.bits; isReal(v.Type.Kind) && (v.Float() == 0 || math.IsNaN(v.Float())) {
			hash = 0
		}
		if v.Type.Kind != types.Int {
			hash ^= hash >> 29
		}
	case text:
		h := fnv.New32a()
		h.Write([]byte(ref))
		hash = uint64(h.Sum32())
	case *Object, *structure:
		if goesByFields(v.Type) {
			return m.hashFields(v)
		}
		hash = uint64(v.Object().id)
	}
	return OfInt(m.intType, int64(hash))
}

// isHashing reports whether a table of the library is placing a key, be it through the game's own GetHashCode.
func (m *Machine) isHashing() bool {
	for f := m.frame; f.function != nil; f = f.caller {
		if method := f.function.Method; f.library && method != nil && method.Attributes.Find("Hashing") != nil {
			return true
		}
	}
	return false
}

// hashFields takes only the fields that no class can give an Equals of its own.
func (m *Machine) hashFields(v Value) Value {
	var hash int64
	for _, f := range v.Type.InstanceFields() {
		if f.Type.Kind.IsNumeric() || f.Type.Kind == types.Enum || f.Type.Kind == types.String {
			part := m.hashCode(m.readField(v, f))
			if part.Unknown() != nil || !m.live() {
				return part
			}
			hash = hash*31 + part.Int()
		}
	}
	return OfInt(m.intType, hash)
}

package csharp

import (
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// convert returns o as type target, by a cast or an implicit conversion.
func (e *evaluation) convert(o operand, target *instance) operand {
	if !o.known() || o.typ == target {
		return o
	}
	result := e.converted(o, target)
	return operand{result.From(o.Value), result.typ}
}

func (e *evaluation) converted(o operand, target *instance) operand {
	numeric := o.IsNumber() || o.Kind() == value.Enum
	switch {
	case o.Kind() == value.None && (isReferenceType(target) || target.form == exoticForm):
		return o
	case numeric && (target.form == primitiveForm || target.isKind(enumDecl)):
		return e.convertNumber(e.number(o), target)
	case o.Kind() == value.Int && target.fullName == "UnityEngine.LayerMask":
		return e.construct(target, []argument{{operand: integer(o.Uint(), uintType)}}, nil)
	case o.IsNumber() && target.fullName == "UnityEngine.ParticleSystem.MinMaxCurve":
		return e.construct(target, []argument{{operand: e.convert(o, floatType)}}, nil)
	case o.Kind() == value.List && target.form == listForm && o.typ.args[0].fullName == target.args[0].fullName:
		return operand{o.WithType(e.index.typeOf(target)), target}
	case o.Kind() != value.Struct:
		return failed()
	case o.typ.isEngine() && target.isEngine():
		return e.convertVector(o, target)
	case target.fullName == "object" || slices.Contains(e.index.classOf(o.typ).Ancestors, target.fullName):
		return o
	default:
		return failed()
	}
}

func (e *evaluation) convertNumber(o operand, target *instance) operand {
	t := e.index.typeOf(target)
	switch {
	case t.Kind == value.Float || t.Kind == value.Double:
		return floating(exact(o), target)
	case t.Kind != value.Int && t.Kind != value.Enum:
		return failed()
	case o.typ.typ.Kind == value.Int:
		return operand{t.FromBits(o.Uint()), target}
	}
	whole := math.Trunc(exact(o))
	if result := t.FromBits(uint64(int64(whole))); math.Abs(whole) < 1<<63 && result.Float() == whole {
		return operand{result, target}
	}
	return failed() // out of range, where the result depends on the platform
}

// convertsImplicitly reports whether o can be passed as a parameter of type target.
func (e *evaluation) convertsImplicitly(o operand, target *instance) bool {
	converted := e.convert(o, target)
	switch {
	case !converted.known() || o.Kind() == value.Enum:
		return false
	case !o.IsNumber() || !converted.IsNumber():
		return converted.Kind() != value.Enum || o.Int() == 0
	case o.typ.typ.Kind == value.Int:
		return target.typ.Kind != value.Int || converted.Int() == o.Int()
	default:
		return target == doubleType
	}
}

// isVector reports whether t is an engine struct whose arithmetic works member by member.
func isVector(t *instance) bool {
	return t != nil && t.isEngine() && (strings.HasPrefix(t.name, "Vector") || t.name == "Color")
}

// components returns the members of a vector or colour, with a Color32's scaled to one.
func components(o operand) []operand {
	var parts []operand
	if packed, ok := o.Field("rgba"); ok && packed.Kind() == value.Int {
		for n := range 4 {
			parts = append(parts, floating(float64(packed.Uint()>>(8*n)&255)/255, floatType))
		}
		return parts
	}
	if !isVector(o.typ) {
		return nil
	}
	for _, m := range o.Members() {
		switch m.Value.Kind() {
		case value.Float:
			parts = append(parts, operand{m.Value, floatType})
		case value.Int:
			parts = append(parts, operand{m.Value, intType})
		default:
			return nil
		}
	}
	return parts
}

// convertVector converts among vectors and colours, dropping members or adding zeros.
func (e *evaluation) convertVector(o operand, target *instance) operand {
	parts := components(o)
	switch {
	case parts == nil:
		return failed()
	case isVector(target):
		return e.vectorOf(target, parts)
	case target.name != "Color32":
		return failed()
	}
	for n, part := range parts {
		scaled := float32(min(max(exact(part), 0), 1)) * 255
		parts[n] = integer(uint64(math.RoundToEven(float64(scaled))), byteType)
	}
	return e.construct(target, positional(parts), nil)
}

func (e *evaluation) vectorOf(t *instance, parts []operand) operand {
	size := len(e.index.slotsOf(t))
	for len(parts) < size {
		parts = append(parts, integer(0, intType))
	}
	return e.construct(t, positional(parts[:size]), nil)
}

func positional(operands []operand) []argument {
	args := make([]argument, len(operands))
	for n, o := range operands {
		args[n].operand = o
	}
	return args
}

// vectorArithmetic combines two vectors of one type, or a vector and a number.
func (e *evaluation) vectorArithmetic(op string, a, b operand) operand {
	if a.IsNumber() && op == "*" {
		a, b = b, a
	}
	parts, others := components(a), components(b)
	if b.IsNumber() {
		others = slices.Repeat([]operand{b}, len(parts))
	} else if a.typ != b.typ {
		return failed()
	}
	if !isVector(a.typ) || parts == nil || others == nil || op != "+" && op != "-" && op != "*" && op != "/" {
		return failed()
	}
	for n := range parts {
		parts[n] = e.arithmetic(op, parts[n], others[n])
	}
	return e.vectorOf(a.typ, parts)
}

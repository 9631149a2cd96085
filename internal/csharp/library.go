package csharp

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// call evaluates the few library functions that initializers commonly use.
func (r *reader) call(class *instance, name string) operand {
	typeArgs := r.typeArguments()
	args, ok := r.arguments()
	if !ok {
		return failed()
	}
	function := class.fullName + "." + name
	if function == "System.Array.Empty" && len(typeArgs) == 1 {
		return r.listOf(arrayInstance(typeArgs[0]), nil)
	}
	numbers, ok := r.floatArguments(args)
	switch {
	case !ok || !class.isEngine():
		return failed()
	case function == "UnityEngine.Mathf.Sqrt" && len(numbers) == 1:
		return floating(math.Sqrt(numbers[0]), floatType)
	case function == "UnityEngine.Mathf.Pow" && len(numbers) == 2:
		return floating(math.Pow(numbers[0], numbers[1]), floatType)
	case function == "UnityEngine.Quaternion.Euler" && slices.Equal(numbers, []float64{0, 0, 0}):
		// Other angles go through the engine's own sine, whose last digit differs from the true one.
		return r.static(r.index.staticMember(class, "identity"))
	case function == "UnityEngine.AnimationCurve.Constant" && len(numbers) == 3:
		return r.segmentCurve(class, numbers[0], numbers[2], numbers[1], numbers[2], 0)
	case function == "UnityEngine.AnimationCurve.EaseInOut" && len(numbers) == 4:
		return r.segmentCurve(class, numbers[0], numbers[1], numbers[2], numbers[3], 0)
	case function == "UnityEngine.AnimationCurve.Linear" && len(numbers) == 4:
		slope := float32(numbers[3]-numbers[1]) / float32(numbers[2]-numbers[0])
		return r.segmentCurve(class, numbers[0], numbers[1], numbers[2], numbers[3], float64(slope))
	default:
		return failed()
	}
}

// floatArguments reports false unless every argument is a positional number.
func (e *evaluation) floatArguments(args []argument) ([]float64, bool) {
	numbers := make([]float64, len(args))
	for n, arg := range args {
		if !arg.IsNumber() || arg.name != "" {
			return nil, false
		}
		numbers[n] = exact(e.convert(arg.operand, floatType))
	}
	return numbers, true
}

func isCurve(class *instance) bool {
	return class.isEngine() && class.fullName == "UnityEngine.AnimationCurve"
}

func (x *Index) keyframeOf(curve *instance) *instance {
	return x.slotsOf(curve)[slices.IndexFunc(x.slotsOf(curve), func(s *slot) bool { return s.field.Name == "m_Curve" })].declared.args[0]
}

// segmentCurve returns a curve between two points, with one slope on the inner side of both.
func (r *reader) segmentCurve(class *instance, startTime, startValue, endTime, endValue, slope float64) operand {
	keys := [][4]float64{{startTime, startValue, 0, slope}, {endTime, endValue, slope, 0}}
	if startTime == endTime {
		keys = [][4]float64{{startTime, startValue, 0, 0}}
	}
	args := make([]argument, len(keys))
	for n, key := range keys {
		var parts []operand
		for _, number := range key {
			parts = append(parts, floating(number, floatType))
		}
		args[n].operand = r.construct(r.index.keyframeOf(class), positional(parts), nil)
	}
	return r.curve(class, args)
}

// curve evaluates new AnimationCurve(args), which are keyframes or one array of
// them. It gives up on keys that are out of order, since the engine rearranges those.
func (r *reader) curve(class *instance, args []argument) operand {
	keyframe := r.index.keyframeOf(class)
	var keys []value.Member
	for _, arg := range args {
		switch {
		case arg.Kind() == value.List && len(args) == 1 && arg.typ.args[0] == keyframe:
			keys = arg.Members()
		case arg.Kind() == value.Struct && arg.typ == keyframe:
			keys = append(keys, value.Member{Value: arg.Value})
		default:
			return failed()
		}
	}
	previous := math.Inf(-1)
	for _, key := range keys {
		time, _ := key.Value.Field("time")
		if inOrder := time.IsNumber() && time.Float() > previous; !inOrder {
			return failed()
		}
		previous = time.Float()
	}
	return r.construct(class, []argument{{operand: r.listOf(arrayInstance(keyframe), keys)}}, r.objectInitializer)
}

//go:build !race

// The race detector would only slow these thousands of calls, which share nothing.

package host_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// samples are values of the gun's, by the type that they are passed as. The first is the ordinary one.
var samples = map[string][]string{
	"bool":           {"true"},
	"int":            {"1", "-1", "int.MaxValue", "int.MinValue"},
	"long":           {"1", "long.MinValue"},
	"float":          {"1.5f", "float.NaN", "float.PositiveInfinity", "-1e30f"},
	"double":         {"1.5", "double.NaN", "double.NegativeInfinity", "1e300"},
	"decimal":        {"1.5m", "decimal.MaxValue"},
	"char":           {"'a'", `'\ud800'`},
	"string":         {`"Arm"`, `""`, `"{0"`, `"\ud800"`},
	"object":         {"1", `"a"`, "this", "offset", "costs", "typeof(Part)", "Mode.Burst", "(Action)Once", "Twice()"},
	"Type":           {"typeof(Part)", "typeof(Mode)", "typeof(int)", "typeof(IPart)", "typeof(Vendor)", "typeof(List<>)"},
	"Array":          {"costs", "new int[2, 2]", "new Part[1]"},
	"Enum":           {"Mode.Burst", "(Mode)9"},
	"Object":         {"own", "ammo", "gameObject", "bang", "lost"},
	"GameObject":     {"gameObject", "new GameObject()", "bullet.gameObject"},
	"Component":      {"own", "transform", "new Part()"},
	"Behaviour":      {"own", "new Part()"},
	"MonoBehaviour":  {"this", "new Part()"},
	"Transform":      {"own.transform", "transform", "new GameObject().transform"},
	"Rigidbody":      {"GetComponent<Rigidbody>()"},
	"TextAsset":      {"table"},
	"AnimationClip":  {"reload"},
	"AnimationCurve": {"falloff", "new AnimationCurve()"},
	"Vector3":        {"offset", "offset * float.NaN", "new Vector3(Random.value, 1, 1)"},
	"Quaternion":     {"Quaternion.identity", "new Quaternion(Random.value, 0, 0, 1)"},
	"IEnumerator":    {"Twice()", "costs.GetEnumerator()"},
}

// operands returns C# for values of t: its samples, its default and an unknown.
func operands(t *types.Type) []string {
	name, found := t.String(), samples[t.String()]
	switch {
	case found != nil:
	case t.Kind == types.Array && t.Rank == 1:
		items := operands(t.Elem)
		for _, list := range []string{items[0], "", strings.Join(items, ", ")} {
			found = append(found, "new "+name+" { "+list+" }")
		}
	case t.Kind == types.Delegate:
		found = []string{"delegate { return default; }", "delegate { throw new Exception(); }"}
		if t.Invoke().Result.Kind == types.Void {
			found[0] = "delegate { }"
		}
	case t.Kind == types.Enum:
		found = []string{"1", "99"}
	case t.Kind == types.Interface && len(t.Args) == 1, t.Name == "List":
		found = []string{"new List<" + t.Args[0].String() + "> { " + operands(t.Args[0])[0] + " }"}
	case t.DerivesFrom("UnityEngine.Component"):
		found = []string{"gameObject.AddComponent<" + name + ">()"}
	case t.Kind == types.Class:
		found = []string{"new " + name + "()"}
	}
	var all []string
	for _, text := range append(slices.Clip(found), "default("+name+")", "Vendor.Hidden") {
		all = append(all, "("+name+")("+text+")")
	}
	return all
}

// oddCalls returns calls of a method, in each of which one operand is out of the ordinary.
func oddCalls(method *types.Method) (bodies []string) {
	kinds := []*types.Type{method.Owner}
	for _, param := range method.Params {
		kinds = append(kinds, param.Type)
	}
	for odd, kind := range kinds {
		if odd == 0 && len(kinds) > 1 && (method.Static || method.Kind == types.Constructor) {
			continue
		}
		for _, operand := range operands(kind) {
			body := ""
			for n, other := range kinds {
				switch {
				case n == 0 && (method.Static || method.Kind == types.Constructor):
				case n == odd:
					body += fmt.Sprintf("var x%d = %s; ", n, operand)
				default:
					body += fmt.Sprintf("var x%d = %s; ", n, operands(other)[0])
				}
			}
			bodies = append(bodies, body+useOf(method))
		}
	}
	return slices.Compact(bodies)
}

// useOf returns the statements that use a method on x0, with the arguments x1 and on.
func useOf(method *types.Method) string {
	var args []string
	for n, param := range method.Params {
		args = append(args, map[types.RefKind]string{types.Ref: "ref ", types.Out: "out "}[param.Ref]+fmt.Sprint("x", n+1))
	}
	target, assigned := "x0", ""
	if method.Static {
		target = method.Owner.String()
	}
	if method.Kind == types.Setter {
		args, assigned = args[:len(args)-1], " = "+args[len(args)-1]
	}
	list := strings.Join(args, ", ")
	switch {
	case method.Kind == types.Constructor:
		return "return new " + method.Owner.String() + "(" + list + ");"
	case method.Property != nil && len(args) > 0:
		return "return " + target + "[" + list + "]" + assigned + ";"
	case method.Property != nil:
		return "return " + target + "." + method.Property.Name + assigned + ";"
	}
	call := target + "." + method.Name
	if len(method.TypeArgs) > 0 {
		call += "<" + strings.Repeat(", "+method.TypeArgs[0].String(), len(method.TypeArgs))[2:] + ">"
	}
	if method.Result.Kind == types.Void {
		return call + "(" + list + "); return damage;"
	}
	return "return " + call + "(" + list + ");"
}

// namedMethods returns what a game can call by name in a class of the library, with int for each type parameter.
func namedMethods(class *types.Type) (methods []*types.Method) {
	ints := func(n int) []*types.Type { return slices.Repeat([]*types.Type{class.Universe().Basic(types.Int)}, n) }
	if strings.HasSuffix(class.Namespace, ".Internal") {
		return nil
	}
	for _, method := range class.Instantiate(ints(len(class.Args))).AllMethods() {
		if slices.Contains([]types.MethodKind{types.Ordinary, types.Constructor, types.Getter, types.Setter}, method.Kind) && method.Interface == nil {
			methods = append(methods, method.Instantiate(ints(len(method.TypeArgs))))
		}
	}
	return methods
}

// Games hand the library nulls, unknowns and nonsense, which the Go behind it must not take for granted.
func TestNoOperandCrashesTheLibrary(t *testing.T) {
	var bodies []string
	for _, class := range types.NewUniverse(nil, library.Files()).LibraryTypes() {
		for _, method := range namedMethods(class) {
			bodies = append(bodies, oddCalls(method)...)
		}
	}
	s, known := open(t, nil, bodies...), 0
	for n, body := range bodies {
		func() {
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("%s\n%v", body, cause)
				}
			}()
			if got, _ := s.run(n, false); !strings.HasPrefix(got, "unknown: ") {
				known++
			}
		}()
	}
	if t.Logf("%d of %d calls give a known value", known, len(bodies)); known < len(bodies)/4 {
		t.Error("too few calls reach the library")
	}
}

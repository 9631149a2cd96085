package bind

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func TestIntegerConstants(t *testing.T) {
	b := binderOf(`enum E : byte { A, B = K.Four, C, D = B | C << 1, Lost = Absent.X, Later } class K { public const int Four = 1 << 34, Loop = Back, Back = Loop;
		const uint Big = unchecked((uint)-1) / 2; const long Wide = int.MaxValue + 1L; const char Next = (char)('a' + 1); const int None = 1 / 0; const float Real = 1; }`)
	var got []string
	for _, declared := range b.universe.Types() {
		for _, f := range declared.Fields() {
			if n, ok := b.Integer(f); ok {
				got = append(got, fmt.Sprint(f.Name, "=", n))
			}
		}
	}
	if want := "A=0 B=4 C=5 D=14 Four=4 Big=2147483647 Wide=2147483648 Next=98"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAConstantKeepsItsName(t *testing.T) {
	body := bound(t, "class T { const float Rate = 2, Twice = Rate * 2; void Test() { var x = Rate + Twice; } }").Body
	if constants, fields := nodesOf[*ir.Const](body), nodesOf[*ir.FieldRef](body); constants[0].Field.Name != "Rate" || fields[0].Field.Name != "Twice" {
		t.Errorf("got %+v and %+v", constants[0], fields[0])
	}
}

func TestAConstructorStartsWithInitializers(t *testing.T) {
	b := binderOf("class B { public B(int n) {} } class T : B { static int a = 0; int b = a, c; int P { get; } = 2; T(int a) : base(a) { c = a; } T() : this(1) {} }")
	for n, want := range []string{"T.b T.a T.P B.B T.c", "T.T"} {
		var got []string
		ir.Inspect(b.Method(b.universe.Named("T")[0].Constructors()[n]).Body, func(node ir.Node) bool {
			if field, ok := node.(*ir.FieldRef); ok {
				got = append(got, field.Field.String())
			} else if chained, ok := node.(*ir.Call); ok {
				got = append(got, chained.Method.String())
			}
			return true
		})
		if strings.Join(got, " ") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnInstantiationKeepsTheOverloadsOfItsDefinition(t *testing.T) {
	b := binderOf("class T { void F(int a) {} void F(object a) {} List<U> Test<U>(U u) { F(u); V Same<V>(V v) => v; return new List<U> { Same(u) }; } }")
	m := b.universe.Named("T")[0].MethodsNamed("Test")[0].Instantiate([]*types.Type{b.basic(types.Int)})
	f := b.Method(m)
	if got := nodesOf[*ir.Call](f.Body)[0].Method.Signature(); got != "T.F(object)" || f.Method != m || f != b.Method(m) {
		t.Errorf("got a call of %s in %v", got, f.Method)
	}
	for _, x := range nodesOf[ir.Expr](f.Body) {
		if x.Type().IsOpen() {
			t.Errorf("a %T is still of type %s", x, x.Type())
		}
	}
	if open := b.Method(m.Definition); !open.Params[0].Type.IsOpen() {
		t.Error("the definition's own tree was changed")
	}
}

func TestOnlyWhatALambdaUsesIsCaptured(t *testing.T) {
	f := bound(t, "class T { void Test(int used, int unused) { Func<int, int> g = own => own + used; } }")
	if inner := nodesOf[*ir.Lambda](f.Body)[0].Function; !f.Params[0].Captured || f.Params[1].Captured || inner.Params[0].Captured || inner.Locals != f.Locals {
		t.Errorf("the parameters are %+v, %+v and %+v", f.Params[0], f.Params[1], inner.Params[0])
	}
}

func TestADefaultArgumentIsAtTheLineOfTheCall(t *testing.T) {
	x := lastValue(bound(t, "class K { const int Own = 2; public static void F(int a = Own * 2) {} }\n\nclass T { const int Own = 3; void Test() { K.F(); } }"))
	if first := nodesOf[*ir.Const](x)[0]; first.Bits != 2 || first.At != 3 {
		t.Errorf("got %+v", first)
	}
}

func TestMethodsOfAReadOnlyStructGetACopy(t *testing.T) {
	const frame = "struct S { public void Up() {} } struct Outer { public S s; } class T { readonly Outer frozen; Outer free; void Test(in S passed, S own) { "
	for receiver, copied := range map[string]bool{"frozen.s": true, "passed": true, "free.s": false, "own": false} {
		if got := !isVariable(lastValue(bound(t, frame+receiver+".Up(); } }")).(*ir.Call).Object); got != copied {
			t.Errorf("%s: copied is %v", receiver, got)
		}
	}
}

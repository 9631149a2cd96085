package types

import (
	"fmt"
	"testing"
)

func signatureOf(m *Method) string {
	if m == nil {
		return "none"
	}
	if m.Interface != nil {
		return m.Signature() + " as " + m.Interface.String()
	}
	return m.Signature()
}

func TestSlotsFollowTheBases(t *testing.T) {
	u := universeOf(t, `class B<T> { T a; static int s; const int k = 1; public int P { get; set; } int Q => 1; }
		partial class D : B<float> { event Action e; }`, "partial class D { new int a; }")
	got := join(parse(t, u, "D").InstanceFields(), func(f *Field) string { return fmt.Sprint(f.Slot, ":", f, ":", f.Type) })
	if want := "0:B.a:float 1:B.P:int 2:D.e:Action 3:D.a:int"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	backing := parse(t, u, "D").Field("P")
	if p := backing.Property(); !backing.Backing || p.Backing != backing || p.Setter.Property != p || p.Owner != parse(t, u, "B<float>") {
		t.Errorf("the property of %v is %v", backing, p)
	}
}

func TestMembersThatAreWrittenOrImplied(t *testing.T) {
	u := universeOf(t, `class A { public int this[int i] { get => i; set {} } public static A operator -(A a) => a; public static implicit operator int(A a) => 1;
		static A() {} T M<T>(ref T a, out int b) => default; partial void P(); partial void P() {} ~A() {} }
		record R(int X) { } struct S { } delegate bool D(in int x);`)
	for name, want := range map[string]string{
		"A": "A.get_Item(int) A.set_Item(int, int) A.op_UnaryNegation(A) A.op_Implicit(A) A..cctor() A.M<T>(ref T, out int) A.P() A..ctor()",
		"R": "R..ctor(int) R.get_X() R.set_X(int)", "S": "", "D": "D.Invoke(in int)",
	} {
		if got := join(parse(t, u, name).AllMethods(), signatureOf); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestBranchesMakeVariants(t *testing.T) {
	a := universeOf(t, "class A {\n#if UNITY_EDITOR\nint f = 1; void E() {}\n#else\nint f = 2;\n#endif\n#if X\nint M() => 1;\n#else\nint M() => 2;\n#endif\n}").Named("A")[0]
	if f := a.Field("f"); len(a.Fields()) != 1 || len(f.Variants) != 2 || f.Init.Text() != "2" {
		t.Errorf("the field is %s, of %d variants", f.Init.Text(), len(f.Variants))
	}
	if methods := a.Methods(); len(methods) != 1 || len(methods[0].Variants) != 1 {
		t.Errorf("the methods are %s", join(methods, signatureOf))
	}
}

func TestLookup(t *testing.T) {
	u := universeOf(t, `interface I { void F(); } interface J : I { void F(int a); }
		class B { public int x; public virtual void F() {} public void F(int a) {} public virtual int P { get; set; } }
		class D : B, I { public new float x; public override void F() {} void I.F() {} public override int P => 1; } class G<T> where T : B, J { T t; }`)
	d, bounded := parse(t, u, "D"), u.Types()[4].Args[0]
	for _, c := range []struct {
		in         *Type
		name, want string
	}{{d, "x", "D.x"}, {d, "F", "D.F B.F"}, {d, "get_P", ""}, {parse(t, u, "J"), "F", "J.F I.F"}, {parse(t, u, "J"), "GetType", "Object.GetType"}, {bounded, "F", "B.F B.F J.F I.F"}} {
		if got := join(c.in.Lookup(c.name), func(m Member) string { return m.Common().String() }); got != c.want {
			t.Errorf("%s.%s: got %s, want %s", c.in, c.name, got, c.want)
		}
	}
	if p := d.Lookup("P")[0].(*Property); p.Getter.Owner != d || p.Setter.Owner != d.Base() {
		t.Error("an override should inherit the accessor that it leaves out")
	}
}

func TestAccessibleFrom(t *testing.T) {
	u := universeOf(t, "class B { int own; protected int kin; public int all; class Inner {} } class D : B {} class Other {}")
	for from, want := range map[string]string{"B.Inner": "true true true", "D": "false true true", "Other": "false false true"} {
		if got := join(parse(t, u, "B").Fields(), func(f *Field) string { return fmt.Sprint(f.AccessibleFrom(parse(t, u, from))) }); got != want {
			t.Errorf("from %s: got %s", from, got)
		}
	}
}

func TestImplementation(t *testing.T) {
	u := universeOf(t, `interface I { void F(); } interface IDefault { void F() {} } interface IBetter : IDefault { void IDefault.F() {} }
		abstract class A : I { public abstract void F(); } class B : A { public override void F() {} } class C : B { public new virtual void F() {} }
		class D : C { public override void F() {} } class Again : C, I {} class Explicit : I { public void F() {} void I.F() {} }
		class Plain { public void F() {} } class Late : Plain, I {} class Lost : Absent, I {} class Lazy : IDefault {} class Lazier : IBetter {}
		class G<T> { public virtual void F(T a) {} public virtual void F(int a) {} } class H : G<int> { } class K<U> : G<U> { public override void F(U a) {} }
		interface IOut<out T> { T F(); } class Out : IOut<B> { public B F() => null; }`)
	for _, c := range [][4]string{
		{"D", "A", "F", "B.F()"}, {"D", "C", "F", "D.F()"}, {"D", "I", "F", "B.F()"}, {"Again", "I", "F", "C.F()"}, {"A", "I", "F", "none"},
		{"Explicit", "I", "F", "Explicit.F() as I"}, {"Late", "I", "F", "Plain.F()"}, {"Lost", "I", "F", "none"}, {"Plain", "I", "F", "none"},
		{"Lazy", "IDefault", "F", "IDefault.F()"}, {"Lazier", "IDefault", "F", "IBetter.F() as IDefault"}, {"K<int>", "G<int>", "F", "K.F(U)"},
		{"Out", "IOut<A>", "F", "Out.F()"}, {"Lost", "System.Object", "ToString", "none"},
	} {
		if got := signatureOf(parse(t, u, c[0]).Implementation(parse(t, u, c[1]).MethodsNamed(c[2])[0])); got != c[3] {
			t.Errorf("%s.%s on a %s: got %s, want %s", c[1], c[2], c[0], got, c[3])
		}
	}
	if got := signatureOf(parse(t, u, "K<int>").Implementation(parse(t, u, "G<int>").MethodsNamed("F")[1])); got != "G.F(int)" {
		t.Errorf("an overload that only its arguments make alike goes to %s", got)
	}
	if got := parse(t, u, "B[]").Implementation(parse(t, u, "IEnumerable<A>").MethodsNamed("GetEnumerator")[0]); got == nil || !got.Owner.Is("System.ArrayOf") {
		t.Errorf("an array's enumerator is %s", signatureOf(got))
	}
	if got := join(u.Overrides(parse(t, u, "I").MethodsNamed("F")[0]), signatureOf); got != "B.F() C.F() Explicit.F() as I Plain.F()" {
		t.Errorf("a call of I.F may reach %s", got)
	}
}

func TestGenericMethodsKeepBothSetsOfArguments(t *testing.T) {
	u := universeOf(t, `class B<T> { public virtual Dictionary<T, U> M<U>(T t, U[] u) where U : IList<T> => null; }
		class D : B<int> { public override Dictionary<int, V> M<V>(int t, V[] v) => null; }`)
	args := []*Type{parse(t, u, "int[]")}
	m := parse(t, u, "B<int>").MethodsNamed("M")[0].Instantiate(args)
	if got := fmt.Sprint(m.Result, m.Params[0].Type, m.Params[1].Type); got != "Dictionary<int, int[]> int int[][]" || m != m.Instantiate(args) {
		t.Errorf("got %s", got)
	}
	override := parse(t, u, "D").Implementation(m)
	if override.Owner.Name != "D" || override.Result != m.Result || override.Overridden() != m {
		t.Errorf("the override is %s", signatureOf(override))
	}
	if got := join(override.Definition.TypeArgs[0].Constraints(), (*Type).String); got != "IList<int>" {
		t.Errorf("it inherits the constraints %s", got)
	}
}

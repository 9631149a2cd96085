package csharp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/mathf"
)

// indexOf parses pairs of path and source, which must give no diagnostics.
func indexOf(t *testing.T, pairs ...string) *Index {
	t.Helper()
	var files []*syntax.File
	var definitions []Definition
	for pair := range slices.Chunk(pairs, 2) {
		if IsDefinition(pair[0]) {
			definitions = append(definitions, Definition{Path: pair[0], GUID: scriptName(pair[0]) + "-guid", Data: []byte(pair[1])})
			continue
		}
		file := syntax.Parse(pair[0], []byte(pair[1]))
		if files = append(files, file); len(file.Diagnostics) > 0 {
			t.Fatal(file.Diagnostics)
		}
	}
	return NewIndex(InAssemblies(files, definitions), mathf.Externs())
}

// outline lists a class's fields as key:kind, with ? for a conditional one,
// =value for an initial value and a final ... if the class is not complete.
func outline(class *value.Class) string {
	if class == nil {
		return "no class"
	}
	var words []string
	for _, f := range class.Fields {
		word := f.Key + ":" + kindOf(f.Type)
		if f.Conditional {
			word += "?"
		}
		if f.Initial != nil {
			word += "=" + f.Initial.String()
		}
		words = append(words, word)
	}
	if !class.Complete {
		words = append(words, "...")
	}
	return strings.Join(words, " ")
}

func kindOf(t *value.Type) string {
	switch {
	case t.Kind == value.List:
		return kindOf(t.Elem) + "[]"
	case t.Managed:
		return "managed"
	default:
		return t.Kind.String()
	}
}

type classCase struct{ name, source, want string }

func checkClasses(t *testing.T, cases []classCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := outline(indexOf(t, "A.cs", c.source).Script("A.cs")); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

var scanningCases = []classCase{
	{"braces in strings and comments", `class A { void F() { var s = "}\"" + @"\""}" + '}' + '\'' + '"'; /* } */ // }
		} public int a; }`, "a:int"},
	{"interpolation", `class A { void F() { G($"{{{(x ? "}" : $"{y["}"]}")} {d:h'h} }}", $@"{a}\", @$"""{"}"}"); } public int a; }`, "a:int"},
	{"raw strings", `class A { void F() { G("""" """ } """", $$"""{{x}} }"""); } public int a; }`, "a:int"},
	{"odd identifiers", `class A { public int @class, größe, 速度; }`, "class:int größe:int 速度:int"},
	{"region text is not code", "class A {\n#region it's { \"\n#pragma warning disable 1\npublic int a;\n#endregion\n}", "a:int"},
	{"members that hold no data", `interface I {} class A : I { public event Action E, F; public event Action G { add {} remove {} }
		public int this[int i] => i; public static A operator +(A a, A b) => a; public static bool operator <(A a, A b) { }
		public static implicit operator int(A a) => 1; ~A() {} int I.P { get; } T M<T>(T t) where T : class, new() => t;
		public (int a, int b) Pair() => (1, 2); public delegate ref int D<in T>(T t); delegate*<int, void> p;
		public int P { get; set; } = 3; public int Q => x switch { 1 => 2, _ => 3 }; public int a; }`, "a:int"},
	{"commas in type arguments", `class A { object o = new Dictionary<int, string>(), p = F<a, b, c>(); public bool x = 1 < 2, y = 2 > 1; }`, "x:bool=true y:bool=true"},
	{"records and file-scoped namespaces", `namespace N.M; record B(int X); record R(int X) : B(X); record struct S(int Y); class A { public int a; }`, "a:int"},
	{"assembly attributes", `extern alias X; [assembly: Foo("a")] class A { public int a; };`, "a:int"},
	{"old Mac line ends", "class A { // one\rpublic int a;\r}", "a:int"},
	{"the editor symbol is set", "class A {\n#if UNITY_EDITOR\npublic int a;\n#else\npublic int b;\n#endif\n#if false\nit's {\n#endif\n}", "a:int"},
	{"define and undef", "#define X\n#undef Y\nclass A {\n#if X && !(Y || false) // note\npublic int a;\n#elif Z\npublic int b;\n#endif\n}", "a:int"},
	{"other symbols are conditional", "class A {\n#if X\npublic int a;\n#elif Y\npublic int b;\n#else\npublic int c;\n#endif\npublic int d;}", "a:int? b:int? c:int? d:int"},
	{"branches that agree", "class A {\n#if X\npublic int a = 2;\n#else\npublic int a = 1 + 1;\n#endif\n}", "a:int=2"},
	{"branches that differ in value", "class A { public int a =\n#if X\n1;\n#else\n2;\n#endif\n}", "a:int=unknown"},
	{"branches that differ in type", "class A {\n#if X\npublic int a;\n#else\npublic float a;\n#endif\n}", "a:unknown"},
	{"a constant that differs", "class A { public int a = C;\n#if X\nconst int C = 1;\n#else\nconst int C = 2;\n#endif\n}", "a:int=unknown"},
	{"a conditional attribute", "class A {\n#if X\n[SerializeField]\n#endif\nint a; }", "a:int?"},
	{"unbalanced branches", "class A { void F() {\n#if X\nif (a) {\n#else\nif (b) {\n#endif\n} }\n#if X\nvoid G() {\n#else\nvoid H() {\n#endif\n} public int a; }", "a:int"},
	{"alternative headers", "#if X\nclass A : Absent {\n#else\nclass A : MonoBehaviour {\n#endif\npublic int a; }", "a:int ..."},
	{"a whole file under a symbol", "#if X\nclass A { public int a; }\n#endif", "a:int"},
}

func TestScanning(t *testing.T) { checkClasses(t, scanningCases) }

var storageCases = []classCase{
	{"public or marked", `class A { public int a; int b; [SerializeField] int c; [UnityEngine.SerializeFieldAttribute] protected int d; internal int e; }`, "a:int c:int d:int"},
	{"not static, const, readonly or NonSerialized", `class A { public static int a; public const int b = 1; public readonly int c; [System.NonSerialized] public int d; }`, ""},
	{"backing fields", `class A { [field: SerializeField] public int P { get; private set; } = 4; [SerializeField] public int Q { get; set; } [field: SerializeField] public int R { get; } }`, "<P>k__BackingField:int=4"},
	{"inline classes", `[Serializable] class S {} class Sub : S {} [Serializable] abstract class B {} struct P {} class A { public S a; public Sub b; public B c; public P d; }`, "a:struct"},
	{"types never stored", `interface I {} delegate void D(); class A { public Dictionary<int, int> a; public I b; public D c; public int[][] d; public List<int[]> e;
		public int[,] f; public int? g; public object h; public decimal i; public Action<int> j; public (int, int) k; public HashSet<int> l; public Coroutine m; }`, ""},
	{"marked dictionaries may be stored", `class A { [SerializeField] Dictionary<int, int> a; }`, "a:struct[]?"},
	{"references", `class B : ScriptableObject {} class A : MonoBehaviour { public B a; public List<Sprite> b; public UnityEngine.UI.Image c; public Object d; public GameObject? e; }`, "a:ref b:ref[] c:ref d:ref e:ref"},
	{"missing types", `class B : Absent {} class A : MonoBehaviour { public Absent a; public List<Absent> b; public B c; public IAbsent d; }`, "a:unknown b:unknown[] c:unknown d:unknown?"},
	{"managed references", `interface I {} class A { [SerializeReference] I a; [SerializeReference] List<object> b; [SerializeReference] Absent c; }`, "a:managed b:managed[] c:managed"},
	{"engine types of packages and physics", `using Unity.Mathematics; using UnityEngine.AddressableAssets;
		class A { public Pose a; public ContactFilter2D b; public ParticleSystem.MinMaxGradient c; public AssetReferenceT<Mesh> d; public bool2[] e; public quaternion f = quaternion.identity; }`,
		`a:struct b:struct c:struct d:struct e:struct[] f:struct={"value": {"x": 0, "y": 0, "z": 0, "w": 1}}`},
	{"events", `using UnityEngine.Events; [Serializable] class E : UnityEvent<int> {} class A { public E a; public UnityEvent b; public UnityAction c; }`, "a:struct b:struct"},
	{"inherited and hidden fields", `class B : MonoBehaviour { [SerializeField] int a; public int b; } class A : B { public int c; public new float b; }`, "a:int b:float c:int"},
	{"generic bases", `class C<T, U> { public T a; public List<U> b; } class B<T> : C<T, string> {} class A : B<System.Single> {}`, "a:float b:string[]"},
	{"types nested in a generic base", `class B<T> { [Serializable] public class N { public T v; } } class A : B<int> { public N a = new N { v = 2 }; }`, `a:struct={"v": 2}`},
	{"endless generics", `[Serializable] class G<T> : H<G<G<T>>> { public G<List<T>> next; } class H<T> {} class A { public G<int> a; }`, "a:struct"},
	{"inheritance cycles", `class B : A { public int b; } class A : B { public int a; }`, "a:int ..."},
	{"bases that store more", `class A : UnityEngine.UI.Button { public int a; }`, "a:int ..."},
	{"an interface with no source is no base", `class A : IPoolable { public int a; }`, "a:int"},
	{"usings", `using N = X.Y; using L = System.Collections.Generic.List<int>; using static X.Y.Outer;
		namespace X.Y { enum E {} class Outer { public enum Inner {} } } class A { public N.E a; public L b; public Inner c; public global::X.Y.E d; public E e; }`, "a:enum b:int[] c:enum d:enum e:unknown"},
	{"nearer names win", `using UnityEngine; enum Color {} namespace N { enum Sprite {} class A { enum Mesh {} public Color a; public Sprite b; public Mesh c; } }`, "a:enum b:enum c:enum"},
	{"constructors", `class B { public int a = 1, b = 1; public B() { b = 2; } } class A : B { public int c = 1, d = 1; public A() { this.a = 5; if (X.y) c = 2; } A(int n) { d = n; } }`, "a:int=5 b:int=2 c:int=unknown d:int=1"},
	{"a constructor that calls a method", `class A { public int a = 1; A() { Reset(); } }`, "a:int=unknown"},
	{"constructors that never end", `class A { public int a = 1; A() : this(new A(), new A(), new A()) {} A(A x, A y, A z) : this() {} }`, "a:int=unknown"},
	{"a class that contains itself", `[Serializable] class A { public A a; public int b = 1; }`, "a:struct b:int=1"},
}

func TestStorage(t *testing.T) { checkClasses(t, storageCases) }

func TestUnknownSyntaxCostsOneDeclaration(t *testing.T) {
	for _, bad := range []string{"public int x y;", "public int x = 1", "?? what { ; }", "public void F(int a"} {
		file := syntax.Parse("A.cs", []byte("class A {\npublic int a;\n"+bad+"\npublic int b;\n}"))
		if d := file.Diagnostics; len(d) != 1 || d[0].Code != diag.CSharpSyntax || d[0].Line != 3 {
			t.Errorf("%s: diagnostics are %v", bad, d)
		}
		if got := outline(NewIndex([]types.Source{{File: file}}).Script("A.cs")); got != "a:int b:int ..." {
			t.Errorf("%s: got %s", bad, got)
		}
	}
}

func TestTruncatedFileKeepsItsFields(t *testing.T) {
	file := syntax.Parse("A.cs", []byte("class A { public int a; void F() { /*"))
	if got := outline(NewIndex([]types.Source{{File: file}}).Script("A.cs")); got != "a:int ..." || len(file.Diagnostics) != 1 {
		t.Errorf("got %s with %v", got, file.Diagnostics)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, c := range [][2]string{
		{"", "class A {"}, {"", "namespace A {"}, {"class A { void F() ", "{"}, {"class A { int a = ", "("},
		{"class A { ", "List<"}, {"class A { int", "[]"}, {"class A { string a = ", `$"{`},
	} {
		file := syntax.Parse("A.cs", []byte(c[0]+strings.Repeat(c[1], 100_000)))
		if len(file.Diagnostics) != 1 || file.Diagnostics[0].Code != diag.LimitExceeded {
			t.Errorf("%s: diagnostics are %v", c[1], file.Diagnostics)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range slices.Concat(scanningCases, storageCases) {
		f.Add(c.source)
	}
	for _, c := range initializerCases {
		f.Add(fmt.Sprintf(initializerFrame, c[0], c[1]))
	}
	const curves = "class A { public UnityEngine.AnimationCurve a = UnityEngine.AnimationCurve.Linear(0, 1, 2, 3), b = new(new UnityEngine.Keyframe(0, 1)); }"
	for _, shadow := range []string{"", "enum Keyframe {}", "interface Keyframe {}", "delegate void Keyframe();", "class Keyframe { public int x; }"} {
		f.Add(curves + " namespace UnityEngine { " + shadow + " }")
	}
	f.Fuzz(func(t *testing.T, source string) {
		files := []types.Source{{File: syntax.Parse("A.cs", []byte(source))}}
		index, other := NewIndex(files), NewIndex(files)
		classes := index.Classes()
		if first, last := outline(other.Script("A.cs")), outline(index.Script("A.cs")); first != last {
			t.Errorf("the result depends on call order: %s, then %s", first, last)
		}
		for _, class := range classes {
			outline(class)
		}
		index.Managed("", source, "")
		_, _ = index.ParseType(source)
		_, _ = index.Constant("A.C")
	})
}

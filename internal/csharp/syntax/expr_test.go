package syntax

import (
	"math"
	"testing"
)

var expressionCases = [][2]string{
	{"a + b * c - d", "(Binary - (Binary + a (Binary * b c)) d)"},
	{"a ?? b ?? c || d", "(Binary ?? a (Binary ?? b (Binary || c d)))"},
	{"a | b ^ c & d == e < f << g", "(Binary | a (Binary ^ b (Binary & c (Binary == d (Binary < e (Binary << f g))))))"},
	{"a >> b >= c >>> d", "(Binary >= (Binary >> a b) (Binary >>> c d))"},
	{"a = b >>= c ??= d", "(Assign a (Assign >> b (Assign ?? c d)))"},
	{"a ? b : c ? .5 : d = e", "(Conditional a b (Conditional c .5 (Assign d e)))"},
	{"a?.5:1", "(Conditional a .5 1)"},
	{"-a++ - -(b)!", "(Binary - (Unary - (Unary ++ a Postfix)) (Unary - (Paren b)))"},
	{"a?.b.c?[0].d + 1", "(Binary + (NullConditional a (NullConditional (Selector (Selector (Receiver) b) c) (Selector (Index (Receiver) [0]) d))) 1)"},
	{"a ? [1] : [..b]", "(Conditional a (Collection [1]) (Collection [(Range b)]))"},
	{"a[1..^2, ..]", "(Index a [(Range 1 (Unary ^ 2)) (Range)])"},
	{"F(G<A, B>(7))", "(Call F [(Call (Name G [A B]) [7])])"},
	{"F(G < A, B > 7)", "(Call F [(Binary < G A) (Binary > B 7)])"},
	{"a < b >> c", "(Binary < a (Binary >> b c))"},
	{"a.B<List<int[]>>().c", "(Selector (Call (Selector a B [List<int[]>])) c)"},
	{"F(x: 1, ref a, out b, out var c, out List<int> _)", "(Call F [(Argument x 1) (Argument 1 a) (Argument 2 b) (Argument 2 (DeclExpr var c)) (Argument 2 (DeclExpr List<int> _))])"},
	{"(int)-a", "(Cast int (Unary - a))"},
	{"(A)-a", "(Binary - (Paren A) a)"},
	{"(A.B)(c).d", "(Cast A.B (Selector (Paren c) d))"},
	{"(A)!b", "(Cast A (Unary ! b))"},
	{"(a)!.b", "(Selector (Paren a) b)"},
	{"(a * b) * c", "(Binary * (Paren (Binary * a b)) c)"},
	{"(a) is B", "(Is (Paren a) (ConstantPattern B B))"},
	{"((int, A?))x", "(Cast (int, A?) x)"},
	{"(a < b, c > d)", "(Tuple [(Binary < a b) (Binary > c d)])"},
	{"(int a, (var b, c.d), _) = e", "(Assign (Tuple [(DeclExpr int a) (Tuple [(DeclExpr var b) (Selector c d)]) _]) e)"},
	{"var (a, (b, _)) = c", "(Assign (Tuple [(DeclExpr var a) (Tuple [(DeclExpr var b) (DeclExpr var _)])]) c)"},
	{"a as int? ?? 0", "(Binary ?? (Cast int? a As) 0)"},
	{"a is B ? c : d", "(Conditional (Is a (ConstantPattern B B)) c d)"},
	{"a is int[] b && c", "(Binary && (Is a (TypePattern int[] b)) c)"},
	{"a is not null and > 1 or (B)", "(Is a (BinaryPattern Or (BinaryPattern (NotPattern (ConstantPattern null)) (ConstantPattern > 1)) (ConstantPattern B B)))"},
	{"a is B(1, y: _) { C.D: var e } f", "(Is a (TypePattern B Deconstructs [(Subpattern (ConstantPattern 1)) (Subpattern y (VarPattern _))] [(Subpattern C (TypePattern [(Subpattern D (VarPattern e))]))] f))"},
	{"a is int.MaxValue or (byte)1 or (1 + 2) * 3", "(Is a (BinaryPattern Or (BinaryPattern Or (ConstantPattern (Selector (TypeExpr int) MaxValue)) (ConstantPattern (Cast byte 1))) (ConstantPattern (Binary * (Paren (Binary + 1 2)) 3))))"},
	{"a * b switch { A | B when c => d => e, (A, B) => 1, _ => throw f, }", "(Binary * a (SwitchExpr b [(Arm (ConstantPattern (Binary | A B)) c (Lambda [(Param d)] e)) (Arm (TypePattern Deconstructs [(Subpattern (ConstantPattern A A)) (Subpattern (ConstantPattern B B))]) 1) (Arm (VarPattern _) (Throw f))]))"},
	{"async (a, ref int b) => await c", "(Lambda [(Param a) (Param b int 1)] Async (Unary await c))"},
	{"async => await", "(Lambda [(Param async)] await)"},
	{"a ?? delegate { }", "(Binary ?? a (Lambda AnyParams (Block)))"},
	{"new A<B> { C = { 1, { 2, 3 } }, [4] = 5, }", "(New A<B> (InitList [(MemberInit C (InitList [1 (InitList [2 3])])) (MemberInit [4] 5)]))"},
	{"new(1) with { A = 2 }", "(With (New [1]) (InitList [(MemberInit A 2)]))"},
	{"new int[1, 2][]", "(NewArray int[,][] 2 [1 2])"},
	{"new (int a, B)[3]", "(NewArray (int, B)[] 1 [3])"},
	{"new int?[] { 1 }", "(NewArray int?[] 1 (InitList [1]))"},
	{"new[,] { { 1 } }", "(NewArray 2 (InitList [(InitList [1])]))"},
	{"new { A = 1, b.C, d }", "(NewAnonymous [(Argument A 1) (Argument C (Selector b C)) (Argument d d)])"},
	{"typeof(A<,>) == default", "(Binary == (TypeOperator typeof A<, >) (TypeOperator default))"},
	{"global::A.@class", "(Selector (Name global A) class)"},
	{`$"a{{{b,-3:0.0}{(c ? $"{d}" : "}")}\n"`, "(Interpolated [(Interpolation a) (Interpolation {) (Interpolation 0.0 b (Unary - 3)) (Interpolation (Paren (Conditional c (Interpolated [(Interpolation d)]) \"}\"))) (Interpolation \n)])"},
	{"from int a in b where (a) orderby a descending, c select a", "(Call (Selector (Call (Selector (Call (Selector (Call (Selector (Call (Selector b Cast [int])) Where) [(Lambda [(Param a)] (Paren a))]) OrderByDescending) [(Lambda [(Param a)] a)]) ThenBy) [(Lambda [(Param a)] c)]) Select) [(Lambda [(Param a)] a)])"},
	{"from a in b group 1 by a into g select g", "(Call (Selector (Call (Selector b GroupBy) [(Lambda [(Param a)] a) (Lambda [(Param a)] 1)]) Select) [(Lambda [(Param g)] g)])"},
	{"from + select", "(Binary + from select)"},
}

func TestExpressions(t *testing.T) {
	for _, c := range expressionCases {
		x, err := parseExpr(c[0])
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
		} else if got := outline(x, c[0]); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestLiterals(t *testing.T) {
	for source, want := range map[string]Literal{
		"2147483647":                     {Kind: IntLiteral, Int: math.MaxInt32},
		"2147483648":                     {Kind: UintLiteral, Int: 1 << 31},
		"-2147483648":                    {Kind: IntLiteral, Int: math.MinInt32},
		"-9223372036854775808L":          {Kind: LongLiteral, Int: math.MinInt64},
		"0xFFFF_FFFF_F":                  {Kind: LongLiteral, Int: 1<<36 - 1},
		"0b11UL":                         {Kind: UlongLiteral, Int: 3},
		"0x1f":                           {Kind: IntLiteral, Int: 31},
		"1e-2":                           {Kind: DoubleLiteral, Float: 0.01},
		"1.00000005960464477539062501f":  {Kind: FloatLiteral, Float: 1 + 0x1p-23}, // by way of a double it would round to 1
		"1.50m":                          {Kind: DecimalLiteral, Float: 1.5, Text: "1.50"},
		`'\x41'`:                         {Kind: CharLiteral, Int: 'A'},
		`"\ud83d\ude00\t\""`:             {Kind: StringLiteral, Text: "😀\t\""},
		"@\"a\\\"\"\r\n\"":               {Kind: StringLiteral, Text: "a\\\"\n"},
		"\"\"\"\n  a \"\n   b\n  \"\"\"": {Kind: StringLiteral, Text: "a \"\n b"},
	} {
		x, err := parseExpr(source)
		want.Span = Span{End: int32(len(source)), Line: 1}
		if got, ok := x.(*Literal); !ok || *got != want {
			t.Errorf("%s: got %+v, %v", source, x, err)
		}
	}
}

func TestMalformedExpressionsAreErrors(t *testing.T) {
	for _, source := range []string{
		"", "a +", "a b", "F(a,)", "()", "a > > b", "new A", "new int[]", "1x", "1e", "18446744073709551616", "1e39f", "'ab'", "''",
		`"a`, `"\q"`, `"\ud83d"`, `$"{"`, `$"{}"`, `$"{a"`, `$"}"`, `$"{a:b"`, "a is [1]", "from a in b", "new { 1 }",
	} {
		if x, err := parseExpr(source); err == nil {
			t.Errorf("%s: got %s", source, outline(x, source))
		}
	}
}

func TestParseType(t *testing.T) {
	for source, want := range map[string]string{"A.B<int , C[ ]>?": "A.B<int, C[]>?", "int[][,]": "int[][,]", "A<": "", "A B": "", "": ""} {
		if got, ok := ParseType(source); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%s: got %v", source, got)
		}
	}
}

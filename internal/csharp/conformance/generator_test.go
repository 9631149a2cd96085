package conformance

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// worldSource is what random programs work with. Every field has an initializer, so none is unknown for being set elsewhere.
const worldSource = usings + `
interface IScaled { float Scale(float x); }
struct Pair : IScaled {
	public int A; public float B;
	public void Add(int n) { A += n; if (A > 50) B -= 1; }
	public float Scale(float x) => B += x;
	public static Pair operator +(Pair p, Pair q) => new Pair { A = p.A + q.A, B = p.B * q.B };
}
class Unit : IScaled {
	public static int Made = 0;
	public int Hp = 10; public float Speed = 1.5f; public Pair Pair = default; public Unit Next = null; public int[] Slots = { 1, 2, 3, 4 }; public List<int> Bag = new List<int> { 5, 6 };
	public event Action<int> Hurt = null;
	public Unit() { Made++; }
	public int Level { get => Hp / 4; set { if (value > 0) Hp = value * 4; } }
	public virtual int Hit(int n) { if (n < 0) return 0; Hurt?.Invoke(n); return Hp -= n; }
	public float Scale(float x) => x * Speed;
}
class Boss : Unit {
	public override int Hit(int n) { Speed += 0.25f; if (n == 7) throw new ArgumentException(); return base.Hit(n / 2); }
}
enum Mode { Off, On, Auto }
static class World {
	public static int Total = 3;
	public static string[] Texts(params object[] values) { var texts = new string[values.Length]; for (int i = 0; i < texts.Length; i++) texts[i] = $"{values[i]}"; return texts; }
	public static T Pick<T>(bool first, T a, T b) { if (first) return a; return b; }
	public static void Fill(IList<int> items, int n) { if (items.Count > 1) items[1] = n; }
	public static float Fit(float x) => x > -1e6f && x < 1e6f ? x : 0;
	public static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
	public static bool Split(int n, out int half) { half = n / 2; return n % 2 == 0; }
	public static int Depth(int n, Unit u) { if (n <= 0) return u.Hp; u.Hp++; return Depth(n - 1, u) + n; }
	public static IEnumerable<int> Steps(int n, Unit u) {
		try { for (int i = 0; i < 3; i++) { if (i == n) yield break; u.Hp++; if (u.Hp % 3 != 0) yield return i + n; } }
		finally { Total++; }
	}
}
`

// programFrame holds a random body, which may return or throw. It gives the text of each of its results.
const programFrame = `static class NAME { public static string[] Run(int p, int q, float x, bool flag) {
World.Total = 3; Unit.Made = 0;
int i = p, j = q, k = 5, thrown = 0; long l = 1L << 40; uint u = 7; byte y = 250; float f = x, g = 0.1f; double d = 0.3; bool b = flag, c = true;
string s = "a"; int? n = null; Mode mode = Mode.On; Pair pair = new Pair { A = 1, B = 2 }, other = default; (int a, float b) tuple = (1, 2);
Unit first = new Unit(), second = new Boss(), v = first, w = second; object o = 1; IScaled scaled = pair;
int[] row = { 4, 8, 15, 16 }, spare = { 0, 1, 2, 3 }, array = row; var pairs = new Pair[2]; var list = new List<int> { 3, 1, 2 };
var map = new Dictionary<int, int> { [1] = 10, [2] = 20 }; var set = new HashSet<int> { 1 }; var units = new List<Unit> { first, second };
Func<int, int> func = z => z + k; Action act = () => k++; List<int> backup = new List<int> { 9, 8 }, bag = list; var byKey = new Dictionary<int, Unit> { [0] = first, [1] = second };
int[][] rows = { row, spare }; var queue = new Queue<Action>(); var text = new StringBuilder(); IEnumerator<int> cursor = World.Steps(5, first).GetEnumerator();
BODY
return World.Texts(RESULTS);
} }
`

// results are what a program shows when it ends.
const results = `thrown; i; j; k; l; u; y; f; g; d; b; c; s; n; mode; pair.A; pair.B; other.A; tuple.a; tuple.b; first.Hp; first.Speed; first.Pair.A;
	first.Slots[0]; first.Next == null; first.Next?.Hp; first.Bag.Count; second.Hp; second.Speed; second.Slots[1]; second.Next?.Hp; second.Bag.Sum(); v?.Hp; v == w;
	w is Boss; o is int; (o as Unit)?.Hp; row[0]; row[3]; spare[1]; array[2]; pairs[1].A; list.Count; string.Join(",", list); backup.Count; backup.Sum(); map.Count;
	string.Join(",", map); set.Count; units.Count; units[1]?.Hp; byKey[0]?.Hp; rows[0][1]; queue.Count; text.Length; World.Total; Unit.Made; cursor.Current; scaled.Scale(1)`

// A grammar gives the ways to write each <symbol>. Those before the empty way are used where nesting must end.
// In a way, # is a number that no other use of it has, to make names with.
type grammar map[string][]string

func programGrammar() grammar {
	return grammar{
		"digit":    {"1", "2", "3", "4", "7", ""},
		"real":     {"0.1f", "1.5f", "3f", "1e-3f", "0.7f", ""},
		"compare":  {"<", ">", "<=", ">=", "==", "!=", ""},
		"intVar":   {"i", "j", "k", "pair.A", "tuple.a", "World.Total", "", "<unit>.Hp", "<array>[<int> & 3]", "row[0]", "<unit>.Pair.A", "pairs[<int> & 1].A", "<unit>.Slots[<int> & 1]"},
		"plainVar": {"i", "k", "pair.A", "World.Total", "w.Hp", "array[2]", "bag[0]", ""}, // for delegates, which must not call each other
		"intPlace": {"<intVar>", "", "<intVar>", "<intVar>", "<unit>.Level", "<list>[<int> & 1]", "map[<int> & 3]"},
		"floatVar": {"f", "g", "pair.B", "tuple.b", "", "<unit>.Speed"},
		"unitVar":  {"v", "w", "", "<unit>.Next"},
		"unit": {"v", "w", "first", "second", "", "(<bool> ? <unit> : <unit>)", "(<unit>.Next ?? <unit>)", "units[<int> & 1]", "(o as Unit ?? <unit>)", "(flag ? first : second)", "byKey[<int> & 1]",
			"World.Pick(<bool>, <unit>, <unit>)", "new Unit { Next = <unit> }", "(units.FirstOrDefault(z# => z#.Hp > <int>) ?? first)", "units.OrderBy(z# => z#.Hp).First()"},
		"list":  {"list", "bag", "backup", "", "<unit>.Bag", "(<bool> ? <list> : <list>)", "(p > 1 ? list : backup)", "World.Pick(<bool>, <list>, <list>)", "<items>.ToList()", "(o as List< int > ?? <list>)"},
		"array": {"array", "row", "spare", "", "<unit>.Slots", "rows[<int> & 1]", "(<bool> ? <array> : <array>)", "((int[])<array>.Clone())"},
		"int": {
			"i", "j", "k", "p", "q", "", "<intPlace>", "<intPlace>", "(<int> + <int>)", "(<int> - <digit>)", "(<int> * <int>)", "(<int> / <digit>)", "(<int> % <int>)",
			"(<int> << <int>)", "(<int> >> <digit>)", "(<int> ^ ~<int>)", "(<bool> ? <int> : <digit>)", "(int)World.Fit(<float>)", "(int)(l >> <digit>)", "(y + (int)u)",
			"<intVar>++", "(<intPlace> += <int>)", "<unit>.Hit(<int>)", "func(<int>)", "(n ?? <int>)", "(<unit>.Next?.Hp ?? <digit>)", "<list>.Count", "s.Length", "(int)mode",
			"Math.Max(<int>, <digit>)", "World.Depth(<int> & 3, <unit>)", "<items>.Sum()", "<items>.Count()", "<items>.FirstOrDefault()", "list.IndexOf(<int>)",
			"((<int>) switch { < 0 => <int>, 1 or 2 => <digit>, _ => <int> })", "checked(<int> * 1000000)", "(o is int z# ? z# : <int>)",
		},
		"float": {
			"f", "g", "x", "", "<floatVar>", "(<float> + <real>)", "(<float> * <float>)", "(<float> - <int>)", "(<float> / <float>)", "(<float> % <real>)", "(<int> * <real>)",
			"(float)(d * <float>)", "-(<float>)", "MathF.Sqrt(<float>)", "MathF.Round(<float>)", "Math.Min(<float>, <real>)", "(<bool> ? <float> : <int>)", "scaled.Scale(<float>)",
		},
		"bool": {
			"b", "c", "flag", "flag", "i > 2", "p > 1", "q == 2", "x > 1", "", "cursor.MoveNext()", "<int> <compare> <int>", "<int> <compare> <digit>", "<float> <compare> <float>", "(<bool> && <bool>)", "(<bool> || <bool>)",
			"((<bool>) ^ (<bool>))", "((<bool>) & (<bool>))", "!(<bool>)", "<unit> == <unit>", "(<unit> is Boss)", "<unit>.Next != null", "n > <int>", "World.Split(<int>, out <intVar>)",
			"map.TryGetValue(<int>, out <intVar>)", "set.Add(<int> & 3)", "list.Remove(<int>)", "mode == Mode.On", "<items>.Any(z# => z# > <int>)", "s == \"a\"",
		},
		"items": {
			"array", "row", "list.ToArray()", "", "<list>.ToArray()", "<array>", "World.Steps(<int>, <unit>)", "World.Steps(<digit>, <unit>)", "<items>.Where(z# => z# != <int>)", "<items>.Select(z# => z# + <digit>)",
			"<items>.OrderBy(z# => z# % 3)", "<items>.Take(<int>)", "map.Keys.ToList()", "<items>.Distinct()",
		},
		"simple": {
			"<intPlace> = <int>;", "<intPlace> += <int>;", "<intPlace> = <digit>;", "<intPlace>--;", "<floatVar> = <float>;", "<floatVar> *= <float>;", "b = <bool>;", "c &= <bool>;",
			"l = l * <int> + u;", "u -= (uint)<int>;", "y += (byte)<int>;", "d += <float>;", "s += <int> % 10;", "n = <bool> ? null : (int?)<int>;", "n += <int>;", "mode = (Mode)(<int> & 3);",
			"<unitVar> = <unit>;", "<unitVar> = new Boss { Hp = <int> };", "<unit>.Next = null;", "<unit>.Hit(<int>);", "<unit>.Hurt += z# => <plainVar> += z#;", "units.Insert(0, <unit>);",
			"pair.Add(<int>);", "<unit>.Pair.Add(<int>);", "other = pair + <unit>.Pair;", "pairs[<int> & 1] = pair;", "pair = <bool> ? other : pair;", "(i, j) = (<int>, <int>);",
			"array = <bool> ? row : spare;", "<unit>.Slots = array;", "Array.Reverse(array);", "World.Swap(ref <intVar>, ref <intVar>);", "World.Swap(ref v, ref <unitVar>);",
			"list.Add(<int>);", "list.Sort();", "list.RemoveAll(z# => z# > <digit>);", "map[<int> & 3] = <int>;", "map.Remove(<int> & 3);", "o = <int>;", "o = <unit>;",
			"scaled = <bool> ? pair : (IScaled)<unit>;", "func = z# => z# * <digit> + <plainVar>++;", "func = <unit>.Hit;", "act += () => <plainVar> += <digit>;", "act();",
			"{ ref int r# = ref <intVar>; <simple> r# += <digit>; }",
			"bag = <list>;", "<unit>.Bag = <list>;", "<list>.Add(<int>);", "<list>.Reverse();", "<list>.AddRange(<items>.ToArray());", "World.Fill(<list>, <int>);", "World.Fill(<array>, <int>);",
			"rows[<int> & 1] = <array>;", "array = <array>;", "byKey[<int> & 1] = <unit>;", "units.ForEach(z# => z#.Hp += <int>);", "units.Reverse();", "foreach (var z# in byKey.Values) z#.Hp++;",
			"queue.Enqueue(() => <plainVar> += <digit>);", "if (queue.Count > 0) { var z# = queue.Dequeue(); z#(); }", "text.Append(<int>);", "cursor.MoveNext();",
			"cursor = World.Steps(<int>, <unit>).GetEnumerator();", "act = <bool> ? act : () => v.Hp--;", "o = <bool> ? (object)<list> : <array>;", "if (o is IList< int > z#) World.Fill(z#, <digit>);",
			"{ var z# = (<unit>, <list>); z#.Item1.Hp = <digit>; z#.Item2.Add(1); }", "<unit>.Hurt += z# => bag.Add(z#);", "",
		},
		"statement": {
			"<simple>", "if (<bool>) { <simple> }", "", "<simple>", "<simple>", "<simple>", "<simple>", "if (<bool>) { <block> }", "if (<bool>) { <block> } else { <block> }", "if (<bool>) { <simple> return; }",
			"if (<bool>) throw new InvalidOperationException();", "for (int z# = 0; z# < (<int> & 3); z#++) { <loop> <intVar> += z#; }",
			"{ int z# = p & 7; while (true) { if (z#-- <= 0) break; <loop> } }",
			"{ int z# = 0; while (z#++ < 3 && <bool>) { <loop> } }", "{ int z# = 0; do { <loop> } while (++z# < 2); }", "foreach (int z# in <items>) { <intVar> ^= z#; <loop> }",
			"switch (<int> & 3) { case 0: <block> break; case 1 when <bool>: <block> goto default; case 2: break; default: <block> break; }",
			"try { <block> } catch (ArgumentException) { <block> }", "try { <block> } catch (Exception) when (<bool>) { <block> }", "try { <block> } finally { <simple> }",
			"{ if (<bool>) goto skip#; <block> skip#: <simple> }", "{ void Local#(int z#) { <block> <intVar> += z#; } Local#(<int>); Local#(<digit>); }",
		},
		"block": {"<statement>", "", "<statement>", "<statement> <statement>"},
		"loop":  {"<statement>", "", "<block>", "if (<bool>) break; <block>", "<block> if (<bool>) continue; <simple>", "try { if (<bool>) break; <block> } finally { <simple> }"},
	}
}

var symbolPattern = regexp.MustCompile(`<[a-zA-Z]+>`)

type generator struct {
	grammar grammar
	random  *rand.Rand
	names   int
}

func (g *generator) expand(text string, depth int) string {
	g.names++
	text = strings.ReplaceAll(text, "#", strconv.Itoa(g.names))
	return symbolPattern.ReplaceAllStringFunc(text, func(symbol string) string {
		ways := g.grammar[strings.Trim(symbol, "<>")]
		for i, way := range ways {
			if way == "" && g.random.IntN(5) >= depth {
				ways = ways[:i]
				break
			}
		}
		way := ""
		for way == "" {
			way = ways[g.random.IntN(len(ways))]
		}
		return g.expand(way, depth-1)
	})
}

func randomStatements(seed uint64) (statements []string) {
	g := &generator{grammar: programGrammar(), random: rand.New(rand.NewPCG(seed, 0))}
	for range 2 + g.random.IntN(6) {
		statements = append(statements, g.expand("<statement>", 3+g.random.IntN(5)))
	}
	return statements
}

// programSource returns a class of that name, whose method Run has the statements.
func programSource(name string, statements []string) string {
	body := strings.Join(statements, "\n")
	if strings.Contains(body, "return;") || len(statements)%3 == 0 { // here all variables are captured ones
		body = "void Body() {\n" + body + "\n} Body();"
	}
	if len(body)%3 == 0 { // here any use of an unknown may throw
		body = "try {\n" + body + "\n} catch (Exception e) { thrown = e.GetType().Name.Length; }"
	}
	return usings + strings.NewReplacer("NAME", name, "BODY", body, "RESULTS", strings.ReplaceAll(results, ";", ",")).Replace(programFrame)
}

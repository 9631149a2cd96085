package types

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

const usings = "using System; using System.Collections; using System.Collections.Generic; "

// universeOf parses each source as a file of one assembly.
func universeOf(t *testing.T, sources ...string) *Universe {
	t.Helper()
	var project []Source
	for n, source := range sources {
		file := syntax.Parse(fmt.Sprintf("%d.cs", n), []byte(usings+source))
		if project = append(project, Source{File: file}); len(file.Diagnostics) > 0 {
			t.Fatal(file.Diagnostics)
		}
	}
	return NewUniverse(project, library.Files())
}

func parse(t *testing.T, u *Universe, text string) *Type {
	t.Helper()
	found, err := u.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func join[T any](items []T, show func(T) string) string {
	words := make([]string, len(items))
	for n, item := range items {
		words[n] = show(item)
	}
	return strings.Join(words, " ")
}

// shown marks a type that has no source.
func shown(t *Type) string {
	if t.MissingPart() != nil {
		return "?" + t.FullName()
	}
	return t.FullName()
}

func TestWhatANameMeans(t *testing.T) {
	for _, c := range []struct{ name, source, other, want string }{
		{"keywords and their classes", "class A { Int32 f; }", "", "int"},
		{"a nullable value", "struct S {} class A { S?[,] f; }", "", "S?[,]"},
		{"a nullable reference is an annotation", "class A { string? f; }", "", "string"},
		{"a long tuple", "class A { (int, int, int, int, int, int, int, bool, char) f; }", "", "(int, int, int, int, int, int, int, bool, char)"},
		{"the inner namespace first", "namespace N { class K {} namespace M { class K {} class A { K f; } } }", "", "N.M.K"},
		{"a namespace before its imports", "namespace N { using M; class K {} class A { K f; } }", "namespace M { class K {} }", "N.K"},
		{"imports before the outer namespace", "class K {} namespace N { using M; class A { K f; } }", "namespace M { class K {} }", "M.K"},
		{"a using imports no namespaces", "using M; class A { Sub.K f; }", "namespace M.Sub { class K {} }", "?Sub.K"},
		{"two imports are ambiguous", "using M; using N; class A { K f; }", "namespace M { class K {} } namespace N { class K {} }", "?K"},
		{"source before the library", "using M; class A { Random f; }", "namespace M { class Random {} }", "M.Random"},
		{"an alias", "using Random = UnityEngine.Random; using UnityEngine; class A { Random f; }", "", "UnityEngine.Random"},
		{"a global using", "class A { K f; }", "global using M; namespace M { class K {} }", "M.K"},
		{"global::", "class K {} namespace N { class K {} class A { global::K f; } }", "", "K"},
		{"arity tells types apart", "class K {} class K<T> {} class A { K<K> f; }", "", "K<K>"},
		{"a type parameter hides a class", "class T {} class B<T> { public T f; } class A : B<int> {}", "", "int"},
		{"nested in a generic base", "class B<T> { public class N {} } class A : B<char> { N f; }", "", "B.N<char>"},
		{"private in a base", "class N {} class B { class N {} } class A : B { N f; }", "", "N"},
		{"a base nested in a later class", "class A : C.D { N f; } class C : E {} class E { public class D { public enum N {} } }", "", "E.D.N"},
		{"arguments of a missing type", "class A { Absent<int>.Inner f; }", "", "?Absent.Inner<int>"},
	} {
		if got := shown(universeOf(t, c.source, c.other).Named("A")[0].Field("f").Type); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestLineageAndInterfaces(t *testing.T) {
	u := universeOf(t, `interface I<T> : J {} interface J {} class B<T> : I<T[]> {} class A : B<int>, IAbsent {} struct S : J {} enum E : byte {}
		class Lost : Absent {} class P : Q {} class Q : P {} delegate void D();`)
	for name, want := range map[string]string{
		"A": "A B<int> object; ?IAbsent I<int[]> J", "S": "S System.ValueType object; J", "Lost": "Lost ?Absent; ", "P": "P ?Q; ", "J": "J; ",
	} {
		found := parse(t, u, name)
		if got := join(slices.Collect(found.Lineage()), shown) + "; " + join(found.Interfaces(), shown); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if found.HasMissingBase() != (name == "Lost" || name == "P") {
			t.Errorf("%s: HasMissingBase is wrong", name)
		}
	}
	if got := parse(t, u, "E").Underlying().Kind; got != Byte {
		t.Errorf("the enum is of kind %v", got)
	}
	if got := join(u.Subtypes(parse(t, u, "J")), shown); got != "I<T> B<T> A S" {
		t.Errorf("the subtypes of J are %s", got)
	}
}

func TestAssignableTo(t *testing.T) {
	u := universeOf(t, "interface I {} class B : I {} class D : B {} struct S : I {} enum E {} interface IIn<in T> {} class C : IIn<IIn<C>> {}")
	for _, c := range []struct {
		from, to string
		want     bool
	}{
		{"D", "I", true}, {"B", "D", false}, {"S", "I", true}, {"S?", "I", true}, {"I", "object", true}, {"E", "Enum", true}, {"int", "long", false},
		{"D[]", "B[]", true}, {"S[]", "I[]", false}, {"D[]", "IList<B>", true}, {"int[]", "IEnumerable<int>", true}, {"int[]", "IEnumerable<object>", false},
		{"int[,]", "IEnumerable<int>", false}, {"int[]", "Array", true}, {"List<D>", "IEnumerable<I>", true}, {"List<D>", "List<B>", false},
		{"List<S>", "IEnumerable<I>", false}, {"Action<B>", "Action<D>", true}, {"Func<B>", "Func<D>", false}, {"string", "IEnumerable<char>", true},
		{"List<(int a, int b)>", "IList<(int, int)>", true}, {"C", "IIn<C>", false},
	} {
		if got := parse(t, u, c.from).AssignableTo(parse(t, u, c.to)); got != c.want {
			t.Errorf("%s to %s: got %v", c.from, c.to, got)
		}
	}
}

func TestTypesAreInterned(t *testing.T) {
	u := universeOf(t, "class P<T> { public P<(T, T)> next; }")
	made := make([]*Type, 8)
	var group sync.WaitGroup
	for n := range made {
		group.Go(func() {
			made[n] = u.Library("System.Collections.Generic.List", u.Array(u.Basic(Int), 2)).Lookup("Add")[0].Common().Owner
		})
	}
	if group.Wait(); len(slices.Compact(made)) != 1 {
		t.Error("goroutines got different types")
	}
	named, plain := parse(t, u, "(int a, int b)[]"), parse(t, u, "(int, int)[]")
	if named == plain || !Identical(named, plain) || named.Canonical() != plain {
		t.Error("names of elements should make a twin")
	}
	doubling := parse(t, u, "P<int>")
	for range 10 {
		if doubling = doubling.Field("next").Type; doubling.MissingPart() != nil {
			return
		}
	}
	t.Error("a type that doubles is never cut off")
}

func TestRuntimeNames(t *testing.T) {
	u := universeOf(t, "namespace N { class Outer<T> { class Inner<U> {} } class K {} }")
	for name, want := range map[string]string{
		"N.K[]": "N.K[]", "N.Absent": "?N.Absent", "K": "?K",
		"N.Outer`1+Inner`1[[System.Int32, mscorlib, Version=4.0.0.0],[N.Outer`1[[N.K[], Game]], Game]]": "N.Outer.Inner<int, N.Outer<N.K[]>>",
	} {
		if got := shown(u.Runtime(name, "")); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
	if got := u.Types()[1].RuntimeName(); got != "Outer`1/Inner`1" {
		t.Errorf("got %s", got)
	}
}

func TestParseExplainsItsRefusals(t *testing.T) {
	u := universeOf(t, "namespace N { class Twin {} } namespace M { class Twin {} } class Copy {} class Weapon {}", "class Copy {}")
	for text, want := range map[string]string{
		"List<Twin>": "between N.Twin and M.Twin", "Copy": "in both 0.cs and 1.cs", "Wepon[]": "did you mean Weapon?", "a b": "not a C# type",
	} {
		if _, err := u.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for kind, want := range map[Kind]int64{SByte: -2, Byte: 254, Char: 65534, Int: -2, UInt: 1<<32 - 2, ULong: -2} {
		if got := kind.Wrap(-2); got != want {
			t.Errorf("kind %d: got %d", kind, got)
		}
	}
}

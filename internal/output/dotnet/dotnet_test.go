package dotnet_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
)

func TestGeneratedText(t *testing.T) {
	sources := convertFS(t, awkward()).sources
	for file, lines := range map[string][]string{
		"Classes/GameDataData.cs": {
			"/// a public int Injected; &lt;b&gt;", "public int GameData { get; init; }", "public int ToStringValue { get; init; }",
			"public char Letter { get; init; }", "public ulong Huge { get; init; }", "public Vector3? Offset { get; init; }",
			"public IReadOnlyList<Row> Rows { get; init; }",
		},
		"Classes/Row.cs": {"public IReadOnlyList<int> Cells { get; init; }", "public int? Roll { get; init; }"},
		"Classes/Health.cs": {
			"public partial record Health : Stat", "public float HealthValue { get; init; }", "public Reference<Health>? Next { get; init; }",
			"public IReadOnlyList<Reference<Stat>?> Others { get; init; }",
		},
		"Classes/Odd.cs":         {"public double Inherited { get; init; }"},
		"Classes/Odder.cs":       {"public Reference<Health>? Own { get; init; }"},
		"Classes/UnityButton.cs": {"public int Loose { get; init; }", "public Vector2 At { get; init; }", "public ButtonInner Inner { get; init; }"},
		"Classes/ButtonInner.cs": {"public IReadOnlyList<JsonElement> Deep { get; init; }"},
		"Classes/Stat.cs":        {"public partial record Stat : UnityObject"},
		"Enums/Mode.cs":          {"public enum Mode : byte", "@class = 0,", "@event = 200,"},
		"Enums/Big.cs":           {"[global::System.Flags]", "Top = 9223372036854775808,"},
		"Tables/AllRecord.cs": {
			"public Reference<Health>? Next { get; init; }", "public long Big { get; init; }", "public UnityColor? Tint { get; init; }",
			"public IReadOnlyList<Vector2> Spots { get; init; }", "public JsonElement? Nothing { get; init; }",
		},
	} {
		var got []string
		for line := range strings.Lines(sources[file]) {
			got = append(got, strings.TrimSpace(line))
		}
		for _, line := range lines {
			if !slices.Contains(got, line) {
				t.Errorf("%s lacks %s:\n%s", file, line, sources[file])
			}
		}
	}
}

func TestEachChangedNameIsAWarning(t *testing.T) {
	var got []string
	for _, d := range convertFS(t, awkward()).diagnostics {
		if what, _, _ := strings.Cut(d.Message, " in the generated C#"); d.Code == diag.CSharpName {
			got = append(got, what)
		}
	}
	slices.Sort(got)
	want := []string{
		"the class Con is ConData", "the class GameData is GameDataData", "the class Path is Path_67a2a847", "the class Stored is StoredData",
		"the class path is Path_696ef101", "the field _speed of GameData is SpeedValue2", "the field clone of GameData is CloneValue",
		"the field health of Health is HealthValue", "the field speed of GameData is SpeedValue", "the field toString of GameData is ToStringValue",
		"the field unresolved of GameData is UnresolvedValue", "the member 𝒴 of Mode is unnamed", "the table all is AllTable",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for _, d := range convertFolder(t, soldier).diagnostics {
		t.Errorf("the Soldier has %v", d)
	}
}

func TestSameBytesAtAnyCoreCount(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	first := convertFS(t, awkward()).sources
	runtime.GOMAXPROCS(8)
	for range 5 {
		if diff := cmp.Diff(first, convertFS(t, awkward()).sources); diff != "" {
			t.Fatal(diff)
		}
	}
}

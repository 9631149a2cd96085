package recipe

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/compute/table"
)

// runCode runs a recipe, given without its version, on the fixture whose C# .NET has run.
func runCode(t *testing.T, text string) outcome {
	t.Helper()
	r, err := Parse("r.yaml", []byte("version: 1\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return loadFolder(t, "../../../fixtures/code").run(r)
}

func TestFormulasGiveWhatDotNetGives(t *testing.T) {
	var want struct {
		Formulas []struct {
			Name, Class, Formula, Unknown string
			Given, Value                  json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(readFile(t, "../../../fixtures/code/expect.json")), &want); err != nil || len(want.Formulas) == 0 {
		t.Fatal("no formulas", err)
	}
	for _, c := range want.Formulas {
		cell := runCode(t, fmt.Sprintf("given: %s\ntables: {t: {each: %s, fields: {x: %q}}}", c.Given, c.Class, c.Formula)).cell("t/"+c.Name, "x")
		if got := cell.Value.String(); c.Unknown == "" && got != string(c.Value) {
			t.Errorf("%s = %s, want %s %s", c.Formula, got, c.Value, cell.Unresolved())
		}
		if !regexp.MustCompile(c.Unknown).MatchString(cell.Unresolved()) {
			t.Errorf("%s = %s, want an unknown about %s: %s", c.Formula, cell.Value, c.Unknown, cell.Unresolved())
		}
	}
}

func TestTracesPassThroughCode(t *testing.T) {
	o := runCode(t, `
assume: {bonus: 1.5}
given:
  PlayerStats.DamageFactor: {value: bonus, doc: With no perks.}
tables:
  guns:
    each: Gun
    let: {awake: started(self)}
    fields:
      speed: awake.Speed
      rate: self.Rate
      boosted: self.data.Boosted
      twice: 2 * boosted
`)
	for field, want := range map[string][]string{
		"speed": {
			"Gun.cs:17 Gun.Speed", "Gun.cs:24 Gun.Awake", "baseSpeed 40 stored", "speedFactor 1.2 stored",
		},
		"rate": {
			"Gun.cs:13 Gun.frenzy", "Gun.cs:18 Gun.Rate", "GunData.cs:26 GunData.Minute", "GunData.cs:37 GunData.Interval",
			"Gun.frenzy 1 neutral", "GunData.Minute 60 constant", "data Rifle.asset stored", "roundsPerMinute 450 stored",
		},
		"twice": {"GunData.cs:71 GunData.Boosted", "damage 25 stored", "data Rifle.asset stored", "PlayerStats.DamageFactor", "bonus"},
	} {
		if diff := cmp.Diff(want, evidenceOf(&o.cell("guns/Carbine", field).Trace)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", field, diff)
		}
	}
	if line := o.cell("guns/Carbine", "boosted").Lines[0]; line.Text != "public float Boosted => damage * PlayerStats.Instance.DamageFactor;" {
		t.Errorf("the line is %+v", line)
	}
	if given := table.Givens(o.Tables); len(given) != 1 || given[0].Value.String() != "1.5" || given[0].Doc != "With no perks." {
		t.Errorf("the given entries are %+v", given)
	}
}

func evidenceOf(trace *table.Trace) []string {
	var lines, inputs []string
	for _, line := range trace.Code {
		lines = append(lines, fmt.Sprintf("%s:%d %s", strings.TrimPrefix(line.File, "Assets/"), line.Line, line.Member))
	}
	for _, in := range trace.Inputs {
		text := in.Value.String()
		if target := in.Value.Target(); target != nil {
			text = strings.TrimPrefix(target.Path, "Assets/")
		}
		inputs = append(inputs, fmt.Sprint(in.Field, " ", text, " ", in.Origin.Via))
	}
	slices.Sort(inputs)
	return slices.Concat(lines, inputs, trace.Assumes)
}

func TestRecordsOfOneObjectDoNotDisturbEachOther(t *testing.T) {
	o := runCode(t, `
tables:
  guns:
    each: Gun
    for: {n: [2, 0, 1]}
    name: string(n)
    fields:
      enraged: 'after(self, map(1..n, self.Enrage())).Rate / self.Rate'
`)
	for n, factor := range []string{"1", "2", "4"} {
		if got := o.cell(fmt.Sprint("guns/", n), "enraged").Value; got.String() != factor {
			t.Errorf("after %d calls the factor is %s %s", n, got, got.Reason())
		}
	}
}

func TestGivenEntriesThatStandForNothingWarn(t *testing.T) {
	for key, want := range map[string]string{
		"Random.value":            "",
		"UnityEngine.Time.time":   "",
		"ITarget.TakeDamage":      "",
		"Random.valeu":            "Random has no member valeu; did you mean value?",
		"PlayerStats.DamageFactr": "did you mean DamageFactor?",
		"PlayerStat.DamageFactor": "never names PlayerStat; did you mean PlayerStats?",
	} {
		got := runCode(t, "given: {"+key+": 1}").Diagnostics.Error()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}

func TestMistakesInGiven(t *testing.T) {
	for text, want := range map[string]string{
		"given: {value: 1}":                  "write a class and its member",
		"given: {Random.value: self.damage}": "unknown name self",
		"given: {Random.value: {doc: x}}":    "value",
	} {
		if _, err := Parse("r.yaml", []byte("version: 1\n"+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

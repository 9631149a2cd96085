package export_test

import (
	"encoding/json"
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/unity2data/unity2data/export"
)

// expectation is a fixture's expect.json. Its values are JSON of any shape.
type expectation struct {
	Project string
	Checks  []struct {
		File, Type, Node string
		Field            []any
		Value            any
	}
	Counts []struct {
		File, Type string
		Count      int
	}
	Error   *struct{ File, Severity, Mentions string }
	Records []struct {
		Table, Name string
		Values      map[string]any
		Unresolved  []string
	}
}

type assetFile struct {
	Objects []struct {
		Type, Node string
		Fields     any
	}
}

type record struct {
	Name       string
	Values     map[string]any
	Unresolved map[string]string
}

// eachFixture runs check on every project that has an expect.json.
func eachFixture(t *testing.T, check func(t *testing.T, project string, want expectation)) {
	t.Helper()
	top, _ := filepath.Glob("../fixtures/*/expect.json")
	cases, _ := filepath.Glob("../fixtures/cases/*/expect.json")
	if len(top) == 0 || len(cases) == 0 {
		t.Fatal("the fixtures are missing")
	}
	for _, path := range append(top, cases...) {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			want := readJSON[expectation](t, path)
			check(t, filepath.Join(dir, want.Project), want)
		})
	}
}

func TestFixtures(t *testing.T) {
	eachFixture(t, func(t *testing.T, project string, want expectation) {
		dir, result := convert(t, project, export.Options{})
		checkObjects(t, dir, want)
		checkRecords(t, dir, want)
		if e := want.Error; e != nil && !slices.ContainsFunc(result.Diagnostics, func(d export.Diagnostic) bool {
			return d.File == e.File && d.Severity == e.Severity && regexp.MustCompile("(?i)"+e.Mentions).MatchString(d.Message)
		}) {
			t.Errorf("want %+v, got %+v", *e, result.Diagnostics)
		}
		if want.Error == nil || want.Error.Severity != "error" {
			wantValid(t, dir)
		}
	})
}

func checkObjects(t *testing.T, dir string, want expectation) {
	t.Helper()
	for _, c := range want.Checks {
		var found []any
		for _, o := range readJSON[assetFile](t, dir, "assets", c.File+".json").Objects {
			if o.Type == c.Type && o.Node == c.Node {
				found = append(found, dig(o.Fields, c.Field))
			}
		}
		if !slices.ContainsFunc(found, func(got any) bool { return matches(got, c.Value) }) {
			t.Errorf("%s %s %s %v: got %v, want %v", c.File, c.Node, c.Type, c.Field, found, c.Value)
		}
	}
	for _, c := range want.Counts {
		count := 0
		for _, o := range readJSON[assetFile](t, dir, "assets", c.File+".json").Objects {
			if o.Type == c.Type {
				count++
			}
		}
		if count != c.Count {
			t.Errorf("%s has %d of %s, want %d", c.File, count, c.Type, c.Count)
		}
	}
}

func checkRecords(t *testing.T, dir string, want expectation) {
	t.Helper()
	for _, c := range want.Records {
		records := readJSON[struct{ Records []record }](t, dir, "tables", c.Table+".json").Records
		i := slices.IndexFunc(records, func(r record) bool { return r.Name == c.Name })
		if i < 0 || !matches(records[i].Values, c.Values) {
			t.Fatalf("%s: got %v, want %v", c.Name, records, c.Values)
		}
		if got := slices.Sorted(maps.Keys(records[i].Unresolved)); c.Unresolved != nil && !slices.Equal(got, c.Unresolved) {
			t.Errorf("%s: unresolved are %v, want %v", c.Name, got, c.Unresolved)
		}
	}
}

type absent struct{}

func dig(v any, path []any) any {
	for _, step := range path {
		var ok bool
		switch parent := v.(type) {
		case map[string]any:
			name, _ := step.(string)
			v, ok = parent[name]
		case []any:
			index, _ := step.(json.Number)
			if i, err := index.Int64(); err == nil && int(i) < len(parent) {
				v, ok = parent[i], true
			}
		}
		if !ok {
			return absent{}
		}
	}
	return v
}

// matches is equality, except that an object may have more keys than are wanted.
func matches(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		for key, member := range want {
			if !matches(dig(got, []any{key}), member) {
				return false
			}
		}
		return true
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, matches)
	case json.Number:
		number, ok := got.(json.Number)
		a, _ := new(big.Rat).SetString(number.String())
		b, _ := new(big.Rat).SetString(want.String())
		return ok && a.Cmp(b) == 0
	default:
		return got == want
	}
}

func TestCorpusConvertsValidatesAndRepeats(t *testing.T) {
	corpus := os.Getenv("UNITY2DATA_CORPUS")
	if corpus == "" {
		t.Skip("set UNITY2DATA_CORPUS to a folder of Unity projects")
	}
	games, err := os.ReadDir(corpus)
	if err != nil || len(games) == 0 {
		t.Fatalf("no projects in %s: %v", corpus, err)
	}
	for _, game := range games {
		t.Run(game.Name(), func(t *testing.T) {
			first, _ := convert(t, filepath.Join(corpus, game.Name()), export.Options{})
			second, _ := convert(t, filepath.Join(corpus, game.Name()), export.Options{})
			wantValid(t, first)
			wantSameTree(t, first, second)
		})
	}
}

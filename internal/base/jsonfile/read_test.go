package jsonfile

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestValueKeepsOrderAndDigits(t *testing.T) {
	const want = `{"z": [1, 18446744073709551615, 0.1, 0.123456789012], "a": {"\"": null, "b": true}, "e": []}`
	s, problem := Scan([]byte("\ufeff" + strings.ReplaceAll(want, " ", "\r\n")))
	if problem != nil {
		t.Fatal(problem)
	}
	if got := s.Value(value.OfStruct).String(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestScanNamesTheLineOfAnError(t *testing.T) {
	for text, line := range map[string]int{"": 1, "{\n\"a\": 1,\n}": 3, "[\n\"a\nb\"]": 2, strings.Repeat("[", 20000): 1} {
		if _, problem := Scan([]byte(text)); problem == nil || problem.Line != line {
			t.Errorf("%.20q gives %+v, want line %d", text, problem, line)
		}
	}
}

func TestOptionalIsZeroWhenMalformed(t *testing.T) {
	type named struct{ Name string }
	if Optional[named]([]byte("\ufeff{\"name\": \"a\"}")).Name != "a" || Optional[named]([]byte(`{"name": "a"`)).Name != "" {
		t.Error("wanted the name only from the whole file")
	}
}

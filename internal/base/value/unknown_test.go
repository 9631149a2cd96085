package value_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestAnUnknownKeepsItsCauseAndOrigin(t *testing.T) {
	for _, why := range []value.Why{
		{Code: value.MissingField, Subject: "Gun.damage", Text: "Gun has no field damage"},
		{Code: value.Random, Text: "é"},
		{Code: value.UnreadableFile, Subject: "Assets/Ü.prefab"},
		{},
	} {
		v := why.Value().At(new("A.asset"), 3, value.Stored).Clone()
		if v.Why() != why || v.Reason() != why.Text || v.Origin().Line != 3 {
			t.Errorf("got %+v at %+v, want %+v", v.Why(), v.Origin(), why)
		}
		if got := *why.After("so: "); got != (value.Why{Code: why.Code, Subject: why.Subject, Text: "so: " + why.Text}) {
			t.Errorf("with words before it, %+v is %+v", why, got)
		}
	}
	if why := value.OfString("text").Why(); why != (value.Why{}) {
		t.Errorf("a known value has the cause %+v", why)
	}
}

func TestEveryCodeIsInTheManual(t *testing.T) {
	root := os.DirFS("../../..")
	manual, err := fs.ReadFile(root, "docs/export.md")
	if err != nil {
		t.Fatal(err)
	}
	declared := 0
	err = fs.WalkDir(root, "internal", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		declaration := ` value\.Code = "(.*?)"`
		if strings.HasPrefix(name, "internal/base/value/") {
			declaration = ` Code = "(.*?)"`
		}
		source, err := fs.ReadFile(root, name)
		for _, match := range regexp.MustCompile(declaration).FindAllStringSubmatch(string(source), -1) {
			if declared++; !strings.Contains(string(manual), "\n| `"+match[1]+"` |") {
				t.Errorf("docs/export.md lacks the code %s of %s", match[1], name)
			}
		}
		return err
	})
	if err != nil || declared == 0 {
		t.Errorf("found %d codes: %v", declared, err)
	}
}

package scripts

import (
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestSameDeclarations(t *testing.T) {
	const before = "class Gun { public int a = 1; Gun() { a = 2; } void Fire() { a--; } }"
	for after, same := range map[string]bool{
		"class Gun {\n// ammo\npublic int a=1; Gun() { a = 2; } int Aim() => 3; }":       true,
		"class Gun { public int a = 5; Gun() { a = 2; } void Fire() { a--; } }":          false,
		"class Gun { public int a = 1; Gun() { a = 5; } void Fire() { a--; } }":          false,
		"class Gun : Item { public int a = 1; Gun() { a = 2; } void Fire() { a--; } }":   false,
		"class Gun { public int a = 1; Gun() { a = 2; } void OnAfterDeserialize() { } }": false,
	} {
		if SameDeclarations([]byte(before), []byte(after)) != same {
			t.Errorf("%s: not %v", after, same)
		}
	}
}

func TestIsLiteralAt(t *testing.T) {
	p := open(t, nil, "public int a = -1, b, c = K.N; public int D { get; } = 2;", "")
	for name, want := range map[string]bool{"a": true, "b": true, "c": false, "D": true, "absent": false} {
		if IsLiteralAt(p, value.Origin{File: gunFile, Line: 1}, name) != want {
			t.Errorf("%s: not %v", name, want)
		}
	}
}

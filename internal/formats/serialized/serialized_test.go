package serialized_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/formats/cursor"
	"github.com/unity2data/unity2data/internal/formats/serialized"
	b "github.com/unity2data/unity2data/internal/test/binarytest"
	"github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/unityyaml"
)

const scriptGUID = "0123456789abcdef0011223344556677"

func script(fields ...b.Member) b.File {
	return b.File{Format: 22, Objects: []b.Object{b.Script(7, 0, fields...)}, Externals: []string{scriptGUID}}
}

// fieldsOf returns the text after m_Script, without its indent.
func fieldsOf(t *testing.T, file b.File) string {
	t.Helper()
	text, err := serialized.Text(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := unityyaml.Parse("", text); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	_, fields, _ := strings.Cut(string(text), "type: 3}")
	return strings.Trim(strings.ReplaceAll(fields, "\n  ", "\n"), "\n")
}

func TestEveryFormatAndByteOrderGivesOneText(t *testing.T) {
	want := unitytest.Header + "--- !u!114 &7\nMonoBehaviour:\n  m_GameObject: {fileID: 0}\n" +
		"  m_Script: {fileID: 11500000, guid: " + scriptGUID + ", type: 3}\n  m_Name: Gun\n  on: 1\n  rate: 0.15\n  ammo: f4010000ffffffff\n" +
		"--- !u!54 &-9\nRigidbody:\n  m_Mass: 2\n"
	for format := 9; format <= 22; format++ {
		for _, big := range []bool{false, true} {
			file := script(b.Text("m_Name", "Gun"), b.Bool("on", true), b.Float("rate", 0.15),
				b.List("vector", "ammo", b.Int("data", 0), b.Int("data", 500), b.Int("data", -1)))
			file.Format, file.BigEndian = format, big
			file.Objects = append(file.Objects, b.Object{ID: -9, Class: 54, Body: b.Struct("Rigidbody", "Base", b.Float("m_Mass", 2))})
			if got, err := serialized.Text(file.Bytes()); string(got) != want || !serialized.Is(file.Bytes()) {
				t.Errorf("format %d, big-endian %v: %v\n%s", format, big, err, got)
			}
		}
	}
}

func TestStrippedObjectsAreMarked(t *testing.T) {
	for format := 15; format <= 22; format++ {
		file := b.File{Format: format, Objects: []b.Object{{ID: 5, Class: 4, Stripped: true, Body: b.Struct("Transform", "Base", b.Int("n", 1))}}}
		if got, err := serialized.Text(file.Bytes()); !strings.Contains(string(got), "--- !u!4 &5 stripped\n") {
			t.Errorf("format %d: %v\n%s", format, err, got)
		}
	}
}

func sized(size int, m b.Member) b.Member {
	m.Size = size
	return m
}

func TestValuesAreSpelledAsInText(t *testing.T) {
	pair := func(key, item b.Member) b.Member { return b.Struct("pair", "data", key, item) }
	one := func(typeName, name string, item b.Member) b.Member { return b.List(typeName, name, item, item) }
	mask := b.Struct("BitField", "mask", b.Leaf("unsigned int", "m_Bits", 4, math.MaxUint32))
	mask.Version = 2
	image := b.Text("", "\x01\xff").Children[0]
	image.Type, image.Name = "TypelessData", "image data"
	for want, member := range map[string]b.Member{
		`s: "a \"b\"\\\n\x00é: #"`: b.Text("s", "a \"b\"\\\n\x00é: #"),
		`"<A>k__BackingField": -3`: b.Leaf("SInt8", "<A>k__BackingField", 1, 0xfd),
		"n: 18446744073709551615":  b.Leaf("UInt64", "n", 8, math.MaxUint64),
		"d: 0.1":                   b.Leaf("double", "d", 8, math.Float64bits(0.1)),

		"v: {x: 1e-10, y: -Infinity, z: NaN}":                 b.Vector("v", 1e-10, float32(math.Inf(-1)), float32(math.NaN())),
		"mask:\n  serializedVersion: 2\n  m_Bits: 4294967295": mask,
		"image data: 2\n_typelessdata: 01ff":                  image,

		"l: []":                         b.List("vector", "l", b.Float("data", 0)),
		"l: ":                           b.List("vector", "l", b.Int("data", 0)),
		"l:\n- x: 1\n  y: 2":            one("vector", "l", b.Struct("P", "data", b.Int("x", 1), b.Int("y", 2))),
		"l:\n- - 0.5":                   one("vector", "l", one("vector", "data", b.Float("data", 0.5))),
		"l:\n- ":                        one("vector", "l", sized(0, b.Struct("Empty", "data"))),
		"m: {}":                         b.List("map", "m", pair(b.Text("first", ""), b.Int("second", 0))),
		"m:\n  k: 1":                    one("map", "m", pair(b.Text("first", "k"), b.Int("second", 1))),
		"m_Floats:\n- k: 1":             one("map", "m_Floats", pair(b.Text("first", "k"), b.Int("second", 1))),
		"c:\n- 4: {fileID: 9}":          one("vector", "c", pair(b.Int("first", 4), b.Pointer("second", 0, 9))),
		"m:\n- first: 0.5\n  second: 1": one("map", "m", pair(b.Float("first", 0.5), b.Int("second", 1))),

		"g: " + strings.Repeat("21000000", 4): sized(16, b.Struct("GUID", "g", slices.Repeat([]b.Member{b.Int("data", 0x12)}, 4)...)),
		"h:\n  Hash: " + strings.Repeat("12", 16): sized(16,
			b.Struct("Hash128", "h", slices.Repeat([]b.Member{b.Leaf("UInt8", "bytes", 1, 0x12)}, 16)...)),
		`f: {$unknown: "it is stored as the type unlisted name 5000, which is not known"}`: b.Leaf("FutureType", "f", 4, 0),
	} {
		if got := fieldsOf(t, script(member)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// managedScript has a Burn and a null in a registry of the given version.
func managedScript(format, version int) b.File {
	entry := func(id int, class string, data ...b.Member) b.Member {
		stored := b.Struct("ReferencedObjectData", "data")
		stored.Stored = data
		parts := []b.Member{b.Struct("ReferencedManagedType", "type", b.Text("class", class), b.Text("ns", ""), b.Text("asm", "Game")), stored}
		if version == 2 {
			parts = slices.Insert(parts, 0, b.Leaf("SInt64", "rid", 8, uint64(id)))
		}
		return b.Struct("ReferencedObject", "00000000", parts...)
	}
	entries := []b.Member{entry(5, "Burn", b.Int("ticks", 3)), entry(-2, "")}
	registry := b.Struct("ManagedReferencesRegistry", "references", b.Int("version", version), b.List("vector", "RefIds", entries[1], entries...))
	if version == 1 {
		registry.Children[1] = entries[1]
		registry.Stored = slices.Concat(registry.Children[:1], entries, []b.Member{entry(0, "Terminus")})
	}
	file := script(registry)
	file.Format, file.Managed = format, []b.Member{b.Struct("Burn", "Base", b.Int("ticks", 0), registry)}
	return file
}

func TestManagedReferences(t *testing.T) {
	const burn, null = "type: {class: Burn, ns: \"\", asm: Game}\n    data:\n      ticks: 3", `type: {class: "", ns: "", asm: Game}`
	first := "references:\n  version: 1\n  00000000:\n    " + burn + "\n  00000001:\n    " + null
	second := "references:\n  version: 2\n  RefIds:\n  - rid: 5\n    " + burn + "\n  - rid: -2\n    " + null
	for _, test := range []struct {
		file b.File
		want string
	}{{managedScript(20, 1), first}, {managedScript(21, 1), first}, {managedScript(22, 2), second}} {
		if got := fieldsOf(t, test.file); got != test.want {
			t.Errorf("format %d:\n%s", test.file.Format, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := script(b.Int("n", 1)).Bytes()
	patched := func(offset int, c byte) []byte {
		data := slices.Clone(whole)
		data[offset] = c
		return data
	}
	counted := func(count int, item b.Member) []byte {
		list := b.List("vector", "l", item)
		list.Children[0].Stored = []b.Member{b.Int("size", count)}
		return script(list).Bytes()
	}
	longer, classless, deep := b.Struct("S", "s"), managedScript(22, 2), b.Int("n", 0)
	longer.Stored, classless.Managed = []b.Member{b.Int("n", 0)}, nil
	for range 300 {
		deep = b.Struct("S", "s", deep)
	}
	for _, test := range []struct {
		data    []byte
		want    string
		isLimit bool
	}{
		{patched(11, 8), "format 8", false},
		{patched(11, 23), "format 23", false},
		{whole[:30], "truncated within its header", false},
		{whole[:100], fmt.Sprintf("truncated to 100 of its %d bytes", len(whole)), false},
		{append(slices.Clone(whole), '\r'), "line ends", false},
		{patched(48+len("2020.3.1f1")+5, 0), "player build", false},
		{b.File{Format: 17}.Bytes(), "no objects", false},
		{script(b.Pointer("p", 2, 1)).Bytes(), "names file 2 of 1", false},
		{script(longer).Bytes(), "4 bytes are left", false},
		{classless.Bytes(), `does not describe the class "Burn"`, false},
		{counted(math.MaxInt32, b.Float("data", 0)), "2147483647 items are announced", false},
		{counted(-1, b.Int("data", 0)), "-1 items are announced", false},
		{counted(math.MaxInt32, sized(0, b.Struct("Empty", "data"))), "the text form passes the limit", true},
		{b.File{Format: 9, Objects: []b.Object{{Class: 1, Body: deep}}}.Bytes(), "nested more than the limit", true},
	} {
		_, err := serialized.Text(test.data)
		if err == nil || !strings.Contains(err.Error(), test.want) || errors.Is(err, cursor.ErrLimit) != test.isLimit {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestNeverUsesSeesIntoANewerFormat(t *testing.T) {
	data, other := script().Bytes(), []string{strings.Repeat("f", 32)}
	data[11] = 23
	if !serialized.NeverUses(data, other) || serialized.NeverUses(data, []string{scriptGUID}) || serialized.NeverUses(data[:60], other) {
		t.Error("wanted only a whole file without the GUID to be ruled out")
	}
}

func BenchmarkText(bench *testing.B) {
	point := b.Vector("data", 0.1, 2, -3.5)
	data := script(b.List("vector", "points", point, slices.Repeat([]b.Member{point}, 100_000)...)).Bytes()
	bench.SetBytes(int64(len(data)))
	for bench.Loop() {
		if _, err := serialized.Text(data); err != nil {
			bench.Fatal(err)
		}
	}
}

// FuzzText checks that whatever is accepted is good YAML.
func FuzzText(f *testing.F) {
	for _, format := range []int{9, 15, 17, 22} {
		file := script(b.Text("s", "text"), b.List("vector", "l", b.Vector("data", 0, 0, 0), b.Vector("data", 1, 2, 3)))
		file.Format = format
		f.Add(file.Bytes())
	}
	f.Add(managedScript(21, 1).Bytes())
	f.Add(managedScript(22, 2).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := serialized.Text(data); err == nil {
			if _, err := unityyaml.Parse("", text); err != nil {
				t.Fatalf("%v in\n%s", err, text)
			}
		}
	})
}

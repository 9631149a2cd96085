package fbx_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/unity2data/unity2data/internal/formats/cursor"
	"github.com/unity2data/unity2data/internal/formats/fbx"
	. "github.com/unity2data/unity2data/internal/test/fbxtest" //nolint:revive // R and P read as the format does
)

func syntaxes(version int, records []Record) map[string][]byte {
	text := string(ASCII(records))
	return map[string][]byte{
		"ASCII": []byte(text), "binary": Binary(version, records), "wide binary": Binary(7500, records),
		"ASCII from Windows": []byte("\ufeff; a comment: { \"\r\n" + strings.ReplaceAll(text, "\n", " ; so: }\r\n")),
	}
}

func read(t *testing.T, data []byte) *fbx.Scene {
	t.Helper()
	scene, err := fbx.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func still(x, y, z float64) fbx.Channel {
	return fbx.Channel{Stored: fbx.Vector{x, y, z}, First: fbx.Vector{x, y, z}}
}

func arm() *File {
	f := &File{Settings: []Record{P("UpAxis", 2), P("FrontAxis", 1), P("FrontAxisSign", -1), P("UnitScaleFactor", 2.54)}}
	return f.Node(2, 1, "rig:Hand {é}", "Mesh", P("Lcl Translation", 1.5, 2.0, -3.0), P("RotationOrder", 4)).
		Node(1, 0, "Arm", "LimbNode", P("PreRotation", 0.0, 90.0, 0.0)).Node(3, 77, "Loose", "Null").
		Object(R("Geometry", 4, "Geometry::", "Mesh", R("Vertices", []float32{1, 2, 3})), 2).
		Object(R("Deformer", 5, "Deformer::", "Skin"), 4).
		Animate(1, "Lcl Rotation", 0, []int64{0, 10}, []float32{45, 90})
}

func TestEverySyntaxGivesOneScene(t *testing.T) {
	template := R("Definitions", R("ObjectType", "Model", R("PropertyTemplate", "FbxNode", R("Properties70", P("InheritType", 1)))))
	want := &fbx.Scene{UnitScale: 2.54, Axes: [3]fbx.Axis{{0, 1}, {2, 1}, {1, -1}}, Nodes: []fbx.Node{
		{
			Name: "Arm", Kind: "LimbNode", Parent: -1, Scaling: still(1, 1, 1), InheritType: 1,
			PreRotation: fbx.Vector{1: 90}, Rotation: fbx.Channel{First: fbx.Vector{45}},
		},
		{
			Name: "rig:Hand {é}", Kind: "Mesh", Scaling: still(1, 1, 1), InheritType: 1,
			Translation: still(1.5, 2, -3), RotationOrder: 4, Deformers: []string{"Skin"},
		},
	}}
	for name, data := range syntaxes(7400, append(arm().Records(7400), template)) {
		if diff := cmp.Diff(want, read(t, data), cmpopts.IgnoreFields(fbx.Node{}, "Line")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestVersion6GoesByNames(t *testing.T) {
	curve := func(axis string, time int) Record { return R("Channel", axis, R("Key", time, 7.0, "L", 50, 8.0, "L")) }
	records := []Record{
		R("FBXHeaderExtension", R("FBXVersion", 6100)),
		R("Objects",
			R("Model", "Model::Gun", "Mesh", R("Properties60", R("Property", "Lcl Scaling", "", "A+", 2.0, 2.0, 2.0)), R("Vertices", 1, 2, 3)),
			R("Model", "Model::Producer Top", "Camera"), R("Deformer", "Deformer::Gun", "Skin"),
			R("GlobalSettings", R("Properties60", R("Property", "UnitScaleFactor", "double", "", 100.0)))),
		R("Connections", R("Connect", "OO", "Model::Gun", "Model::Scene"), R("Connect", "OO", "Deformer::Gun", "Model::Gun")),
		R("Takes", R("Take", "One", R("LocalTime", 5, 50),
			R("Model", "Model::Gun", R("Channel", "Transform", R("Channel", "T", curve("Y", 5)), R("Channel", "R", curve("X", 0)))))),
	}
	want := []fbx.Node{{
		Name: "Gun", Kind: "Mesh", Parent: -1, Scaling: still(2, 2, 2), Deformers: []string{"Skin"},
		Translation: fbx.Channel{First: fbx.Vector{1: 7}}, Rotation: fbx.Channel{First: fbx.Vector{7}, Unsure: true},
	}}
	for name, data := range syntaxes(6100, records) {
		scene := read(t, data)
		if diff := cmp.Diff(want, scene.Nodes, cmpopts.IgnoreFields(fbx.Node{}, "Line")); diff != "" || scene.UnitScale != 100 {
			t.Errorf("%s, at scale %v (-want +got):\n%s", name, scene.UnitScale, diff)
		}
	}
}

func TestTheFirstFrame(t *testing.T) {
	for _, test := range []struct {
		start  int
		times  []int64
		values []float32
		want   string
	}{
		{0, []int64{5, 9}, []float32{1, 2}, "1"},
		{0, []int64{-5, 0, 9}, []float32{1, 2, 3}, "2"},
		{0, []int64{-9, -5}, []float32{1, 2}, "2"},
		{5, []int64{5, 9}, []float32{1, 2}, "1"},
		{0, []int64{-5, 5}, []float32{1, 1}, "1"},
		{0, []int64{}, []float32{}, "7"},
		{0, []int64{-5, 5}, []float32{1, 2}, "unsure"},
		{5, []int64{0, 5}, []float32{1, 2}, "unsure"},
		{0, []int64{0}, []float32{}, "unsure"},
	} {
		f := new(File).Node(1, 0, "A", "Null", P("Lcl Translation", 7.0, 0.0, 0.0)).Animate(1, "Lcl Translation", test.start, test.times, test.values)
		for name, data := range syntaxes(7400, f.Records(7400)) {
			got := "unsure"
			if c := read(t, data).Nodes[0].Translation; !c.Unsure {
				got = fmt.Sprint(c.First[0])
			}
			if got != test.want {
				t.Errorf("%s of %+v: got %s", name, test, got)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	whole, deep := arm().Records(7400), new(File)
	for id := 1; id <= 1001; id++ {
		deep.Node(id, id-1, "n", "Null")
	}
	cycle := arm()
	cycle.Connections = append(cycle.Connections, R("C", "OO", 1, 2))
	for want, data := range map[string][]byte{
		"no Objects":             []byte("; FBX 7.4.0 project file"),
		"before its Connections": ASCII(whole[:3]),
		"version 5800":           ASCII(arm().Records(5800)),
		"it is truncated":        ASCII(whole)[:300],
		"truncated or damaged":   Binary(7400, whole)[:500],
		"line 2 closes":          []byte("\n}"),
		"two parents":            ASCII(cycle.Records(7400)),
		"both known as 1":        ASCII(arm().Node(1, 0, "Twin", "Null").Records(7400)),
		"other than numbers":     ASCII(new(File).Node(1, 0, "A", "Null", P("Lcl Scaling", 1.0, "x")).Records(7400)),
		"three axes":             ASCII((&File{Settings: []Record{P("UpAxis", 0)}}).Records(7400)),
		"limit of 1000 levels":   ASCII(deep.Records(7400)),
		"limit of 32 levels":     []byte("Takes: { Take: { Model: {" + strings.Repeat("Channel: {", 40)),
	} {
		_, err := fbx.Read(data)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, cursor.ErrLimit) != strings.HasPrefix(want, "limit") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkRead has a rig of 200 bones beside a mesh of a million vertices.
func BenchmarkRead(b *testing.B) {
	f := arm().Object(R("Geometry", 6, "Geometry::", "Mesh", R("Vertices", make([]float32, 3_000_000))), 2)
	for id := 100; id < 300; id++ {
		f.Node(id, 1, "Bone", "LimbNode", P("Lcl Translation", 1.0, 2.0, 3.0))
	}
	for name, data := range map[string][]byte{"ASCII": ASCII(f.Records(7400)), "binary": Binary(7400, f.Records(7400))} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := fbx.Read(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range syntaxes(7400, arm().Records(7400)) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		scene, err := fbx.Read(data)
		for i := 0; err == nil && i < len(scene.Nodes); i++ {
			if scene.Nodes[i].Parent >= i {
				t.Fatalf("node %d comes before its parent", i)
			}
		}
	})
}

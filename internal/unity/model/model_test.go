package model_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/unity2data/unity2data/guid"
	. "github.com/unity2data/unity2data/internal/test/fbxtest" //nolint:revive // R and P read as the format does
	"github.com/unity2data/unity2data/internal/unity/model"
)

// load imports a file with a meta that has the given lines under ModelImporter.
func load(f *File, meta string) (*model.Model, error) {
	data := []byte("guid: " + strings.Repeat("a", 32) + "\nModelImporter:\n  " + strings.ReplaceAll(meta, "\n", "\n  ") + "\n")
	parsed, err := guid.ParseMeta("", data)
	if err != nil {
		return nil, err
	}
	settings, err := model.ReadSettings(data, parsed.SubAssets)
	if err != nil {
		return nil, err
	}
	return model.Import(ASCII(f.Records(7400)), settings)
}

func mustLoad(t *testing.T, f *File, meta string) *model.Model {
	t.Helper()
	m, err := load(f, meta)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func spell(numbers []float64, doubt string) string {
	if doubt != "" {
		return "?"
	}
	return strings.ReplaceAll(strings.ReplaceAll(fmt.Sprintf("%.2f", numbers), "-0.00", "0.00"), ".00", "")
}

func xyz(name string, x, y, z float64) Record { return P(name, x, y, z) }

func TestPoses(t *testing.T) {
	const plain, rest, unit = "meshes:\n  globalScale: 1", "[0 0 0 1]", "[1 1 1]"
	moved, active := xyz("Lcl Translation", 1, 2, 3), P("RotationActive", 1)
	pivots := []Record{xyz("RotationPivot", 0, 5, 0), xyz("ScalingPivot", 0, 5, 0)}
	bone := func(properties ...Record) *File { return new(File).Node(1, 0, "A", "LimbNode", properties...) }
	zUp := func(f *File) *File {
		f.Settings = []Record{P("UpAxis", 2), P("FrontAxis", 1), P("FrontAxisSign", -1)}
		return f
	}
	deformed := func(kind string) *File {
		return bone(pivots...).Object(R("Geometry", 7), 1).Object(R("Deformer", 8, "Deformer::", kind), 7)
	}
	for name, test := range map[string]struct {
		file                      *File
		meta                      string
		position, rotation, scale string // of the last node
	}{
		"X is mirrored":   {bone(moved, xyz("Lcl Rotation", 0, 90, 0)), plain, "[-1 2 3]", "[0 -0.71 0 0.71]", unit},
		"centimetres":     {bone(moved), "meshes:\n  globalScale: 10\n  useFileScale: 1", "[-0.10 0.20 0.30]", rest, unit},
		"x turns first":   {bone(xyz("Lcl Rotation", 90, 90, 0)), plain, "[0 0 0]", "[0.50 -0.50 0.50 0.50]", unit},
		"another order":   {bone(active, P("RotationOrder", 3), xyz("Lcl Rotation", 90, 90, 0)), plain, "[0 0 0]", "[0.50 -0.50 -0.50 0.50]", unit},
		"pre and post":    {bone(active, xyz("PreRotation", 120, 0, 0), xyz("PostRotation", 30, 0, 0)), plain, "[0 0 0]", "[0.71 0 0 0.71]", unit},
		"own pivot":       {bone(append(pivots, moved)...), plain, "[-1 7 3]", rest, unit},
		"parent's pivot":  {bone(pivots...).Node(2, 1, "B", "Null", moved), plain, "[-1 -3 3]", rest, unit},
		"a skin has none": {deformed("Skin"), plain, "[0 0 0]", rest, unit},
		"own scale":       {bone(xyz("Lcl Scaling", 2, 4, 1)).Node(2, 1, "B", "Null", P("InheritType", 2)), plain, "[0 0 0]", rest, "[0.50 0.25 1]"},
		"Z up, on top":    {zUp(bone(moved)), plain, "[-1 3 -2]", "[-0.71 0 0 0.71]", unit},
		"Z up, below":     {zUp(bone().Node(2, 1, "B", "Null", moved)), plain, "[-1 2 3]", rest, unit},
		"Z up, baked":     {zUp(bone().Node(2, 1, "B", "Null", moved)), plain + "\n  bakeAxisConversion: 1", "[1 3 2]", rest, unit},
		"first frame":     {bone(moved).Animate(1, "Lcl Translation", 0, []int64{0}, []float32{9}), plain, "[-9 2 3]", rest, unit},

		"take not imported": {bone(moved).Animate(1, "Lcl Translation", 0, []int64{0}, []float32{9}), "importAnimation: 0", "?", rest, unit},
		"settings off":      {bone(xyz("PreRotation", 90, 0, 0)), plain, "[0 0 0]", "?", unit},
		"unequal pivots":    {bone(pivots[0]), plain, "?", rest, unit},
		"blend shape":       {deformed("BlendShape"), plain, "?", rest, unit},
		"camera":            {bone().Node(2, 1, "B", "Camera"), plain, "[0 0 0]", "?", unit},
		"root with Z up":    {zUp(new(File).Node(1, 0, "A", "Mesh", moved)), plain, "?", "?", unit},
		"flat parent":       {bone(xyz("Lcl Scaling", 0, 1, 1)).Node(2, 1, "B", "Null", P("InheritType", 2)), plain, "[0 0 0]", rest, "?"},
	} {
		nodes := mustLoad(t, test.file, test.meta).Nodes
		p := nodes[len(nodes)-1].Pose
		got := [...]string{spell(p.Position[:], p.PositionDoubt), spell(p.Rotation[:], p.RotationDoubt), spell(p.Scale[:], p.ScaleDoubt)}
		if want := [...]string{test.position, test.rotation, test.scale}; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestRootAndOrder(t *testing.T) {
	lone := func(kind string) *File {
		return new(File).Node(1, 0, "Top", kind).Node(2, 1, "b10", "Null").Node(3, 1, "B9", "Null").Node(4, 1, "a", "Null")
	}
	for _, test := range []struct {
		file       *File
		meta, want string
	}{
		{lone("Mesh"), "", "a B9 b10"},
		{lone("Null"), "meshes:\n  sortHierarchyByName: 0", "b10 B9 a"},
		{lone("Null"), "meshes:\n  preserveHierarchy: 1", "Top a B9 b10"},
		{lone("LimbNode"), "", "Top a B9 b10"},
		{lone("Mesh").Node(5, 0, "Z", "Mesh"), "", "Top a B9 b10 Z"},
		{lone("Light"), "", "is not known"},
		{lone("Mesh"), "animationType: 2\nanimations:\n  optimizeGameObjects: 1", "removes bones"},
		{lone("Mesh"), "meshes:\n  globalScale: big", "as the globalScale"},
	} {
		m, err := load(test.file, test.meta)
		var names []string
		for i := 1; err == nil && i < len(m.Nodes); i++ {
			names = append(names, m.Nodes[i].Name)
		}
		if got := strings.Join(names, " "); got != test.want && (err == nil || !strings.HasSuffix(err.Error(), test.want)) {
			t.Errorf("%q: got %q and %v, want %q", test.meta, got, err, test.want)
		}
	}
}

func TestIDs(t *testing.T) {
	hash := func(text string) int64 { return int64(xxhash.Sum64String(text)) }
	const table = "fileIDToRecycleName:\n  100002: Hand\n  400000: //RootNode\n  100000: //RootNode\n  400002: Hand\n  3300000: Hand\n"
	f := new(File).Node(1, 0, "Arm", "LimbNode").Node(2, 1, "Hand", "Mesh")
	for meta, want := range map[string][3]int64{ // the root's Transform, and the hand's GameObject and MeshFilter
		"meshes:\n  fileIdsGeneration: 2": {
			-8679921383154817045, hash("Type:GameObject->//RootNode/root/Arm/Hand0"), hash("Type:MeshFilter->//RootNode/root/Arm/Hand/MeshFilter0"),
		},
		"internalIDToNameTable: []": {-4216859302048453862, hash("Type:GameObject->Hand0"), hash("Type:MeshFilter->Hand0")},
		table:                       {400000, 100002, 3300000},
		table + "meshes:\n  fileIdsGeneration: 2": {400000, 100002, 3300000},
	} {
		m := mustLoad(t, f, meta)
		if owner, _ := m.Owner("MeshFilter", want[2]); m.Nodes[0].TransformID != want[0] || m.Nodes[2].GameObjectID != want[1] || owner != 2 {
			t.Errorf("%q: got %+v, and the owner %d", meta, m.Nodes, owner)
		}
	}
}

func TestNamesakesAreUnidentified(t *testing.T) {
	f := new(File).Node(1, 0, "L", "Null").Node(2, 1, "Hand", "Null").Node(3, 0, "R", "Null").Node(4, 3, "Hand", "Null").
		Node(5, 0, "Twin", "Null").Node(6, 0, "Twin", "Null").Node(7, 6, "Below", "Null").Node(8, 0, "x/y", "Null")
	for meta, want := range map[string]string{
		"meshes:\n  fileIdsGeneration: 2": "Twin Twin Below x/y",
		"internalIDToNameTable: []":       "Hand Hand Twin Twin x/y",
		"fileIDToRecycleName: {}":         "root L Hand R Hand Twin Twin Below x/y",
	} {
		var names []string
		for _, n := range mustLoad(t, f, meta).Nodes {
			if n.Unidentified {
				names = append(names, cmp.Or(n.Name, "root"))
			}
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%q: got %s, want %s", meta, got, want)
		}
	}
}

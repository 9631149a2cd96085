package report

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// The root's position and turn must not count, but its scale of 2 must. The
// child stands at x = 1, is turned a quarter about z, and is stretched 3 times along its own x.
const colliderPrefab = `%YAML 1.1
--- !u!1 &1
GameObject:
  m_Component:
  - component: {fileID: 2}
  m_Name: Root
--- !u!4 &2
Transform:
  m_GameObject: {fileID: 1}
  m_LocalRotation: {x: 0, y: 1, z: 0, w: 0}
  m_LocalPosition: {x: 50, y: 50, z: 50}
  m_LocalScale: {x: 2, y: 2, z: 2}
  m_Children:
  - {fileID: 4}
  m_Father: {fileID: 0}
--- !u!1 &3
GameObject:
  m_Component:
  - component: {fileID: 4}
  - component: {fileID: 5}
  m_Name: Tip
--- !u!4 &4
Transform:
  m_GameObject: {fileID: 3}
  m_LocalRotation: {x: 0, y: 0, z: 0.7071068, w: 0.7071068}
  m_LocalPosition: {x: 1, y: 0, z: 0}
  m_LocalScale: {x: 3, y: 1, z: 1}
  m_Father: {fileID: 2}
--- !u!58 &5
`

func TestColliders(t *testing.T) {
	const centred = "m_Offset: {x: 0, y: 0};"
	for _, c := range []struct{ engineType, fields, want string }{
		{"CircleCollider2D", "m_Offset: {x: 1, y: 0};m_Radius: 0.5;m_IsTrigger: 1", "flat radius 3; a trigger (2 6 0)"},
		{"SphereCollider", "m_Center: {x: 0, y: 0, z: 1};m_Radius: 1;m_Enabled: 0", "solid radius 6; disabled (2 0 2)"},
		{"BoxCollider2D", centred + "m_Size: {x: 1, y: 2}", "flat 6 × 4 (4 -3 0) (4 3 0) (0 -3 0) (0 3 0)"},
		{"CapsuleCollider", "m_Center: {x: 0, y: 0, z: 0};m_Radius: 0.5;m_Height: 1;m_Direction: 0", "solid radius 1, height 6 (2 2 0) (2 -2 0)"},
		{"CapsuleCollider2D", centred + "m_Size: {x: 1, y: 5};m_Direction: 0", "flat radius 3, height 10 (0 0 0) (4 0 0)"},
		{"EdgeCollider2D", centred + "m_Points:;- {x: 0, y: 0};- {x: 1, y: 1}", "edge 2 points (2 0 0) (0 6 0)"},
		{"PolygonCollider2D", centred + "m_Points:;  m_Paths:;  - - {x: 0, y: 0};    - {x: 1, y: 1}", "polygon 2 points (2 0 0) (0 6 0)"},
		{"CircleCollider2D", centred + "m_Radius: NaN", " not drawn: m_Radius is not a finite number"},
		{"CapsuleCollider", "m_Direction: 7", " not drawn: m_Direction names no axis"},
		{"MeshCollider", "m_Convex: 1", " not drawn: its shape is not a circle, box, capsule or path of its own"},
	} {
		text := colliderPrefab + c.engineType + ":\n  m_GameObject: {fileID: 3}\n  " + strings.ReplaceAll(c.fields, ";", "\n  ") + "\n"
		tree, err := source.FromFS(fstest.MapFS{"Assets/A.prefab": {Data: []byte(text)}}, source.Options{})
		if err != nil {
			t.Fatal(err)
		}
		p, err := project.Open(tree, project.Options{})
		if err != nil {
			t.Fatal(err)
		}
		found := (&bodyFinder{project: p}).measure(objectID{"Assets/A.prefab", 1}).colliders[0]
		got := fmt.Sprint(found.outline, " ", found.caption)
		for _, point := range found.points {
			got += " (" + numbers(" ", point[:]...) + ")"
		}
		if got != c.want || found.label != c.engineType+" on Tip" {
			t.Errorf("%s\n got %s\nwant %s", found.label, got, c.want)
		}
	}
}

package godot_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/test/godottest"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// sceneNode is a GameObject's node as the engine has it.
type sceneNode struct {
	Flat, Unscaled, Visible bool
	Columns                 [4]maths.Vec3 // of its global transform
	Scripts                 []string
	Unresolved              map[string]string
}

// compareScenes instantiates every scene in the engine, and holds each node
// against what the formulas position, rotation and scale give.
func (g *game) compareScenes(t *testing.T, engineArguments []string) {
	t.Helper()
	paths := []string{}
	for _, export := range g.exports {
		for _, file := range export.godotFiles {
			if strings.HasSuffix(file, ".tscn") {
				paths = append(paths, export.place+file)
			}
		}
	}
	if len(paths) == 0 {
		return
	}
	job, out := filepath.Join(t.TempDir(), "job.json"), filepath.Join(t.TempDir(), "dump.jsonl")
	list, err := json.Marshal(paths)
	must(t, err)
	writeFile(t, job, string(list))
	godottest.Run(t, g.dir, append(engineArguments, "--fixed-fps", "60", "--script", "res://dump_scenes.gd", "--", job, out)...)
	scenes := map[string]map[string]sceneNode{}
	for line := range strings.Lines(readFile(t, out)) {
		var scene struct {
			Path  string
			Nodes map[string]sceneNode
		}
		must(t, json.Unmarshal([]byte(line), &scene))
		scenes[scene.Path] = scene.Nodes
	}
	for _, export := range g.exports {
		compareExportedScenes(t, export, scenes)
	}
}

func compareExportedScenes(t *testing.T, export *converted, scenes map[string]map[string]sceneNode) {
	t.Helper()
	w, err := workspace.Open(export.open, workspace.Flags{})
	must(t, err)
	defer w.Close()
	c, index, prefabs, placed := &comparison{t: t}, engine.NewIndex(w.Project, nil), 0, 0
	for _, path := range w.AssetPaths() {
		if _, err := os.Stat(filepath.Join(export.dir, layout.Asset(path))); err != nil || !project.IsPrefab(path) {
			continue // it is unreadable, or no table reaches it
		}
		asset, err := w.Project.Asset(path)
		must(t, err)
		prefabs++
		c.where = export.name + ": " + path
		nodes := scenes[export.place+export.scenes[path]]
		for _, o := range asset.Objects {
			if o.GameObject() != o {
				continue
			}
			got, ok := nodes[strconv.FormatInt(o.ID(), 10)]
			if c.check(o.Node(), ok, "no node", "a GameObject") && c.sceneNode(index.NewOutputReader(), o, got) {
				placed++
			}
			c.values++
		}
	}
	t.Logf("%s: %d scenes, %d nodes, %d of them with a known transform", export.name, prefabs, c.values, placed)
}

// sceneNode reports whether the GameObject's transform is known.
func (c *comparison) sceneNode(reader *engine.Reader, o *project.Object, got sceneNode) bool {
	var scripts []string
	for _, component := range o.Components() {
		if component.IsScript() {
			scripts = append(scripts, strconv.FormatInt(component.ID(), 10))
		}
	}
	c.check(o.Node()+" scripts", slices.Equal(got.Scripts, scripts), got.Scripts, scripts)
	active, unknown := reader.Number(o, "m_IsActive")
	c.check(o.Node()+" visible", got.Visible == (unknown != nil || active != 0), got.Visible, active)

	space := reader.Space(nil)
	position, rotation, scale, chain := space.Position(o), space.Rotation(o), space.Scale(o), space.Placement(o)
	if space.Failure != nil {
		if parent := o.Parent(); parent == nil || isPlaced(reader, parent) {
			c.check(o.Node(), len(got.Unresolved) > 0, "no reason", space.Failure.Text)
		}
		return false
	}
	// position and rotation are in the root's own space, and the scene keeps the root's scale.
	inScene := maths.Chain{{Position: position, Rotation: rotation}, chain[len(chain)-1]}
	position, rotation = inScene.Position(), inScene.Rotation()
	at, axes := got.inUnity()
	if got.Flat {
		position[2] = 0
	}
	// A scale of zero is 0.00001, and each level adds the rounding of a 32-bit float.
	slack := 1e-4 * (1 + reach(chain))
	c.check(o.Node()+" position", distance(at, position) <= slack, at, position)
	c.sceneAxes(o.Node(), got, axes, rotation, scale, isSheared(chain))
	return true
}

func (c *comparison) sceneAxes(name string, got sceneNode, axes [3]maths.Vec3, rotation maths.Quat, scale maths.Vec3, sheared bool) {
	facing := rotation.Rotate(maths.Vec3{2: 1})[2]
	if got.Flat && math.Abs(facing) < 0.9999 {
		return // a Node2D cannot tilt
	}
	for i := range axes {
		var unit maths.Vec3
		unit[i] = 1
		unit = rotation.Rotate(unit)
		want := unit.Times(scale[i])
		switch {
		case got.Flat && (i == 2 || i == 0 && got.Unscaled && facing < 0): // a body cannot be mirrored
		case got.Unscaled:
			c.check(name+" unscaled axis", distance(axes[i], unit) < 0.02, axes[i], unit)
		case sheared && got.Flat:
		case sheared: // scale is the stretch along each axis, and leaves out the rest
			c.check(name+" scale", math.Abs(axes[i].Dot(unit)-scale[i]) <= 1e-3*(1+axes[i].Length()), axes[i].Dot(unit), scale[i])
		default:
			if got.Flat {
				want[2] = 0
			}
			c.check(name+" axis", distance(axes[i], want) <= 1e-3*(0.1+scale.Length()), axes[i], want)
		}
	}
}

func isPlaced(reader *engine.Reader, o *project.Object) bool {
	space := reader.Space(nil)
	space.Placement(o)
	return space.Failure == nil
}

// inUnity undoes the manual's change of axes.
func (n sceneNode) inUnity() (origin maths.Vec3, axes [3]maths.Vec3) {
	mirror, unit := maths.Vec3{1, 1, -1}, 1.0
	if n.Flat {
		mirror, unit = maths.Vec3{1, -1, 1}, 100
	}
	for i := range axes {
		axes[i] = n.Columns[i].Scaled(mirror).Times(mirror[i])
	}
	return n.Columns[3].Scaled(mirror).Times(1 / unit), axes
}

// isSheared reports whether a turned GameObject lies below one that is stretched unevenly.
func isSheared(chain maths.Chain) bool {
	turned := false
	for _, t := range chain {
		if s := t.Scale; turned && (math.Abs(s[0]) != math.Abs(s[1]) || math.Abs(s[1]) != math.Abs(s[2])) {
			return true
		}
		turned = turned || math.Abs(t.Rotation.Normalized()[3]) != 1
	}
	return false
}

// reach bounds the size of the numbers that a position is summed from.
func reach(chain maths.Chain) (sum float64) {
	for _, t := range chain {
		sum = sum*max(1, t.Scale.Length()/math.Sqrt(3)) + t.Position.Length()
	}
	return sum
}

func distance(a, b maths.Vec3) float64 { return a.Add(b.Times(-1)).Length() }

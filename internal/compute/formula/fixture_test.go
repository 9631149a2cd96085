package formula_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"

// The numbers that the fixture's GUIDs are made from.
const (
	gunScript = 1 + iota
	heroScript
	gunPrefab
	bulletPrefab
	heroPrefab
	levelPrefab
	variantPrefab
	menuPrefab
	riflePrefab
	brokenPrefab
	rifleModel
	shotSound
	absentPrefab
)

func guidOf(n int) string { return fmt.Sprintf("abc%029d", n) }

func ref(id, file int) string {
	return fmt.Sprintf("{fileID: %d, guid: %s, type: 3}", id, guidOf(file))
}

func document(class, id int, engineType string, lines ...string) string {
	return fmt.Sprintf("--- !u!%d &%d\n%s:\n  %s\n", class, id, engineType, strings.Join(lines, "\n  "))
}

// component returns a component of the GameObject whose id is its own rounded down to ten.
func component(class, id int, engineType string, lines ...string) string {
	return document(class, id, engineType, append([]string{fmt.Sprintf("m_GameObject: {fileID: %d}", id/10*10)}, lines...)...)
}

func script(id, file int, lines ...string) string {
	return component(114, id, "MonoBehaviour", append([]string{"m_Enabled: 1", "m_Script: " + ref(11500000, file)}, lines...)...)
}

func gameObject(id int, name string) string {
	return document(1, id, "GameObject", "m_Layer: 8", "m_Name: "+name, "m_TagString: Player", "m_IsActive: 1")
}

// node returns a GameObject and its Transform, whose id is one more.
func node(id, father int, name, position, rotation, scale string) string {
	return gameObject(id, name) + component(4, id+1, "Transform", "m_LocalRotation: {"+rotation+"}",
		"m_LocalPosition: {"+position+"}", "m_LocalScale: {"+scale+"}", fmt.Sprintf("m_Father: {fileID: %d}", father))
}

const (
	origin   = "x: 0, y: 0, z: 0"
	upright  = "x: 0, y: 0, z: 0, w: 1"
	quarter  = "x: 0, y: 0, z: 0.7071068, w: 0.7071068"
	unscaled = "x: 1, y: 1, z: 1"
)

func plainNode(id, father int, name string) string {
	return node(id, father, name, origin, upright, unscaled)
}

func rect(id, father int, name, anchor, size string) string {
	return gameObject(id, name) + component(224, id+1, "RectTransform", "m_LocalRotation: {"+upright+"}",
		"m_LocalPosition: {x: 0, y: 0, z: 3}", "m_LocalScale: {"+unscaled+"}", fmt.Sprintf("m_Father: {fileID: %d}", father),
		"m_AnchorMin: {"+anchor+"}", "m_AnchorMax: {"+anchor+"}", "m_AnchoredPosition: {x: 5, y: 6}",
		"m_SizeDelta: {"+size+"}", "m_Pivot: {x: 0.5, y: 0.5}")
}

func instance(father, file int, overrides ...string) string {
	lines := []string{"m_Modification:", fmt.Sprintf("  m_TransformParent: {fileID: %d}", father), "  m_Modifications:"}
	lines = append(append(lines, overrides...), "m_SourcePrefab: "+ref(100100000, file))
	return document(1001, 1000, "PrefabInstance", lines...)
}

func override(id, file int, path, value string) string {
	return fmt.Sprintf("  - target: %s\n      propertyPath: %s\n      value: %s\n      objectReference: {fileID: 0}", ref(id, file), path, value)
}

const gunSource = `using System; using System.Collections.Generic; using UnityEngine;
public enum Mode { Single, Burst, Auto }
[Flags] public enum Element { None = 0, Fire = 1, Ice = 2, Acid = 4 }
[Serializable] public class Burst { public int count; public float gap; }
[Serializable] public class Effect {}
[Serializable] public class Burn : Effect { public int ticks; }
public class Weapon : MonoBehaviour {}
public class Gun : Weapon {
  public const float Gravity = 9.5f;
  public int damage; public float rate; public ulong seed; public Mode mode; public Element elements;
  public Burst burst; public List<Burst> levels; public int[] costs; public Vector3 offset; public Color tint;
  public LayerMask hits; public GameObject bullet; public GameObject spare; public GameObject lost; public AudioClip sound;
  public AnimationCurve falloff; [SerializeReference] public Effect effect;
  public int spread = 4;
}`

func line(key string, from, to int) string {
	return strings.ReplaceAll(fmt.Sprintf(`  %s:
    m_Curve:
    - {time: 0, value: %d, inSlope: Infinity, outSlope: %d}
    - {time: 1, value: %d, inSlope: %[3]d, outSlope: Infinity}
    m_PreInfinity: 2
    m_PostInfinity: 2`, key, from, to-from, to), "\n", "\n  ")
}

func gun() string {
	return node(10, 0, "Gun", "x: 50, y: 50, z: 50", quarter, "x: 2, y: 2, z: 2") +
		script(12, gunScript, "damage: 10", "rate: 1.5", "seed: 18446744073709551615", "mode: 1", "elements: 3",
			"burst: {count: 3, gap: 0.1}", "levels:", "- {count: 1, gap: 0.5}", "- {count: 2, gap: 0.25}", "costs: 0500000007000000",
			"offset: {x: 1, y: 2, z: 3}", "tint: {r: 1, g: 0.5, b: 0, a: 1}", "hits: {serializedVersion: 2, m_Bits: 768}",
			"bullet: "+ref(10, bulletPrefab), "spare: {fileID: 0}", "lost: "+ref(10, absentPrefab), "sound: "+ref(8300000, shotSound),
			strings.ReplaceAll(line("falloff", 10, 20)[2:], "\n  ", "\n"), "effect: {rid: 7}", "references:", "  version: 2", "  RefIds:", "  - rid: 7",
			"    type: {class: Burn, ns: , asm: Assembly-CSharp}", "    data:", "      ticks: 6") +
		node(20, 11, "Arm", "x: 1, y: 0, z: 0", quarter, "x: 3, y: 1, z: 1") +
		node(30, 21, "Muzzle", "x: 0.5, y: 0, z: 0", quarter, unscaled) +
		component(135, 32, "SphereCollider", "m_Radius: 0.5", "m_Center: {x: 0, y: 1, z: 0}") +
		plainNode(40, 21, "Twin") + plainNode(50, 11, "Twin")
}

func bullet() string {
	return node(10, 0, "Bullet", origin, upright, "x: -0.65, y: 0.5, z: 9") +
		component(58, 12, "CircleCollider2D", "m_IsTrigger: 1", "m_Radius: 0.3", "m_Offset: {x: 1, y: 2}") +
		component(50, 13, "Rigidbody2D", "m_BodyType: 2", "m_LinearDrag: 0.25") +
		component(198, 14, "ParticleSystem",
			"fixed:", "  minMaxState: 0", "  scalar: 5", "  minScalar: 99",
			"random:", "  minMaxState: 3", "  scalar: 5", "  minScalar: 2",
			"curves:", "  minMaxState: 2", "  scalar: 2", "  minScalar: 99", line("maxCurve", 2, 4), line("minCurve", 0, 1),
			"old:", "  minMaxState: 3", "  scalar: 2", line("maxCurve", 4, 4), line("minCurve", 1, 1),
			"scripted:", "  m_Mode: 1", "  m_CurveMultiplier: 3", "  m_ConstantMax: 99", line("m_CurveMax", 0, 2))
}

func files() fstest.MapFS {
	fsys := fstest.MapFS{}
	add := func(n int, name, text string) {
		if strings.HasSuffix(name, ".prefab") {
			text = header + text
		}
		fsys["Assets/"+name] = &fstest.MapFile{Data: []byte(text)}
		fsys["Assets/"+name+".meta"] = &fstest.MapFile{Data: []byte("fileFormatVersion: 2\nguid: " + guidOf(n) + "\n")}
	}
	add(gunScript, "Gun.cs", gunSource)
	add(heroScript, "Hero.cs", "public class Hero : UnityEngine.MonoBehaviour { public UnityEngine.GameObject weapon; public int power; }")
	add(gunPrefab, "Gun.prefab", gun())
	add(bulletPrefab, "Bullet.prefab", bullet())
	add(heroPrefab, "Hero.prefab", plainNode(10, 0, "Hero")+script(12, heroScript, "weapon: "+ref(10, gunPrefab), "power: 7"))
	add(levelPrefab, "Level.prefab", plainNode(10, 0, "Level")+instance(11, heroPrefab, override(10, heroPrefab, "m_Name", "Placed")))
	add(variantPrefab, "Variant.prefab", instance(0, gunPrefab, override(12, gunPrefab, "offset.y", "9")))
	add(menuPrefab, "Menu.prefab", rect(10, 0, "Menu", "x: 0, y: 0", "x: 200, y: 100")+rect(20, 11, "Corner", "x: 1, y: 1", "x: 10, y: 10")+
		rect(30, 11, "Hud", "x: 0, y: 0", "x: 0, y: 0")+component(223, 32, "Canvas", "m_RenderMode: 0")+rect(40, 31, "Bar", "x: 1, y: 1", "x: 1, y: 1")+
		rect(50, 11, "Row", "x: 0, y: 0", "x: 9, y: 9")+rect(60, 51, "Cell", "x: 0, y: 0", "x: 1, y: 1")+
		script(52, absentPrefab, "m_EditorClassIdentifier: UnityEngine.UI::UnityEngine.UI.GridLayoutGroup"))
	add(rifleModel, "Rifle.fbx", "")
	add(riflePrefab, "Rifle.prefab", plainNode(10, 0, "Rifle")+instance(11, rifleModel, override(7, rifleModel, "m_Name", "Mesh"))+
		node(20, 11, "Muzzle", "x: 0, y: 0, z: 2", upright, unscaled))
	add(shotSound, "Shot.wav", "")
	setting := func(name string, class int, engineType string, lines ...string) {
		fsys["ProjectSettings/"+name+".asset"] = &fstest.MapFile{Data: []byte(header + document(class, 1, engineType, lines...))}
	}
	setting("TimeManager", 5, "TimeManager", "Fixed Timestep: 0.02")
	setting("TagManager", 78, "TagManager", "layers:\n  - Default"+strings.Repeat("\n  - ", 7), "- Shot", "- Enemy", "- Wall")
	setting("Physics2DSettings", 19, "Physics2DSettings", "m_Gravity: {x: 0, y: -9.81}",
		"m_LayerCollisionMatrix: "+strings.Repeat("ffffffff", 8)+"01040000"+strings.Repeat("ffffffff", 23))
	return fsys
}

// bench evaluates formulas with the fixture's Gun as self.
type bench struct {
	evaluator *formula.Evaluator
	variables map[string]formula.Value
}

func open(t testing.TB, fsys fstest.MapFS) *bench {
	t.Helper()
	tree, err := source.FromFS(fsys, source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{evaluator: formula.NewEvaluator(p, functions(t), nil), variables: map[string]formula.Value{"lost": formula.Unknown(value.RunTime, "", "it is lost")}}
	for name, text := range map[string]string{
		"self": `component(asset("Assets/Gun.prefab"), "Gun")`, "sparks": `component(asset("Assets/Bullet.prefab"), "ParticleSystem")`, "bonus": "-2",
	} {
		result := b.eval(t, text)
		if result.Value.Kind() == kind.Unknown {
			t.Fatal(result.Value.Reason())
		}
		b.variables[name] = result.Value
	}
	return b
}

func functions(t testing.TB) map[string]*formula.Function {
	return map[string]*formula.Function{
		"boosted":   {Params: []string{"x"}, Body: parse(t, "x + bonus")},
		"factorial": {Params: []string{"n"}, Body: parse(t, "n < 2 ? 1 : n * factorial(n - 1)")},
		"forever":   {Params: []string{"n"}, Body: parse(t, "forever(n + 1)")},
		"doubling":  {Params: []string{"x", "n"}, Body: parse(t, "n == 0 ? x : doubling([x, x], n - 1)")},
		"ratio":     {Params: []string{"a", "b"}, Body: parse(t, "a / b")},
	}
}

func parse(t testing.TB, text string) *formula.Formula {
	t.Helper()
	f, mistakes := formula.Parse(text)
	if len(mistakes) > 0 {
		t.Fatalf("%s: %v", text, mistakes)
	}
	return f
}

func (b *bench) lookup(name string) (formula.Value, bool) {
	v, ok := b.variables[name]
	return v, ok
}

func (b *bench) eval(t testing.TB, text string) formula.Result {
	t.Helper()
	return b.evaluator.Eval(parse(t, text), b.lookup)
}

// expect runs cases written one a line as "formula => outcome". The outcome is
// the exported JSON, or "unknown: " or "warning: " and part of the message.
func (b *bench) expect(t *testing.T, cases string) {
	t.Helper()
	for row := range strings.Lines(strings.TrimSpace(cases)) {
		text, want, _ := strings.Cut(strings.TrimSpace(row), " => ")
		result := b.eval(t, text)
		data := result.Value.Data()
		got := string(data.AppendJSON(nil, -1))
		switch {
		case len(result.Warnings) > 0 && result.Value.Kind() == kind.Unknown:
			got = "warning: " + result.Warnings[0].Message
		case len(result.Warnings) > 0:
			got += " with a warning: " + result.Warnings[0].Message
		case result.Value.Kind() == kind.Unknown:
			got = "unknown: " + result.Value.Reason()
		}
		sort, part, _ := strings.Cut(want, ": ")
		isMessage := sort == "unknown" || sort == "warning"
		if got != want && (!isMessage || !strings.HasPrefix(got, sort) || !strings.Contains(got, part)) {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

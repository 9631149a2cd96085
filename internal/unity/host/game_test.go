package host_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/host"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

const usings = "using System; using System.Collections; using System.Collections.Generic; using System.Linq; " +
	"using UnityEngine; using UnityEngine.Events; using Object = UnityEngine.Object; using Random = UnityEngine.Random;\n"

const gunSource = usings + `
public enum Mode { Single, Burst }
public interface IPart { int Weight { get; } }
[Serializable] public struct Range { public float low, high; }
[Serializable] public class Level { public int cost; public List<int> steps; public int unstored => 3; [NonSerialized] public int cached = 7; }
[Serializable] public abstract class Effect { public abstract int Power { get; } }
[Serializable] public class Burn : Effect { public int ticks; public override int Power => 2 * ticks; }
[Serializable] public class Table { public string title; public Level[] levels; public Vector2 size; public int missing = 9; public Mode mode; }
public partial class Gun : MonoBehaviour {
  public int damage; public Mode mode; public Range range; public List<Level> levels; public int[] costs; public Vector3 offset;
  public LayerMask hits; public AnimationCurve falloff; public string label; public int absent = 4;
  [field: SerializeField] public float Rate { get; private set; }
  [SerializeReference] public Effect effect, sameEffect, noEffect;
  public Ammo ammo; public Part bullet, own; public Part wrong; public GameObject empty, lost;
  public TextAsset table; public AnimationClip reload; public AudioClip bang; public UnityEvent fired;
  int shots;
  void Count(int by) { shots += by; }
  void Once() { shots++; }
  IEnumerator Twice() { shots++; yield return null; damage++; }
}`

const partSource = usings + `public class Part : MonoBehaviour, IPart {
  public int weight; public Part twin; public Ammo ammo; public List<int> marks; public int Weight => weight;
  [NonSerialized] public int woken = 0, begun, scratch;
  void Awake() { woken = weight; }
  void Start() { begun = 1; }
}`

func node(id int64, name string, parent int64, active int, position, rotation, scale string) string {
	return ut.Document(1, id, "GameObject", "m_Name: "+name, "m_Layer: 8", "m_TagString: Player", fmt.Sprint("m_IsActive: ", active)) +
		ut.Document(4, id+1, "Transform", fmt.Sprintf("m_GameObject: {fileID: %d}", id), "m_LocalPosition: {"+position+"}",
			"m_LocalRotation: {"+rotation+"}", "m_LocalScale: {"+scale+"}", fmt.Sprintf("m_Father: {fileID: %d}", parent))
}

const (
	origin   = "x: 0, y: 0, z: 0"
	upright  = "x: 0, y: 0, z: 0, w: 1"
	unscaled = "x: 1, y: 1, z: 1"
)

func part(id int64, fields ...string) string {
	return ut.Script(id, id/10*10, "Assets/Part.cs", append(fields, "m_Enabled: 1")...)
}

func gun() string {
	return ut.File(node(10, "Gun", 0, 1, "x: 1, y: 0, z: 0", upright, "x: 2, y: 2, z: 2"),
		ut.Script(12, 10, "Assets/Gun.cs", "m_Enabled: 1", "damage: 10", "mode: 1", "range: {low: 1, high: 2.5}",
			"levels:\n- cost: 5\n  steps: 01000000\n- cost: 8\n  steps: ", "costs: 0500000007000000", "offset: {x: 1, y: 2, z: 2}",
			"hits: {serializedVersion: 2, m_Bits: 768}", "label: 007", "<Rate>k__BackingField: 1.5",
			"falloff:\n  m_Curve:\n  - {time: 0, value: 10, inSlope: 10, outSlope: 10}\n  - {time: 1, value: 20, inSlope: 10, outSlope: 10}\n"+
				"  m_PreInfinity: 2\n  m_PostInfinity: 2",
			"effect: {rid: 7}", "sameEffect: {rid: 7}", "noEffect: {rid: -2}",
			"ammo: "+ut.Ref("Assets/Resources/Ammo/Ball.asset", 1), "bullet: "+ut.Ref("Assets/Resources/Bullet.prefab", 12),
			"own: {fileID: 22}", "wrong: {fileID: 10}", "empty: "+ut.Null, "lost: "+ut.Ref("Assets/Gone.prefab", 10),
			"table: "+ut.Ref("Assets/Resources/table.json", 4900000), "reload: "+ut.Ref("Assets/Reload.anim", 7400000),
			"bang: "+ut.Ref("Assets/Resources/Bang.wav", 8300000),
			"fired:\n  m_PersistentCalls:\n    m_Calls:\n    - m_Target: {fileID: 12}\n      m_MethodName: Count\n      m_Mode: 3\n"+
				"      m_Arguments: {m_IntArgument: 5}\n      m_CallState: 2",
			"references:\n  version: 2\n  RefIds:\n  - rid: -2\n    type: {class: , ns: , asm: }\n"+
				"  - rid: 7\n    type: {class: Burn, ns: , asm: Assembly-CSharp}\n    data:\n      ticks: 6"),
		ut.Document(54, 13, "Rigidbody", "m_GameObject: {fileID: 10}", "m_Mass: 3", "m_Drag: 0.5", "m_IsKinematic: 1"),
		node(20, "Arm", 11, 1, "x: 0, y: 1, z: 0", "x: 0, y: 0, z: 1, w: 0", "x: 3, y: 1, z: 1"), part(22, "weight: 2"),
		node(30, "Muzzle", 21, 1, "x: 0.5, y: 0, z: 0", upright, unscaled),
		node(40, "Spare", 11, 0, origin, upright, unscaled), part(42, "weight: 5"))
}

func files() ut.Files {
	ammo := func(name string, scale int) string {
		return ut.File(ut.Script(1, 0, "Assets/Ammo.cs", "m_Name: "+name, fmt.Sprint("scale: ", scale)))
	}
	return ut.Files{
		"Assets/Gun.cs": gunSource, "Assets/Part.cs": partSource, "Assets/Gun.prefab": gun(),
		"Assets/Ammo.cs": usings + "public class Ammo : ScriptableObject { public int scale = 1; int twice; " +
			"public int Twice => twice; void OnEnable() { twice = 2 * scale; } }",
		"Assets/Resources/Ammo/Ball.asset": ammo("Ball", 2), "Assets/Other/Resources/Ammo/Alpha.asset": ammo("Alpha", 3),
		"Assets/Resources/Bullet.prefab": ut.File(node(10, "Bullet", 0, 1, origin, upright, unscaled),
			part(12, "weight: 1", "twin: {fileID: 22}", "marks: 04000000", "ammo: "+ut.Ref("Assets/Resources/Ammo/Ball.asset", 1)),
			node(20, "Tip", 11, 1, "x: 0, y: 0, z: 1", upright, unscaled), part(22, "weight: 9")),
		"Assets/Resources/table.json": "{\n\"title\": \"Costs\", \"extra\": [1],\n\"levels\": [{\"cost\": 4},\n{\"cost\": 6, \"steps\": [1, 2]}],\n" +
			"\"size\": {\"x\": 1, \"y\": 2.5}, \"mode\": 1}",
		"Assets/Resources/Bang.wav": "",
		"Assets/Reload.anim": ut.File(ut.Document(74, 7400000, "AnimationClip", "m_SampleRate: 12",
			"m_AnimationClipSettings:\n  m_StartTime: 0\n  m_StopTime: 1.25")),
		"ProjectSettings/TimeManager.asset":     ut.File(ut.Document(5, 1, "TimeManager", "Fixed Timestep: 0.02")),
		"ProjectSettings/DynamicsManager.asset": ut.File(ut.Document(55, 1, "PhysicsManager", "m_Gravity: {x: 0, y: -9.81, z: 0}")),
		"ProjectSettings/TagManager.asset":      ut.File(ut.Document(78, 1, "TagManager", "layers:\n- Default\n- \n- Shot")),
	}
}

// scene is the project with some methods added to Gun.
type scene struct {
	game *host.Game
	gun  *project.Object
}

func open(t *testing.T, changed ut.Files, bodies ...string) scene {
	t.Helper()
	all, added := files(), usings+"public partial class Gun {\n"
	maps.Copy(all, changed)
	for i, body := range bodies {
		if !strings.HasSuffix(body, ";") {
			body = "return " + body + ";"
		}
		added += fmt.Sprintf("object Case%d() { %s }\n", i, body)
	}
	all["Assets/Cases.cs"] = added + "}"
	tree, err := source.FromFS(all.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	asset, err := p.Asset("Assets/Gun.prefab")
	if err != nil {
		t.Fatal(err)
	}
	return scene{host.NewGame(engine.NewIndex(p, nil)), asset.Object(12)}
}

// run returns the result of an added method as text, and what it rests on.
func (s scene) run(n int, start bool) (string, *provenance.Log) {
	h := s.game.NewHost(nil)
	self := h.Object(engine.NewObject(s.gun))
	request := interp.Request{Object: interp.OfObject(self), Member: self.Type.Lookup(fmt.Sprint("Case", n))[0]}
	if start {
		request.State = h.Machine.Start(interp.State{}, self).State
	}
	result, log := h.Machine.Run(request), &provenance.Log{}
	h.Record(log, result.Evidence.Sources)
	return show(h, result.State, result.Value), log
}

func show(h *host.Host, state interp.State, v interp.Value) string {
	if why := v.Unknown(); why != nil {
		return "unknown: " + why.Text()
	}
	if data, ok := h.Data(h.Unboxed(state, v)); ok {
		return data.String()
	}
	var parts []string
	if v.Type.IsTuple() {
		for _, f := range v.Type.InstanceFields() {
			field, _ := h.Machine.Peek(state, v, f)
			parts = append(parts, show(h, state, field))
		}
		return strings.Join(parts, " ")
	}
	items, why := h.Machine.Items(state, v)
	if why != nil {
		return "a " + v.Type.String() + ": " + why.Text()
	}
	for _, item := range items {
		parts = append(parts, show(h, state, item))
	}
	return "[" + strings.Join(parts, " ") + "]"
}

// expect runs cases written one a line as "C# ==> outcome", as methods of the gun. The
// C# is an expression or statements. After "unknown: " comes part of the reason.
func expect(t *testing.T, changed ut.Files, start bool, cases string) {
	t.Helper()
	var bodies, wants []string
	for row := range strings.Lines(strings.TrimSpace(cases)) {
		body, want, _ := strings.Cut(strings.TrimSpace(row), " ==> ")
		bodies, wants = append(bodies, body), append(wants, want)
	}
	s := open(t, changed, bodies...)
	for i, want := range wants {
		got, _ := s.run(i, start)
		part, isUnknown := strings.CutPrefix(want, "unknown: ")
		if got != want && (!isUnknown || !strings.HasPrefix(got, "unknown: ") || !strings.Contains(got, part)) {
			t.Errorf("%s\n got %s\nwant %s", bodies[i], got, want)
		}
	}
}

package host_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/types"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/host"
	"github.com/unity2data/unity2data/internal/unity/mathf"
)

func TestEveryExternIsDeclared(t *testing.T) {
	unused := host.Externs()
	maps.Copy(unused, mathf.Externs())
	for _, class := range types.NewUniverse(nil, library.Files()).LibraryTypes() {
		for _, method := range class.AllMethods() {
			if method.Extern {
				delete(unused, method.Signature())
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("the library has no %q", slices.Sorted(maps.Keys(unused)))
	}
}

func TestStoredValues(t *testing.T) {
	expect(t, nil, false, `
		(damage, mode, range.high, Rate, label, absent) ==> 10 Burst 2.5 1.5 "007" 4
		(levels.Count, levels[1].cost, levels[0].steps[0], levels[1].steps.Count, levels[0].cached, costs) ==> 2 8 1 0 7 [5 7]
		(offset.magnitude, hits.value, (int)hits, falloff.Evaluate(0.25f), falloff.length) ==> 3 768 768 12.5 2
		(effect.Power, effect == sameEffect, noEffect == null) ==> 12 true true
		(name, tag, gameObject.layer, enabled, ammo.name, ammo.scale, bullet.twin.name) ==> "Gun" "Player" 8 true "Ball" 2 "Tip"
		(empty == null, ammo != null, (bool)own, own == transform.GetChild(0).GetComponent<Part>(), bang != null, bang.name) ==> true true true true true "Bang"
		lost == null ==> unknown: the reference dangles
		wrong == null ==> unknown: is referred to as a Part
		bang.length ==> unknown: AudioClip.length
		var body = GetComponent<Rigidbody>(); return (body.mass, body.drag, body.linearDamping, body.isKinematic); ==> 3 0.5 0.5 true
		var body = GetComponent<Rigidbody>(); body.mass *= 2; return GetComponent<Rigidbody>().mass; ==> 6
		GetComponent<Rigidbody>().useGravity ==> unknown: has no field m_UseGravity
		GetComponent<Rigidbody>().velocity.x ==> unknown: Rigidbody.velocity
	`)
}

func TestSearches(t *testing.T) {
	expect(t, nil, false, `
		(GetComponent<Gun>() == this, GetComponent<Part>() == null, TryGetComponent(out Rigidbody _), GetComponent("Gun") == this) ==> true true true true
		(GetComponentInChildren<IPart>().Weight, GetComponentsInChildren<Part>().Length, GetComponentsInChildren<IPart>(true).Sum(p => p.Weight)) ==> 2 1 7
		GetComponents<Component>().Select(c => c.GetType().Name).ToArray() ==> ["Transform" "Gun" "Rigidbody"]
		own.GetComponentInParent<Gun>().damage ==> 10
		own.GetComponentInParent<Camera>() == null ==> unknown: is placed under
		transform.parent == null ==> unknown: is placed under
		(transform.childCount, transform.Find("Arm/Muzzle").parent.name, transform.Find("Muzzle") == null, own.transform.GetSiblingIndex()) ==> 2 "Arm" true 0
		var names = ""; foreach (Transform child in transform) names += child.name; return names; ==> "ArmSpare"
		transform.GetChild(2) ==> unknown: Exception
		transform.GetChild(1).gameObject.SetActive(true); return GetComponentsInChildren<Part>().Length; ==> 2
		var added = gameObject.AddComponent<Part>(); added.weight = 4; return (GetComponent<Part>().weight, added.name, added.enabled); ==> 4 "Gun" true
		gameObject.AddComponent<BoxCollider>().size.x ==> unknown: Unity's default
		var made = new GameObject("New", typeof(Part)); return (made.name, made.GetComponent<Part>().weight, made.transform.parent == null); ==> "New" 0 true
		Destroy(own); return own == null; ==> false
		DestroyImmediate(own.gameObject); return (own == null, transform.childCount, GetComponentInChildren<Part>() == null); ==> true 1 true
		FindObjectOfType<Gun>().damage ==> unknown: FindObjectOfType
		if (Random.value > 0) Instantiate(bullet, transform); GetComponentInChildren<Light>(); GetComponentsInChildren<Part>(); return damage; ==> 10
		if (Random.value > 0) Instantiate(bullet, transform); return GetComponentsInChildren<Part>().Length; ==> unknown: Random.value
		transform.SetParent(Camera.main.transform); GetComponentInParent<Light>(); GetComponentsInParent<Part>(); return damage; ==> 10
		transform.SetParent(Camera.main.transform); return GetComponentsInParent<Gun>().Length; ==> unknown: Camera.main
		transform.SetParent(Camera.main.transform); GetComponentInParent<Part>().weight++; return own.weight; ==> unknown: may be changed
		new GameObject().AddComponent<UnityEngine.UI.Image>().rectTransform.pivot = Vector2.one; return damage; ==> 10
		if (Random.value > 0) Instantiate(bullet, transform); foreach (var t in GetComponentsInChildren<Transform>()) t.localScale *= 2; return own.transform.localScale.x; ==> unknown: Random.value
		own.gameObject.AddComponent<Rigidbody>().mass = 2; if (Random.value > 0) Instantiate(bullet, own.transform.parent); transform.GetChild(0).GetComponentInChildren<Rigidbody>().mass = 5; return own.GetComponent<Rigidbody>().mass; ==> unknown: Random.value
		var light = own.gameObject.AddComponent<Light>(); light.range = 2; if (Random.value > 0) Instantiate(bullet, transform); GetComponentInChildren<Light>().range = 5; return light.range; ==> unknown: Random.value
		Type.GetType("Nowhere") == null ==> unknown: Type.GetType
		GetComponent((Type)null) == null ==> unknown: is given null for a type
	`)
}

func TestSearchesPastWhatCannotBeRead(t *testing.T) {
	nested := func(source string) ut.Files {
		return ut.Files{"Assets/Model.fbx": "", "Assets/Gun.prefab": gun() + ut.Instance{ID: 90, Source: source, Parent: 11}.Document()}
	}
	expect(t, nested("Assets/Model.fbx"), false, `
		GetComponentsInChildren<Part>().Length ==> 1
		GetComponentsInChildren<Renderer>().Length ==> unknown: Model.fbx
	`)
	expect(t, nested("Assets/Gone.prefab"), false, `
		GetComponents<Part>().Length ==> 0
		GetComponentsInChildren<Part>().Length ==> unknown: not in the project
		BroadcastMessage("Once"); return shots; ==> unknown: not in the project
		BroadcastMessage("Once"); return damage; ==> 10
		BroadcastMessage(PlayerPrefs.GetString("")); return damage; ==> unknown: may be changed
		foreach (var body in GetComponentsInChildren<Rigidbody>()) body.mass = 5; return GetComponent<Rigidbody>().mass; ==> unknown: not in the project
		foreach (var body in GetComponentsInChildren<Rigidbody>()) body.mass = 5; return own.transform.localScale.x; ==> 3
	`)
}

func TestTransforms(t *testing.T) {
	expect(t, nil, false, `
		transform.Find("Arm/Muzzle").position ==> {"x": -2, "y": 2, "z": 0}
		transform.Find("Arm/Muzzle").lossyScale ==> {"x": 6, "y": 2, "z": 2}
		(own.transform.right.x, own.transform.eulerAngles.z, own.transform.InverseTransformPoint(new Vector3(-2, 2, 0)).x) ==> -1 180 0.5
		transform.localScale *= 2; return transform.Find("Arm/Muzzle").position.x; ==> -5
		own.transform.position = new Vector3(5, 0, 0); return own.transform.localPosition.x; ==> 2
		var t = transform.Find("Arm/Muzzle"); t.SetParent(transform); return (t.localPosition.x, t.localScale.x, transform.childCount); ==> -1.5 3 3
		transform.LookAt(new Vector3(9, 0, 0)); return Mathf.Round(transform.eulerAngles.y); ==> 90
		transform.Translate(Vector3.up * Time.deltaTime); return transform.position.y; ==> unknown: Time.deltaTime
		(Random.value > 0 ? own : bullet).transform.Translate(1, 0, 0); return own.transform.localPosition.x; ==> unknown: Random.value
		(Random.value > 0 ? own : bullet).transform.DOScale(1, 1); return own.transform.localScale.x; ==> unknown: Random.value
		foreach (var t in new[] { own.transform }.Where(_ => Random.value > 0).ToArray()) t.localScale *= 2; return own.transform.localScale.x; ==> unknown: Random.value
		Camera.main.transform.Rotate(1, 0, 0); return own.transform.localScale.x; ==> 3
		transform.DOScale(3, 0); return transform.localScale.x; ==> unknown: DOScale
		gameObject.LeanMove(Vector3.up, 0); return transform.position.y; ==> unknown: LeanMove
		var body = GetComponent<Rigidbody>(); body.DOMass(1); return body.mass; ==> unknown: DOMass
		GetComponent<Rigidbody>().DOMove(Vector3.up, 0); return transform.position.y; ==> unknown: DOMove
		own.transform.DOScale(3, 0); return (transform.localScale.x, transform.childCount, own.transform.name); ==> 2 2 "Arm"
		gameObject.GetOrAddComponent<Part>(); GetComponent<Rigidbody>().GetPointVelocity(Vector3.up); return (transform.localScale.x, GetComponent<Rigidbody>().mass); ==> 2 3
		gameObject.AddComponent<UnityEngine.AI.NavMeshAgent>().Warp(Vector3.up); return transform.position.y; ==> unknown: NavMeshAgent
	`)
}

func TestInstantiate(t *testing.T) {
	expect(t, nil, false, `
		var b = Instantiate(bullet); return (b.name, b != bullet, b.woken, b.twin.woken, b.twin != bullet.twin, b.ammo == ammo); ==> "Bullet(Clone)" true 1 9 true true
		var b = Instantiate(bullet); b.weight = 50; b.marks.Add(1); return (bullet.weight, bullet.marks.Count, b.marks.Count); ==> 1 1 2
		bullet.weight = 3; bullet.scratch = 8; bullet.marks.Add(5); var b = Instantiate(bullet); bullet.marks.Clear(); return (b.woken, b.marks); ==> 3 [4 5]
		var first = Instantiate(bullet); first.twin.weight = 4; var b = Instantiate(first); return (b.twin.weight, b.twin.transform.parent == b.transform); ==> 4 true
		Instantiate(bullet, new Vector3(3, 0, 0), Quaternion.identity).twin.transform.position ==> {"x": 3, "y": 0, "z": 1}
		Instantiate(bullet.gameObject, transform); return (transform.childCount, GetComponentsInChildren<Part>().Sum(p => p.weight)); ==> 3 12
		Instantiate(bullet).transform.parent == null ==> true
		Instantiate(bullet).begun ==> 0
		var copy = Instantiate(ammo); copy.scale = 5; return (copy.Twice, ammo.scale, ScriptableObject.CreateInstance<Ammo>().Twice); ==> 4 2 2
		var lodger = FindObjectOfType<Part>(); lodger.transform.parent = transform; return (transform.childCount, GetComponentInChildren<Part>().weight); ==> 3 2
		Instantiate(FindObjectOfType<Part>(), transform); return GetComponentsInChildren<Part>().Length; ==> unknown: FindObjectOfType
		Instantiate(FindObjectOfType<Light>(), own.transform); return GetComponentInChildren<Light>() == null; ==> unknown: FindObjectOfType
		Instantiate(empty) ==> unknown: ArgumentException
	`)
}

func TestSpawningScriptsOfUnsetOrderEnds(t *testing.T) {
	rivals := strings.Replace(partSource, "woken = weight;", "woken = ++ammo.scale;", 1)
	bullet := ut.File(node(10, "Bullet", 0, 1, origin, upright, unscaled), part(12, "ammo: "+ut.Ref("Assets/Resources/Ammo/Ball.asset", 1)),
		part(13, "ammo: "+ut.Ref("Assets/Resources/Ammo/Ball.asset", 1)))
	expect(t, ut.Files{"Assets/Part.cs": rivals, "Assets/Resources/Bullet.prefab": bullet}, false, `
		Instantiate(bullet).woken ==> unknown: Part.Awake
		for (;;) Instantiate(bullet); ==> unknown: limit
	`)
}

func TestMessages(t *testing.T) {
	expect(t, nil, false, `
		fired.AddListener(Once); fired.Invoke(); return shots; ==> 6
		SendMessage("Count", 3); SendMessage("Once", 3); SendMessage("Nothing"); return shots; ==> 4
		StartCoroutine(Twice()); return shots; ==> 1
		StartCoroutine("Twice"); return damage; ==> unknown: later
		Invoke(nameof(Once), 1); return shots; ==> unknown: later
		Debug.Log(levels); GetComponent<Rigidbody>().AddForce(offset); return levels.Count; ==> 2
	`)
}

func TestAssetsAndSettings(t *testing.T) {
	expect(t, nil, false, `
		(Resources.Load<Ammo>("ammo/ball") == ammo, Resources.Load<Part>("Bullet") == bullet, ((GameObject)Resources.Load("Bullet")).name) ==> true true "Bullet"
		(Resources.Load<Ammo>("Bullet") == null, Resources.Load<Ammo>("Nowhere") == null, Resources.Load<TextAsset>("table") == table) ==> true true true
		Resources.LoadAll<Ammo>("").Select(a => a.name).ToArray() ==> ["Alpha" "Ball"]
		Resources.LoadAll("").Length ==> unknown: Bang.wav
		var t = JsonUtility.FromJson<Table>(table.text); return (t.title, t.levels[1].cost, t.levels[1].steps, t.size.y, t.missing, t.mode); ==> "Costs" 6 [1 2] 2.5 9 Burst
		JsonUtility.FromJson<Range>("{\"high\": 3}").high ==> 3
		JsonUtility.FromJsonOverwrite("{\"damage\": 3}", this); return (damage, mode); ==> 3 Burst
		JsonUtility.FromJsonOverwrite("{\"damage\": 3}", FindObjectOfType<Gun>()); return damage; ==> unknown: may be changed
		JsonUtility.FromJson<Table>("{") ==> unknown: ArgumentException
		JsonUtility.FromJson<Table>("{\"missing\": \"x\"}").missing ==> unknown: is not a int
		(reload.length, reload.frameRate, reload.name) ==> 1.25 12 "Reload"
		(Time.fixedDeltaTime, Physics.gravity.y, LayerMask.GetMask("Shot", "None"), LayerMask.NameToLayer("None"), LayerMask.LayerToName(2)) ==> 0.02 -9.81 4 -1 "Shot"
		var step = Time.fixedDeltaTime; Time.fixedDeltaTime /= 2; return (step, Time.fixedDeltaTime); ==> 0.02 0.01
		Physics.gravity *= 2; Physics2D.gravity = Vector2.up; return (Physics.gravity.y, Physics2D.gravity.y); ==> -19.62 1
		Physics2D.gravity.y ==> unknown: the project has no ProjectSettings/Physics2DSettings.asset
	`)
}

func TestStartingFollowsActivenessAndOrder(t *testing.T) {
	expect(t, nil, true, `
		(own.woken, own.begun) ==> 2 1
		transform.GetChild(1).GetComponent<Part>().woken ==> unknown: Awake
	`)
	reader := ut.Files{"Assets/Reader.cs": usings + "public partial class Gun { int seen; void Awake() { seen = own.woken + 1; } }"}
	expect(t, reader, true, "seen ==> unknown: order")
	reader["Assets/Part.cs"] = usings + "[DefaultExecutionOrder(-2 * 5)]" + partSource[len(usings):]
	expect(t, reader, true, "seen ==> 3")
	reader["Assets/Part.cs.meta"] = ut.Meta("Assets/Part.cs") + "MonoImporter:\n  executionOrder: 100\n"
	expect(t, reader, true, "seen ==> 1")
}

func TestInputsAreTheLeavesThatMattered(t *testing.T) {
	for body, want := range map[string][]string{
		"levels[1].cost + costs[0]":                                  {"Gun.prefab costs", "Gun.prefab levels.length", "Gun.prefab levels[1].cost"},
		"offset.x * range.low * ammo.scale":                          {"Ball.asset scale", "Gun.prefab ammo", "Gun.prefab offset", "Gun.prefab range.low"},
		"effect.Power + falloff.Evaluate(0)":                         {"Gun.prefab effect.$type", "Gun.prefab effect.ticks", "Gun.prefab falloff"},
		"JsonUtility.FromJson<Table>(table.text).size.x":             {"Gun.prefab table", "table.json Table.size", "table.json TextAsset.text"},
		"reload.length / Time.fixedDeltaTime":                        {"Gun.prefab reload", "Reload.anim AnimationClip.length", "TimeManager.asset Fixed Timestep"},
		"var d = damage; if (mode == Mode.Single) d *= 2; return d;": {"Gun.prefab damage", "Gun.prefab mode"},
	} {
		_, log := open(t, nil, body).run(0, false)
		var got []string
		for _, in := range log.Inputs() {
			if in.Place.Path != "Mode.Single" {
				got = append(got, fmt.Sprint(path.Base(in.Origin.File), " ", in.Place.Path))
			}
		}
		if slices.Sort(got); !cmp.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", body, got, want)
		}
	}
}

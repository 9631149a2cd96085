package host_test

import (
	"testing"

	ut "github.com/unity2data/unity2data/internal/test/unitytest"
)

// tally is a part that writes a digit for each message.
func tally(awake string) ut.Files {
	return ut.Files{"Assets/Part.cs": usings + `public class Part : MonoBehaviour {
		public int weight; public Part twin; public Ammo ammo; public List<int> marks; public int log;
		void Note(int digit) { log = log * 10 + digit; }
		void Awake() { Note(1); ` + awake + ` } void OnEnable() => Note(2); void Start() => Note(3);
		void OnDisable() => Note(4); void OnDestroy() => Note(5); }`}
}

func TestSwitchingSendsMessages(t *testing.T) {
	expect(t, tally(""), true, `
		own.log ==> 123
		own.enabled = false; own.enabled = false; own.enabled = true; return own.log; ==> 12342
		gameObject.SetActive(false); own.enabled = false; own.enabled = true; gameObject.SetActive(true); return own.log; ==> 12342
		var spare = transform.GetChild(1); spare.gameObject.SetActive(true); return spare.GetComponent<Part>().log; ==> 12
		own.enabled = Random.value > 0.5f; return own.log; ==> unknown: Random.value
		DestroyImmediate(own.gameObject); return own.log; ==> 12345
		var b = Instantiate(bullet); b.gameObject.SetActive(false); b.gameObject.SetActive(true); return b.twin.log; ==> 1242
		var g = new GameObject(); g.SetActive(false); var p = g.AddComponent<Part>(); var was = p.log; g.SetActive(true); return (was, p.log); ==> 0 12
		Instantiate(bullet, transform.GetChild(1)).log ==> 0
		bullet.gameObject.SetActive(false); return bullet.log; ==> unknown: Part
	`)
	expect(t, tally(""), false, "own.enabled = false; own.enabled = true; return own.log; ==> unknown: Part.Awake")
}

func TestStartingReadsTheLiveState(t *testing.T) {
	for awake, want := range map[string]string{
		"enabled = false;": "1", "gameObject.SetActive(false);": "1", "Destroy(gameObject);": "1", "DestroyImmediate(this);": "1",
		"Destroy(gameObject, 2);": "3", "if (Random.value > 0.5f) enabled = false;": "unknown: Random.value",
		"if (FindObjectsOfType<Gun>().Length > 1) Destroy(gameObject);": "3",
	} {
		own := usings + "public partial class Gun { public int n; void Awake() { n = 1; " + awake + " } void OnEnable() { n++; } void Start() { n++; } }"
		expect(t, ut.Files{"Assets/Own.cs": own}, true, "n ==> "+want)
	}
}

func TestNewScriptsStart(t *testing.T) {
	const add = "gameObject.AddComponent<Buff>();"
	for awake, want := range map[string]string{
		add: "20", "gameObject.AddComponent<Buff>().enabled = false;": "10", "if (Random.value > 0.5f) " + add: "unknown: Random.value",
		"for (int i = 0; i < 20; i++) " + add: "unknown: too many",
	} {
		own := ut.Files{"Assets/Own.cs": usings + "public partial class Gun { void Awake() { " + awake + " } }" +
			"class Buff : MonoBehaviour { void Start() { GetComponent<Gun>().damage *= 2; } }"}
		expect(t, own, true, "damage ==> "+want)
		if want != "10" {
			expect(t, own, false, "damage ==> unknown: started()")
		}
	}
}

func TestWhatTheEngineFillsIn(t *testing.T) {
	more := usings + `[RequireComponent(typeof(Part))] class Needy : MonoBehaviour { }
		[Serializable] public class Prices : Dictionary<string, int>, ISerializationCallbackReceiver {
			[SerializeField] List<string> keys; [SerializeField] List<int> values;
			public void OnBeforeSerialize() { }
			public void OnAfterDeserialize() { Clear(); for (int i = 0; i < keys.Count; i++) this[keys[i]] = values[i]; } }
		public class Shop : ScriptableObject { public Prices prices; }
		public partial class Gun { Vector3 aim; Range spread; static Vector2 wind; void Aim() { aim.x = 3; spread.low = 1; wind.y = 2; } }`
	shop := ut.File(ut.Script(1, 0, "Assets/Shop.cs", "m_Name: Shop", "prices:\n  keys:\n  - a\n  - b\n  values: 0500000007000000"))
	expect(t, ut.Files{"Assets/Shop.cs": more, "Assets/Resources/Shop.asset": shop}, false, `
		aim.x ==> unknown: Gun.Aim
		spread.low ==> unknown: Gun.Aim
		wind.y ==> unknown: Gun.Aim
		(aim.y, spread.high) ==> 0 0
		Resources.Load<Shop>("Shop").prices["b"] ==> 7
		var p = new Prices(); JsonUtility.FromJsonOverwrite("{\"keys\": [\"c\"], \"values\": [4]}", p); return p["c"]; ==> 4
		gameObject.AddComponent<Part>().marks == null ==> unknown: new object
		gameObject.AddComponent<Needy>(); gameObject.AddComponent<Needy>(); return GetComponents<Part>().Length; ==> 1
		own.SendMessageUpwards("Count", 3); return shots; ==> 3
	`)
}

func TestWhatAnAwakeTooLongToFollowSetsInTheEngineIsUnknown(t *testing.T) {
	slow := tally("for (int i = 0; i < 1e6; i++) { } GetComponentInParent<Rigidbody>().drag = 7; transform.Translate(Vector3.up); Physics.gravity *= 2;")
	for _, started := range []bool{false, true} {
		expect(t, slow, started, `
			GetComponent<Rigidbody>().drag ==> unknown: Part.Awake
			own.transform.localPosition.y ==> unknown: Part.Awake
			Physics.gravity.y ==> unknown: Part.Awake
			(GetComponent<Rigidbody>().mass, transform.localScale.x, transform.childCount) ==> 3 2 2
		`)
	}
}

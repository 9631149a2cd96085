package draft_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestFireInterval(t *testing.T) {
	const (
		deadline = "float next; void Update() { if (Time.time >= next) { Shoot(); next = Time.time + "
		flagged  = "bool busy; void Update() { if (!busy) StartCoroutine(Go()); } IEnumerator Go() { busy = true; "
	)
	for name, test := range map[string]struct{ code, want string }{
		"a deadline":           {deadline + "rate; } }", "4"},
		"per second":           {deadline + "1f / rate; } }", "0.25"},
		"per minute, clamped":  {deadline + "Mathf.Min(60 / rate, 10); } }", "10"},
		"whole numbers divide": {deadline + "7 / (int)rate; } }", "1"},
		"a stamp":              {"float last; void Update() { if (Time.time - last < rate / 2) return; last = Time.time; Shoot(); }", "2"},
		"counting up":          {"float t; void Update() { t += Time.deltaTime; if (t >= rate) { t = 0; Shoot(); } }", "4"},
		"at a pace":            {"float t; void Update() { t += Time.deltaTime * rate; if (t >= 1) { t = 0; Shoot(); } }", "0.25"},
		"counting down":        {"float t = 9; void Update() { t -= Time.deltaTime; if (t <= 0) { Shoot(); t = rate; } }", "4"},
		"a repeated call":      {`void Start() { InvokeRepeating("Shoot", 9, 1 / rate); }`, "0.25"},
		"a delayed call":       {`bool ok = true; void Update() { if (ok) { ok = false; Shoot(); Invoke(nameof(Ready), rate); } } void Ready() { ok = true; }`, "4"},
		"two waits in a loop":  {"IEnumerator Start() { yield return new WaitForSeconds(9); while (true) { yield return new WaitForSeconds(rate); Shoot(); yield return new WaitForSeconds(0.5f); } }", "4.5"},
		"around the shot":      {flagged + "yield return new WaitForSeconds(1); Shoot(); yield return new WaitForSeconds(rate); busy = false; }", "5"},
		"a cached wait":        {"WaitForSeconds rest; void Awake() { rest = new WaitForSeconds(rate); } " + flagged + "Shoot(); yield return rest; busy = false; }", "4"},
		"a flash is no part":   {deadline + "rate; StartCoroutine(Flash()); } } IEnumerator Flash() { yield return new WaitForSeconds(9); }", "4"},
		"rescaled on waking":   {deadline + "rate; } } void Awake() { rate = 1 / rate; }", "0.25"},
		"upgraded in play":     {deadline + "rate; } } public void Upgrade() { rate = 1; }", "4"},
		"by a tier":            {deadline + "Gap(); } } float Gap() { switch ((int)rate) { case 3: return 1; case 4: return 2; } return 9; }", "2"},
		"by a long table":      {deadline + "Gap(); } } float Gap() { switch ((int)rate) { " + cases(300) + "} return 9; }", "2"},
		"a factor in code":     {deadline + "rate * multiplier; } } float multiplier = 0.5f;", "2"},
		"a share from outside": {deadline + "rate * (1 + penalty * FindObjectOfType<Health>().hp); } } float penalty = 2;", "4"},
		"a wind-up": {`float chargeEnd, restEnd, chargeTime = 1; bool charging;
			public void Attack() { if (Time.time < restEnd) return; chargeEnd = Time.time + chargeTime; charging = true; }
			void Update() { if (charging && Time.time >= chargeEnd) { charging = false; Shoot(); restEnd = Time.time + rate; } }`, "5"},
		"a timer class": {`class Timer { float left, length; public Timer(float l) { length = l; } public bool Done => left <= 0;
				public void Start() { left = length; } public void Tick(float dt) { left -= dt; } }
			Timer shots, other; void Awake() { shots = new Timer(rate); other = new Timer(9); }
			void Update() { shots.Tick(Time.deltaTime); other.Tick(Time.deltaTime); if (shots.Done) { Shoot(); shots.Start(); } }`, "4"},
		"random":   {deadline + "Random.Range(1f, rate); } }", "unknown"},
		"a volley": {flagged + "for (int i = 0; i < 3; i++) { Shoot(); yield return new WaitForSeconds(0.1f); } yield return new WaitForSeconds(rate); busy = false; }", "unknown"},
	} {
		t.Run(name, func(t *testing.T) { drafted(t, gun(test.code), figures{"Gun": "damage=3 fire_interval=" + test.want}) })
	}
}

// cases returns those of a switch that halves the numbers below n.
func cases(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "case %d: return %vf; ", i, float64(i)/2)
	}
	return text.String()
}

// firing is a gun that spawns a round, and then runs some code on it.
func firing(code, members string) files {
	project := gun("float next; void Update() { if (Time.time >= next) { Shoot(); next = Time.time + rate; } }" + members)
	project["Gun.cs"] = strings.Replace(project["Gun.cs"], "Instantiate(round);", "var go = Instantiate(round); var r = go.GetComponent<Round>(); "+code, 1)
	return project
}

func TestWhatTheProjectileIsHanded(t *testing.T) {
	for code, want := range map[string]string{
		"":                               "damage=3 projectile_speed=8 pellets=1",
		"r.power = rate * 2;":            "damage=8",
		"r.power *= rate;":               "damage=12",
		"r.speed = 20;":                  "damage=3 projectile_speed=20",
		"r.power = Random.Range(1f, 2);": "damage=unknown projectile_speed=8",
		"r.power = Random.value < 0.1f ? rate * 2 : rate;":               "damage=4",
		"r.power = rate + FindObjectOfType<Health>().hp;":                "damage=4",
		"if (rate > 9) r.power = 50;":                                    "damage=3",
		"r.speed = Vector3.Distance(Vector3.zero, Input.mousePosition);": "projectile_speed=unknown",
	} {
		t.Run(code, func(t *testing.T) { drafted(t, firing(code, ""), figures{"Gun": want}) })
	}
}

func TestAShotThatRepeatsItself(t *testing.T) {
	project := firing(`left--; if (left > 0) Invoke("Shoot", 0);`, "public int bulletsPerTap; int left; void OnEnable() { left = bulletsPerTap; }")
	project["Gun.prefab"] = prefab("Gun", "Gun", "rate: 4", "bulletsPerTap: 5", "round: "+toPrefab("Round"))
	drafted(t, project, figures{"Gun": "pellets=5 fire_interval=4"})
}

func TestTheWriterIsNamed(t *testing.T) {
	project := firing("", "public void SetRate(float r) { rate = r; }")
	project["Arena.cs"] = behaviour("Arena", `public GameObject gun; void Start() { Instantiate(gun).GetComponent<Gun>().SetRate(PlayerPrefs.GetFloat("r")); }`)
	if text := drafted(t, project, figures{"Gun": "fire_interval=unknown"}); !strings.Contains(text, "Arena.Start (Assets/Arena.cs:3) sets it") {
		t.Errorf("the writer is not named in\n%s", text)
	}
	project["Arena.cs"] = strings.Replace(project["Arena.cs"], `PlayerPrefs.GetFloat("r")`, "2", 1)
	drafted(t, project, figures{"Gun": "fire_interval=2"})
}

func TestProjectileSpeed(t *testing.T) {
	for code, want := range map[string]string{
		"void Start() { GetComponent<Rigidbody>().velocity = transform.forward * speed; }":                                           "8",
		"void Start() { GetComponent<Rigidbody>().AddForce(transform.up * speed * 2, ForceMode.VelocityChange); }":                   "16",
		"void Start() { GetComponent<Rigidbody>().AddForce(transform.up * speed, ForceMode.Impulse); }":                              "unknown",
		"void Update() { transform.position += new Vector3(0, -speed, 0) * Time.deltaTime; }":                                        "8",
		"void Update() { transform.position = Vector3.MoveTowards(transform.position, Vector3.zero, speed * Time.deltaTime); }":      "8",
		"void Update() { transform.position += transform.up * speed; }":                                                              "unknown",
		"Transform to; void Start() { GetComponent<Rigidbody>().velocity = (to.position - transform.position) * speed; }":            "unknown",
		"Transform to; void Start() { GetComponent<Rigidbody>().velocity = (to.position - transform.position).normalized * speed; }": "8",
	} {
		t.Run(code, func(t *testing.T) {
			project := firing("", "")
			project["Round.cs"] = behaviour("Round", "public float speed, power; void OnTriggerEnter(Collider c) { c.GetComponent<Health>().Lose(power); } "+code)
			project["Round.prefab"] = strings.Replace(project["Round.prefab"], "  m_Component:\n", "  m_Component:\n  - component: {fileID: 19}\n", 1) +
				"--- !u!54 &19\nRigidbody:\n  m_GameObject: {fileID: 10}\n"
			drafted(t, project, figures{"Gun": "projectile_speed=" + want})
		})
	}
}

func TestAmmunition(t *testing.T) {
	const fire = "public int size, spare; int ammo; float next; void Update() { if (Input.anyKey) Refill(); if (ammo > 0 && Time.time > next) { Shoot(); ammo--; next = Time.time + rate; } } "
	for name, test := range map[string]struct{ code, want string }{
		"set after two waits": {"void Refill() { StartCoroutine(Go()); } IEnumerator Go() { yield return new WaitForSeconds(1); ammo = size; yield return new WaitForSeconds(0.5f); }", "magazine=6 reload_time=1.5"},
		"from a reserve":      {`void Refill() { Invoke("Done", 2); } void Done() { int n = Mathf.Min(size - ammo, spare); ammo += n; spare -= n; }`, "magazine=6 reload_time=2"},
		"round by round":      {"void Refill() { StartCoroutine(Go()); } IEnumerator Go() { while (ammo < size) { yield return new WaitForSeconds(1); ammo++; } }", "magazine=6 reload_time=unknown"},
		"never reloaded":      {"void Refill() {} void Start() { ammo = spare; }", "magazine=null reload_time=null"},
	} {
		t.Run(name, func(t *testing.T) {
			drafted(t, gun(fire+test.code, "size: 6", "spare: 60"), figures{"Gun": "fire_interval=4 " + test.want})
		})
	}
}

func TestHitscanInPortuguese(t *testing.T) {
	drafted(t, files{
		"Escopeta.cs": behaviour("Escopeta", `public float dano, alcance, cadencia; public int chumbos; public Transform cano; float proximo;
			void Update() { if (Time.time < proximo) return; proximo = Time.time + 1 / cadencia;
				for (int i = 0; i < chumbos; i++) if (Physics.Raycast(cano.position, cano.forward, out var hit, alcance)) hit.collider.GetComponent<Health>().Lose(dano); }`),
		"Escopeta.prefab": prefab("Escopeta", "Escopeta", "dano: 5", "alcance: 12", "cadencia: 2", "chumbos: 6", "cano: {fileID: 21}") +
			node(20, 10, "Ponta", 1.5, "") + node(30, 10, "Muzzle", 9, ""),
	}, figures{"Escopeta": "delivery=hitscan damage=5 fire_interval=0.5 range=12 pellets=6 dps=60 muzzle_offset=[1.5,0,0]"})
}

func TestNumbersThatOnlyLookLikeStats(t *testing.T) {
	const timed = "float next; void Update() { if (Time.time >= next) { Hit(); next = Time.time + 2; } } public Health foe; "
	alone := func(members string, fields ...string) files {
		return files{"Gun.cs": behaviour("Gun", members), "Gun.prefab": prefab("Gun", "Gun", fields...)}
	}
	t.Run("a blank that the game replaces", func(t *testing.T) {
		const stats = "[System.Serializable] public class Stats { public float power; } public Stats stats; void Hit() { foe.Lose(stats.power); } "
		const loader = "void Update() { FindObjectOfType<Gun>().stats = JsonUtility.FromJson<Gun.Stats>(PlayerPrefs.GetString(name)); }"
		project := alone(timed+stats, "stats: {power: 0}")
		drafted(t, project, figures{"Gun": "damage=0"})
		project["Loader.cs"] = behaviour("Loader", loader)
		drafted(t, project, figures{"Gun": "damage=unknown fire_interval=2"})
	})
	t.Run("a factor", func(t *testing.T) {
		const hit = "public float power; public Gun rival; float hp; void Hit() { Strike(1); } void Strike(float factor) { rival.hp -= power * factor; }"
		drafted(t, alone(timed+hit, "power: 7"), figures{"Gun": "damage=7"})
	})
	t.Run("a share of the wielder's damage", func(t *testing.T) {
		const hit = "[System.Serializable] public class Shares { public float fire; } public Shares scale; " +
			"void Hit() { foe.Lose(FindObjectOfType<Hero>().damage * scale.fire); }"
		project := alone(timed+hit, "scale: {fire: 1.5}")
		project["Hero.cs"] = behaviour("Hero", "public float damage; public void Train() { damage++; }")
		drafted(t, project, figures{"Gun": "damage=unknown"})
	})
	t.Run("healing", func(t *testing.T) {
		drafted(t, alone(timed+"public float power; void Hit() { foe.Lose(-power); }", "power: 7"), figures{"Gun": "damage=unknown"})
	})
	t.Run("a stock of projectiles", func(t *testing.T) {
		project := gun("public int count; void Update() { if (Input.anyKey) Make(); } void Make() { for (int i = 0; i < count; i++) Shoot(); }", "count: 20")
		project["Round.cs"] = behaviour("Round", strings.Replace(bullet, "Lose(power)", "Lose(Random.Range(1f, power))", 1))
		drafted(t, project, figures{"Gun": "pellets=unknown"})
	})
	t.Run("the cooldown of what it drops", func(t *testing.T) {
		project := alone("public float power; public Health foe; public GameObject loot; void Attack() { foe.Lose(power); }", "power: 7", "loot: "+toPrefab("Potion"))
		project["Potion.cs"] = behaviour("Potion", "public float cooldown; float t; public bool ready; void Update() { t += Time.deltaTime; if (t >= cooldown) ready = true; }")
		project["Potion.prefab"] = prefab("Potion", "Potion", "cooldown: 4")
		drafted(t, project, figures{"Gun": "damage=7 fire_interval=unknown"})
	})
}

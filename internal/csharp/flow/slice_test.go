package flow

import (
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Each comment is the bearing of its line on Gun.damage, Gun.rate and Gun.bullet.
const battle = `using System; using System.Collections.Generic; using System.Linq; using UnityEngine;
class Gun : MonoBehaviour {
	public float damage, rate; public Bullet bullet; public AudioSource sound; public event Action<float> Dealt;
	float timer, recoil; List<float> history;
	float crit = 2; // Feeds
	float unused = 3; // Unrelated
	float Bonus() {
		return 1.5f; // Feeds
	}
	public float Power => damage * crit; // Accesses
	void Update() {
		timer += Time.deltaTime; // Feeds
		if (timer < 1 / rate) // Accesses
			return; // Governs
		recoil = 4; // Beside
		Fire(); // Governs
	}
	void Fire() {
		if (sound == null) // Beside
			return; // Beside
		int pellets = 3; // Governs
		float scale = Bonus(); // Feeds
		for (int i = 0; i < pellets; i++) // Governs
			Instantiate(bullet) // Accesses
				.Launch(Power * scale); // Accesses
		Debug.Log(damage); // Unrelated
		sound.pitch = damage; // Unrelated
		Dealt?.Invoke(damage); // Accesses
		history.Add(Util.Twice(damage)); // Accesses
	}
	void Name() {
		bullet.size = 2; // Unrelated
	}
	float Total() {
		return history.Sum(); // Handles
	}
}
class Bullet : MonoBehaviour {
	float power; public float size;
	public void Launch(float p) {
		power = p; // Handles
	}
	void OnHit(IHurt target, GameObject other) {
		target.Hurt(power); // Handles
		other.SendMessage("Burn", power / 2); // Handles
	}
}
interface IHurt { void Hurt(float amount); }
class Enemy : MonoBehaviour, IHurt {
	float health, speed;
	public void Hurt(float amount) {
		health = Mathf.Max(0, health - amount); // Handles
	}
	void Burn(float heat) {
		speed -= heat; // Handles
	}
	void Move(Enemy other) {
		transform.Translate(speed * Util.Twice(health), 0, 0); // Unrelated
		other.Hurt(5); // Unrelated
	}
}
class Score {
	int points;
	void Watch(Gun gun) { gun.Dealt += Add; }
	void Add(float dealt) {
		points += (int)dealt; // Handles
	}
}
static class Util {
	public static float Twice(float x) {
		return 2 * x; // Handles
	}
}`

func TestEachLineIsTiedAsItsCommentSays(t *testing.T) {
	u := types.NewUniverse([]types.Source{{File: syntax.Parse("Game.cs", []byte(battle))}}, library.Files())
	f := fixture{New(bind.New(u)), u}
	spread := f.Spread([]*types.Field{f.field("Gun.damage"), f.field("Gun.rate"), f.field("Gun.bullet")})
	var functions []*ir.Function
	for _, class := range u.Types() {
		for _, method := range class.AllMethods() {
			if method.Decl != nil {
				functions = append(functions, f.Body(method))
			}
		}
		for _, field := range class.Fields() {
			functions = append(functions, f.Body(field))
		}
	}
	ties := map[int]Tie{}
	for _, function := range slices.DeleteFunc(functions, func(f *ir.Function) bool { return f == nil }) {
		for line, tie := range spread.Ties(function) {
			ties[line] = tie
		}
	}
	names := []string{"Unrelated", "Beside", "Governs", "Feeds", "Handles", "Accesses"}
	for i, line := range strings.Split(battle, "\n") {
		code, want, marked := strings.Cut(line, " // ")
		if got := names[ties[i+1].Bearing]; marked && got != want {
			t.Errorf("%s: %s, want %s", strings.TrimSpace(code), got, want)
		}
		if from := ties[i+1].Origins; strings.Contains(code, "health - amount") && (!from.Has(0) || from.Has(1)) {
			t.Errorf("%s is not tied to damage alone", code)
		}
	}
}

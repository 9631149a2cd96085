package behaviour_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// sites lists those of a class's members, each as its kind and the fields in its amount.
func sites(members string) string {
	text := "using UnityEngine; class Foe : MonoBehaviour { public float vida; public void Ai(float n) { vida = Mathf.Max(0, vida - n); } }\n" +
		"class C : MonoBehaviour { float a, b, t; Foe foe; GameObject prefab; Rigidbody body; " + members + " }"
	universe := types.NewUniverse([]types.Source{{File: syntax.Parse("C.cs", []byte(text))}}, library.Files())
	code := behaviour.Read(summary.NewIndex(universe, bind.New(universe), func(string) bool { return true }))
	kinds := []string{"hurt", "spawn", "wait", "velocity", "step", "impulse", "force", "ray", "overlap", "distance"}
	var found []string
	for _, f := range code.Funcs {
		for _, site := range code.Sites(f) {
			var fields []string
			site.Amount.Walk(func(t *summary.Term) bool {
				if t.Kind == summary.Field {
					fields = append(fields, t.Name)
				}
				return true
			})
			found = append(found, fmt.Sprint(kinds[site.Kind], fields))
		}
	}
	return strings.Join(found, " ")
}

func TestSites(t *testing.T) {
	for members, want := range map[string]string{
		"void F() { foe.Ai(a * b); }":                                     "hurt[a b]",
		"void F() { Pass(a); } void Pass(float n) { foe.Ai(n); }":         "hurt[a]",
		"void F() { foe.vida -= a; }":                                     "hurt[a]",
		"void F() { foe.vida += a; }":                                     "",
		`void F() { foe.SendMessage("TakeDamage", a); }`:                  "hurt[a]",
		"void F() { var x = a; if (b > 0) x = b; t = Time.time + x; }":    "wait[b b a]",
		"void F() { t -= Time.deltaTime * b; if (t <= 0) t = a; }":        "wait[a b]",
		"void F() { if (Time.time > t + a) t = Time.time; }":              "wait[a]",
		"void F() { if (Time.time > a) b = 1; }":                          "",
		"void F() { Instantiate(prefab); }":                               "spawn[prefab]",
		"void F() { body.AddForce(Vector3.up * a, ForceMode.Impulse); }":  "impulse[a]",
		"void F() { transform.position += Vector3.up * a; }":              "step[a]",
		"void F() { Physics.Raycast(Vector3.zero, Vector3.up, a); }":      "ray[a]",
		"bool F(Vector3 p) => Vector3.Distance(p, Vector3.zero) < a;":     "distance[a]",
		"void OnDrawGizmos() { Physics.OverlapSphere(Vector3.zero, a); }": "",
	} {
		if got := sites(members); got != want {
			t.Errorf("%s: got %q, want %q", members, got, want)
		}
	}
}

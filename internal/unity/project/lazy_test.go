package project_test

import (
	"strings"
	"testing"
)

func TestVeryLongListIsLinkedAndOverriddenLikeAnyOther(t *testing.T) {
	files := gunProject("public GameObject[] a;", "a:"+strings.Repeat("\n- {fileID: 1}", 30_000))
	files[outer] = variant("a.Array.data[1]=")
	files["Assets/Same.prefab"] = variant()
	p := open(t, files)
	for path, want := range map[string]string{
		gunPrefab:            "->Assets/Gun.prefab:Gun ->Assets/Gun.prefab:Gun",
		"Assets/Same.prefab": "->Assets/Same.prefab:Gun ->Assets/Same.prefab:Gun",
		outer:                "null ->Assets/Outer.prefab:Gun",
	} {
		list, _ := firstScript(t, load(t, p, path)).Fields().Field("a")
		expect(t, path, brief(list.Index(1))+" "+brief(list.Index(29_999)), want)
		if list.IsLazy() == (path == outer) {
			t.Errorf("%s: only a list that is overridden should be held whole", path)
		}
	}
}

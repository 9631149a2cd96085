package formula_test

import (
	"fmt"
	"sync"
	"testing"
	"testing/fstest"
)

// armies returns the fixture with count more guns, each held by its own hero.
func armies(count int) fstest.MapFS {
	fsys := files()
	add := func(n int, name, text string) {
		fsys[name] = &fstest.MapFile{Data: []byte(header + text)}
		fsys[name+".meta"] = &fstest.MapFile{Data: []byte("guid: " + guidOf(n) + "\n")}
	}
	for i := range count {
		gun := 100 + 2*i
		add(gun, fmt.Sprintf("Assets/Gun%d.prefab", i), plainNode(10, 0, "Gun"))
		add(gun+1, fmt.Sprintf("Assets/Hero%d.prefab", i),
			plainNode(10, 0, "Hero")+script(12, heroScript, "weapon: "+ref(10, gun), fmt.Sprint("power: ", i)))
	}
	return fsys
}

func (b *bench) checkOwner(t testing.TB, i int) {
	got := b.eval(t, fmt.Sprintf(`referrer(asset("Assets/Gun%d.prefab"), Hero).power - self.damage`, i)).Value
	if got.String() != fmt.Sprint(i-10) {
		t.Errorf("gun %d: got %s %s", i, got, got.Reason())
	}
}

func TestEvaluatorIsSharedByGoroutines(t *testing.T) {
	b := open(t, armies(16))
	var group sync.WaitGroup
	for i := range 16 {
		group.Go(func() { b.checkOwner(t, i) })
	}
	group.Wait()
}

func BenchmarkReferrerOfEveryRecord(b *testing.B) {
	for _, count := range []int{300, 3000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			fsys := armies(count)
			for b.Loop() {
				b.StopTimer()
				project := open(b, fsys)
				b.StartTimer()
				for i := range count {
					project.checkOwner(b, i)
				}
			}
		})
	}
}

package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func skimmed(tree *Tree, names ...string) []string {
	texts := make([]string, len(names))
	tree.Skim(names, func(i int, data []byte) { texts[i] += string(data) })
	return texts
}

func TestSkimShowsTheRevisionWhateverIsOnDisk(t *testing.T) {
	dir := history(t)
	large := strings.Repeat("large", 300_000)
	for name, text := range map[string]string{"Large": large, "Deleted": "deleted", "Hidden": "old"} {
		writeFile(t, dir, "Game/Assets/"+name, text)
	}
	commit(t, dir, "v3")
	git(t, dir, "update-index", "--assume-unchanged", "Game/Assets/Hidden")
	writeFile(t, dir, "Game/Assets/Hidden", "new")
	must(t, os.Remove(filepath.Join(dir, "Game/Assets/Deleted")))

	repo := mustRepository(t, dir+"/Game")
	current := mustTree(t, repo, "v3")
	repo.blobs.cache.noteFailure(current.ContentID(gun), ErrAbsentBlob) // so only the disk can supply it
	wantList(t, skimmed(current, gun, "Assets/Hidden", "Assets/Deleted", "Assets/Absent"), "v2", "old", "deleted", "")
	wantList(t, skimmed(mustTree(t, repo, "v1"), gun), "v1")
	if got := skimmed(current, "Assets/Large")[0]; got != large {
		t.Errorf("got %d of %d bytes", len(got), len(large))
	}

	writeFile(t, dir, "Game/"+gun, "edited")
	working, err := repo.WorkingTree(Options{})
	must(t, err)
	wantList(t, skimmed(working, gun), "edited")
}

package source

import (
	"fmt"
	"testing"
)

func TestFirstParentsShowAMergeAsOneCommit(t *testing.T) {
	dir := history(t)
	git(t, dir, "checkout", "-qb", "topic")
	git(t, dir, "mv", "Game/"+gun, "Game/Assets/Moved.prefab")
	commit(t, dir, "v3")
	git(t, dir, "checkout", "-q", "-")
	git(t, dir, "merge", "-q", "--no-ff", "-m", ":a b c d e", "topic")

	repo := mustRepository(t, dir)
	commits, err := repo.FirstParents("HEAD")
	must(t, err)
	var got []string
	for _, c := range commits[:2] {
		got = append(got, c.Subject)
		for _, f := range c.Files {
			got = append(got, fmt.Sprint(f.Path, " ", f.OldBlob != "", f.NewBlob != ""))
		}
	}
	wantList(t, got, ":a b c d e", "Game/"+gun+" true false", "Game/Assets/Moved.prefab false true", "Release v2", "Game/"+gun+" true true")
	if data, err := repo.Blob(commits[1].Files[0].OldBlob); len(commits) != 3 || commits[2].Time.IsZero() || string(data) != "v1" {
		t.Errorf("got %d commits, and %q (%v) as the first gun", len(commits), data, err)
	}
}

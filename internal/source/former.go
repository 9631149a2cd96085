package source

import (
	"strconv"
	"strings"
)

// FormerMeta is a .meta as it was before it was deleted or changed.
type FormerMeta struct {
	Path   string // relative to the repository's Dir
	Commit string // the abbreviated id of the commit that did it; "" for the working tree
	Data   []byte
}

// Bounds that keep FormerMetas quick in a long history.
const (
	formerCommits = 2000
	formerBlobs   = 100_000
)

// FormerMetas returns the earlier contents of the metas below Dir, newest
// first. whole reports whether that covers all of the current branch's history.
func (r *Repository) FormerMetas() (metas []FormerMeta, whole bool) {
	filter := []string{"--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--diff-filter=DM"}
	uncommitted, err := r.Git(append(append([]string{"diff-index"}, filter...), "HEAD", "--", "*.meta")...)
	if err != nil { // as before the first commit
		return nil, false
	}
	committed, err := r.Git(append(append([]string{"log"}, filter...),
		"--no-show-signature", "--format=%H", "--max-count="+strconv.Itoa(formerCommits), "HEAD", "--", "*.meta")...)
	metas, blobs, commits := parseRawChanges(string(uncommitted) + string(committed))
	whole = err == nil && !r.Shallow && commits < formerCommits && len(metas) <= formerBlobs
	// Asked for a blob that a partial clone lacks, git exits; those of HEAD are there.
	for len(metas) > formerBlobs || r.partial && len(metas) > 0 && metas[len(metas)-1].Commit != "" {
		metas, whole = metas[:len(metas)-1], false
	}
	r.blobs.prefetch(append([]string(nil), blobs[:len(metas)]...))
	for i := range metas {
		metas[i].Data, err = r.blobs.read(blobs[i])
		whole = whole && err == nil
	}
	return metas, whole
}

// parseRawChanges reads commit ids, each followed by pairs of ":MODE MODE OLD NEW STATUS" and a path.
func parseRawChanges(out string) (metas []FormerMeta, oldBlobs []string, commits int) {
	const abbreviated = 10
	commit := ""
	words := strings.Split(out, "\x00")
	for i := 0; i < len(words); i++ {
		switch fields := strings.Fields(words[i]); {
		case len(fields) == 5 && i+1 < len(words):
			i++
			metas, oldBlobs = append(metas, FormerMeta{Path: words[i], Commit: commit}), append(oldBlobs, fields[2])
		case len(fields) == 1 && len(fields[0]) > abbreviated:
			commit = fields[0][:abbreviated]
			commits++
		}
	}
	return metas, oldBlobs, commits
}

package source

import (
	"strings"
	"time"
)

// Commit is a commit with what it did to the files of its first parent.
type Commit struct {
	ID, Subject string
	Time        time.Time // the author's, in the author's zone
	Files       []FileChange
}

// FileChange is one file of a commit. A move is a deletion and an addition.
type FileChange struct {
	Path             string // from the top of the repository
	OldBlob, NewBlob string // empty for a file that was added, or deleted
	// Indirect marks a submodule or a link, behind which any file may have changed.
	Indirect bool
}

// FirstParents returns a commit and those before it along first parents, newest first.
func (r *Repository) FirstParents(commit string) ([]Commit, error) {
	out, err := r.Git("log", "-z", "--first-parent", "-m", "--root", "--raw", "--no-abbrev", "--no-renames", "--no-relative",
		"--ignore-submodules=none", "--no-show-signature", "--encoding=UTF-8", "--format=%H %aI %s", commit, "--")
	if err != nil {
		return nil, err
	}
	var commits []Commit
	words := strings.Split(string(out), "\x00")
	for i := 0; i < len(words); i++ {
		word := strings.TrimPrefix(words[i], "\n")
		// A file is ":MODE MODE OLD NEW STATUS" and its path.
		if fields := strings.Fields(word); strings.HasPrefix(word, ":") && len(fields) == 5 && len(commits) > 0 && i+1 < len(words) {
			i++
			last := &commits[len(commits)-1]
			last.Files = append(last.Files, FileChange{
				Path: words[i], OldBlob: blobOrNone(fields[2]), NewBlob: blobOrNone(fields[3]),
				Indirect: kindOfGitMode(fields[0][1:]) != kindFile || kindOfGitMode(fields[1]) != kindFile,
			})
		} else if parts := strings.SplitN(word, " ", 3); len(parts) == 3 {
			at, _ := time.Parse(time.RFC3339, parts[1]) // a date that git cannot print stays zero
			commits = append(commits, Commit{ID: parts[0], Time: at, Subject: parts[2]})
		}
	}
	return commits, nil
}

func blobOrNone(id string) string {
	if strings.Trim(id, "0") == "" {
		return ""
	}
	return id
}

// Blob returns the content that a FileChange names.
func (r *Repository) Blob(id string) ([]byte, error) {
	if r.partial { // cat-file's one process would exit over a blob that the clone lacks
		return r.Git("cat-file", "blob", id)
	}
	return r.blobs.read(id)
}

// Observe has visit called, from any goroutine, for each file whose content or
// ContentID is asked for. Its path is the one in the repository, past any link.
// Call it before the tree is in use.
func (t *Tree) Observe(visit func(stored string)) { t.listing.observe = visit }

// Stored returns the path that Observe would give for a file, or "" if there is none.
func (t *Tree) Stored(name string) string {
	if n := t.listing.nodes[name]; n != nil {
		return n.at
	}
	return ""
}

// Package guid reads the .meta files in which Unity gives each asset the GUID
// that references use. Scan indexes a whole project, and ParseMeta reads one
// meta in depth, for the sprites and other sub-assets that it names.
package guid

import "strings"

const guidLength = 32

// Index maps GUIDs to asset paths and back. It never changes, so goroutines may share it.
type Index struct {
	paths    map[string]string
	guids    map[string]string
	problems []Problem
}

// ProblemKind says what is wrong with a meta.
type ProblemKind int

// The kinds of Problem.
const (
	Duplicate  ProblemKind = iota + 1 // another meta has the GUID, and references go to that one
	Conflict                          // holds merge conflict markers; the GUIDs of both sides are indexed
	Malformed                         // has no valid GUID
	Unreadable                        // the meta or its folder could not be read
)

// Problem is a fault in one meta. It does not affect the rest of an Index.
type Problem struct {
	Kind    ProblemKind
	File    string // the .meta file
	Line    int    // 0 for the file as a whole
	Message string // the cause and its remedy
	Err     error  // from the file system, for Unreadable
}

// Path returns the path of the asset with a GUID, given in either case. The
// path comes from the meta's name, so the asset itself may be absent.
func (x *Index) Path(guid string) (string, bool) {
	path, ok := x.paths[guid]
	if !ok {
		path, ok = x.paths[strings.ToLower(guid)]
	}
	return path, ok
}

// GUID returns the GUID, in lower case, that an asset's meta gives.
func (x *Index) GUID(path string) (string, bool) {
	guid, ok := x.guids[path]
	return guid, ok
}

// Problems returns what is wrong with the metas, by file and line.
func (x *Index) Problems() []Problem { return append([]Problem(nil), x.problems...) }

// IsBuiltin reports whether a GUID names resources that ship with Unity and have no file.
func IsBuiltin(guid string) bool {
	const zeros = "0000000000000000"
	return len(guid) == guidLength && guid[:16] == zeros && guid[17:] == zeros[1:] && strings.ContainsAny(guid[16:17], "defDEF")
}

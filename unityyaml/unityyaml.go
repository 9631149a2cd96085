// Package unityyaml parses the YAML dialect in which Unity writes .prefab,
// .asset, .unity and .meta files.
//
// Every scalar stays text, because only the C# type can tell the string "007"
// from a number, and every node knows its line. Unlike in standard YAML there
// are no comments, anchors or block scalars, keys may repeat, and spaces before
// a folded line break are data.
package unityyaml

import (
	"fmt"
	"unsafe"
)

const (
	maxFileBytes = 1 << 30
	maxDepth     = 1000
)

// File is a parsed file. It is never changed, so goroutines may share it.
type File struct {
	// Documents holds one entry per object, in file order. A file with no
	// object headers, such as a .meta, has one entry with only Line and Body set.
	Documents []Document
}

// Document is one Unity object.
type Document struct {
	ClassID  int    // from the header: 1 for a GameObject, 114 for a MonoBehaviour
	FileID   int64  // the object's id, unique within its file
	Stripped bool   // a stub for an object that a prefab instance supplies
	Type     string // the engine type, such as "Transform"
	Line     int    // of the header
	Body     Node   // the mapping of the object's fields
}

// Cause says why a file could not be parsed.
type Cause int

// The causes of an Error.
const (
	Malformed  Cause = iota + 1 // not Unity's syntax
	Truncated                   // empty, or cut off part-way
	Conflict                    // holds merge conflict markers
	Binary                      // serialized in Unity's binary form
	JSON                        // JSON under an asset's extension
	LFSPointer                  // a Git LFS pointer in place of the file
	OverLimit                   // larger than 1 GiB, or nested more than 1,000 deep
)

// Error is the only type of error that Parse returns.
type Error struct {
	File    string
	Line    int // 0 for the file as a whole
	Cause   Cause
	Message string // the cause and its remedy
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// Parse parses data, using name in errors. CRLF line ends and a UTF-8 byte
// order mark are accepted. The result refers to data, which the caller must not
// change afterwards.
func Parse(name string, data []byte) (*File, error) {
	text := unsafe.String(unsafe.SliceData(data), len(data))
	file, err := parse(text)
	if err != nil {
		err.File = name
		return nil, err
	}
	return file, nil
}

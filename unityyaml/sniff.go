package unityyaml

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

const byteOrderMark = "\ufeff"

// sniffBytes is how far into a file a NUL byte marks it as binary.
const sniffBytes = 64

// sniff recognises files that are not Unity's text form at all.
func sniff(text string) *Error {
	start := strings.TrimLeft(text, " \t\r\n")
	switch {
	case len(text) > maxFileBytes:
		return &Error{Cause: OverLimit, Message: "the file is larger than the limit of 1 GiB; split it, or exclude it"}
	case start == "":
		return &Error{Cause: Truncated, Message: "the file is empty; restore it from version control, or delete it"}
	case strings.HasPrefix(text, "%YAML"):
		return nil
	case textfile.IsLFSPointer(text):
		return &Error{Cause: LFSPointer, Message: "the file is a Git LFS pointer, not the asset; run `git lfs pull`"}
	case strings.HasPrefix(text, "\xff\xfe"), strings.HasPrefix(text, "\xfe\xff"):
		return &Error{Cause: Malformed, Line: 1, Message: "the file is in UTF-16; save it as UTF-8"}
	case strings.Contains(text[:min(len(text), sniffBytes)], "\x00"):
		return &Error{Cause: Binary, Message: "the file is in Unity's binary form; " +
			"if it holds game data, set Asset Serialization to Force Text and save it again"}
	case start[0] == '{':
		return &Error{Cause: JSON, Message: "the file holds JSON, not Unity YAML; read it with a JSON tool"}
	default:
		return nil
	}
}

// isConflictMarker reports whether a line starts with seven of one of git's marker characters.
func isConflictMarker(line string) bool {
	const length = 7
	return len(line) >= length && strings.IndexByte("<=>|", line[0]) >= 0 &&
		strings.Count(line[:length], line[:1]) == length
}

// findConflict returns the error for text's first conflict marker, or nil.
func findConflict(text string) *Error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if isConflictMarker(line) {
			return &Error{Cause: Conflict, Line: number,
				Message: "the file has merge conflict markers; resolve the conflict and save it again"}
		}
	}
	return nil
}

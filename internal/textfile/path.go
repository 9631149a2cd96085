package textfile

import (
	"os"
	"path"
	"strings"
)

// SlashPath returns a path inside a project, as typed on any system, in its
// clean slash-separated form.
func SlashPath(typed string) string {
	return path.Clean(strings.ReplaceAll(typed, `\`, "/"))
}

// SlashGlob returns a glob with forward slashes. In a glob that has none,
// every backslash separates folders; otherwise one that stands before a bracket
// or brace is kept as an escape.
func SlashGlob(typed string) string {
	escapes := strings.Contains(typed, "/")
	glob := []byte(typed)
	for i, c := range glob {
		if c == '\\' && (!escapes || strings.IndexByte("[]{}", byteAt(glob, i+1)) < 0) {
			glob[i] = '/'
		}
	}
	return strings.TrimPrefix(string(glob), "./")
}

// DiskPath returns a typed path to a file or folder, reading backslashes as
// separators unless the path exists as it stands.
func DiskPath(typed string) string {
	if !strings.Contains(typed, `\`) {
		return typed
	}
	if _, err := os.Lstat(typed); err == nil {
		return typed
	}
	return strings.ReplaceAll(typed, `\`, string(os.PathSeparator))
}

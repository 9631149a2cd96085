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

package pathname

import (
	"os"
	"path"
	"strings"
)

// Slash returns a path inside a project, as typed on any system, in its
// clean slash-separated form.
func Slash(typed string) string {
	return path.Clean(strings.ReplaceAll(typed, `\`, "/"))
}

// OnDisk returns a typed path to a file or folder, reading backslashes as
// separators unless the path exists as it stands.
func OnDisk(typed string) string {
	if !strings.Contains(typed, `\`) {
		return typed
	}
	if _, err := os.Lstat(typed); err == nil {
		return typed
	}
	return strings.ReplaceAll(typed, `\`, string(os.PathSeparator))
}

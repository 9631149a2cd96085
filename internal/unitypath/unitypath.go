// Package unitypath knows which files and folders Unity leaves out of a project.
package unitypath

import "strings"

// Ignored reports whether Unity skips a file or folder of this name. Such
// places often hold copies of assets, with GUIDs that are in use elsewhere.
func Ignored(name string) bool {
	const temporary = ".tmp"
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.EqualFold(name, "cvs") ||
		len(name) > len(temporary) && strings.EqualFold(name[len(name)-len(temporary):], temporary)
}

// Package pathname holds the rules for file names: Unity's, Windows', and how people type them.
package pathname

import "strings"

// Ignored reports whether Unity skips a file or folder of this name. Such
// places often hold copies of assets, with GUIDs that are in use elsewhere.
func Ignored(name string) bool {
	const temporary = ".tmp"
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.EqualFold(name, "cvs") ||
		len(name) > len(temporary) && strings.EqualFold(name[len(name)-len(temporary):], temporary)
}

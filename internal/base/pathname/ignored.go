// Package pathname holds the rules for file names: Unity's, Windows', and how people type them.
package pathname

import (
	"path"
	"strings"
)

// IgnoredFolder reports whether Unity skips a folder of this name. Such places
// often hold copies of assets, with GUIDs that are in use elsewhere.
func IgnoredFolder(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.EqualFold(name, "cvs")
}

// IgnoredFile reports whether Unity skips a file of this name.
func IgnoredFile(name string) bool {
	return IgnoredFolder(name) || strings.EqualFold(path.Ext(name), ".tmp")
}

package unitytest

import (
	"os"
	"path/filepath"
	"testing"
)

// Projects returns the folders that match a pattern, or the archive that one holds in place of a project.
func Projects(t testing.TB, pattern string) []string {
	t.Helper()
	var projects []string
	matches, _ := filepath.Glob(pattern)
	for _, match := range matches {
		if archives, _ := filepath.Glob(filepath.Join(match, "*.zip")); len(archives) > 0 {
			projects = append(projects, archives[0])
		} else if info, err := os.Stat(match); err == nil && info.IsDir() {
			projects = append(projects, match)
		}
	}
	if len(projects) == 0 {
		t.Fatalf("no project matches %s", pattern)
	}
	return projects
}

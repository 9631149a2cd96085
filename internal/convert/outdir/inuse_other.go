//go:build !windows

package outdir

// inUse is never true where an open file can be replaced.
func inUse(string) bool { return false }

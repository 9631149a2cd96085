// Package layout says where an export keeps its generated schemas, for the
// code that writes them and the code that finds them again.
package layout

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

// SchemaSuffix ends the name of every schema file.
const SchemaSuffix = ".schema.json"

const (
	classFolder = "schema/classes/"
	longestStem = 100
)

var (
	unsafeRun     = regexp.MustCompile(`[^A-Za-z0-9_.]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// TableSchema returns the path of a table's schema.
func TableSchema(name string) string { return "schema/tables/" + name + SchemaSuffix }

// ClassSchema returns the usual path of a class's schema: its full name where every
// file system accepts that, and otherwise the same as [DistinctClassSchema].
func ClassSchema(fullName string) string {
	if stem(fullName) != fullName {
		return DistinctClassSchema(fullName)
	}
	return classFolder + fullName + SchemaSuffix
}

// DistinctClassSchema returns a path with a hash of the name in it, which tells apart
// even names that differ only in case. Readers try it before [ClassSchema].
func DistinctClassSchema(fullName string) string {
	sum := sha256.Sum256([]byte(fullName))
	return classFolder + stem(fullName) + "-" + hex.EncodeToString(sum[:5]) + SchemaSuffix
}

func stem(fullName string) string {
	safe := unsafeRun.ReplaceAllString(fullName, "_")
	if safe == "" || strings.HasPrefix(safe, ".") || windowsDevice.MatchString(safe) {
		safe = "_" + safe
	}
	return safe[:min(len(safe), longestStem)]
}

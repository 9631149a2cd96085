package layout

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

// SchemaSuffix ends the name of every schema file.
const SchemaSuffix = ".schema.json"

const longestStem = 100

var unsafeRun = regexp.MustCompile(`[^A-Za-z0-9_.]+`)

// TableSchema returns the path of a table's schema.
func TableSchema(name string) string { return TableSchemaFolder + name + SchemaSuffix }

// ClassSchema returns the usual path of a class's schema: its full name where every
// file system accepts that, and otherwise the same as [DistinctClassSchema].
func ClassSchema(fullName string) string {
	if stem(fullName) != fullName {
		return DistinctClassSchema(fullName)
	}
	return ClassSchemaFolder + fullName + SchemaSuffix
}

// DistinctClassSchema returns a path with a hash of the name in it, which tells apart
// even names that differ only in case. Readers try it before [ClassSchema].
func DistinctClassSchema(fullName string) string {
	sum := sha256.Sum256([]byte(fullName))
	return ClassSchemaFolder + stem(fullName) + "-" + hex.EncodeToString(sum[:5]) + SchemaSuffix
}

func stem(fullName string) string {
	safe := unsafeRun.ReplaceAllString(fullName, "_")
	if safe == "" || strings.HasPrefix(safe, ".") || pathname.IsDevice(safe) {
		safe = "_" + safe
	}
	return safe[:min(len(safe), longestStem)]
}

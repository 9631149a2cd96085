// Package jsonfile reads JSON with its lines, and writes it in the layout that every output shares.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// FormatVersion is the format_version of every JSON file that we write, and the newest that we read.
const FormatVersion = 1

// Write writes a document indented by two spaces, with <, > and & left as they are.
func Write[T any](out io.Writer, document T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// Bytes returns what Write would write.
func Bytes[T any](document T) ([]byte, error) {
	var out bytes.Buffer
	if err := Write(&out, document); err != nil {
		return nil, fmt.Errorf("writing JSON: %w", err)
	}
	return out.Bytes(), nil
}

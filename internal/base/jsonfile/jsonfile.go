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
	text, err := Bytes(document)
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}

// Bytes returns what Write would write.
func Bytes[T any](document T) ([]byte, error) {
	var compact, indented bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(document)
	if err == nil { // Indent sizes its buffer once, which an Encoder's own indenting does not
		err = json.Indent(&indented, compact.Bytes(), "", "  ")
	}
	if err != nil {
		return nil, fmt.Errorf("writing JSON: %w", err)
	}
	return indented.Bytes(), nil
}

package show

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// WriteUnreadable stands in for the tree of a file that was refused, so that a
// diff still shows that it changed: as its lines, or as a digest if it is binary.
func WriteUnreadable(w io.Writer, refusal diag.Diagnostic, data []byte) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "unreadable: %s [%s]\n", diag.Printable(refusal.Message), refusal.Code)
	if bytes.IndexByte(data, 0) >= 0 {
		fmt.Fprintf(out, "%d bytes, SHA-256 %x\n", len(data), sha256.Sum256(data))
		return out.Flush()
	}
	for line := range strings.Lines(string(data)) {
		fmt.Fprintln(out, diag.Printable(strings.TrimRight(line, "\r\n")))
	}
	return out.Flush()
}

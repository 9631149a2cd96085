package project

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// BlamesUnreadableFile reports whether the reason for an unknown is that some
// file is there but cannot be read. Exports keep only a reason's text, so this
// looks for the very sentences that the package writes.
func BlamesUnreadableFile(reason string) bool {
	if reason == "" {
		return false
	}
	for code := range unreadableCauses() {
		if strings.Contains(reason, unreadable(&diag.Diagnostic{Code: code}).Text) {
			return true
		}
	}
	return false
}

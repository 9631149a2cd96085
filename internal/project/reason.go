package project

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/diag"
)

// BlamesUnreadableFile reports whether the reason for an unknown is that some
// file is there but cannot be read. Exports keep only a reason's text, so this
// looks for the very sentences that the package writes.
func BlamesUnreadableFile(reason string) bool {
	return reason != "" && slices.ContainsFunc([]diag.Code{
		diag.BinaryAsset, diag.JSONAsset, diag.LFSPointer, diag.AbsentBlob, diag.UnreadableFile,
		diag.TruncatedAsset, diag.MalformedAsset, diag.MergeConflict, diag.PrefabCycle, diag.LimitExceeded,
	}, func(code diag.Code) bool { return strings.Contains(reason, unreadable(&diag.Diagnostic{Code: code})) })
}

package diag

// UnknownVersion is a commit of a history at which the record cannot be computed.
const UnknownVersion Code = "unknown-version"

// IsUnreadable reports whether the code says that a file's contents are not known.
func (c Code) IsUnreadable() bool {
	switch c {
	case BinaryAsset, JSONAsset, LFSPointer, AbsentBlob, UnreadableFile, TruncatedAsset,
		MalformedAsset, MergeConflict, PrefabCycle, LimitExceeded, SkippedEntry:
		return true
	default:
		return false
	}
}

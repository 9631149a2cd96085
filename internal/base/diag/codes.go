package diag

// Code names a kind of diagnostic. Codes never change, since users filter by
// them; docs/diagnostics.md lists them all.
type Code string

// Files that cannot be read.
const (
	BinaryAsset    Code = "binary-asset"
	JSONAsset      Code = "json-asset"
	LFSPointer     Code = "lfs-pointer"
	AbsentBlob     Code = "absent-blob"
	UnreadableFile Code = "unreadable-file"
	TruncatedAsset Code = "truncated-asset"
	MalformedAsset Code = "malformed-asset"
	MergeConflict  Code = "merge-conflict"
	PrefabCycle    Code = "prefab-cycle"
	LimitExceeded  Code = "limit-exceeded"
	SkippedEntry   Code = "skipped-entry"
)

// Metas and scripts.
const (
	DuplicateGUID Code = "duplicate-guid"
	MetaConflict  Code = "meta-conflict"
	BadMeta       Code = "bad-meta"
	MissingScript Code = "missing-script"
	CSharpSyntax  Code = "csharp-syntax"
)

// Objects and their values.
const (
	DanglingReference Code = "dangling-reference"
	MissingObject     Code = "missing-object"
	ModelSource       Code = "model-source"
	MissingSource     Code = "missing-source"
	DuplicateKey      Code = "duplicate-key"
	TypeMismatch      Code = "type-mismatch"
	OdinData          Code = "odin-data"
	UncheckedScene    Code = "unchecked-scene"
)

// InvalidTable is a table that breaks its own schema, and so is not written.
const InvalidTable Code = "invalid-table"

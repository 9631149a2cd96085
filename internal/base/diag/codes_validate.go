package diag

// Findings of validate. All are errors.
const (
	InvalidJSON       Code = "invalid-json"
	UnknownFormat     Code = "unknown-format"
	NewerFormat       Code = "newer-format"
	SchemaViolation   Code = "schema-violation"
	UnusableSchema    Code = "unusable-schema"
	RepeatedID        Code = "repeated-id"
	BadUnresolved     Code = "bad-unresolved"
	UnresolvedValue   Code = "unresolved-value"
	MissingOutput     Code = "missing-output"
	DamagedOutput     Code = "damaged-output"
	UnsafeOutputPath  Code = "unsafe-output-path"
	InterruptedExport Code = "interrupted-export"
	RecordedError     Code = "recorded-error"
)

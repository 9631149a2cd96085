package value

// Code says what kind of thing keeps a value from being known. Exports carry
// it, so a name never changes. Any package may declare its own, and lists it
// in docs/export.md.
type Code string

// The codes that several stages share, each with what its subject is.
const (
	UnreadableFile    Code = "unreadable-file"    // the file, which is there but cannot be read
	MissingSource     Code = "missing-source"     // the GUID of a prefab or model that is not in the project
	ModelSource       Code = "model-source"       // the model
	ModelComponents   Code = "model-components"   // the model, of which only GameObjects and Transforms are read
	ModelImport       Code = "model-import"       // the model, for a pose that depends on an unconfirmed rule of the importer
	UnreadOdin        Code = "unread-odin"        // the field
	UnplacedPart      Code = "unplaced-part"      // the prefab, of whose several unknown parts this is in one
	DanglingReference Code = "dangling-reference" // the file that lacks the object, or else the GUID
	UnreadAsset       Code = "unread-asset"       // the texture, scene or the like, or a built-in GUID
	MissingSetting    Code = "missing-setting"    // the file in ProjectSettings
	MissingField      Code = "missing-field"      // Class.field, or the field alone where it has no class
	MissingObject     Code = "missing-object"     // the class, name or path that was looked for
	UnknownType       Code = "unknown-type"       // the C# type, where its name is known
	TypeMismatch      Code = "type-mismatch"      // the field
	ConflictingValues Code = "conflicting-values" // the field
	PartialOverride   Code = "partial-override"   // the field
	LimitExceeded     Code = "limit-exceeded"     // the field or type, if any
	Circular          Code = "circular"           // what is defined by itself, if it has a name
	RunTime           Code = "run-time"           // the member or file whose value the running game decides
	Random            Code = "random"             // none
	Conditional       Code = "conditional"        // the member that differs under #if
	FormulaError      Code = "formula-error"      // none
	WrongType         Code = "wrong-type"         // the column
	LeftUnresolved    Code = "left-unresolved"    // the column, if any
	Unspecified       Code = "unspecified"        // none: an export gave no code
)

// Why is the cause of an unknown. Programs go by Code and Subject, never by Text.
type Why struct {
	Code    Code
	Subject string
	Text    string
}

// After returns the same cause, with words put before its text.
func (w Why) After(words string) *Why {
	w.Text = words + w.Text
	return &w
}

// Value returns an unknown with this cause.
func (w Why) Value() Value { return OfUnknown(w.Code, w.Subject, w.Text) }

// OfUnknown returns a value that cannot be known. Its origin is set like any other's.
func OfUnknown(code Code, subject, text string) Value {
	// The three share one string, so that no Value grows for the sake of the few unknowns.
	return Value{kind: Unknown, text: string(code) + subject + text, bits: uint64(len(code))<<32 | uint64(len(subject))}
}

// Why returns the cause of an Unknown, and the zero Why for any other value.
func (v Value) Why() Why {
	if v.kind != Unknown {
		return Why{}
	}
	subjectAt := v.bits >> 32
	textAt := subjectAt + uint64(uint32(v.bits))
	return Why{Code: Code(v.text[:subjectAt]), Subject: v.text[subjectAt:textAt], Text: v.text[textAt:]}
}

// Reason says in words why an Unknown cannot be known.
func (v Value) Reason() string { return v.Why().Text }

package diag

// Findings from writing the Godot output.
const (
	GodotName     Code = "godot-name"
	GodotOption   Code = "godot-option"
	WorkbookLimit Code = "workbook-limit"
)

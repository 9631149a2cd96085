package diag

// Findings from writing the outputs.
const (
	GodotName     Code = "godot-name"
	GodotOption   Code = "godot-option"
	CSharpName    Code = "csharp-name"
	WorkbookLimit Code = "workbook-limit"
)

package diag

// Mistakes in a recipe, which stop a run before any asset is read.
const (
	RecipeSyntax  Code = "recipe-syntax"
	RecipeKey     Code = "recipe-key"
	RecipeValue   Code = "recipe-value"
	RecipeFormula Code = "recipe-formula"
)

// Findings from computing a recipe's tables.
const (
	UnmetRequirement Code = "unmet-requirement"
	UnknownName      Code = "unknown-name"
	EmptyTable       Code = "empty-table"
	MissingRecords   Code = "missing-records"
	UnknownValue     Code = "unknown-value"
	UnknownWhere     Code = "unknown-where"
	DuplicateName    Code = "duplicate-name"
	UnstableKey      Code = "unstable-key"
	SceneOverride    Code = "scene-override"
	DuplicateID      Code = "duplicate-id"
	WrongType        Code = "wrong-type"
	OutOfBounds      Code = "out-of-bounds"
)

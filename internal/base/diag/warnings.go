package diag

// WarningCodes returns the codes that a warning can have, which are those that a recipe can silence.
func WarningCodes() []Code {
	return []Code{
		BinaryAsset, JSONAsset, LFSPointer, AbsentBlob, SkippedEntry, UnreadableFile,
		DuplicateGUID, MetaConflict, BadMeta, CSharpSyntax, MissingScript,
		MissingSource, ModelSource, DanglingReference, AbsentFile, MissingObject, DuplicateKey, TypeMismatch, OdinData,
		UnknownValue, UnknownWhere, UnknownName, MissingRecords, EmptyTable, DuplicateName, UnstableKey,
		UnmetRequirement, SceneOverride, UncheckedScene, GodotName, GodotOption, CSharpName, WorkbookLimit, UnknownVersion,
	}
}

package diag

// Findings of refs --broken, beside the codes that it shares with convert.
const (
	AbsentFile   Code = "absent-file"
	UnplacedGUID Code = "unplaced-guid"
)

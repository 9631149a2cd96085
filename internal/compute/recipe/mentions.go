package recipe

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// mentions are the names that match nothing, silently, when they are misspelt.
// They only warn, since one recipe serves many versions of a game.
type mentions struct {
	classes []located // in formulas and under `types`
	codes   []located // under `ignore`
}

func (r *run) warnOfUnknownCodes() {
	var codes []string
	for _, code := range diag.WarningCodes() {
		codes = append(codes, string(code))
	}
	for _, code := range r.mentions.codes {
		if !slices.Contains(codes, code.text) {
			r.report(diag.Warning, diag.UnknownName, code.at,
				"no warning has the code %s, so this silences nothing%s", code.text, wording.Hint(code.text, codes))
		}
	}
}

func (r *run) warnOfUnknownClasses() {
	if len(r.mentions.classes) == 0 {
		return
	}
	known := r.project.Code().KnownNames()
	for _, class := range r.mentions.classes {
		if !slices.Contains(known, class.text) && !r.isStored(class.text) {
			r.report(diag.Warning, diag.UnknownName, class.at,
				"%s is no class or engine type of this project, so nothing matches it%s", class.text, wording.Hint(class.text, known))
		}
	}
}

// isStored finds the classes that have no source, by the objects that use them.
func (r *run) isStored(class string) bool {
	if _, isScript := r.project.PathOf(class); isScript {
		return true
	}
	found, _ := r.project.Objects(class, func(string) bool { return true })
	return len(found) > 0
}

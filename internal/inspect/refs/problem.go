package refs

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// Verdict says why references find nothing.
type Verdict string

// The verdicts.
const (
	DeletedScript Verdict = "deleted-script"
	DeletedAsset  Verdict = "deleted-asset"
	AbsentFile    Verdict = "absent-file"    // the meta is there, but not its file
	MissingObject Verdict = "missing-object" // the file is there, but not the object
	BrokenLink    Verdict = "broken-link"    // no object has the name or id
	Undecided     Verdict = "undecided"      // deleted, or in a package that is not checked out
	SparseFile    Verdict = "sparse-file"    // left out by a sparse checkout
	PackageScript Verdict = "package-script"
	PackageAsset  Verdict = "package-asset"
)

// rank puts the surest faults first.
func (v Verdict) rank() int {
	return slices.Index([]Verdict{
		DeletedScript, DeletedAsset, MissingObject, AbsentFile, BrokenLink, Undecided, PackageScript, PackageAsset, SparseFile,
	}, v)
}

// Problem is a target that cannot be found, with the references to it.
type Problem struct {
	Verdict    Verdict     `json:"verdict"`
	Fails      bool        `json:"fails"` // whether it fails the check
	Target     Target      `json:"target"`
	Name       string      `json:"name,omitempty"` // the class or former path, where known
	Reason     string      `json:"reason"`
	References []Reference `json:"references,omitempty"`
}

func missingObject(target Target) Problem {
	return Problem{
		Verdict: MissingObject, Fails: true, Target: target,
		Reason: "the file has no object with this id; assign the reference again, or clear it",
	}
}

// subject names the target as well as can be done.
func (p *Problem) subject() string {
	switch {
	case p.Verdict == MissingObject:
		return strconv.FormatInt(p.Target.ID, 10) + " in " + p.Target.Path
	case p.Verdict == BrokenLink:
		return "to the " + p.Name
	case p.Name != "":
		return p.Name + " (" + p.Target.GUID + ")"
	default:
		return cmp.Or(p.Target.Path, p.Target.GUID)
	}
}

func (r *Reference) isScript() bool { return r.Role == Script || r.Field == "m_Script" }

// code is the one under which convert warns of the same reference, so that one ignore serves both.
func (r *Reference) code() diag.Code {
	switch {
	case r.isScript():
		return diag.MissingScript
	case r.Role == Variant || r.Role == Instance:
		return diag.MissingSource
	default:
		return diag.DanglingReference
	}
}

func (p *Problem) codeAt(r Reference) diag.Code {
	switch p.Verdict {
	case AbsentFile:
		return diag.AbsentFile
	case MissingObject:
		return diag.MissingObject
	case Undecided:
		return diag.UnplacedGUID
	default:
		return r.code()
	}
}

func (p *Problem) ignoredAt(r Reference, ignores func(diag.Diagnostic) bool) bool {
	ignored := func(code diag.Code) bool {
		return ignores(diag.Diagnostic{Severity: diag.Warning, Code: code, File: r.File})
	}
	return ignored(p.codeAt(r)) || p.Verdict == Undecided && ignored(r.code())
}

// Diagnostics returns an error for each reference that fails the check.
func (s *Survey) Diagnostics() diag.List {
	var list diag.List
	for _, p := range s.Problems {
		for _, r := range p.References {
			if p.Fails {
				list = append(list, diag.Errorf(p.codeAt(r), r.File, r.Line, "%s: %s: %s", r.use(), p.title(), p.Reason))
			}
		}
	}
	return list
}

package refs

import (
	"cmp"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/unity/project"
)

// judge tells why no meta has a GUID. A GUID says nothing of where it came
// from, so each verdict rests on evidence around it, which is read on first use.
type judge struct {
	project    *project.Project
	packages   func() packages
	assemblies func() map[string]bool
	history    func() history
	sparse     func() map[string]bool
	ownStyle   func() bool // whether the project names fields otherwise than Unity does
}

func newJudge(p *project.Project) *judge {
	return &judge{
		project:    p,
		ownStyle:   sync.OnceValue(func() bool { return shunsUnityStyle(p) }),
		sparse:     sync.OnceValue(func() map[string]bool { return readSparse(p.Tree()) }),
		packages:   sync.OnceValue(func() packages { return readPackages(p.Tree()) }),
		assemblies: sync.OnceValue(func() map[string]bool { return readAssemblies(p.Tree()) }),
		history:    sync.OnceValue(func() history { return readHistory(p.Tree()) }),
	}
}

// place is where the evidence puts a target.
type place uint8

const (
	untold place = iota
	deleted
	inPackage
)

// suspect is a target with what the references to it tell.
type suspect struct {
	Target
	references      []Reference
	script          bool
	style           fieldStyle // of a script
	assembly, class string     // from m_EditorClassIdentifier
}

// evidence is one rule's answer.
type evidence struct {
	place        place
	name, reason string
}

// dangling judges the target of some references, by the first rule that can tell.
func (j *judge) dangling(references []Reference) Problem {
	s := newSuspect(references)
	var e evidence
	// A common package comes first, since history also shows its files being deleted from Assets.
	for _, rule := range []func(suspect) evidence{
		j.byKnownGUID, j.byHistory, j.byAssembly, j.byFieldType, j.byHolder, j.byStyle, j.byCleanHistory, j.byElimination,
	} {
		if e = rule(s); e.place != untold {
			break
		}
	}
	problem := Problem{Fails: e.place != inPackage, Target: s.Target, Name: cmp.Or(e.name, s.class), Reason: e.reason}
	switch {
	case e.place == untold:
		problem.Verdict = Undecided
	case e.place == deleted && s.script:
		problem.Verdict = DeletedScript
	case e.place == deleted:
		problem.Verdict = DeletedAsset
	case s.script:
		problem.Verdict = PackageScript
	default:
		problem.Verdict = PackageAsset
	}
	return problem
}

// absentFile judges a meta whose file is not there.
func (j *judge) absentFile(target Target) Problem {
	if j.sparse()[target.Path] {
		return Problem{Verdict: SparseFile, Target: target, Reason: "git has the file, but this checkout leaves it out"}
	}
	return Problem{
		Verdict: AbsentFile, Fails: true, Target: target,
		Reason: "the .meta is there, but the file is deleted or was never fetched; restore it, or delete the .meta and its references",
	}
}

func newSuspect(references []Reference) suspect {
	s := suspect{Target: references[0].Target, references: references}
	for _, r := range references {
		s.script = s.script || r.isScript() || r.Target.ID == sourceScriptID
		if r.Role == Script {
			s.style = max(s.style, r.holder.style)
		}
		// It is "Assembly::Namespace.Class" or "Assembly:Namespace:Class".
		if assembly, class, ok := strings.Cut(r.holder.identifier, ":"); ok && r.Role == Script && s.assembly == "" {
			s.assembly, s.class = strings.TrimSuffix(assembly, ".dll"), strings.Trim(strings.ReplaceAll(class, ":", "."), ".")
		}
	}
	return s
}

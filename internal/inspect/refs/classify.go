package refs

import (
	"cmp"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/unity/project"
)

// classifier tells why no meta has a GUID. A GUID says nothing of where it came
// from, so each verdict rests on evidence around it, which is read on first use.
//
// Without the rules no checkout that lacks its package cache could pass: nearly
// nine in ten dangling targets of public games are in packages. docs/inspect.md
// has the counts, and how rarely a real deletion is excused.
type classifier struct {
	project    *project.Project
	packages   func() packages
	assemblies func() map[string]bool
	history    func() history
	sparse     func() map[string]bool
	ownStyle   func() bool // whether the project names fields otherwise than Unity does
}

func newClassifier(p *project.Project) *classifier {
	return &classifier{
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

// danglingTarget is a target with what the references to it tell.
type danglingTarget struct {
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

// dangling classifies the target of some references, by the first rule that can tell.
func (c *classifier) dangling(references []Reference) Problem {
	t := newDanglingTarget(references)
	var e evidence
	// A common package comes first, since history also shows its files being deleted from Assets.
	for _, rule := range []func(danglingTarget) evidence{
		c.byKnownGUID, c.byHistory, c.byAssembly, c.byFieldType, c.byHolder, c.byStyle, c.byCleanHistory, c.byElimination,
	} {
		if e = rule(t); e.place != untold {
			break
		}
	}
	problem := Problem{Fails: e.place != inPackage, Target: t.Target, Name: cmp.Or(e.name, t.class), Reason: e.reason}
	switch {
	case e.place == untold:
		problem.Verdict = Undecided
	case e.place == deleted && t.script:
		problem.Verdict = DeletedScript
	case e.place == deleted:
		problem.Verdict = DeletedAsset
	case t.script:
		problem.Verdict = PackageScript
	default:
		problem.Verdict = PackageAsset
	}
	return problem
}

// absentFile classifies a meta whose file is not there.
func (c *classifier) absentFile(target Target) Problem {
	if c.sparse()[target.Path] {
		return Problem{Verdict: SparseFile, Target: target, Reason: "git has the file, but this checkout leaves it out"}
	}
	return Problem{
		Verdict: AbsentFile, Fails: true, Target: target,
		Reason: "the .meta is there, but the file is deleted or was never fetched; restore it, or delete the .meta and its references",
	}
}

func newDanglingTarget(references []Reference) danglingTarget {
	t := danglingTarget{Target: references[0].Target, references: references}
	for _, r := range references {
		t.script = t.script || r.isScript() || r.Target.ID == sourceScriptID
		if r.Role == Script {
			t.style = max(t.style, r.holder.style)
		}
		// It is "Assembly::Namespace.Class" or "Assembly:Namespace:Class".
		if assembly, class, ok := strings.Cut(r.holder.identifier, ":"); ok && r.Role == Script && t.assembly == "" {
			t.assembly, t.class = strings.TrimSuffix(assembly, ".dll"), strings.Trim(strings.ReplaceAll(class, ":", "."), ".")
		}
	}
	return t
}

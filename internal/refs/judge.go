package refs

import (
	"cmp"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/readable"
	"github.com/unity2data/unity2data/internal/texttable"
)

// The ids of the class in a source file, and of a ScriptableObject asset.
const (
	sourceScriptID = 11500000
	mainScriptID   = 11400000
)

// judge tells why no meta has a GUID. A GUID says nothing of where it came
// from, so each verdict rests on evidence around it, which is read on first use.
type judge struct {
	project    *project.Project
	packages   func() packages
	assemblies func() map[string]bool
	history    func() history
	sparse     func() map[string]bool
}

func newJudge(p *project.Project) *judge {
	return &judge{
		project:    p,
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
	assembly, class string // from m_EditorClassIdentifier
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
	for _, rule := range []func(suspect) evidence{j.byKnownGUID, j.byHistory, j.byAssembly, j.byHolder, j.byElimination} {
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
		return Problem{Verdict: SparseFile, Target: target, Reason: "git has the file, but this sparse checkout leaves it out"}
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
		// It is "Assembly::Namespace.Class" or "Assembly:Namespace:Class".
		if assembly, class, ok := strings.Cut(r.holder.identifier, ":"); ok && r.Role == Script && s.assembly == "" {
			s.assembly, s.class = strings.TrimSuffix(assembly, ".dll"), strings.Trim(strings.ReplaceAll(class, ":", "."), ".")
		}
	}
	return s
}

func (j *judge) byKnownGUID(s suspect) evidence {
	name, known := csharp.PackageScript(s.GUID, s.ID)
	if !known {
		name = packageAsset(s.GUID)
	}
	if name == "" {
		return evidence{}
	}
	return evidence{inPackage, name, "it is part of a common package, which is not checked out"}
}

func (j *judge) byHistory(s suspect) evidence {
	former, ok := j.history().former[s.GUID]
	if !ok {
		return evidence{}
	}
	name := strings.TrimSuffix(former.Path, ".meta")
	top, below, _ := strings.Cut(name, "/")
	packageName, _, _ := strings.Cut(below, "/")
	if top == "Library" || top == "Packages" && j.packages().lacks(packageName) {
		return evidence{inPackage, name, "git once had it among the files of a package, which is no longer checked out"}
	}
	when := "in commit " + former.Commit
	if former.Commit == "" {
		when = "since the last commit"
	}
	if _, replaced := j.project.GUIDOf(name); replaced {
		return evidence{deleted, name, "its .meta got another GUID " + when + "; restore the old one, or assign the references again"}
	}
	return evidence{deleted, name, "its .meta was deleted " + when + "; restore it, or clear the references"}
}

func (j *judge) byAssembly(s suspect) evidence {
	switch {
	case s.assembly == "":
		return evidence{}
	case strings.HasPrefix(s.assembly, "Assembly-") || j.assemblies()[s.assembly]:
		return evidence{deleted, "", "its assembly, " + s.assembly + ", is the project's own; restore the script, or remove the component"}
	case strings.HasPrefix(s.assembly, "Unity") && !j.project.Tree().PackageCache:
		return evidence{inPackage, "", "its assembly, " + s.assembly + ", is of a Unity package, which is not checked out"}
	case len(j.packages().absent) > 0:
		return evidence{inPackage, "", "its assembly, " + s.assembly + ", is none of the project's own, and packages are not checked out"}
	default:
		return evidence{}
	}
}

// byHolder recognises the shaders and textures that a render pipeline lists in its own settings.
func (j *judge) byHolder(s suspect) evidence {
	for _, r := range s.references {
		owner := r.holder.owner
		isSettings := strings.Contains(owner, "RenderPipeline") || strings.HasSuffix(owner, "RendererData")
		if isSettings && r.Target.ID != mainScriptID && len(j.packages().absent) > 0 {
			return evidence{inPackage, "", "a render pipeline's own settings list it, and its package is not checked out"}
		}
	}
	return evidence{}
}

// byElimination calls a target deleted if no absent part of the project could hold it, and else says which could.
func (j *judge) byElimination(s suspect) evidence {
	var places []string
	if s.script && s.ID != sourceScriptID {
		places = append(places, "a DLL that is not here, as its id suggests")
	}
	if absent := j.packages().absent; len(absent) > 0 {
		places = append(places, "a package (Packages/manifest.json lists "+texttable.Count(len(absent), "package")+" not checked out)")
	}
	if tree := j.project.Tree(); len(tree.Skipped) > 0 {
		places = append(places, readable.List(tree.Skipped, 2)+", which could not be listed")
	} else if !j.packages().wholeProject {
		places = append(places, "the rest of the project that these assets are from")
	}
	if len(places) == 0 {
		return evidence{deleted, "", "no .meta has its GUID, and there is no absent package to hold it; restore it, or clear the references"}
	}
	reason := "it may be deleted, or in " + strings.Join(places, ", or in ")
	if j.history().whole {
		reason += "; git never had its .meta"
	}
	return evidence{untold, "", reason}
}

package refs

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// The ids that the main objects of some kinds of file have.
const (
	sourceScriptID = 11500000 // the class in a source file
	mainScriptID   = 11400000 // a ScriptableObject
	materialID     = 2100000
	shaderID       = 4800000
	shaderGraphID  = -6465566751694194690
)

func (c *classifier) byKnownGUID(t danglingTarget) evidence {
	name := knownName(t.Target)
	if name == "" {
		return evidence{}
	}
	return evidence{inPackage, name, "it is part of a common package, which is not checked out"}
}

func (c *classifier) byHistory(t danglingTarget) evidence {
	former, ok := c.history().former[t.GUID]
	if !ok {
		return evidence{}
	}
	name := strings.TrimSuffix(former.Path, ".meta")
	top, below, _ := strings.Cut(name, "/")
	packageName, _, _ := strings.Cut(below, "/")
	if top == "Library" || top == "Packages" && c.packages().lacks(packageName) {
		return evidence{inPackage, name, "git once had it among the files of a package, which is no longer checked out"}
	}
	when := "in commit " + former.Commit
	if former.Commit == "" {
		when = "since the last commit"
	}
	if _, replaced := c.project.GUIDOf(name); replaced {
		return evidence{deleted, name, "its .meta got another GUID " + when + "; restore the old one, or assign the references again"}
	}
	return evidence{deleted, name, "its .meta was deleted " + when + "; restore it, or clear the references"}
}

func (c *classifier) byAssembly(t danglingTarget) evidence {
	switch {
	case t.assembly == "":
		return evidence{}
	case strings.HasPrefix(t.assembly, "Assembly-") || c.assemblies()[t.assembly]:
		return evidence{deleted, "", "its assembly, " + t.assembly + ", is the project's own; restore the script, or remove the component"}
	case strings.HasPrefix(t.assembly, "Unity") && !c.project.Tree().PackageCache:
		return evidence{inPackage, "", "its assembly, " + t.assembly + ", is of a Unity package, which is not checked out"}
	case len(c.packages().absent) > 0:
		return evidence{inPackage, "", "its assembly, " + t.assembly + ", is none of the project's own, and packages are not checked out"}
	default:
		return evidence{}
	}
}

// byFieldType rests on no package being able to hold an object of the project's own class.
func (c *classifier) byFieldType(t danglingTarget) evidence {
	for _, r := range t.references {
		if r.holder.ownType != "" && !t.script {
			return evidence{deleted, "", "its class, " + r.holder.ownType + ", is the project's own; restore it, or clear the references"}
		}
	}
	return evidence{}
}

// byHolder recognises the shaders and textures that a render pipeline lists in its own settings.
func (c *classifier) byHolder(t danglingTarget) evidence {
	for _, r := range t.references {
		owner := r.holder.owner
		isSettings := strings.Contains(owner, "RenderPipeline") || strings.HasSuffix(owner, "RendererData")
		isFeature := strings.HasPrefix(owner, "UnityEngine.Rendering.") && (r.Target.ID == shaderID || strings.Contains(r.Field, "Noise"))
		listsShaders := r.holder.sourceless && r.Target.ID == shaderID && strings.HasSuffix(r.File, ".asset")
		if (isSettings && r.Target.ID != mainScriptID || isFeature || listsShaders) && c.packages().lacksUnfamiliar() {
			return evidence{inPackage, "", "a render pipeline's own settings list it, and its package is not checked out"}
		}
	}
	return evidence{}
}

func (c *classifier) byStyle(t danglingTarget) evidence {
	if t.style == unityStyle && c.packages().lacksAny("com.unity.") && c.ownStyle() {
		return evidence{inPackage, "", "its fields are named as in Unity's packages, and unlike the project's own"}
	}
	return evidence{}
}

// byCleanHistory excuses what git never had, if it is the kind of thing that
// packages supply. A prefab, a sprite or a sound was more likely never committed.
func (c *classifier) byCleanHistory(t danglingTarget) evidence {
	isSupplied := func(r Reference) bool {
		id := r.Target.ID
		usedByPackage := r.holder.sourceless && r.Role == Field && !startsWithAny(r.holder.owner, "UnityEngine.UI.", "TMPro.")
		return t.script || id == shaderID || id == shaderGraphID || id == materialID || usedByPackage
	}
	if slices.ContainsFunc(t.references, isSupplied) && c.packages().lacksUnfamiliar() && c.history().whole {
		return evidence{inPackage, "", "git never had its .meta, and packages are not checked out"}
	}
	return evidence{}
}

// byElimination calls a target deleted if no absent part of the project could hold it, and else says which could.
func (c *classifier) byElimination(t danglingTarget) evidence {
	var places []string
	if t.script && t.ID != sourceScriptID {
		places = append(places, "a DLL that is not here, as its id suggests")
	}
	if absent := c.packages().absent; c.packages().lacksUnfamiliar() || len(absent) > 0 && t.script && t.style != customStyle {
		places = append(places, "a package (Packages/manifest.json lists "+wording.Count(len(absent), "package")+" not checked out)")
	}
	if tree := c.project.Tree(); len(tree.Skipped) > 0 {
		places = append(places, describe.List(tree.Skipped, 2)+", which could not be listed")
	} else if !c.packages().wholeProject {
		places = append(places, "the rest of the project that these assets are from")
	}
	if len(places) == 0 {
		return evidence{deleted, "", "no .meta has its GUID, and there is no absent package to hold it; restore it, or clear the references"}
	}
	reason := "it may be deleted, or in " + strings.Join(places, ", or in ")
	if c.history().whole {
		reason += "; git never had its .meta"
	}
	return evidence{untold, "", reason}
}

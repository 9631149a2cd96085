package refs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// locate sorts references by place, names the objects that hold them, and
// marks the stale ones. That takes resolving their files, so it is left until
// it is known which references are to be shown.
func locate(p *project.Project, references []Reference) {
	sortByPlace(references)
	var byFile [][]Reference
	for rest := references; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(r Reference) bool { return r.File != rest[0].File })
		if n < 0 {
			n = len(rest)
		}
		byFile, rest = append(byFile, rest[:n]), rest[n:]
	}
	_ = parallel.Each(byFile, func(_ int, ofFile []Reference) error { // it cannot fail
		if name := ofFile[0].File; project.IsResolvable(name) && p.Tree().Exported(name) {
			if asset, err := p.Asset(name); err == nil {
				describeIn(asset, ofFile)
			}
		}
		return nil
	})
}

func describeIn(asset *project.Asset, references []Reference) {
	instances := asset.Instances()
	liveLines := map[*project.Object]map[int]bool{}
	for i := range references {
		r := &references[i]
		o := asset.Object(r.holder.document)
		instance, inInstance := instances[r.holder.document]
		switch {
		case inInstance && r.holder.overridden == 0 && r.Role != Override:
			o = instance.Root()
		case inInstance:
			var hidden bool
			if o, hidden = instance.Copy(r.holder.overridden); o == nil {
				r.Node, r.Stale = instance.Root().Node(), r.Stale || !hidden
			}
		}
		if o == nil {
			continue
		}
		r.Type, r.Node = o.Type(), cmp.Or(o.Node(), o.Name())
		r.holder.ownType = ownTypeOf(o.Class(), r.Field)
		// Only a class can disown a key. The overrides of a model's parts cannot be judged.
		judged := r.Role == Field && o.Class() != nil || r.Role == Override && o.Opaque() == nil
		if judged && r.Field != "m_Script" && r.Field != "m_Icon" && !isHierarchyLink(r.Field) {
			if liveLines[o] == nil {
				liveLines[o] = o.ReferenceLines()
			}
			r.Stale = r.Stale || !liveLines[o][r.Line]
		}
	}
}

// ownTypeOf returns the class of the reference at a field path, if its source is under Assets.
func ownTypeOf(class *value.Class, fieldPath string) string {
	for part := range strings.SplitSeq(fieldPath, ".") {
		name, _, _ := strings.Cut(part, "[")
		if class == nil || class.Field(name) == nil {
			return ""
		}
		t := class.Field(name).Type
		class = cmp.Or(t.Elem, t).Class
	}
	if class == nil || !strings.HasPrefix(class.File, "Assets/") {
		return ""
	}
	return class.Name
}

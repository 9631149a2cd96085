package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/model"
)

// WholePrefabID names a prefab as a file, rather than an object in it.
const WholePrefabID = 100100000

// linkedTarget is a reference to another file, with what is wrong with it if anything.
type linkedTarget struct {
	target  *value.Target
	code    diag.Code
	problem string
}

func (p *Project) linkTarget(to pointer) linkedTarget {
	if linked, ok := p.targets.Ready(to); ok {
		return linked
	}
	to.guid = strings.Clone(to.guid) // kept for good, unlike the file that it came from
	return p.targets.Get(to, func() linkedTarget {
		name, inProject := p.guids.Path(to.guid)
		linked := linkedTarget{target: &value.Target{Path: name, GUID: to.guid, ID: to.id}}
		switch {
		case guid.IsBuiltin(to.guid):
		case !inProject:
			linked.code, linked.problem = diag.DanglingReference, "no asset in the project has the GUID "+to.guid+
				"; restore it or clear the references, unless it is in a package that is not checked out"
		case holdsObjects(name) && p.lacks(name):
			linked.target.Missing = name + " is absent, though its .meta is there"
			linked.code, linked.problem = diag.AbsentFile, linked.target.Missing+"; restore it, or delete the .meta and clear the references"
		case holdsObjects(name):
			p.labelObject(&linked)
		default:
			linked.target.Name = p.subAssetName(name, to.id)
		}
		return linked
	})
}

func (p *Project) lacks(name string) bool {
	_, listed := slices.BinarySearch(p.tree.Files, name)
	return !listed
}

func (p *Project) labelObject(linked *linkedTarget) {
	target := linked.target
	asset, refusal := p.load(target.Path)
	if refusal != nil || target.ID == WholePrefabID {
		return
	}
	if o := asset.Object(target.ID); o != nil {
		found := o.Target()
		target.ID, target.Node, target.Name = found.ID, found.Node, found.Name
	} else if len(asset.unknownParts) == 0 {
		linked.code, linked.problem = diag.MissingObject, fmt.Sprintf(
			"%s has no object %d; restore it, or clear the reference", target.Path, target.ID)
	}
}

func (p *Project) subAssetName(name string, id int64) string {
	for _, part := range p.Meta(name).SubAssets {
		if part.ID == id && part.Name != model.RootName {
			return strings.Clone(part.Name)
		}
	}
	return ""
}

// Follow returns the object that a reference points at, or why there is none.
func (p *Project) Follow(target *value.Target) (*Object, *value.Why) {
	switch {
	case guid.IsBuiltin(target.GUID):
		return nil, because(value.UnreadAsset, target.GUID, "the reference is to a resource built into Unity")
	case target.Path == "":
		return nil, because(value.DanglingReference, target.GUID, "the reference dangles: the project has no object %d with the GUID %s", target.ID, target.GUID)
	case IsModel(target.Path):
		return p.followIntoModel(target)
	case !IsResolvable(target.Path):
		return nil, because(value.UnreadAsset, target.Path, "%s is not a prefab or an .asset file, so its contents are not read", target.Path)
	}
	asset, err := p.Asset(target.Path)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		return nil, unreadable(&refusal)
	}
	o := asset.Object(target.ID)
	switch {
	case o != nil:
		return o, nil
	case target.ID == WholePrefabID && asset.root != nil:
		return asset.root.gameObject, nil
	case len(asset.unknownParts) > 0:
		return nil, asset.unknownParts[0].why.After(fmt.Sprintf("the object %d is in an unknown part of %s: ", target.ID, target.Path))
	default:
		return nil, because(value.DanglingReference, target.Path, "the reference dangles: %s has no object %d", target.Path, target.ID)
	}
}

func because(code value.Code, subject, format string, args ...any) *value.Why {
	return &value.Why{Code: code, Subject: subject, Text: fmt.Sprintf(format, args...)}
}

package project

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/unityyaml"
)

const (
	prefabInstanceClass = 1001
	sceneRootsType      = "SceneRoots"
)

// Rough costs in memory, for the cache.
const (
	bytesPerFileByte = 3
	bytesPerObject   = 300
)

// resolver builds one asset. It takes documents in order of id, so that their
// order in the file changes nothing.
type resolver struct {
	project *Project
	asset   *Asset
	file    *parsed

	own        []*Object
	instances  []*instance
	stubs      map[int64]stub
	sceneRoots unityyaml.Node
	nodeCount  int
	roots      []*node
	strays     []*node // whose parent is missing
	warned     map[string]bool
	refusal    *diag.Diagnostic
}

// stub is a stripped document: this file's name for an object of an instance.
type stub struct {
	doc      *unityyaml.Document
	instance *instance
	sourceID int64
}

func (p *Project) resolve(name string, file *parsed) (*Asset, *diag.Diagnostic) {
	asset := &Asset{Path: name, project: p, byID: newIDIndex(len(file.documents))}
	asset.GUID, _ = p.guids.GUID(name)
	r := &resolver{project: p, asset: asset, file: file}
	for _, step := range []func(){r.checkEnding, r.sortDocuments, r.expandInstances, r.buildHierarchy, r.listObjects} {
		if step(); r.refusal != nil {
			return nil, r.refusal
		}
	}
	slices.SortFunc(asset.unknownParts, func(a, b unknownPart) int { return cmp.Compare(a.why.Text, b.why.Text) })
	asset.unknownParts, asset.instances = slices.Compact(asset.unknownParts), r.instances
	asset.bytes = bytesPerFileByte*file.size + bytesPerObject*len(asset.Objects)
	return asset, nil
}

func (r *resolver) refuse(code diag.Code, line int, format string, args ...any) {
	if r.refusal == nil {
		r.refusal = new(diag.Errorf(code, r.asset.Path, line, format, args...))
	}
}

// warn records a warning, once per file for each message.
func (r *resolver) warn(code diag.Code, line int, format string, args ...any) {
	warning := diag.Warnf(code, r.asset.Path, line, format, args...)
	if r.warned == nil {
		r.warned = map[string]bool{}
	}
	if !r.warned[warning.Message] {
		r.warned[warning.Message] = true
		r.asset.diagnostics = append(r.asset.diagnostics, warning)
	}
}

func (r *resolver) sortDocuments() {
	docs := make([]*unityyaml.Document, len(r.file.documents))
	for i := range docs {
		docs[i] = &r.file.documents[i]
	}
	slices.SortStableFunc(docs, func(a, b *unityyaml.Document) int { return cmp.Compare(a.FileID, b.FileID) })
	var stripped []*unityyaml.Document
	for i, doc := range docs {
		switch {
		case i > 0 && doc.FileID == docs[i-1].FileID:
			r.checkRepeat(docs[i-1], doc)
		case doc.Stripped:
			stripped = append(stripped, doc)
		case isInstance(doc):
			r.instances = append(r.instances, &instance{doc: doc})
		case doc.Type == sceneRootsType:
			r.sceneRoots = doc.Body.Get("m_Roots")
		case doc.ClassID != prefabInstanceClass: // else a legacy prefab's header
			r.addOwn(doc)
		}
	}
	r.dropStoredInstances()
	r.stubs = make(map[int64]stub, len(stripped))
	for _, doc := range stripped {
		if owner := r.instanceWithID(instanceOf(doc)); owner != nil {
			s := stub{doc: doc, instance: owner, sourceID: sourceOf(doc)}
			r.stubs[doc.FileID] = s
			owner.stubs = append(owner.stubs, s)
		} else {
			r.brokenLink(doc.Line, "prefab instance", instanceOf(doc))
		}
	}
}

// checkRepeat lets a merge double an object, so long as both copies agree.
func (r *resolver) checkRepeat(first, second *unityyaml.Document) {
	if first.Type != second.Type || !sameNodes(first.Body, second.Body) {
		r.refuse(diag.MalformedAsset, second.Line,
			"the id %d is also that of a different object on line %d; delete one of them", second.FileID, first.Line)
	}
}

func (r *resolver) addOwn(doc *unityyaml.Document) {
	o := &Object{id: doc.FileID, asset: r.asset, kind: r.project.kindOfDocument(doc), doc: doc}
	if doc.Type == gameObject || ownerOf(doc) == 0 {
		o.name = strings.Clone(doc.Body.Get("m_Name").Text())
	}
	if o.kind.missing != "" {
		r.warn(diag.MissingScript, doc.Line,
			"%s, so its fields have no types; add the script, or list them under the recipe's `types`", o.kind.missing)
	}
	r.own = append(r.own, o)
	r.asset.byID.set(o.id, o)
}

func (r *resolver) instanceWithID(id int64) *instance {
	i, ok := slices.BinarySearchFunc(r.instances, id, func(in *instance, id int64) int { return cmp.Compare(in.doc.FileID, id) })
	if !ok {
		return nil
	}
	return r.instances[i]
}

// dropStoredInstances forgets the instances whose objects a very old scene also
// stores in full, so that they do not appear twice.
func (r *resolver) dropStoredInstances() {
	if len(r.instances) == 0 {
		return
	}
	stored := map[int64]bool{}
	for _, o := range r.own {
		if o.kind.isTransform() && sourceOf(o.doc) != 0 {
			stored[instanceOf(o.doc)] = true
		}
	}
	r.instances = slices.DeleteFunc(r.instances, func(in *instance) bool { return stored[in.doc.FileID] })
}

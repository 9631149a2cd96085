package project

import (
	"cmp"
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// instance is one use of a source prefab or model in a file.
type instance struct {
	doc                    *unityyaml.Document
	sourcePath, sourceGUID string
	stubs                  []stub

	source   *Asset            // nil if it cannot be read
	copies   []Object          // by index in source.Objects
	standIns map[int64]*Object // by id in the source
	members  []*Object         // the stand-ins, in a fixed order
	root     *node
	// unplaced is the root of the opaque part, under which go the stand-ins
	// whose real place is not known.
	unplaced   *node
	order      int64 // m_RootOrder, in files that have it
	missedMove bool  // see doubtUnidentified
}

func (in *instance) modification(key string) unityyaml.Node {
	return in.doc.Body.Get("m_Modification").Get(key)
}

func (in *instance) parentID() int64 { return fileID(in.modification("m_TransformParent")) }

// derive returns the id that Unity gives to this instance's copy of an object.
func (in *instance) derive(sourceID int64) int64 { return (sourceID ^ in.doc.FileID) & math.MaxInt64 }

// object returns this instance's copy of the object with an id in the source, or nil.
func (in *instance) object(sourceID int64) *Object {
	if in.source != nil {
		if original := in.source.Object(sourceID); original != nil {
			return &in.copies[original.index]
		}
	}
	return in.standIns[sourceID]
}

// target returns the copy that an override or removal names. Stale ones are normal.
func (in *instance) target(reference unityyaml.Node) *Object {
	if to := pointerOf(reference); to.guid == in.sourceGUID {
		return in.object(to.id)
	}
	return nil
}

func (r *resolver) expandInstances() {
	for _, in := range r.instances {
		r.expand(in)
		r.collectOverrides(in)
		for _, list := range []string{"m_RemovedComponents", "m_RemovedGameObjects"} {
			for reference := range in.modification(list).Children() {
				if o := in.target(reference); o != nil && !o.kind.isTransform() && o != in.root.gameObject {
					o.removed = true
				}
			}
		}
	}
	r.makeRoomForCopies()
	// Ids that Unity wrote come first, since derived ones may have to give way.
	for _, in := range r.instances {
		r.nameByStubs(in)
	}
	for _, in := range r.instances {
		r.nameByDerivation(in)
	}
}

// makeRoomForCopies spares a large scene the growing of its index and list.
func (r *resolver) makeRoomForCopies() {
	objects := len(r.own)
	for _, in := range r.instances {
		objects += len(in.copies)
	}
	r.asset.byID.reserve(objects)
	r.asset.Objects = make([]*Object, 0, objects)
}

func (r *resolver) expand(in *instance) {
	in.sourceGUID = strings.Clone(instanceSource(in.doc).guid)
	var inProject bool
	in.sourcePath, inProject = r.project.guids.Path(in.sourceGUID)
	switch {
	case !inProject:
		r.standInFor(in, unknownPart{why: value.Why{
			Code: value.MissingSource, Subject: in.sourceGUID, Text: "the source prefab or model with GUID " + in.sourceGUID + " is not in the project",
		}})
	case !IsPrefab(in.sourcePath):
		r.expandModel(in)
	default:
		source, refusal := r.project.load(in.sourcePath)
		if refusal != nil {
			r.standInFor(in, unknownPart{why: *unreadable(refusal).After("the source prefab ")})
			return
		}
		r.copySource(in, source)
		r.standInForUnmatchedStubs(in)
	}
}

// copySource gives the instance a record for each object of its source. Values
// are not copied: they are read through the source when they are asked for.
func (r *resolver) copySource(in *instance, source *Asset) {
	in.source, in.copies = source, make([]Object, len(source.Objects))
	r.asset.unknownParts = append(r.asset.unknownParts, source.unknownParts...)
	nested := in.parentID() != 0 || !IsPrefab(r.asset.Path)
	// One block for each, of which a node takes just what its original has.
	nodes := make([]node, source.nodeCount)
	components, children := make([]*Object, len(source.Objects)-len(nodes)), make([]*node, len(nodes))
	for i, original := range source.Objects {
		o := &in.copies[i]
		o.asset, o.instance, o.source = r.asset, in, original
		o.kind, o.name, o.doc, o.unknownPart = original.kind, original.name, original.doc, original.unknownPart
		o.layers, o.nested, o.unidentified = original.layers, nested || original.nested, original.unidentified
		if original.setsNothing() {
			o.pastPlain = cmp.Or(original.pastPlain, original.source)
		}
		from := original.node
		if from == nil {
			continue
		}
		if from.gameObject != original {
			in.copies[from.gameObject.index].node.add(o)
			continue
		}
		n := &cut(&nodes, 1)[:1][0]
		n.gameObject, n.partial, n.unknownParent = o, from.partial, from.unknownParent
		n.components, n.children = cut(&components, len(from.components)), cut(&children, len(from.children))
		o.node = n
		r.nodeCount++
		if from.parent != nil {
			in.copies[from.parent.gameObject.index].node.adopt(n)
		}
	}
	in.root = in.copies[source.root.gameObject.index].node
}

// cut takes an empty slice with room for n items from the start of a block.
func cut[T any](block *[]T, n int) []T {
	n = min(n, len(*block))
	taken := (*block)[:0:n]
	*block = (*block)[n:]
	return taken
}

func (r *resolver) collectOverrides(in *instance) {
	for override := range in.modification("m_Modifications").Children() {
		o := in.target(override.Get("target"))
		if o == nil {
			in.doubtUnidentified(override.Get("propertyPath").Text())
			continue
		}
		text := override.Get("value")
		switch path := override.Get("propertyPath").Text(); {
		case path == "m_Name" && o.kind.engineType == gameObject:
			o.name = strings.Clone(text.Text())
		case path == "m_RootOrder" && o == in.root.transform:
			in.order = integerOf(text)
		case path == "m_Script" && o.IsScript():
			o.kind = r.project.kindOf(kindKey{engineType: monoBehaviour, script: pointerOf(override.Get("objectReference"))})
		case strings.HasSuffix(path, ".Array.size") && isOversize(text.Text()):
			r.refuse(diag.LimitExceeded, text.Line(),
				"an override sets %s to %s, past the limit of 1,000,000; correct it, or exclude the file", path, text.Text())
		}
		if len(o.overrides) == 0 {
			o.layers++
		}
		o.overrides = append(o.overrides, override)
	}
}

// nameByStubs gives objects the ids of their stubs, which need not be the derived ones.
func (r *resolver) nameByStubs(in *instance) {
	for _, s := range in.stubs {
		if o := in.object(s.sourceID); o != nil {
			r.addID(o, s.doc.FileID)
		}
	}
}

func (r *resolver) nameByDerivation(in *instance) {
	for i := range in.copies {
		r.addDerivedID(&in.copies[i], in.derive(in.copies[i].source.id))
	}
	for _, o := range in.members {
		r.addDerivedID(o, in.derive(o.standsFor))
	}
	if in.source != nil {
		for _, alias := range in.source.aliases {
			if o := in.object(alias); o != nil {
				r.addID(o, in.derive(alias))
			}
		}
	}
}

// addID lets id name o unless it is taken. An object's first id is the one exported.
func (r *resolver) addID(o *Object, id int64) {
	if id == 0 || r.asset.byID.get(id) != nil {
		return
	}
	r.asset.byID.set(id, o)
	if o.id == 0 {
		o.id = id
	} else {
		r.asset.aliases = append(r.asset.aliases, id)
	}
}

// addDerivedID makes sure that o has an id. The small ids of scenes and legacy
// prefabs often derive to one that is taken; Unity never uses those, so any free one does.
func (r *resolver) addDerivedID(o *Object, id int64) {
	const scramble = 0x5851F42D4C957F2D // an odd multiplier that spreads small numbers
	for attempt := int64(1); ; attempt++ {
		if _, isStub := r.stubs[id]; !isStub {
			r.addID(o, id)
		}
		if o.id != 0 {
			return
		}
		id = (id*scramble + o.instance.doc.FileID + attempt) & math.MaxInt64
	}
}

package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/model"
)

// A model or prefab that cannot be read has no objects to copy. Stand-ins
// take their place: a root, and one object for each stub. They hold whatever
// the overrides say, and the parts that the file adds can hang from them.

// unknownName is the name of a GameObject whose real name is not known.
const unknownName = "?"

func (r *resolver) standInFor(in *instance, part unknownPart) {
	r.asset.unknownParts = append(r.asset.unknownParts, part)
	names := map[int64]string{}
	rootName := unknownName
	if part.model {
		rootName = modelName(in.sourcePath)
		for _, part := range r.project.Meta(in.sourcePath).SubAssets {
			names[part.ID] = part.Name
		}
	} else {
		r.warn(diag.MissingSource, in.doc.Line, "%s, so only what this file overrides or adds is known; restore it", part.why.Text)
	}
	rootID, transformID, transformType := findRoot(in, names)
	in.root = r.newNode(r.newStandIn(in, &part, r.engineKind(gameObject), rootID))
	in.root.gameObject.name = rootName
	in.root.add(r.newStandIn(in, &part, r.engineKind(transformType), transformID))
	in.unplaced = in.root

	nodes := map[string]*node{model.RootName: in.root}
	for _, s := range in.stubs {
		name := names[s.sourceID]
		if s.sourceID == model.RootID(s.doc.Type) {
			name = model.RootName
		}
		if in.object(s.sourceID) == nil {
			if n := r.standInForStub(s, &part, nodes[name], name); name != "" {
				nodes[name] = n
			}
		}
	}
}

// standInForUnmatchedStubs covers stubs that reach into a part of the source
// that is not read, such as a model's renderers. In a prefab with no such part they are just stale.
func (r *resolver) standInForUnmatchedStubs(in *instance) {
	if len(in.source.unknownParts) == 0 {
		return
	}
	var part *unknownPart
	for _, s := range in.stubs {
		if in.object(s.sourceID) != nil || in.source.byID.get(s.sourceID) != nil {
			continue
		}
		if owner := in.modelOwner(s.doc.Type, s.sourceID); owner != nil {
			owner.node.add(r.newStandIn(in, owner.node.partial, r.project.kindOfDocument(s.doc), s.sourceID))
			continue
		}
		if part == nil {
			in.unplaced, part = in.opaquePart()
		}
		r.standInForStub(s, part, nil, "")
	}
}

// opaquePart returns the root of the instance's one unknown part, or its own root if there are several.
func (in *instance) opaquePart() (*node, *unknownPart) {
	if in.source.model != nil {
		return in.root, &unknownPart{model: true, why: value.Why{
			Code: value.UnplacedPart, Subject: in.sourcePath, Text: "no node of " + in.sourcePath + " is known to have its id",
		}}
	}
	var parts []*Object
	for i := range in.copies {
		if o := &in.copies[i]; o.unknownPart != nil && o.kind.engineType == gameObject && o.node.unknownParent == nil {
			parts = append(parts, o)
		}
	}
	if len(parts) == 1 {
		return parts[0].node, parts[0].unknownPart
	}
	return in.root, &unknownPart{
		why:   value.Why{Code: value.UnplacedPart, Subject: in.sourcePath, Text: "it is in a model or unreadable prefab inside " + in.sourcePath},
		model: !slices.ContainsFunc(in.source.unknownParts, func(part unknownPart) bool { return !part.model }),
	}
}

// standInForStub puts a stand-in on the node n, or on a new node with the given
// name if n is nil. It returns the node.
func (r *resolver) standInForStub(s stub, part *unknownPart, n *node, name string) *node {
	in := s.instance
	o := r.newStandIn(in, part, r.project.kindOfDocument(s.doc), s.sourceID)
	isGameObject := o.kind.engineType == gameObject
	if n != nil && !isGameObject {
		n.add(o)
		return n
	}
	if n != nil && len(n.components) > 0 && n.gameObject.standsFor == madeUpID(n.components[0].standsFor) {
		// A component of this GameObject came first, and had one made up for it.
		in.members = in.members[:len(in.members)-1]
		n.gameObject.standsFor, in.standIns[s.sourceID] = s.sourceID, n.gameObject
		return n
	}
	owner := o
	if !isGameObject {
		owner = r.newStandIn(in, part, r.engineKind(gameObject), madeUpID(s.sourceID))
	}
	if owner.name = name; name == "" {
		owner.name = unknownName
	}
	n = r.newNode(owner)
	n.unknownParent = part.why.After("its place in the hierarchy is not known: ")
	in.unplaced.adopt(n)
	if !isGameObject {
		n.add(o)
	}
	return n
}

// madeUpID returns a stable source id for the GameObject of a component, when the real one is not known.
func madeUpID(componentID int64) int64 { return ^componentID }

func (r *resolver) engineKind(engineType string) *kind {
	return r.project.kindOf(kindKey{engineType: engineType})
}

func (r *resolver) newStandIn(in *instance, part *unknownPart, k *kind, sourceID int64) *Object {
	o := &Object{
		asset: r.asset, instance: in, kind: k, unknownPart: part, standsFor: sourceID,
		nested: in.parentID() != 0 || !IsPrefab(r.asset.Path),
	}
	if in.standIns == nil {
		in.standIns = map[int64]*Object{}
	}
	in.standIns[sourceID], in.members = o, append(in.members, o)
	return o
}

// findRoot returns the source ids of an unreadable source's root. Where neither
// the meta nor the usual ids tell, the overrides do: Unity sets the root's name
// and placement on every instance.
func findRoot(in *instance, names map[int64]string) (gameObjectID, transformID int64, transformType string) {
	gameObjectID, transformID, transformType = model.RootID(gameObject), model.RootID(transform), transform
	targets := map[string][]int64{}
	usual := false
	for override := range in.modification("m_Modifications").Children() {
		id, property := fileID(override.Get("target")), override.Get("propertyPath").Text()
		targets[property] = append(targets[property], id)
		usual = usual || id == gameObjectID || id == transformID
	}
	if usual {
		return gameObjectID, transformID, transformType
	}
	if ids := slices.Compact(targets["m_Name"]); len(ids) == 1 {
		gameObjectID = ids[0]
	}
	for _, property := range []string{"m_RootOrder", "m_LocalEulerAnglesHint.x", "m_LocalRotation.w", "m_LocalPosition.x"} {
		if ids := slices.Compact(targets[property]); len(ids) == 1 {
			transformID = ids[0]
			break
		}
	}
	const idsPerClass, gameObjectClass, transformClass = 100_000, 1, 4
	for id, name := range names {
		if name == model.RootName && id/idsPerClass == gameObjectClass {
			gameObjectID = id
		} else if name == model.RootName && id/idsPerClass == transformClass {
			transformID = id
		}
	}
	if slices.Contains(targets["m_AnchoredPosition.x"], transformID) {
		transformType = rectTransform
	}
	return gameObjectID, transformID, transformType
}

// unknownFields returns what is known of a stand-in before its overrides: only its shape.
func unknownFields(o *Object) value.Value {
	unknown := o.unknownPart.why.Value()
	all := func(names ...string) value.Value {
		members := make([]value.Member, len(names))
		for i, name := range names {
			members[i] = value.Member{Name: name, Value: unknown}
		}
		return value.OfStruct(members)
	}
	switch {
	case o.kind.engineType == gameObject:
		return all("m_Layer", "m_Name", "m_TagString", "m_IsActive")
	case o.kind.isTransform():
		return value.OfStruct([]value.Member{
			{Name: "m_LocalRotation", Value: all("x", "y", "z", "w")},
			{Name: "m_LocalPosition", Value: all("x", "y", "z")},
			{Name: "m_LocalScale", Value: all("x", "y", "z")},
		})
	case o.kind.class != nil:
		return unknownMembers(o.kind.class, unknown)
	default:
		return all()
	}
}

// unknownMembers returns a struct of a class in which every field is unknown.
func unknownMembers(class *value.Class, unknown value.Value) value.Value {
	var members []value.Member
	for _, field := range class.Fields {
		if !field.Conditional {
			members = append(members, value.Member{Name: field.Name, Value: unknown})
		}
	}
	return value.OfStruct(members)
}

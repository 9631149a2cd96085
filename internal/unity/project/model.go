package project

import (
	"cmp"
	"math"
	"path"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/model"
)

// An FBX file is loaded as an asset of GameObjects and Transforms, which
// instances copy as they would a prefab's. Its other components are not read.

// IsModel reports whether a path names a model whose hierarchy can be read.
func IsModel(name string) bool { return hasExtension(name, ".fbx") }

type importedModel struct {
	model   *model.Model
	refusal *diag.Diagnostic // names no file if the model is merely not there
}

// importModel is kept for good, since a hierarchy is tiny beside the file that it is read from.
func (p *Project) importModel(name string) importedModel {
	return p.models.Get(name, func() importedModel {
		refuse := func(file, cause string) *diag.Diagnostic {
			return new(diag.Warnf(diag.ModelSource, file, 0, "%s is a model that cannot be read: %s", name, cause))
		}
		data, refusal := p.read(name)
		switch {
		case refusal != nil:
			return importedModel{refusal: refuse("", causeOf(refusal.Code))}
		case textfile.IsLFSPointer(data):
			return importedModel{refusal: refuse("", causeOf(diag.LFSPointer))}
		}
		m, err := p.readModel(name, data)
		if err != nil {
			return importedModel{refusal: refuse(name, err.Error())}
		}
		return importedModel{model: m}
	})
}

func (p *Project) readModel(name string, data []byte) (*model.Model, error) {
	meta, _ := p.read(name + ".meta") // the GUID that led here came from it
	settings, err := model.ReadSettings(meta, p.Meta(name).SubAssets)
	if err != nil {
		return nil, err
	}
	return model.Import(data, settings)
}

// ModelResize returns a model's size in Unity over the size that its file gives it. It reports
// false if that depends on the unit of a file that cannot be read, and then assumes metres.
func (p *Project) ModelResize(name string) (factor float64, known bool) {
	if IsModel(name) && p.importModel(name).model != nil {
		return p.importModel(name).model.Resize, true
	}
	found := p.resizes.Get(name, func() resize {
		meta, _ := p.read(name + ".meta") // without one, the settings are the defaults
		settings, err := model.ReadSettings(meta, nil)
		if err != nil {
			return resize{1, false}
		}
		return resize{settings.GlobalScale, settings.UseFileScale || !IsModel(name)}
	})
	return found.factor, found.known
}

// ModelOffset is the model's Offset, or zero if it cannot be read.
func (p *Project) ModelOffset(name, mesh string) maths.Vec3 {
	if !IsModel(name) || p.importModel(name).model == nil {
		return maths.Vec3{}
	}
	return p.importModel(name).model.Offset(mesh)
}

type resize struct {
	factor float64
	known  bool
}

// loadModel takes a model of any format.
func (p *Project) loadModel(name string) (*Asset, *diag.Diagnostic) {
	if !IsModel(name) {
		return nil, &diag.Diagnostic{Message: name + " is a model, whose contents only Unity can read"}
	}
	return p.assets.get(name, func() (*Asset, *diag.Diagnostic) { return p.resolveModel(name) })
}

func (p *Project) resolveModel(name string) (*Asset, *diag.Diagnostic) {
	imported := p.importModel(name)
	if imported.refusal != nil {
		return nil, imported.refusal
	}
	nodes := imported.model.Nodes
	asset := &Asset{Path: name, project: p, model: imported.model, byID: newIDIndex(2 * len(nodes))}
	asset.GUID, _ = p.guids.GUID(name)
	asset.unknownParts = []unknownPart{{model: true, hierarchyKnown: true, why: value.Why{
		Code: value.ModelComponents, Subject: name, Text: "the renderers and other components that Unity makes for " + name + " are not read",
	}}}
	r := &resolver{project: p, asset: asset}
	objects, goKind, transformKind := make([]Object, 2*len(nodes)), r.engineKind(gameObject), r.engineKind(transform)
	for i := range nodes {
		holder, placed := &objects[2*i], &objects[2*i+1]
		holder.asset, holder.id, holder.kind, holder.name = asset, nodes[i].GameObjectID, goKind, nodes[i].Name
		placed.asset, placed.id, placed.kind, placed.unidentified = asset, nodes[i].TransformID, transformKind, nodes[i].Unidentified
		r.newNode(holder).add(placed)
		if holder.node.partial = &asset.unknownParts[0]; i > 0 {
			objects[2*nodes[i].Parent].node.adopt(holder.node)
		}
		for _, o := range []*Object{holder, placed} {
			r.list(o)
			asset.byID.set(o.id, o)
		}
	}
	objects[0].name = modelName(name)
	asset.root, asset.bytes = objects[0].node, bytesPerObject*len(objects)
	return asset, nil
}

func (p *Project) followIntoModel(target *value.Target) (*Object, *value.Why) {
	asset, refusal := p.loadModel(target.Path)
	switch {
	case refusal != nil:
		return nil, because(value.ModelSource, target.Path, "%s", refusal.Message)
	case target.ID == WholePrefabID:
		return asset.root.gameObject, nil
	case asset.Object(target.ID) == nil:
		return nil, because(value.UnreadAsset, target.Path, "only the GameObjects and Transforms of %s are read, and %d is neither", target.Path, target.ID)
	default:
		return asset.Object(target.ID), nil
	}
}

func modelName(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// modelNode returns the node behind an object of a model's own asset.
func (o *Object) modelNode() *model.Node { return &o.asset.model.Nodes[o.index/2] }

// ModelRoot returns the model's path if the object is, or is a copy of, a model's root GameObject.
func (o *Object) ModelRoot() (path string, ok bool) {
	if from := o.modelOriginal(); from != nil {
		return from.asset.Path, from.index == 0
	}
	if o.unknownPart != nil && o.unknownPart.why.Code == value.ModelSource {
		if o = o.original(); o.instance.root.gameObject == o {
			return o.instance.sourcePath, true
		}
	}
	return "", false
}

// original returns the object at the end of the chain of sources.
func (o *Object) original() *Object {
	for o.source != nil {
		o = cmp.Or(o.pastPlain, o.source)
	}
	return o
}

// modelOriginal returns o's original if that is in a model, else nil.
func (o *Object) modelOriginal() *Object {
	if o.doc != nil { // spares the way down a long chain of variants
		return nil
	}
	if o = o.original(); o.asset.model == nil {
		return nil
	}
	return o
}

// modelFields returns what the importer gives to a node's GameObject or Transform.
func modelFields(o *Object) value.Value {
	n := o.modelNode()
	members := []value.Member{
		{Name: "m_Layer", Value: value.OfInt(0)}, {Name: "m_Name", Value: value.OfString(o.name)},
		{Name: "m_TagString", Value: value.OfString("Untagged")}, {Name: "m_IsActive", Value: value.OfInt(1)},
	}
	if o.kind.isTransform() {
		members = []value.Member{
			{Name: localRotation, Value: o.importedVector("rotation", n.Rotation[:], n.RotationDoubt)},
			{Name: "m_LocalPosition", Value: o.importedVector("position", n.Position[:], n.PositionDoubt)},
			{Name: "m_LocalScale", Value: o.importedVector("scale", n.Scale[:], n.ScaleDoubt)},
		}
	}
	return value.OfStruct(members).AllFrom(value.Value{}.At(&o.asset.Path, n.Line, value.Stored))
}

func (o *Object) importedVector(what string, numbers []float64, doubt string) value.Value {
	const roundingError = 1e-9
	members := make([]value.Member, len(numbers))
	for i, number := range numbers {
		if math.Abs(number) < roundingError {
			number = 0
		}
		if members[i] = (value.Member{Name: "xyzw"[i : i+1], Value: value.OfFloat(value.Shortest32(number))}); doubt != "" {
			members[i].Value = o.doubtOf(what, doubt)
		}
	}
	return value.OfStruct(members)
}

// doubtOf takes an object of a model's own asset.
func (o *Object) doubtOf(what, doubt string) value.Value {
	return value.OfUnknown(value.ModelImport, o.asset.Path, "the "+what+" of "+o.Name()+" in "+o.asset.Path+" is not known: "+doubt)
}

package engine

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Object is a project's object with its fields, which are costly to compute.
// Keep it for as long as the object is in use.
type Object struct {
	*project.Object
	Ref    value.Value // a reference to it
	once   sync.Once
	fields value.Value
	keeper *largeObjects // or nil
}

// NewObject returns o with its fields yet to be read.
func NewObject(o *project.Object) *Object { return &Object{Object: o, Ref: value.OfRef(o.Target())} }

// Stored returns the object's fields as a struct.
func (o *Object) Stored() provenance.Datum {
	o.once.Do(func() {
		if o.fields = o.Fields(); o.keeper != nil {
			o.keeper.offer(o)
		}
	})
	return provenance.Datum{Place: provenance.Place{Object: o.Object}, Value: o.fields}
}

// Label names an object in a message.
func Label(o *project.Object) string {
	return o.Type() + " " + cmp.Or(o.Node(), o.Name()) + " (" + o.Asset().Path + ")"
}

// Object returns o with fields that the rest of the evaluation shares.
func (r *Reader) Object(o *project.Object) *Object {
	found := r.objects[o.Key()]
	if found == nil {
		if found = r.large.find(o); found == nil {
			found = NewObject(o)
			found.keeper = &r.large
		}
		r.Share(found)
	}
	return found
}

// Share offers the reader an object whose fields another evaluation may have computed.
func (r *Reader) Share(o *Object) {
	if r.objects == nil {
		r.objects = map[project.Key]*Object{}
	}
	r.objects[o.Key()] = o
}

// Follow returns the object that a reference points at.
func (r *Reader) Follow(target *value.Target) (*Object, *Failure) {
	if o := r.objects[project.KeyOf(target)]; o != nil {
		return o, nil
	}
	o, why := r.Project.Follow(target)
	if why != nil {
		return nil, because(why)
	}
	return r.Object(o), nil
}

// GameObjectOf returns the GameObject that o is or belongs to.
func GameObjectOf(o *project.Object) (*project.Object, *Failure) {
	if holder := o.GameObject(); holder != nil {
		return holder, nil
	}
	return nil, cmp.Or(because(o.Opaque()), mistake(value.FormulaError, "", "%s is not on a GameObject", Label(o)))
}

// TransformOf returns a GameObject's Transform.
func TransformOf(holder *project.Object) (*project.Object, *Failure) {
	if transform := holder.Transform(); transform != nil {
		return transform, nil
	}
	return nil, cmp.Or(because(holder.Opaque()), unknown(value.MissingObject, "Transform", Label(holder)+" has no Transform"))
}

// Name returns the name of an object, or of a component's GameObject.
func (r *Reader) Name(named *Object) (string, *Failure) {
	if holder := named.GameObject(); holder != nil {
		named = r.Object(holder)
	}
	if stored, ok := named.Stored().Field("m_Name"); ok && stored.Value.Kind() == value.String && stored.Value.Text() != "" {
		return r.Log.Read(stored).Text(), nil
	}
	if !named.HasKnownName() {
		return "", because(named.Opaque())
	}
	return named.Name(), nil
}

// mainIDStep is what Unity multiplies a class id by to number a file's main
// object, which takes the file's name.
const mainIDStep = 100_000

// ImportedName names what cannot be opened, such as a sprite or an audio clip, or returns "".
func ImportedName(t *value.Target) string {
	if t.Name != "" || t.Path == "" || t.ID%mainIDStep != 0 {
		return t.Name
	}
	return strings.TrimSuffix(path.Base(t.Path), path.Ext(t.Path))
}

// Tag returns a GameObject's tag.
func (r *Reader) Tag(holder *project.Object) (value.Value, *Failure) {
	tag, failure := r.Read(holder, "m_TagString")
	if tag.IsNumber() {
		return value.OfString(tag.String()), nil
	}
	return tag, failure
}

// Asset returns the main object of the file with a path or GUID. A file that is
// not Unity YAML, such as a texture, gives a target that cannot be followed.
func (r *Reader) Asset(name string) (*value.Target, *Failure) {
	name = strings.ReplaceAll(name, `\`, "/")
	if file, ok := r.Project.PathOf(strings.ToLower(name)); ok {
		name = file
	}
	asset, err := r.Project.Asset(name)
	if err == nil && len(asset.Objects) > 0 {
		return r.Object(asset.Objects[0]).Ref.Target(), nil
	}
	paths := r.Project.Paths()
	_, exported := slices.BinarySearch(paths, name)
	switch meta := r.Project.Meta(name); {
	case exported && err != nil:
		return nil, unknown(value.UnreadableFile, name, err.Error())
	case exported:
		return nil, unknown(value.MissingObject, name, name+" holds no object")
	case meta.GUID != "":
		return &value.Target{Path: name, GUID: meta.GUID, ID: meta.MainObjectID}, nil
	}
	r.budget.Spend(len(paths))
	return nil, mistake(value.MissingObject, name, "no asset has the path or GUID %s%s", wording.Excerpt(name), wording.HintIfAbsent(name, paths))
}

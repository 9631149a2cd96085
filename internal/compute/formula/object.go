package formula

import (
	"cmp"
	"path"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// object is a project's object with its fields, which are costly to compute.
type object struct {
	*project.Object
	once   sync.Once
	fields value.Value
}

// objectKey identifies an object. Pointers do not, since assets may be reloaded.
type objectKey struct {
	path, guid string
	id         int64
}

func keyOf(o *project.Object) objectKey { return objectKey{path: o.Asset().Path, id: o.ID()} }

func targetKey(t *value.Target) objectKey {
	if t.Path == "" {
		return objectKey{guid: t.GUID, id: t.ID}
	}
	return objectKey{path: t.Path, id: t.ID}
}

// stored returns the object's fields as a struct.
func (o *object) stored() Value {
	o.once.Do(func() { o.fields = o.Fields() })
	return Value{kind: KindStruct, data: o.fields, place: &place{object: o.Object}}
}

// label names an object in a message.
func label(o *project.Object) string {
	return o.Type() + " " + cmp.Or(o.Node(), o.Name()) + " (" + o.Asset().Path + ")"
}

// wrap returns o as a Value that shares its fields with the rest of the run.
func (r *run) wrap(o *project.Object) Value {
	if o == nil {
		return Value{}
	}
	v, ok := r.objects[keyOf(o)]
	if !ok {
		v = OfObject(o)
		r.objects[keyOf(o)] = v
	}
	return v
}

// follow returns the reference v with its object loaded, or an unknown.
func (r *run) follow(v Value) Value {
	if v.object == nil {
		v.object = r.objects[targetKey(v.data.Target())].object
	}
	if v.object != nil {
		return v
	}
	o, why := r.project.Follow(v.data.Target())
	if why != nil {
		return unknownFor(why)
	}
	return r.wrap(o)
}

// onObject applies f to what the reference v points at.
func (r *run) onObject(v Value, f func(*object) Value) Value {
	if v = r.follow(v); v.kind == KindUnknown {
		return v
	}
	return f(v.object)
}

// onGameObject applies f to the GameObject that o is or belongs to.
func (r *run) onGameObject(o *object, f func(*object) Value) Value {
	holder := o.GameObject()
	switch {
	case holder != nil:
		return f(r.wrap(holder).object)
	case o.Opaque() != nil:
		return unknownFor(o.Opaque())
	default:
		return r.fail("%s is not on a GameObject", label(o.Object))
	}
}

func (r *run) objectMember(o *object, name string) Value {
	if v, ok := r.storedMember(o, name); ok {
		return v
	}
	if v, ok := r.property(o, name); ok {
		return v
	}
	if why := o.Opaque(); why != nil {
		return unknownFor(why)
	}
	return r.noField(o.Class(), label(o.Object), name, r.missingHint(o, name))
}

// storedMember finds a field under its own name, or under another that the
// engine has stored it as.
func (r *run) storedMember(o *object, name string) (Value, bool) {
	fields := o.stored()
	r.spend(fields.Len() / charactersPerStep)
	if v, ok := r.fieldOf(fields, o.Class(), name); ok || o.Class() != nil {
		return v, ok
	}
	for _, alias := range aliasesOf(name) {
		if v, ok := fields.field(alias); ok {
			return v, true
		}
	}
	// Kinematic is 1 in both, but m_BodyType is 2 for static, which is not kinematic.
	if v, ok := fields.field("m_BodyType"); ok && name == "m_IsKinematic" {
		if v = r.equal(r.use(v), ofInt(1)); v.kind == KindBool {
			v = ofInt(v.data.Int())
		}
		return v, true
	}
	return Value{}, false
}

func aliasesOf(name string) []string {
	switch name {
	case "m_LinearDamping", "m_LinearDrag", "m_Drag":
		return []string{"m_LinearDamping", "m_LinearDrag", "m_Drag"}
	case "m_AngularDamping", "m_AngularDrag":
		return []string{"m_AngularDamping", "m_AngularDrag"}
	case "m_Center", "m_Offset":
		return []string{"m_Center", "m_Offset"}
	case "m_BodyType":
		return []string{"m_IsKinematic"}
	default:
		return nil
	}
}

// property gives the members that every object has in C#, though no file stores them so.
func (r *run) property(o *object, name string) (Value, bool) {
	self := []Value{r.wrap(o.Object)}
	switch name {
	case "gameObject":
		return r.onGameObject(o, func(holder *object) Value { return r.wrap(holder.Object) }), true
	case "transform":
		return r.onGameObject(o, r.transformOf), true
	case "name":
		return r.name(self), true
	case "tag":
		return r.tag(self), true
	case "layer":
		return r.layer(self), true
	case "$type":
		return r.typeOf(self), true
	default:
		return Value{}, false
	}
}

func (r *run) transformOf(holder *object) Value {
	if transform := holder.Transform(); transform != nil {
		return r.wrap(transform)
	}
	if why := holder.Opaque(); why != nil {
		return unknownFor(why)
	}
	return Unknown(value.MissingObject, "Transform", label(holder.Object)+" has no Transform")
}

func (r *run) has(args []Value) Value {
	v, name := args[0], args[1].Text()
	if v.kind != KindRef {
		_, ok := r.fieldOf(v, v.class(), name)
		return ofBool(ok)
	}
	return r.onObject(v, func(o *object) Value {
		_, ok := r.storedMember(o, name)
		if !ok && o.Opaque() != nil {
			return unknownFor(o.Opaque())
		}
		return ofBool(ok)
	})
}

// name also names what cannot be opened, such as a sprite or an audio clip.
func (r *run) name(args []Value) Value {
	if args[0].kind != KindRef {
		return r.fail("name needs an object, not %s", args[0].describe())
	}
	v := r.follow(args[0])
	if v.kind == KindUnknown {
		if name := importedName(args[0].data.Target()); name != "" {
			return ofString(name)
		}
		return v
	}
	named := v.object
	if holder := named.GameObject(); holder != nil {
		named = r.wrap(holder).object
	}
	if stored, ok := named.stored().field("m_Name"); ok && stored.kind == KindString && stored.Text() != "" {
		return r.use(stored)
	}
	if !named.HasKnownName() {
		return unknownFor(named.Opaque())
	}
	return ofString(named.Name())
}

// mainIDStep is what Unity multiplies a class id by to number a file's main
// object, which takes the file's name.
const mainIDStep = 100_000

func importedName(t *value.Target) string {
	if t.Name != "" || t.Path == "" || t.ID%mainIDStep != 0 {
		return t.Name
	}
	return strings.TrimSuffix(path.Base(t.Path), path.Ext(t.Path))
}

func (r *run) tag(args []Value) Value {
	return r.onGameObject(args[0].object, func(holder *object) Value {
		tag := r.use(r.objectMember(holder, "m_TagString"))
		if tag.isNumber() {
			return ofString(tag.Text())
		}
		return tag
	})
}

func (r *run) layer(args []Value) Value {
	return r.onGameObject(args[0].object, func(holder *object) Value { return r.use(r.objectMember(holder, "m_Layer")) })
}

func (r *run) typeOf(args []Value) Value {
	switch v := args[0]; {
	case v.kind == KindRef:
		return r.onObject(v, func(o *object) Value { return ofString(o.Type()) })
	case v.data.ManagedClass() != "":
		class := ofString(v.data.ManagedClass())
		if v.place != nil {
			r.record(place{v.place.object, value.FieldPath(v.place.path, "$type")}, class.data.From(v.data))
		}
		return class
	case v.data.Type() != nil:
		return ofString(v.data.Type().Name)
	default:
		return ofString(v.kind.String())
	}
}

// is treats none as C# does: it is of no class.
func (r *run) is(args []Value) Value {
	v, class := args[0], args[1].Text()
	switch {
	case v.kind == KindNone:
		return ofBool(false)
	case v.kind == KindRef:
		return r.onObject(v, func(o *object) Value { return ofBool(o.Is(class)) })
	case v.data.Kind() != value.Struct:
		return r.fail("is needs an object, not %s", v.describe())
	}
	t := v.data.Type()
	return ofBool(r.typeOf(args).Text() == class || t != nil && t.Class != nil && t.Class.Is(class))
}

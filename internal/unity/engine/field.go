package engine

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// fieldsPerStep is how many fields can be searched for a name in a step.
const fieldsPerStep = 16

// Field finds a field under its own name, or under another that the engine has
// stored it as. It is not yet recorded as an input, unless it had to be worked
// out from another, and then it has no place.
func (r *Reader) Field(o *Object, name string) (provenance.Datum, bool) {
	fields := o.Stored()
	r.budget.Spend(fields.Value.Len() / fieldsPerStep)
	if d, ok := fields.Field(r.StoredName(o.Class(), fields.Value, name)); ok || o.Class() != nil {
		return d, ok
	}
	for _, alias := range aliasesOf(name) {
		if d, ok := fields.Field(alias); ok {
			return d, true
		}
	}
	// Kinematic is 1 in both, but m_BodyType is 2 for static, which is not kinematic.
	if d, ok := fields.Field("m_BodyType"); ok && name == "m_IsKinematic" {
		bodyType := r.Log.Read(d)
		if bodyType.IsNumber() {
			bodyType = value.OfInt(value.OfBool(bodyType.Float() == 1).Int())
		}
		return provenance.Datum{Value: bodyType}, true
	}
	return provenance.Datum{}, false
}

// StoredName returns name or, where fields lacks it, what that field of the class
// is called here, if name is its name in a version that is being compared with this one.
func (x *Index) StoredName(class *value.Class, fields value.Value, name string) string {
	if _, ok := fields.Field(name); !ok {
		if field := x.Project.Field(class, name); field != nil {
			return field.Name
		}
	}
	return name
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

// Read returns what an object stores under a field and then a path of members,
// recorded as an input. An unknown is a failure.
func (r *Reader) Read(o *project.Object, field string, members ...string) (value.Value, *Failure) {
	object := r.Object(o)
	d, ok := r.Field(object, field)
	if !ok {
		return value.Value{}, cmp.Or(because(o.Opaque()), noField(Label(o), object.Stored().Value, field))
	}
	return r.readBelow(d, members...)
}

func (r *Reader) readBelow(d provenance.Datum, members ...string) (value.Value, *Failure) {
	for _, name := range members {
		if d.Value.Kind() == value.Unknown {
			break
		}
		member, ok := d.Field(name)
		if !ok {
			return value.Value{}, noField(d.Place.Path, d.Value, name)
		}
		d = member
	}
	if d.Place != (provenance.Place{}) {
		r.Log.Read(d)
	}
	return d.Value, failureIn(d.Value)
}

func failureIn(v value.Value) *Failure {
	if v.Kind() != value.Unknown {
		return nil
	}
	return &Failure{Why: v.Why()}
}

// number returns the number at a path of members below d, recorded as an input.
func (r *Reader) number(d provenance.Datum, members ...string) (float64, *Failure) {
	v, failure := r.readBelow(d, members...)
	name := d.Place.Path
	for _, member := range members {
		name = value.FieldPath(name, member)
	}
	return asNumber(name, v, failure)
}

// Number returns the number that an object stores under a field, recorded as an input.
func (r *Reader) Number(o *project.Object, field string) (float64, *Failure) {
	v, failure := r.Read(o, field)
	return asNumber(field, v, failure)
}

func asNumber(name string, v value.Value, failure *Failure) (float64, *Failure) {
	switch {
	case failure != nil:
		return 0, failure
	case !v.IsNumber() && v.Kind() != value.Enum:
		return 0, mistake(value.TypeMismatch, name, "%s is %s, not a number", name, wording.Excerpt(v.String()))
	default:
		return v.Float(), nil
	}
}

func noField(owner string, fields value.Value, name string) *Failure {
	return mistake(value.MissingField, name, "%s has no field %s%s", owner, name, wording.HintOrList(name, FieldNames(fields)))
}

// FieldNames returns the names of a struct's members.
func FieldNames(fields value.Value) []string {
	var names []string
	for _, m := range fields.Members() {
		names = append(names, m.Name)
	}
	return names
}

package host

import (
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// jsonBytesPerStep prices parsing.
const jsonBytesPerStep = 4

func (h *Host) fromJSON(c *interp.Call) interp.Value {
	t := c.Args[1].TypeValue()
	if c.Args[0].Text() == "" {
		return interp.Null(c.Method.Result)
	}
	class := h.classOf(t)
	if class == nil || t.AssignableTo(h.object) || !class.Complete {
		return c.Unknown("makes a " + t.String() + ", whose stored fields are not known")
	}
	d, ok := h.decode(c, class, true)
	if !ok {
		return c.Throw("System.ArgumentException")
	}
	if t.Kind == types.Struct {
		return h.Convert(d, t)
	}
	return c.New(t, &inline{converter: converter{Host: h}, datum: d})
}

func (h *Host) overwriteFromJSON(c *interp.Call) interp.Value {
	target := c.Args[1]
	var class *value.Class
	if target.Object() != nil && target.Type.Kind == types.Class {
		class = h.classOf(target.Type)
	}
	if class == nil || c.Args[0].Unknown() != nil {
		c.Forget(target.OrAnyKnown())
		return interp.Value{}
	}
	if c.Args[0].Text() == "" {
		return interp.Value{}
	}
	d, ok := h.decode(c, class, false)
	if !ok {
		return c.Throw("System.ArgumentException")
	}
	for _, f := range target.Type.InstanceFields() {
		if v, stored := (converter{Host: h}).member(d, f); stored && !f.Owner.Library {
			c.Set(target, f, v)
		}
	}
	tellReceiver(c, target, "OnAfterDeserialize")
	return interp.Value{}
}

// decode reads the call's first argument. Its values are inputs if it is the text of a TextAsset.
func (h *Host) decode(c *interp.Call, class *value.Class, whole bool) (provenance.Datum, bool) {
	text := c.Args[0].Text()
	scanner, err := jsonfile.Scan([]byte(text))
	if !c.Spend(len(text)/jsonBytesPerStep) || err != nil || scanner.Peek() != '{' {
		return provenance.Datum{}, false
	}
	file := h.texts[text]
	d := provenance.Datum{Value: (&jsonReader{Scanner: scanner, file: &file}).object(&value.Type{Kind: value.Struct, Class: class}, whole)}
	if file != "" {
		d.Place.Path = class.Name
	}
	return d, true
}

// jsonReader reads JSON by Unity's rules: only stored fields count, and other keys are skipped.
type jsonReader struct {
	jsonfile.Scanner
	file *string
}

// object reads a struct. If whole, a field that has no key gets what it would be constructed with.
func (r *jsonReader) object(t *value.Type, whole bool) value.Value {
	line, found := r.Line(), map[string]value.Value{}
	byKey := map[string]*value.Field{}
	for _, f := range t.Class.Fields {
		byKey[f.Key] = f
	}
	for r.Open(); r.More(); {
		if f := byKey[r.Quoted()]; f != nil {
			found[f.Name] = r.typed(f.Type)
		} else {
			r.Value(value.OfStruct)
		}
	}
	var members []value.Member
	for _, f := range t.Class.Fields {
		if v, ok := found[f.Name]; ok {
			members = append(members, value.Member{Name: f.Name, Value: v})
		} else if whole && f.Type.Kind != value.String { // a string stays null, or as it is initialized
			members = append(members, value.Member{Name: f.Name, Value: f.Absent()})
		}
	}
	return value.OfStruct(members).WithType(t).At(r.file, line, value.Stored)
}

func (r *jsonReader) typed(t *value.Type) value.Value {
	first, line := r.Peek(), r.Line()
	var v value.Value
	switch {
	case first == '{' && t.Kind == value.Struct && t.Class != nil && !t.Managed:
		v = r.object(t, true)
	case first == '[' && t.Kind == value.List:
		var items []value.Value
		for r.Open(); r.More(); {
			items = append(items, r.typed(t.Elem))
		}
		v = value.OfList(items...).WithType(t)
	default:
		if v = r.Value(value.OfStruct); v.Kind() == value.List || v.Kind() == value.Struct || v.Kind() == value.None && t.Kind == value.Struct {
			v = value.OfUnknown(value.TypeMismatch, t.Name, "the JSON holds something other than a "+t.Name)
		}
	}
	return v.At(r.file, line, value.Stored)
}

package project

import (
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/formats/odin"
	"github.com/unity2data/unity2data/unityyaml"
)

// Odin keeps the fields that Unity cannot in one ordinary field. That is decoded
// last, as in the editor, so that overrides of the objects it refers to apply.

const odinKey = value.OdinField

// lostOdinFields stands for whatever data that cannot be read may hold, whether or not the C# names it.
const lostOdinFields = "$odin"

// retypeOdin keeps the block's text as text: the string "800" looks like a number.
func (d *decoder) retypeOdin(s *state, block unityyaml.Node) {
	if block.Kind() != unityyaml.Mapping || s.kind.class != nil && s.kind.class.Field(odinKey) != nil {
		return
	}
	text := &value.Type{Kind: value.String, Name: "string"}
	shape := func(fields ...*value.Field) *value.Type {
		return &value.Type{Kind: value.Struct, Class: &value.Class{Role: value.EngineStruct, Fields: fields}}
	}
	node := shape(&value.Field{Name: "Name", Type: text}, &value.Field{Name: "Data", Type: text})
	typed := d.mapping(block, shape(
		&value.Field{Name: "SerializedBytes", Type: text}, &value.Field{Name: "SerializedBytesString", Type: text},
		&value.Field{Name: "SerializationNodes", Type: &value.Type{Kind: value.List, Elem: node}},
	).Class, nil)
	if place := member(&s.fields, odinKey); place != nil {
		*place = d.at(typed, block)
	}
}

// applyOdin puts Odin's fields beside the ordinary ones. Where both store a field, Odin's wins.
func (p *Project) applyOdin(s *state, report *diag.Collector) {
	block, _ := s.fields.Field(odinKey)
	if block.Kind() != value.Struct {
		return
	}
	part := func(name string) value.Value {
		v, _ := block.Field(name)
		return v
	}
	c := &odinConverter{project: p, state: s, references: part("ReferencedUnityObjects"), block: block}
	values, err := c.read(part)
	modifications := part("PrefabModifications")
	if err == nil && len(values) == 0 && modifications.Len() == 0 {
		return
	}
	shape, set := p.Code().Odin(p.typeOf(s.kind.class)), s.setter()
	if err != nil {
		origin := block.Origin()
		report.Add(diag.Warnf(diag.OdinData, origin.File, origin.Line, "the fields that Odin stores are unknown: %v; save the file again in Unity", err))
		lost := func(name string) {
			set(name, value.OfUnknown(value.UnreadOdin, name, "Odin's data cannot be read: "+err.Error()).From(block))
		}
		lost(lostOdinFields)
		for _, m := range shape.Members {
			if _, inUnity := s.fields.Field(m.Name); m.Asked && !inUnity {
				lost(m.Name)
			}
		}
		return
	}
	for _, m := range c.members(values, shape) {
		set(m.Name, m.Value)
	}
	c.finishShared()
	for _, modification := range modifications.Items() {
		name := modifiedField(modification.Text())
		if m := shape.ByKey[name]; m != nil {
			name = m.Name
		}
		if name != "" && name != odinKey {
			set(name, value.OfUnknown(value.UnreadOdin, name, "a prefab instance changes "+name+" in Odin's own form, which is not read").From(modification))
		}
	}
}

// setter returns a function that replaces or adds a field.
func (s *state) setter() func(name string, v value.Value) {
	members := slices.Clip(s.fields.Members())
	positions := make(map[string]int, len(members))
	for i, m := range members {
		positions[m.Name] = i
	}
	return func(name string, v value.Value) {
		if i, ok := positions[name]; ok {
			members[i].Value = v
			return
		}
		positions[name], members = len(members), append(members, value.Member{Name: name, Value: v})
		s.fields = s.fields.WithMembers(members)
	}
}

// modifiedField returns the first step of the path in `"path":"items.[3].cost","value":5`.
func modifiedField(modification string) string {
	_, path, _ := strings.Cut(modification, `"path":`)
	path = strings.TrimLeft(path, ` "`)
	if end := strings.IndexAny(path, `."`); end >= 0 {
		return path[:end]
	}
	return path
}

func (c *odinConverter) read(part func(name string) value.Value) ([]*odin.Value, error) {
	const jsonFormat = 1
	nodes := part("SerializationNodes")
	data, err := odinBytes(part("SerializedBytes"), part("SerializedBytesString"))
	switch format := part("SerializedFormat").Int(); {
	case nodes.Kind() == value.List && nodes.Len() > 0 && (format > jsonFormat || len(data) == 0 && err == nil):
		list := make([]odin.Node, nodes.Len())
		for i, n := range nodes.Items() {
			name, _ := n.Field("Name")
			entry, _ := n.Field("Entry")
			data, _ := n.Field("Data")
			if n.Kind() != value.Struct || data.Kind() == value.Unknown {
				return nil, fmt.Errorf("node %d is not known", i)
			}
			list[i], c.places = odin.Node{Name: textOf(name), Entry: entry.Int(), Data: textOf(data)}, append(c.places, data)
		}
		return odin.FromNodes(list)
	case format == jsonFormat && (len(data) > 0 || err != nil):
		return nil, errors.New("it is in Odin's JSON, which is not read")
	case err != nil:
		return nil, err
	default:
		return odin.FromBytes(data)
	}
}

// textOf allows for an override, which has no type to keep it text.
func textOf(v value.Value) string {
	if v.IsNumber() {
		return v.String()
	}
	return v.Text()
}

// odinBytes prefers the array that builds use to the base64 of the editor.
func odinBytes(array, encoded value.Value) ([]byte, error) {
	switch {
	case array.Kind() == value.Unknown || encoded.Kind() == value.Unknown:
		return nil, errors.New("its bytes are not known")
	case array.Kind() == value.List && array.Len() > 0:
		data := make([]byte, array.Len())
		for i, item := range array.Items() {
			data[i] = byte(item.Int())
		}
		return data, nil
	case array.Kind() != value.List && textOf(array) != "":
		return hex.DecodeString(textOf(array))
	default:
		return base64.StdEncoding.DecodeString(textOf(encoded))
	}
}

// typeOf returns the C# type of a script's class, which may be nil or have no source.
func (p *Project) typeOf(class *value.Class) *types.Type {
	if class != nil && p.Code().TypeOf(class) != nil {
		return p.Code().TypeOf(class)
	}
	return p.Code().Universe().Missing("")
}

package table

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp"
)

// Class returns the table as a C# class with a field for each column, for outputs that treat records like assets.
func (t *Table) Class() *value.Class {
	class := &value.Class{Name: t.Name, FullName: t.Name, Doc: t.Doc, File: t.Recipe, Line: t.Line, Complete: true}
	for _, column := range t.Columns {
		class.Fields = append(class.Fields, &value.Field{
			Name: column.Name, Type: storedType(column.Type), Doc: column.Doc, Min: column.Min, Max: column.Max,
			File: t.Recipe, Line: column.Line,
		})
	}
	return class
}

// Members returns the record's cells as the fields of its table's Class.
func (r *Record) Members(class *value.Class) []value.Member {
	members := make([]value.Member, len(class.Fields))
	for i, field := range class.Fields {
		members[i] = value.Member{Name: field.Name, Value: asStored(r.Cells[i].Value, field.Type)}
	}
	return members
}

func storedType(t Type) *value.Type {
	switch t.Kind {
	case kind.Bool:
		return &value.Type{Kind: value.Bool}
	case kind.Int:
		return &value.Type{Kind: value.Int, Bytes: 8}
	case kind.Float:
		return &value.Type{Kind: value.Float}
	case kind.String:
		return &value.Type{Kind: value.String}
	case kind.Vec2:
		return csharp.EngineStruct("Vector2")
	case kind.Vec3:
		return csharp.EngineStruct("Vector3")
	case kind.Quat:
		return csharp.EngineStruct("Quaternion")
	case kind.Color:
		return csharp.EngineStruct("Color")
	case kind.Curve:
		return csharp.EngineStruct("AnimationCurve")
	case kind.Ref:
		return &value.Type{Kind: value.Ref}
	case kind.Enum:
		return t.Enum
	case kind.List:
		return &value.Type{Kind: value.List, Elem: storedType(*t.Elem)}
	default:
		return &value.Type{Kind: value.Unknown}
	}
}

// asStored turns a table's vectors, which are lists, into the structs that assets hold.
func asStored(v value.Value, t *value.Type) value.Value {
	if v.Kind() != value.List || t.Kind == value.Unknown {
		return v
	}
	members := make([]value.Member, v.Len())
	for i, item := range v.Items() {
		if t.Kind == value.Struct {
			members[i] = value.Member{Name: t.Class.Fields[i].Name, Value: item}
		} else {
			members[i].Value = asStored(item, t.Elem)
		}
	}
	if t.Kind == value.Struct {
		return value.OfStruct(members).WithType(t)
	}
	return value.OfItems(members)
}

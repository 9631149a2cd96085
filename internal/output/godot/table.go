package godot

import (
	"strconv"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

// tableFile is the .tres of a table, with those of its records.
type tableFile struct {
	*table.Table
	class       *class // of the table itself; its records field is that of a record
	path        string
	recordPaths []string
	drafts      []draftReader // of the records
}

// surveyTable treats a table as a C# class, with a field for each column.
func (e *Export) surveyTable(t *table.Table) {
	source := &value.Class{Name: names.Pascal(t.Name) + "Record", FullName: t.Name, Doc: t.Doc, File: t.Recipe, Line: t.Line, Complete: true}
	for _, column := range t.Columns {
		source.Fields = append(source.Fields, &value.Field{
			Name: column.Name, Type: storedType(column.Type), Doc: column.Doc, Min: column.Min, Max: column.Max,
			File: t.Recipe, Line: column.Line,
		})
	}
	record := e.class(classKey{source: source})
	record.isRecord, record.choices = true, tableChoices(t.Name, "Record")
	for i, p := range record.own {
		if p.unit = t.Columns[i].Unit; t.Columns[i].Type.Kind == kind.None {
			p.slot.addBuiltin(variant)
		}
	}
	file := &tableFile{Table: t, class: e.class(classKey{source: &value.Class{
		Name: names.Pascal(t.Name) + "Table", FullName: "table " + t.Name, Doc: t.Doc, File: t.Recipe, Line: t.Line,
	}})}
	file.class.records, file.class.choices = record, tableChoices(t.Name, "Table")
	s := surveyor{Export: e, path: t.Recipe}
	for i := range t.Records {
		s.draft = s.draft[:0]
		s.resource(record, file.cells(&t.Records[i]))
		file.drafts = append(file.drafts, draftReader(s.draft))
	}
	e.tables = append(e.tables, file)
}

func storedType(t table.Type) *value.Type {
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

func (t *tableFile) cells(record *table.Record) []value.Member {
	members := make([]value.Member, len(t.Columns))
	for i, field := range t.class.records.source.Fields {
		members[i] = value.Member{Name: field.Name, Value: asStored(record.Cells[i].Value, field.Type)}
	}
	return members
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

func (e *Export) writeTable(t *tableFile, put Put) error {
	err := parallel.Each(t.recordPaths, func(i int, path string) error {
		w := e.newWriter(path)
		defer w.release()
		record := &t.Records[i]
		head := appendText(appendText(nil, "resource_name", record.Name), "record_id", record.ID)
		head = appendText(appendText(head, "record_name", record.Name), "record_source", record.Source)
		w.draft = t.drafts[i]
		return put(path, w.finish(w.resource(string(head), nil)))
	})
	if err != nil {
		return err
	}
	var byID, byName []byte
	named := map[string]bool{}
	for i := range t.Records {
		record := &t.Records[i]
		byID = strconv.AppendInt(appendEntryKey(byID, record.ID), int64(i), 10)
		if !named[record.Name] {
			named[record.Name] = true
			byName = strconv.AppendInt(appendEntryKey(byName, record.Name), int64(i), 10)
		}
	}
	w := e.newWriter(t.path)
	defer w.release()
	body := appendDependencies(w.begin(t.class), "records", len(t.Records))
	body = appendDictionary(appendDictionary(body, "_by_id", byID), "_by_name", byName)
	return put(t.path, w.finish(t.class, body, t.recordPaths...))
}

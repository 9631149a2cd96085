package godot

import (
	"strconv"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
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
	source := t.Class()
	record := e.class(classKey{source: source})
	record.isRecord, record.choices = true, names.TableChoices(t.Name, "Record")
	for i, p := range record.own {
		if p.unit = t.Columns[i].Unit; t.Columns[i].Type.Kind == kind.None {
			p.slot.addBuiltin(variant)
		}
	}
	file := &tableFile{Table: t, class: e.class(classKey{source: &value.Class{
		Name: names.Pascal(t.Name) + "Table", FullName: "table " + t.Name, Doc: t.Doc, File: t.Recipe, Line: t.Line,
	}})}
	file.class.records, file.class.choices = record, names.TableChoices(t.Name, "Table")
	s := surveyor{Export: e, path: t.Recipe}
	for i := range t.Records {
		s.draft = s.draft[:0]
		s.resource(record, t.Records[i].Members(source))
		file.drafts = append(file.drafts, draftReader(s.draft))
	}
	e.tables = append(e.tables, file)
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

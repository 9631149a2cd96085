package exportread

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout"
)

func (e *Export) readTable(file string) error {
	root, err := readJSON(file)
	if err != nil {
		return err
	}
	t := &table.Table{Name: text(root, "table")}
	records := at(root, "records")
	if t.Name == "" || records.Kind() != value.List {
		return fmt.Errorf("%s is not a table; give a file from an export's tables folder, or the export folder itself", file)
	}
	t.Columns = columnsOf(records, at(e.optional(layout.TableSchema(t.Name)), "properties", "records", "items", "properties", "values", "properties"))
	seen := map[string]bool{}
	for i, entry := range records.Items() {
		record := recordOf(entry, t.Columns)
		if record.ID == "" || seen[record.ID] || at(entry, "values").Kind() != value.Struct {
			return fmt.Errorf("%s: records[%d] needs values and an id of its own; check the file with `unity2data validate`", file, i)
		}
		seen[record.ID] = true
		t.Records = append(t.Records, record)
	}
	if provenance := e.optional(layout.Provenance(t.Name)); provenance.Kind() == value.Struct {
		addProvenance(t, provenance)
	} else {
		t.Gaps = gapsIn(e.optional(layout.Diagnostics), t.Name)
	}
	if own := at(root, "gaps"); own.Len() > 0 {
		t.Gaps = gapsOf(own)
	}
	e.Tables = append(e.Tables, t)
	return nil
}

// columnsOf returns every field that any record has, with what the schema says of it.
func columnsOf(records, schemas value.Value) []table.Column {
	var columns []table.Column
	seen := map[string]bool{}
	for _, record := range records.Items() {
		for _, m := range at(record, "values").Members() {
			if seen[m.Name] {
				continue
			}
			seen[m.Name] = true
			schema := at(schemas, m.Name)
			column := table.Column{Name: m.Name, Unit: text(schema, "x-unit"), Better: table.Better(text(schema, "x-better"))}
			if limit := at(schema, "x-max-change"); limit.IsNumber() {
				column.MaxChange = new(limit.Float())
			}
			columns = append(columns, column)
		}
	}
	return columns
}

func recordOf(entry value.Value, columns []table.Column) table.Record {
	record := table.Record{ID: text(entry, "id"), Name: text(entry, "name"), Source: text(entry, "source")}
	for _, column := range columns {
		v, present := at(entry, "values").Field(column.Name)
		if unknown, listed := unknownAt(entry, column.Name); listed {
			v = unknown
		} else if !present {
			v = value.OfUnknown(value.MissingField, column.Name, "the record lacks this field")
		}
		record.Cells = append(record.Cells, table.Cell{Value: v})
	}
	return record
}

func gapsOf(entries value.Value) []table.Gap {
	var gaps []table.Gap
	for _, gap := range entries.Items() {
		why := whyOf(at(gap, "reason"), at(gap, "code"))
		gaps = append(gaps, table.Gap{Path: text(gap, "file"), Reason: why.Text, Code: why.Code})
	}
	return gaps
}

// gapsIn serves exports of the first release, whose tables do not list their gaps.
func gapsIn(diagnostics value.Value, tableName string) []table.Gap {
	var gaps []table.Gap
	for _, d := range at(diagnostics, "diagnostics").Items() {
		if message := text(d, "message"); diag.Code(text(d, "code")) == diag.MissingRecords && strings.Contains(message, " table "+tableName+" ") {
			gaps = append(gaps, table.Gap{Path: text(d, "file"), Reason: message})
		}
	}
	return gaps
}

func addProvenance(t *table.Table, provenance value.Value) {
	t.Recipe = text(provenance, "recipe")
	for _, m := range at(provenance, "assumptions").Members() {
		t.Assumptions = append(t.Assumptions, table.Assumption{Name: m.Name, Value: m.Value})
	}
	t.Gaps = gapsOf(at(provenance, "gaps"))
	shared := map[string]*table.Variable{}
	for _, m := range at(provenance, "shared").Members() {
		shared[m.Name] = &table.Variable{Name: m.Name, Role: table.SharedRole, Value: at(m.Value, "value"), Trace: traceOf(m.Value)}
	}
	entries := map[string]value.Value{}
	for _, entry := range at(provenance, "records").Items() {
		entries[text(entry, "id")] = entry
	}
	for i := range t.Records {
		record := &t.Records[i]
		entry := entries[record.ID]
		for j := range record.Cells {
			cell, trace := &record.Cells[j], at(entry, "fields", t.Columns[j].Name)
			// Provenance may be left over from an earlier run that emitted more.
			if cell.Unresolved() != "" || value.Equal(cell.Value, at(trace, "value")) {
				cell.Trace = traceOf(trace)
				for _, name := range texts(at(trace, "shared")) {
					if v := shared[name]; v != nil {
						cell.Shared = append(cell.Shared, v)
					}
				}
			}
		}
		for _, o := range at(entry, "scene_overrides").Items() {
			record.Overrides = append(record.Overrides, table.Override{
				Scene: text(o, "file"), Line: int(at(o, "line").Int()), Node: text(o, "node"),
				Value: at(o, "value"), Input: inputOf(at(o, "input")), Fields: texts(at(o, "fields")),
			})
		}
	}
}

func traceOf(entry value.Value) table.Trace {
	trace := table.Trace{Formula: text(entry, "formula"), Line: int(at(entry, "recipe_line").Int()), Assumes: texts(at(entry, "assumptions"))}
	for _, input := range at(entry, "inputs").Items() {
		trace.Inputs = append(trace.Inputs, inputOf(input))
	}
	return trace
}

func inputOf(entry value.Value) table.Input {
	input := table.Input{
		Origin: value.Origin{File: text(entry, "file"), Line: int(at(entry, "line").Int())},
		Field:  text(entry, "field"), Value: at(entry, "value"),
	}
	for via := range value.Neutral + 1 {
		if via.String() == text(entry, "via") {
			input.Origin.Via = via
		}
	}
	// An input's object has the keys of a reference, and so was read as one.
	if object := at(entry, "object"); object.Kind() == value.Ref {
		target := object.Target()
		input.Object = table.Object{Path: target.Path, GUID: target.GUID, ID: target.ID, Node: target.Node}
	} else {
		id, _ := strconv.ParseInt(text(object, "id"), 10, 64)
		input.Object = table.Object{Path: text(object, "path"), ID: id, Node: text(object, "node")}
	}
	return input
}

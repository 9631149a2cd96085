package report

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// inputsShown is how many of a value's inputs the page holds. provenance/ has the rest.
const inputsShown = 40

// content is the page's data. What is in the pool is positional, and page/data.js names the positions.
type content struct {
	Title       string       `json:"title"`
	Unity       string       `json:"unity"`
	Recipe      string       `json:"recipe"`
	Files       string       `json:"files"`
	AssetCount  int          `json:"assetCount"`
	Notes       []string     `json:"notes"`
	Changes     []string     `json:"changes,omitempty"`
	Assumptions []assumption `json:"assumptions"`
	Tables      []tableData  `json:"tables"`
	Classes     ref          `json:"classes"`
	Diagnostics ref          `json:"diagnostics"`
	Pool        *pool        `json:"pool"`
}

type assumption struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Default string `json:"default"`
	Unit    string `json:"unit"`
	Doc     string `json:"doc"`
	Given   bool   `json:"given,omitempty"`
}

type tableData struct {
	Name    string   `json:"name"`
	Doc     string   `json:"doc"`
	Each    []string `json:"each"`
	Invalid bool     `json:"invalid"`
	Notes   []string `json:"notes"`
	Columns []column `json:"columns"`
	Gaps    ref      `json:"gaps"`
	Records ref      `json:"records"`
}

type column struct {
	Name    string       `json:"name"`
	Type    string       `json:"type"`
	Unit    string       `json:"unit"`
	Doc     string       `json:"doc"`
	Better  table.Better `json:"better"`
	Formula string       `json:"formula"`
	Line    int          `json:"line"`
	YDown   bool         `json:"yDown"` // it is in Godot's 2D space
}

func contentOf(e *Export) *content {
	p := &pool{}
	c := &content{
		Title: title(e), Unity: e.Project.UnityVersion(),
		Files: describe.Files(e.Assets), AssetCount: len(e.Assets), Pool: p,
	}
	if e.Recipe != nil {
		c.Recipe, c.Notes = e.Recipe.File, e.Recipe.Notes
		for _, a := range slices.Concat(e.Recipe.Assumptions, table.Givens(e.Tables)) {
			c.Assumptions = append(c.Assumptions, assumption{a.Name, describe.Value(a.Value), describe.Value(a.Default), a.Unit, a.Doc, a.Given})
		}
	}
	for _, change := range e.Changes {
		c.Changes = append(c.Changes, describe.Change(change))
	}
	finder := &bodyFinder{project: e.Project, selected: e.Assets}
	for _, t := range e.Tables {
		c.Tables = append(c.Tables, p.table(t, e.Invalid[t.Name], finder.ofRecords(t.Records)))
	}
	c.Classes = each(p, e.Project.Census(e.Assets), func(use project.ClassUse) ref {
		return p.list(p.text(use.Name), p.number(use.Assets), p.number(use.Prefabs), p.text(use.Script))
	})
	c.Diagnostics = each(p, e.Diagnostics(), func(d diag.Diagnostic) ref {
		return p.list(p.text(string(d.Severity)), p.text(string(d.Code)), p.text(d.File), p.number(d.Line), p.text(d.Message))
	})
	return c
}

// title is the game's name, or else says what the report holds. The project's
// folder will not do, since an export is the same wherever that lies.
func title(e *Export) string {
	const tablesNamed = 3
	tables := make([]string, len(e.Tables))
	for i, t := range e.Tables {
		tables[i] = strings.ReplaceAll(t.Name, "_", " ")
	}
	return cmp.Or(e.Project.ProductName(), "Game data: "+cmp.Or(describe.List(tables, tablesNamed), describe.Files(e.Assets)))
}

func (p *pool) table(t *table.Table, invalid bool, bodies [][]*body) tableData {
	data := tableData{Name: t.Name, Doc: t.Doc, Each: t.Each, Invalid: invalid, Notes: t.Notes, Columns: []column{}}
	for i, c := range t.Columns {
		data.Columns = append(data.Columns, column{c.Name, c.Type.String(), c.Unit, c.Doc, c.Better, c.Formula, c.Line, isYDown(t, i)})
	}
	data.Gaps = each(p, t.Gaps, func(gap table.Gap) ref { return p.texts(gap.Path, gap.Reason) })
	records := make([]ref, len(t.Records))
	for i := range t.Records {
		records[i] = recordEncoder{p, &t.Records[i]}.record(t.Columns, bodies[i])
	}
	data.Records = p.list(records...)
	return data
}

// recordEncoder leaves a record's own file and root out of its inputs, so that like records share them.
type recordEncoder struct {
	*pool
	*table.Record
}

func (e recordEncoder) record(columns []table.Column, bodies []*body) ref {
	cells := make([]ref, len(e.Cells))
	for i := range e.Cells {
		cells[i] = e.cell(columns[i].Type, e.Cells[i].Value, &e.Cells[i].Trace)
	}
	variables := each(e.pool, slices.DeleteFunc(slices.Clone(e.Variables), func(v table.Variable) bool { return v.Repeated }), func(v table.Variable) ref {
		return e.list(e.text(v.Name), e.text(v.Formula), e.number(v.Line), e.cell(table.Type{}, v.Value, &v.Trace))
	})
	overrides := each(e.pool, e.Overrides, func(o table.Override) ref {
		return e.list(e.text(diag.Position(o.Scene, o.Line)), e.text(o.Node), e.text(describe.Value(o.Value)), e.input(o.Input), e.texts(o.Fields...))
	})
	return e.list(e.text(e.Name), e.text(e.ID), e.text(e.Source), e.list(cells...), variables, overrides, each(e.pool, bodies, e.body))
}

func (e recordEncoder) cell(t table.Type, v value.Value, trace *table.Trace) ref {
	state, text := "", describe.Cell(t, v)
	switch v.Kind() {
	case value.Unknown:
		state, text = "unknown", v.Reason()
	case value.None:
		state = "none"
	default:
	}
	uses := each(e.pool, trace.Uses, func(use table.Use) ref { return e.text(use.Name) })
	inputs := trace.Inputs[:min(len(trace.Inputs), inputsShown)]
	return e.list(e.text(text), e.text(state), e.text(trace.Filled), uses, each(e.pool, inputs, e.input), e.number(len(trace.Inputs)-len(inputs)),
		e.text(trace.Basis()), each(e.pool, trace.Code, e.codeLine))
}

func (e recordEncoder) codeLine(line table.CodeLine) ref {
	return e.list(e.text(line.Text), e.text(line.Member), e.text(diag.Position(line.File, line.Line)))
}

func (e recordEncoder) input(in table.Input) ref {
	owner := in.Object.Type
	if strings.Contains(in.Object.Node, "/") {
		owner += " on " + path.Base(in.Object.Node)
	}
	return e.list(e.text(in.Field), e.text(describe.Value(in.Value)), e.text(owner),
		e.file(in.Origin.File), e.number(in.Origin.Line), e.text(describe.Via(in.Origin.Via)))
}

func (e recordEncoder) file(name string) ref {
	if name == e.Source {
		name = ""
	}
	return e.text(name)
}

func (e recordEncoder) body(b *body) ref {
	return e.list(e.file(b.path), each(e.pool, b.colliders, func(c collider) ref {
		points := make([]string, len(c.points))
		for i, point := range c.points {
			points[i] = numbers(" ", point[:]...)
		}
		return e.list(e.text(c.label), e.text(c.caption), e.text(string(c.outline)), e.text(numbers("", c.radius)), e.texts(points...))
	}))
}

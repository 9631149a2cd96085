package code

import (
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// inputs ties one version's tables to its C#.
type inputs struct {
	project *project.Project
	fields  []*types.Field
	readers map[*types.Field][]string // the records, as TABLE/RECORD
	// classes holds the records of each class that records or their inputs are of, or derive from.
	classes map[*types.Type][]string
	ran     map[line]bool
	spread  func() *flow.Spread

	objects  map[table.Object]*project.Object
	declared map[*types.Type]map[*syntax.Decl][]types.Member
	stored   map[storedField]bool // nil until asked
}

type storedField struct{ file, class, name string }

type line struct {
	file string
	line int
}

func inputsOf(p *project.Project, tables []*table.Table) *inputs {
	in := &inputs{
		project: p, readers: map[*types.Field][]string{}, classes: map[*types.Type][]string{},
		ran: map[line]bool{}, objects: map[table.Object]*project.Object{}, declared: map[*types.Type]map[*syntax.Decl][]types.Member{},
	}
	for _, t := range tables {
		for i := range t.Records {
			in.addRecord(&t.Records[i], t.Name+"/"+t.Records[i].Name)
		}
	}
	in.spread = sync.OnceValue(func() *flow.Spread { return flow.New(p.Code().Binder()).Spread(in.fields) })
	return in
}

func (in *inputs) addRecord(record *table.Record, name string) {
	in.addClass(record.Object, name)
	for read := range record.AllReads() {
		in.addClass(read.Object, name)
		if field := in.fieldOf(read); field != nil && !field.Owner.Library {
			if in.readers[field.Definition] == nil {
				in.fields = append(in.fields, field.Definition)
			}
			in.readers[field.Definition] = appendOnce(in.readers[field.Definition], name)
		}
	}
	for i := range record.Cells {
		if record.Cells[i].Value.Kind() == value.Unknown {
			continue // it stays so, whatever its lines compute
		}
		for _, at := range record.Cells[i].Code {
			in.ran[line{at.File, at.Line}] = true
		}
		for _, shared := range record.Cells[i].Shared {
			for _, at := range shared.Code {
				in.ran[line{at.File, at.Line}] = true
			}
		}
	}
}

// appendOnce is for a list that gets each name's entries in a row.
func appendOnce(names []string, name string) []string {
	if len(names) > 0 && names[len(names)-1] == name {
		return names
	}
	return append(names, name)
}

func (in *inputs) object(id table.Object) *project.Object {
	if _, known := in.objects[id]; !known && id.Path != "" {
		in.objects[id] = nil
		if asset, err := in.project.Asset(id.Path); err == nil {
			in.objects[id] = asset.Object(id.ID)
		}
	}
	return in.objects[id]
}

func (in *inputs) typeOf(class *value.Class) *types.Type {
	if class == nil {
		return nil
	}
	return in.project.Code().TypeOf(class)
}

func (in *inputs) addClass(id table.Object, record string) {
	if o := in.object(id); o != nil {
		for t := in.typeOf(o.Class()); t != nil && !t.Library; t = t.Base() {
			in.classes[t.Definition] = appendOnce(in.classes[t.Definition], record)
		}
	}
}

// fieldOf returns the innermost field of the project's C# on the way to an input.
func (in *inputs) fieldOf(read *table.Input) *types.Field {
	if read.Object.Path == "" {
		at := strings.LastIndexByte(read.Field, '.')
		for _, t := range in.project.Code().Universe().Named(read.Field[:max(at, 0)]) {
			if field := t.Field(read.Field[at+1:]); field != nil {
				return field
			}
		}
		return nil
	}
	o := in.object(read.Object)
	if o == nil {
		return nil
	}
	var innermost *types.Field
	class, path := o.Class(), ""
	for step := range strings.SplitSeq(read.Field, ".") {
		name, _, _ := strings.Cut(step, "[")
		stored, owner := in.project.Field(class, name), in.typeOf(class)
		if stored == nil || owner == nil || owner.Library {
			break
		}
		innermost, path = owner.Field(stored.Name), value.FieldPath(path, stored.Name+step[len(name):])
		t := stored.Type
		for t.Kind == value.List {
			t = t.Elem
		}
		if class = t.Class; t.Managed { // only the value knows its class
			if held, _ := o.BareFields().Lookup(path); held.Type() != nil {
				class = held.Type().Class
			}
		}
	}
	return innermost
}

// describe returns the fields of a set as "Class.field", and the records that read them.
func (in *inputs) describe(origins flow.Origins) (fields, records []string) {
	for i, field := range in.fields {
		if origins.Has(i) {
			fields, records = append(fields, field.String()), append(records, in.readers[field]...)
		}
	}
	return fields, records
}

// isStored reports whether a member is a field that Unity saves. Its initializer is then a default, which is data.
func (in *inputs) isStored(m *member) bool {
	if in.stored == nil {
		in.stored = map[storedField]bool{}
		for _, class := range in.project.Code().Classes() {
			for _, field := range class.Fields {
				if field.Owner != nil {
					in.stored[storedField{field.File, field.Owner.Name, field.Name}] = true
				}
			}
		}
	}
	return in.stored[storedField{m.file().Path, m.owner.Name, m.name()}]
}

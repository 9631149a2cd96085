package history

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/scripts"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// footprint is what one version of a record rests on. Going back, a commit that
// touches none of it leaves the record as it is, and need not be computed.
type footprint struct {
	mu sync.Mutex
	// files were read or referred to, by their paths in the repository. Scripts
	// and metas are read wholesale, so only those that matter are added.
	files map[string]bool
	// absent is the GUID of the record's file, where no file has it.
	absent string
	// open is set if something was not found, which an earlier commit may have had.
	open bool
	// anyCode is set if the record runs C#, which an edit to any script may bear on.
	anyCode bool
}

func isScript(name string) bool { return strings.EqualFold(path.Ext(name), ".cs") }
func isMeta(name string) bool   { return strings.HasSuffix(name, ".meta") }

func (f *footprint) read(stored string) {
	if !isScript(stored) && !isMeta(stored) {
		f.add(stored)
	}
}

func (f *footprint) add(stored string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files[stored] = true
}

// complete adds what reading alone does not show.
func (f *footprint) complete(p *project.Project, t *table.Table) {
	classes := classFiles{seen: map[*value.Class]bool{}}
	for _, name := range p.Paths() {
		if f.files[p.Tree().Stored(name)] {
			f.addUses(p, name, &classes)
		}
	}
	f.open = f.open || len(t.Gaps) > 0 || classes.open
	for i := range t.Records {
		f.addRecord(p, &t.Records[i])
	}
	// Whatever kept an object from giving the record left no trace.
	f.anyCode = f.anyCode || len(t.Records) == 0 && f.absent == ""
	for _, name := range classes.files {
		f.add(p.Tree().Stored(name))
	}
}

func (f *footprint) addUses(p *project.Project, name string, classes *classFiles) {
	guids, swapsScript := p.Uses(name)
	f.open = f.open || swapsScript
	for _, id := range guids {
		if used, found := p.PathOf(id); found && isScript(used) {
			f.add(p.Tree().Stored(used))
			classes.add(p.Code().Script(used))
		}
	}
}

func (f *footprint) addRecord(p *project.Project, record *table.Record) {
	traces := slices.Clone(record.Conditions)
	for i := range record.Cells {
		traces = append(traces, record.Cells[i].Trace)
		f.addValue(p, record.Cells[i].Value)
	}
	for i := range record.Variables {
		traces = append(traces, record.Variables[i].Trace)
	}
	for i := range traces {
		f.anyCode = f.anyCode || len(traces[i].Code) > 0
		for _, in := range traces[i].Reads {
			f.add(p.Tree().Stored(in.Origin.File))
			f.addValue(p, in.Value)
			if isScript(in.Origin.File) && (in.Origin.Via == value.Neutral || !scripts.IsLiteralAt(p, in.Origin)) {
				f.anyCode = true
			}
		}
	}
}

func (f *footprint) addValue(p *project.Project, v value.Value) {
	v.Find(value.Ref, func(_ string, ref value.Value) {
		f.open = f.open || ref.Target().Path == ""
		f.add(p.Tree().Stored(ref.Target().Path))
	})
	v.Find(value.Unknown, func(_ string, unknown value.Value) {
		switch unknown.Why().Code {
		case value.LeftUnresolved:
		case value.MissingField, value.MissingObject, value.MissingSource, value.MissingSetting, value.DanglingReference,
			value.UnknownType, value.UnreadableFile, value.UnreadAsset, value.FormulaError, value.WrongType, value.TypeMismatch:
			f.open = true
		default:
			f.open, f.anyCode = true, true
		}
	})
}

// touchedBy reports whether the record may be another before a commit than after it.
func (f *footprint) touchedBy(commit *source.Commit, repository *source.Repository) bool {
	return slices.ContainsFunc(commit.Files, func(change source.FileChange) bool {
		if change.Indirect {
			return true
		}
		if f.absent != "" {
			return isMeta(change.Path) && change.OldBlob != "" && mayHold(repository, change.OldBlob, f.absent)
		}
		return f.feels(change, repository)
	})
}

func mayHold(repository *source.Repository, blob, text string) bool {
	data, err := repository.Blob(blob)
	return err != nil || bytes.Contains(data, []byte(text))
}

func (f *footprint) feels(change source.FileChange, repository *source.Repository) bool {
	file, deleted := strings.TrimSuffix(change.Path, ".meta"), change.NewBlob == ""
	switch {
	case isScript(change.Path) && f.anyCode:
		return true
	case isScript(change.Path) && !deleted && change.OldBlob != "":
		return (f.files[file] || f.open) && !sameDeclarations(change, repository)
	case f.files[file]:
		return true
	case deleted: // a search would have come upon it
		return f.open || f.anyCode || project.IsResolvable(file) || isScript(file)
	default: // its GUID may have been the one that is missed
		return f.open && isMeta(change.Path) && change.OldBlob != ""
	}
}

func sameDeclarations(change source.FileChange, repository *source.Repository) bool {
	before, oldErr := repository.Blob(change.OldBlob)
	after, newErr := repository.Blob(change.NewBlob)
	return oldErr == nil && newErr == nil && scripts.SameDeclarations(before, after)
}

// classFiles gathers the scripts that decide how some classes are stored.
type classFiles struct {
	seen  map[*value.Class]bool
	files []string
	open  bool // any class may be among them
}

func (c *classFiles) add(class *value.Class) {
	if class == nil || c.seen[class] {
		return
	}
	c.seen[class], c.files = true, append(c.files, class.File)
	c.add(class.Base)
	for _, field := range class.Fields {
		t := field.Type
		for t.Kind == value.List {
			t = t.Elem
		}
		c.files, c.open = append(c.files, field.File), c.open || t.Managed
		if t.Kind == value.Enum {
			c.files = append(c.files, t.Enum.File)
		} else if t.Kind == value.Struct {
			c.add(t.Class)
		}
	}
}

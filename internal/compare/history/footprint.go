package history

import (
	"bytes"
	"maps"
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
	files map[string]bool // by their paths in the repository
	// absent is the GUID of the record's file, where no file has it.
	absent string
	// open is set if something was not found, which an earlier commit may have had.
	open bool
	// searched is set if any asset may bear on the record, and anyCode if any script may.
	searched, anyCode bool
}

// readLog gathers the files that are read, but for scripts and metas, which are read wholesale.
type readLog struct {
	mu    sync.Mutex
	files map[string]bool
}

func isScript(name string) bool { return strings.EqualFold(path.Ext(name), ".cs") }
func isMeta(name string) bool   { return strings.HasSuffix(name, ".meta") }

func (l *readLog) note(stored string) {
	if !isScript(stored) && !isMeta(stored) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.files[stored] = true
	}
}

// footprintOf is given the files that computing the table read.
func footprintOf(p *project.Project, t *table.Table, read map[string]bool) *footprint {
	// Whatever kept an object from giving the record left no trace.
	f := &footprint{files: map[string]bool{}, open: len(t.Gaps) > 0, searched: p.WasListed(), anyCode: len(t.Records) == 0}
	for i := range t.Records {
		f.addRecord(p, &t.Records[i])
	}
	var assets []string
	for _, name := range p.Paths() {
		stored := p.Tree().Stored(name)
		// An asset is also opened just to name it, for a reference that no formula reads.
		if f.files[stored] || read[stored] && (f.searched || f.anyCode) {
			assets = append(assets, name)
		}
		delete(read, stored)
	}
	maps.Copy(f.files, read)
	f.addAssets(p, assets)
	return f
}

// addAssets adds assets with their source prefabs and scripts, at any depth.
func (f *footprint) addAssets(p *project.Project, pending []string) {
	seen := map[string]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		name := pending[0]
		if seen[name] {
			continue
		}
		seen[name], f.files[p.Tree().Stored(name)] = true, true
		if isScript(name) {
			f.addClass(p, p.Code().Script(name))
		} else if project.IsResolvable(name) {
			guids, swapsScript := p.Uses(name)
			f.open = f.open || swapsScript
			for _, id := range guids {
				if used, found := p.PathOf(id); found {
					pending = append(pending, used)
				}
			}
		}
	}
}

func (f *footprint) addRecord(p *project.Project, record *table.Record) {
	f.files[p.Tree().Stored(record.Source)] = true
	traces := slices.Clone(record.Conditions)
	for i := range record.Cells {
		traces = append(traces, record.Cells[i].Trace)
		f.addValue(p, record.Cells[i].Value)
	}
	for i := range record.Variables {
		traces = append(traces, record.Variables[i].Trace)
	}
	fields := map[table.Object]value.Value{}
	for i := range traces {
		f.anyCode = f.anyCode || len(traces[i].Code) > 0
		for _, in := range traces[i].Reads {
			f.addTypes(p, &in, fields)
			f.anyCode = f.anyCode || isScript(in.Origin.File) && !isPlainDefault(p, &in)
			f.files[p.Tree().Stored(in.Origin.File)], f.files[p.Tree().Stored(in.Object.Path)] = true, true
			f.addValue(p, in.Value)
		}
	}
}

// isPlainDefault reports whether an input from the C# is a literal in its own field's declaration.
func isPlainDefault(p *project.Project, in *table.Input) bool {
	name, _, _ := strings.Cut(in.Field[strings.LastIndexByte(in.Field, '.')+1:], "[")
	return in.Origin.Via != value.Neutral && scripts.IsLiteralAt(p, in.Origin, name)
}

func (f *footprint) addValue(p *project.Project, v value.Value) {
	v.Find(value.Ref, func(_ string, ref value.Value) {
		f.open = f.open || ref.Target().Path == ""
		f.files[p.Tree().Stored(ref.Target().Path)] = true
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
	case deleted:
		return f.open || f.anyCode || f.searched && (project.IsResolvable(file) || isScript(file))
	default: // its GUID may have been the one that is missed
		return f.open && isMeta(change.Path) && change.OldBlob != ""
	}
}

func sameDeclarations(change source.FileChange, repository *source.Repository) bool {
	before, oldErr := repository.Blob(change.OldBlob)
	after, newErr := repository.Blob(change.NewBlob)
	return oldErr == nil && newErr == nil && scripts.SameDeclarations(before, after)
}

// addClass adds the scripts that declare a class, its bases and its fields.
func (f *footprint) addClass(p *project.Project, class *value.Class) {
	for ; class != nil; class = class.Base {
		f.files[p.Tree().Stored(class.File)] = true
		for _, field := range class.Fields {
			f.files[p.Tree().Stored(field.File)] = true
		}
	}
}

// addTypes adds the scripts that declare the types on the way to an input.
func (f *footprint) addTypes(p *project.Project, in *table.Input, fields map[table.Object]value.Value) {
	if _, decoded := fields[in.Object]; !decoded && in.Object.Path != "" {
		if asset, err := p.Asset(in.Object.Path); err == nil && asset.Object(in.Object.ID) != nil {
			fields[in.Object] = asset.Object(in.Object.ID).BareFields()
		}
	}
	for i, c := range in.Field + "." {
		if c != '.' {
			continue
		}
		held, _ := fields[in.Object].Lookup(in.Field[:i])
		for t := held.Type(); t != nil; t = t.Elem {
			if t.Enum != nil {
				f.files[p.Tree().Stored(t.Enum.File)] = true
			} else if t.Kind == value.Struct {
				f.addClass(p, t.Class)
			}
		}
	}
}

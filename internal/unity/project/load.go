package project

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/unityyaml"
)

// parsed is a file's documents, with what is known of its bytes.
type parsed struct {
	documents []unityyaml.Document
	size      int
	// unterminated is set when the final line break that Unity always writes is missing.
	unterminated bool
	closed       bool // the last byte ends a bracket, a quote or a line of CRLF
}

// load resolves an asset without recording diagnostics, since a file that is
// only looked at in passing must not fail a run.
func (p *Project) load(name string) (*Asset, *diag.Diagnostic) {
	if IsModel(name) {
		return p.loadModel(name)
	}
	return p.assets.get(name, func() (*Asset, *diag.Diagnostic) {
		file, refusal := p.takeParsed(name)
		if refusal != nil {
			return nil, refusal
		}
		if refusal := p.checkAncestry(name, file); refusal != nil {
			return nil, refusal
		}
		return p.resolve(name, file)
	})
}

func (p *Project) read(name string) ([]byte, *diag.Diagnostic) {
	data, err := fs.ReadFile(p.tree.FS, name)
	switch {
	case err == nil:
		return data, nil
	case errors.Is(err, source.ErrAbsentBlob):
		return nil, new(diag.Warnf(diag.AbsentBlob, name, 0,
			"git has no blob for this file; fetch it, or clone without --filter"))
	case errors.Is(err, source.ErrTooLarge):
		return nil, new(diag.Errorf(diag.LimitExceeded, name, 0,
			"the file is larger than the limit of 1 GiB; split it, or exclude it"))
	case errors.Is(err, fs.ErrNotExist):
		return nil, new(diag.Warnf(diag.UnreadableFile, name, 0, "the file is absent; check it out"))
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // its path is absolute, and output must not depend on the folder
	}
	return nil, new(diag.Errorf(diag.UnreadableFile, name, 0, "the file cannot be read: %v", err))
}

func (p *Project) parseAnew(name string) (*parsed, *diag.Diagnostic) {
	data, refusal := p.Text(name)
	if refusal != nil {
		return nil, refusal
	}
	file, err := unityyaml.Parse(name, data)
	if syntax, ok := errors.AsType[*unityyaml.Error](err); ok {
		return nil, new(syntaxDiagnostic(syntax))
	}
	if file.Documents[0].Type == "" {
		return nil, new(diag.Errorf(diag.MalformedAsset, name, 1,
			"the file does not start with %%YAML and an object header, so it is no Unity asset; restore it, or exclude it"))
	}
	last := data[len(data)-1]
	return &parsed{documents: file.Documents, size: len(data), unterminated: last != '\n', closed: strings.IndexByte("}]\"'\r", last) >= 0}, nil
}

func syntaxDiagnostic(err *unityyaml.Error) diag.Diagnostic {
	d := diag.Errorf(diag.MalformedAsset, err.File, err.Line, "%s", err.Message)
	switch err.Cause {
	case unityyaml.Truncated:
		d.Code = diag.TruncatedAsset
	case unityyaml.Conflict:
		d.Code = diag.MergeConflict
	case unityyaml.OverLimit:
		d.Code = diag.LimitExceeded
	case unityyaml.Binary:
		d.Code, d.Severity = diag.BinaryAsset, diag.Warning
	case unityyaml.JSON:
		d.Code, d.Severity = diag.JSONAsset, diag.Warning
	case unityyaml.LFSPointer:
		d.Code, d.Severity = diag.LFSPointer, diag.Warning
	case unityyaml.Malformed:
	}
	return d
}

// unreadable turns a file's refusal into the reason why something that depends
// on it is unknown. Reasons reach the data, which holds no line numbers.
func unreadable(refusal *diag.Diagnostic) *value.Why {
	return because(value.UnreadableFile, refusal.File, "%s cannot be read: %s", refusal.File, causeOf(refusal.Code))
}

func causeOf(code diag.Code) string {
	return map[diag.Code]string{
		diag.BinaryAsset: "it is binary", diag.JSONAsset: "it holds JSON", diag.LFSPointer: "it is a Git LFS pointer",
		diag.AbsentBlob: "its git blob is absent", diag.TruncatedAsset: "it is truncated",
		diag.MalformedAsset: "it is malformed", diag.MergeConflict: "it has merge conflict markers",
		diag.PrefabCycle: "it is part of a prefab cycle", diag.LimitExceeded: "it exceeds a limit",
		diag.UnreadableFile: "it is absent or cannot be opened",
	}[code]
}

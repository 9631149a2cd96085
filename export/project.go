package export

import (
	"bytes"
	"encoding/json"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/layout/assetjson"
)

// Project is an open Unity project, whose data is read in memory. It is safe for concurrent use.
type Project struct {
	work  *workspace.Workspace
	found diag.Collector // by the recipe
}

// Open indexes a project folder or archive. Assets are read when they are asked for.
// Options.Emit, Reachable and Check concern only Convert.
func Open(project string, options Options) (*Project, error) {
	w, err := workspace.OpenPath(project, options.Revision, options.flags())
	if err != nil {
		return nil, err
	}
	return &Project{work: w}, nil
}

// Close releases the archive or git process behind the project.
func (p *Project) Close() error { return p.work.Close() }

// Paths returns the sorted paths of the prefabs and assets that the options select.
func (p *Project) Paths() []string { return p.work.AssetPaths() }

// Asset returns an asset with its variants and nested prefabs resolved. The name
// is its path or GUID, or any end of its path that no other asset has.
func (p *Project) Asset(name string) (*Asset, error) {
	resolved, err := lookup.Resolved(p.work.Project, name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if err := assetjson.Write(&text, resolved); err != nil {
		return nil, err
	}
	return decode[Asset](text.Bytes())
}

// Tables computes the recipe's tables. With no recipe there are none.
func (p *Project) Tables() ([]Table, error) {
	result, err := p.work.Run()
	if err != nil {
		return nil, err
	}
	p.found.Add(result.Diagnostics...)
	return tablesOf(result.Tables)
}

// Diagnostics returns what has been found in all that was read so far.
func (p *Project) Diagnostics() []Diagnostic {
	return diagnosticsOf(p.work.Diagnostics(p.found.List()...))
}

// decode goes by way of the exported JSON, so that a program sees just what the files would hold.
func decode[T any](data []byte) (*T, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	decoded := new(T)
	return decoded, decoder.Decode(decoded)
}

package schema

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/layout"
)

// exportFolder reads the files of an export, and none outside it.
type exportFolder struct {
	dir  string // as the user would write it
	root *os.Root
}

func openExport(dir string) (*exportFolder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", dir, cause(err))
	}
	return &exportFolder{dir: dir, root: root}, nil
}

// enclosingExport returns the nearest export above file, or nil.
func enclosingExport(file string) *exportFolder {
	for dir, below := filepath.Dir(file), ""; ; dir = filepath.Join(dir, "..") {
		absolute, err := filepath.Abs(dir)
		if err != nil || absolute == below {
			return nil
		}
		below = absolute
		export, err := openExport(dir)
		if err != nil {
			continue
		}
		// Unity and many other programs also have a manifest.json.
		if data, err := export.read(layout.Manifest); err == nil && strings.Contains(parseJSON(data).text, `"format_version"`) {
			return export
		}
		export.root.Close()
	}
}

func (e *exportFolder) display(name string) string {
	return filepath.ToSlash(filepath.Join(e.dir, name))
}

var errNotRegular = errors.New("not a regular file")

// stat returns nil if name is a regular file.
func (e *exportFolder) stat(name string) error {
	info, err := e.root.Stat(name)
	if err == nil && !info.Mode().IsRegular() {
		return errNotRegular
	}
	return cause(err)
}

// read refuses a pipe, which might never end, and does not wait for its writer.
func (e *exportFolder) read(name string) ([]byte, error) {
	file, err := e.root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, cause(err)
}

// folder checks a whole export. Files that the manifest does not list are the
// user's own, and are left alone.
func (v *validator) folder(dir string) (err error) {
	if v.export, err = openExport(dir); err != nil {
		return err
	}
	defer v.export.root.Close()
	if v.export.stat(layout.Plan) == nil {
		v.problemf(layout.Plan, diag.InterruptedExport, "wanted a finished export, found one that convert was still writing; run convert again")
		return nil
	}
	if v.export.stat(layout.Manifest) != nil && v.export.stat(layout.Diagnostics) != nil {
		return fmt.Errorf("%s is not an export, as it has no %s; name a folder that convert wrote, or single files", dir, layout.Manifest)
	}
	manifest := v.parse(layout.Manifest)
	if manifest == nil {
		return nil
	}
	defer v.finish(v.export.display(layout.Manifest), manifest)
	if !v.check(manifest, manifestFormat, "") {
		return nil
	}

	listed := v.listedFiles(manifest)
	v.unlistedFiles(manifest)
	return parallel.Each(listed, func(_ int, name string) error {
		if !strings.HasSuffix(name, ".json") {
			v.textFile(name)
		} else if name != layout.Manifest {
			v.listedFile(name)
		}
		return nil
	})
}

// escapes matches the paths that leave a folder on Windows but not on Unix.
var escapes = regexp.MustCompile(`^[A-Za-z]:|^\\|(^|[/\\])\.\.($|[/\\])`)

// listedFiles faults the manifest's entries that name no file of the export,
// and returns the rest along with the diagnostics, which every export has.
func (v *validator) listedFiles(manifest *document) []string {
	var present []string
	var faults []fault
	listed := map[string]bool{}
	for i, entry := range member[[]any](manifest.root, "files") {
		name, _ := entry.(string)
		at := location{"files", strconv.Itoa(i)}
		if listed[name] {
			faults = append(faults, unwanted(at, "each file once", quote(name)+" again"))
			continue
		}
		listed[name] = true
		if !fs.ValidPath(name) || escapes.MatchString(name) {
			faults = append(faults, faultf(at, diag.UnsafeOutputPath, "wanted a path inside the export, found %s", quote(name)))
		} else if err := v.export.stat(name); err != nil {
			faults = append(faults, faultf(at, diag.MissingOutput, "wanted the file %s, %s", name, whyAbsent(err)))
			v.generated.Store(name, func() *Schema { return nil }) // so that it is not missed twice
		} else {
			present = append(present, name)
		}
	}
	manifest.add(faults)
	if !listed[layout.Diagnostics] {
		present = append(present, layout.Diagnostics)
	}
	return present
}

func whyAbsent(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "found it missing; run convert again"
	}
	return "but cannot read it: " + err.Error()
}

func (v *validator) listedFile(name string) {
	if strings.HasPrefix(name, layout.SchemaFolder) && !layout.DirectlyIn(layout.SchemaFolder, name) && strings.HasSuffix(name, layout.SchemaSuffix) {
		v.generatedSchema(name)
		return
	}
	data, ok := v.read(name)
	if !ok {
		return
	}
	kind := formatAt(name)
	if kind == assetFormat && v.skimmedAsset(name, data) {
		return
	}
	doc := parseJSON(data)
	if kind != "" && v.check(doc, kind, strings.TrimSuffix(path.Base(name), ".json")) {
		if doc.add(misplaced(doc.root, kind, name)); kind == tableFormat && v.options.Extra != nil {
			doc.add(v.options.Extra.check(doc.root, nil, nil))
		}
	}
	v.finish(v.export.display(name), doc)
}

// read returns a file of the export, or reports that it cannot.
func (v *validator) read(name string) ([]byte, bool) {
	data, err := v.export.read(name)
	if err != nil {
		v.problemf(name, diag.MissingOutput, "wanted this file, %s", whyAbsent(err))
	}
	return data, err == nil
}

// parse reads a file of the export, or reports it and returns nil.
func (v *validator) parse(name string) *document {
	if data, ok := v.read(name); ok {
		return parseJSON(data)
	}
	return nil
}

// generatedSchema returns a table or class schema of the export. One that is
// missing or broken is reported once, and is nil.
func (v *validator) generatedSchema(name string) *Schema {
	return v.once(name, func() *Schema {
		doc := v.parse(name)
		if doc == nil {
			return nil
		}
		compiled, err := compile(doc, generatedCompiler())
		if err != nil {
			doc.faults = []fault{faultf(nil, diag.UnusableSchema, "wanted a JSON Schema, found a broken one (%v); run convert again", err)}
		}
		v.finish(v.export.display(name), doc)
		return compiled
	})
}

// classSchema returns the schema of the class with the given full name, or nil.
func (v *validator) classSchema(fullName string) *Schema {
	return v.once("class\x00"+fullName, func() *Schema {
		distinct := layout.DistinctClassSchema(fullName)
		if _, listed := v.generated.Load(distinct); listed || v.export.stat(distinct) == nil {
			return v.generatedSchema(distinct)
		}
		return v.generatedSchema(layout.ClassSchema(fullName))
	})
}

func (v *validator) once(key string, load func() *Schema) *Schema {
	loader, ok := v.generated.Load(key)
	if !ok {
		loader, _ = v.generated.LoadOrStore(key, sync.OnceValue(load))
	}
	return loader.(func() *Schema)()
}

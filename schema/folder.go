package schema

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/layout"
)

// folder checks a whole export. Files that the manifest does not list are the
// user's own, and are left alone.
func (v *validator) folder(dir string) (err error) {
	if v.export, err = openExport(dir); err != nil {
		return err
	}
	defer v.export.root.Close()
	if v.export.file(layout.Plan).stat() == nil {
		v.problemf(layout.Plan, diag.InterruptedExport, "wanted a finished export, found one that convert was still writing; run convert again")
		return nil
	}
	if v.export.file(layout.Manifest).stat() != nil && v.export.file(layout.Diagnostics).stat() != nil {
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
	v.export.each(listed, func(_ int, file exportFile) {
		if !strings.HasSuffix(file.name, ".json") {
			v.textFile(file)
		} else if file.name != layout.Manifest {
			v.listedFile(file)
		}
	})
	return nil
}

// escapes matches the paths that leave a folder on Windows but not on Unix.
var escapes = regexp.MustCompile(`^[A-Za-z]:|^\\|(^|[/\\])\.\.($|[/\\])`)

func staysInside(name string) bool {
	mayEscape := strings.ContainsAny(name, `:\`) // spares most names the pattern, which is slow
	return fs.ValidPath(name) && (!mayEscape || !escapes.MatchString(name))
}

// listedFiles faults the manifest's entries that name no file of the export,
// and returns the rest along with the diagnostics, which every export has.
func (v *validator) listedFiles(manifest *document) []string {
	var faults []fault
	var names []string
	listed := map[string]int{}
	entry := func(i int) location { return location{"files", strconv.Itoa(i)} }
	for i, item := range member[[]any](manifest.root, "files") {
		name, _ := item.(string)
		if _, again := listed[name]; again {
			faults = append(faults, unwanted(entry(i), "each file once", quote(name)+" again"))
			continue
		}
		listed[name] = i
		if staysInside(name) {
			names = append(names, name)
		} else {
			faults = append(faults, faultf(entry(i), diag.UnsafeOutputPath, "wanted a path inside the export, found %s", quote(name)))
		}
	}
	errs := make([]error, len(names))
	v.export.each(names, func(i int, file exportFile) { errs[i] = file.stat() })
	var present []string
	for i, name := range names {
		if errs[i] == nil {
			present = append(present, name)
			continue
		}
		faults = append(faults, faultf(entry(listed[name]), diag.MissingOutput, "wanted the file %s, %s", name, whyAbsent(errs[i])))
		v.generated.Store(name, func() *Schema { return nil }) // so that it is not missed twice
	}
	manifest.add(faults)
	if _, ok := listed[layout.Diagnostics]; !ok {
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

func (v *validator) listedFile(file exportFile) {
	name := file.name
	if strings.HasPrefix(name, layout.SchemaFolder) && !layout.DirectlyIn(layout.SchemaFolder, name) && strings.HasSuffix(name, layout.SchemaSuffix) {
		v.generatedSchema(name)
		return
	}
	data, ok := v.read(file)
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
func (v *validator) read(file exportFile) ([]byte, bool) {
	data, err := file.read()
	if err != nil {
		v.problemf(file.name, diag.MissingOutput, "wanted this file, %s", whyAbsent(err))
	}
	return data, err == nil
}

// parse reads a file of the export, or reports it and returns nil.
func (v *validator) parse(name string) *document {
	if data, ok := v.read(v.export.file(name)); ok {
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
		compiled, err := compile(doc, generatedCompiler)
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
		if _, listed := v.generated.Load(distinct); listed || v.export.file(distinct).stat() == nil {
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

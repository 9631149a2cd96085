package convert

import (
	"io/fs"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/whatif"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/schema"
)

func (r *run) manifestJSON(files []string) []byte {
	w := r.workspace
	var assumptions []value.Member
	if w.Recipe != nil {
		for _, assumption := range w.Recipe.Assumptions {
			assumptions = append(assumptions, value.Member{Name: assumption.Name, Value: assumption.Value})
		}
	}
	members := []value.Member{
		generatedNotice(),
		{Name: "release", Value: value.OfInt(layout.Release)},
		{Name: "unity_version", Value: textOrNull(w.Project.UnityVersion())},
		{Name: "recipe", Value: textOrNull(r.recipeFile())},
		{Name: "options", Value: value.OfStruct([]value.Member{
			{Name: "emit", Value: texts(w.Options.Emit)},
			{Name: "include", Value: texts(w.Options.Include)},
			{Name: "exclude", Value: texts(w.Options.Exclude)},
			{Name: "scenes", Value: value.OfBool(w.Options.Scenes)},
			{Name: "reachable", Value: value.OfBool(w.Options.Reachable)},
			{Name: "package_cache", Value: value.OfBool(w.Project.Tree().PackageCache)},
		})},
		{Name: "assumptions", Value: value.OfStruct(assumptions)},
	}
	if len(w.Changes) > 0 {
		members = append(members, value.Member{Name: "with", Value: replacements(w.Changes)})
	}
	return document(append(members, value.Member{Name: "files", Value: texts(files)}))
}

func replacements(changes []whatif.Change) value.Value {
	items := make([]value.Value, len(changes))
	for i, c := range changes {
		items[i] = value.OfStruct([]value.Member{
			{Name: "object", Value: value.OfRef(c.Object.Target())},
			{Name: "field", Value: value.OfString(c.Field)},
			{Name: "old", Value: c.Old},
			{Name: "new", Value: c.New},
		})
	}
	return value.OfList(items...)
}

// fileListJSON is the manifest of a folder that holds only the Godot files.
func fileListJSON(files []string) []byte {
	return document([]value.Member{generatedNotice(), {Name: "files", Value: texts(files)}})
}

func generatedNotice() value.Member {
	return value.Member{Name: "generated", Value: value.OfString("by unity2data; edits to this folder's listed files are lost on the next export")}
}

func diagnosticsJSON(list diag.List) []byte {
	items := make([]value.Value, len(list))
	for i, d := range list {
		members := []value.Member{
			{Name: "severity", Value: value.OfString(string(d.Severity))},
			{Name: "code", Value: value.OfString(string(d.Code))},
			{Name: "file", Value: value.OfString(d.File)},
			{Name: "line", Value: value.OfInt(int64(d.Line))},
		}
		if d.Column > 0 {
			members = append(members, value.Member{Name: "column", Value: value.OfInt(int64(d.Column))})
		}
		items[i] = value.OfStruct(append(members, value.Member{Name: "message", Value: value.OfString(d.Message)}))
	}
	return document([]value.Member{{Name: "diagnostics", Value: value.OfList(items...)}})
}

// document returns a JSON file with the format's version and the given members.
func document(members []value.Member) []byte {
	version := value.Member{Name: "format_version", Value: value.OfInt(jsonfile.FormatVersion)}
	root := value.OfStruct(append([]value.Member{version}, members...))
	return append(root.AppendJSON(nil, 0), '\n')
}

func textOrNull(text string) value.Value {
	if text == "" {
		return value.Value{}
	}
	return value.OfString(text)
}

func texts(list []string) value.Value {
	items := make([]value.Member, len(list))
	for i, text := range list {
		items[i].Value = value.OfString(text)
	}
	return value.OfItems(items)
}

func (r *run) writeFormatSchemas() error {
	formats := schema.Files()
	return fs.WalkDir(formats, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(formats, name)
		if err != nil {
			return err
		}
		return r.folder.Put(layout.SchemaFolder+name, data)
	})
}

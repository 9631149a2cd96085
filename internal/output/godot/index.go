package godot

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

const (
	indexFile = "index.tres"
	// everythingFile depends on all the others. An export of selected resources
	// would otherwise leave out the files that only links name.
	everythingFile = "everything.tres"
)

func (e *Export) writeIndex(put Put) error {
	var guids, tables []byte
	classes, resources := map[string][]string{}, map[string][]string{}
	for _, source := range e.AssetPaths() {
		file := e.assets[source]
		// Of two files with one GUID, this is the one that references go to.
		if owner, _ := e.project.PathOf(file.guid); owner == source {
			guids = literal.AppendString(appendEntryKey(guids, file.guid), file.path)
		}
		if name, ok := resourcesPath(source); ok {
			resources[name] = append(resources[name], file.path)
		}
		for _, c := range file.classes {
			for ; !c.isSupport(); c = c.base {
				if files := classes[c.name]; len(files) == 0 || files[len(files)-1] != file.path {
					classes[c.name] = append(files, file.path)
				}
			}
		}
	}
	for _, t := range e.tables {
		tables = literal.AppendString(appendEntryKey(tables, t.Name), t.path)
	}
	w := e.newWriter(indexFile)
	defer w.release()
	body := appendDictionary(w.begin(e.support.index), "guids", guids)
	body = appendDictionary(appendDictionary(body, "classes", listEntries(classes)), "resources", listEntries(resources))
	return put(indexFile, w.finish(e.support.index, appendDictionary(body, "tables", tables)))
}

func listEntries(lists map[string][]string) []byte {
	var entries []byte
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		entries = appendTexts(appendEntryKey(entries, key), lists[key])
	}
	return entries
}

// resourcesPath returns what Resources.Load calls an asset, which ignores case.
func resourcesPath(source string) (string, bool) {
	const folder = "/resources/"
	name := "/" + strings.ToLower(strings.TrimSuffix(source, path.Ext(source)))
	at := strings.LastIndex(name, folder)
	if at < 0 {
		return "", false
	}
	return name[at+len(folder):], true
}

func (e *Export) writeEverything(put Put) error {
	files := []string{indexFile}
	for _, t := range e.tables {
		files = append(files, t.path)
	}
	for _, source := range e.AssetPaths() {
		files = append(files, e.assets[source].path)
	}
	files = append(files, e.sceneDependencies()...)
	// Godot does not count what a script extends or preloads as its dependencies.
	for _, c := range slices.Concat(e.support.embedded(), e.classOrder) {
		files = append(files, c.scriptPath())
	}
	if len(e.enums) > 0 {
		files = append(files, e.support.enums.scriptPath())
	}
	w := e.newWriter(everythingFile)
	defer w.release()
	return put(everythingFile, w.finish(nil, appendDependencies(w.buffer(), "metadata/files", len(files)), files...))
}

package godot

import (
	"maps"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/output/godot/scene"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	// SceneFolder holds all that the scenes add to the Godot folder, so that they can be left as they are.
	SceneFolder    = "scenes/"
	sceneIndexFile = SceneFolder + "index.tres"
	sceneNotesFile = SceneFolder + "NOTES.md"
)

// sceneFile is the .tscn of a prefab.
type sceneFile struct {
	scene.Scene         // without its Text and Notes
	text        spooled // waits for the paths of the data that it links to
	path        string  // in the Godot folder
}

// AddScenes asks for a scene of each prefab that is surveyed.
func (e *Export) AddScenes() {
	e.sceneBuilder, e.scenes = scene.NewBuilder(e.project, e.options), map[string]*sceneFile{}
}

func (e *Export) surveyScene(asset *project.Asset) (err error) {
	if e.sceneBuilder == nil || !project.IsPrefab(asset.Path) || len(asset.Objects) == 0 || asset.Objects[0].GameObject() == nil {
		return nil
	}
	file := &sceneFile{Scene: e.sceneBuilder.Build(asset.Objects[0].GameObject())}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.sceneNotes.Add(asset.Path, file.Notes)
	file.text, err = e.drafts.put(file.Text)
	file.Text, file.Notes, e.scenes[asset.Path] = nil, nil, file
	return err
}

// ScenePaths returns the Unity paths of the prefabs that have scenes, sorted.
func (e *Export) ScenePaths() []string { return slices.Sorted(maps.Keys(e.scenes)) }

// WriteScene writes the .tscn for one of ScenePaths. It is safe for concurrent use.
func (e *Export) WriteScene(source string, put Put) error {
	file := e.scenes[source]
	text, err := e.drafts.get(file.text)
	if err != nil {
		return err
	}
	w := e.newWriter(file.path)
	defer w.release()
	for _, id := range file.Scripts {
		w.addSubResource(resource, scene.ScriptID(id), w.link(e.assets[source].path, strconv.FormatInt(id, 10)))
	}
	for i, target := range file.Media {
		w.addSubResource(resource, scene.MediaID(i), w.outsider(target))
	}
	out := w.appendScripts([]byte("[gd_scene format=3]\n; " + notice + "\n\n"))
	for _, stem := range file.Loaders {
		out = appendExternal(out, "Script", w.relative(SceneFolder+stem+".gd"), stem)
	}
	return put(file.path, append(append(out, w.subResources...), text...))
}

// sceneDependencies returns the files in SceneFolder that a game needs.
func (e *Export) sceneDependencies() []string {
	if e.sceneBuilder == nil {
		return nil
	}
	files := []string{sceneIndexFile}
	for _, source := range e.ScenePaths() {
		files = append(files, e.scenes[source].path)
	}
	return files
}

// writeSceneSupport writes what the scenes share: their scripts, their notes, and the index that instantiate reads.
func (e *Export) writeSceneSupport(put Put) error {
	if e.sceneBuilder == nil {
		return nil
	}
	var entries []byte
	loaders := map[string]bool{}
	for _, source := range e.ScenePaths() {
		entries = literal.AppendString(appendEntryKey(entries, source), e.scenes[source].path)
		for _, stem := range e.scenes[source].Loaders {
			loaders[stem+".gd"] = true
		}
	}
	for name := range loaders {
		if err := put(SceneFolder+name, []byte("# "+notice+"\n"+embeddedScript(scene.Loaders, name))); err != nil {
			return err
		}
	}
	w := e.newWriter(sceneIndexFile)
	defer w.release()
	if err := put(sceneIndexFile, w.finish(nil, appendDictionary(w.buffer(), "metadata/scenes", entries))); err != nil {
		return err
	}
	return put(sceneNotesFile, e.sceneNotes.Markdown(notice))
}

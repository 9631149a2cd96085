package godot

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// objectKey identifies an object by its asset's path and its id there.
type objectKey struct {
	path string
	id   int64
}

// exported is an object that a link can name.
type exported struct {
	class  *class
	isMain bool // it is its file's main resource
}

// assetFile is the .tres of an asset that has script data.
type assetFile struct {
	source, guid string
	path         string // in the Godot folder
	classes      []*class
	scripts      int
	// scriptIsMain is set when the first script is the asset itself. Any other
	// file's main resource lists its scripts.
	scriptIsMain bool
	name         string // of a prefab's root
	incomplete   []string
	markedParts  map[string]bool // the inner objects that a marker stands for
	draft        spooled         // each script's id, head and reasons, and then its resource
}

// Survey notes the types of an asset's script data, and drafts its files. It is
// safe for concurrent use.
func (e *Export) Survey(asset *project.Asset) error {
	e.mu.Lock()
	e.surveyed[asset.Path] = true
	e.mu.Unlock()
	return errors.Join(e.surveyScripts(asset), e.surveyScene(asset))
}

func (e *Export) surveyScripts(asset *project.Asset) (err error) {
	objects := slices.DeleteFunc(slices.Clone(asset.Objects), func(o *project.Object) bool { return !o.IsScript() })
	if len(objects) == 0 {
		return nil
	}
	main, isScene := asset.Objects[0], project.IsScene(asset.Path)
	file := &assetFile{markedParts: map[string]bool{},
		source: asset.Path, guid: strings.Clone(asset.GUID), scripts: len(objects),
		scriptIsMain: !isScene && main.IsScript() && main.GameObject() == nil,
	}
	for _, why := range asset.Incomplete() {
		file.incomplete = append(file.incomplete, why.Text)
	}
	memory := bufferPool.Get().(*buffers)
	defer memory.release()
	s := surveyor{Export: e, path: asset.Path, draft: memory.scratch[:0]}
	active := engine.Activity{}
	for i, o := range objects {
		o.LendFields(func(fields value.Value) {
			s.script(file, scriptObjectOf(o, fields, active), i == 0 && file.scriptIsMain)
		})
	}
	memory.scratch = s.draft

	e.mu.Lock()
	defer e.mu.Unlock()
	if !isScene && main.GameObject() == main {
		file.name = strings.Clone(main.Name())
		e.objects[objectKey{asset.Path, main.ID()}] = exported{class: e.support.prefab, isMain: true}
		e.objects[objectKey{asset.Path, project.WholePrefabID}] = exported{class: e.support.prefab, isMain: true}
	}
	e.assets[asset.Path] = file
	file.draft, err = e.drafts.put(s.draft)
	return err
}

func (s *surveyor) script(file *assetFile, script scriptObject, isMain bool) {
	s.draft.id(script.id)
	s.draft.bytes(script.head)
	s.draft.bytes(script.reasons)
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.class(script.class)
	c.isObject = true
	for _, property := range script.unknownStates {
		s.unknownStates[property] = true
	}
	s.objects[objectKey{file.source, script.id}] = exported{class: c, isMain: isMain}
	addOnce(&file.classes, c)
	s.resource(c, script.fields)
	for _, path := range s.markers {
		file.markedParts[markedPart(script.id, path)] = true
	}
	s.markers = nil
}

// WriteAsset writes the .tres for one of AssetPaths, once. It is safe for concurrent use.
func (e *Export) WriteAsset(source string, put Put) (err error) {
	file := e.assets[source]
	w := e.newWriter(file.path)
	defer w.release()
	if w.draft, err = e.drafts.get(file.draft); err != nil {
		return err
	}
	const growth = 3 // about, from a draft to its file; growing by steps would leave much garbage
	w.subResources = slices.Grow(w.subResources, growth*len(w.draft))
	file.draft = spooled{}
	return put(file.path, w.finish(w.asset(file)))
}

// asset writes the sub-resources of a file, and returns its main resource.
func (w *writer) asset(file *assetFile) (main *class, body []byte) {
	origin := string(appendText(appendText(nil, "unity_path", file.source), "unity_guid", file.guid))
	inner, listKey := file.scripts, "components"
	w.markedParts = file.markedParts
	if file.scriptIsMain {
		main, body = w.script(origin)
		inner, listKey = inner-1, "unity_sub_assets"
	} else {
		main = w.support.prefab
		body = append(appendText(w.begin(main), "unity_name", file.name), origin...)
		if len(file.incomplete) > 0 {
			body = append(appendTexts(appendKey(body, "incomplete"), file.incomplete), '\n')
		}
	}
	if inner == 0 {
		return main, body
	}
	body = append(appendKey(body, listKey), '[')
	for i := range inner {
		_, script := w.script(origin)
		id := w.addSubResource(resource, w.idPrefix, script)
		w.addPart(strconv.FormatInt(w.objectID, 10), id)
		body = appendSubResource(appendComma(body, i), id)
	}
	return main, append(body, "]\n"...)
}

func (w *writer) script(origin string) (*class, []byte) {
	w.enterObject(w.draft.id())
	head := w.draft.text() + origin
	return w.resource(head, []byte(w.draft.text()))
}

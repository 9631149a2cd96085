package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
)

// SceneOverride is a value that a scene gives to its instance of a prefab's object.
type SceneOverride struct {
	Scene string
	Node  string // of the instance's object in the scene
	Field string // a path such as "burst.count"
	Value value.Value
}

type objectKey struct {
	path string
	id   int64
}

// sceneOverrides are those of one scene, by the prefab's object and then by instance.
type sceneOverrides map[objectKey][][]SceneOverride

// SceneOverrides returns the values that scenes set on o, or on a copy of o
// nested in another prefab, where they differ from what the scene would inherit.
func (p *Project) SceneOverrides(o *Object) []SceneOverride {
	if !IsPrefab(o.asset.Path) {
		return nil
	}
	var overrides [][]SceneOverride
	for _, scene := range p.scenesUsing()[o.asset.Path] {
		byObject := p.scenes.Get(scene, func() sceneOverrides { return p.readSceneOverrides(scene) })
		overrides = append(overrides, byObject[objectKey{o.asset.Path, o.id}]...)
	}
	return slices.Concat(overrides...)
}

// indexScenes lists, for each prefab, the scenes that hold it at any depth.
func (p *Project) indexScenes() map[string][]string {
	scenes := slices.DeleteFunc(slices.Clone(p.paths), func(name string) bool { return !IsScene(name) })
	parallel.Map(scenes, p.outlineOf)
	using := map[string][]string{}
	for _, scene := range scenes {
		for pending := p.sourcePaths(scene); len(pending) > 0; pending = pending[1:] {
			prefab := pending[0]
			if listed := using[prefab]; IsPrefab(prefab) && (len(listed) == 0 || listed[len(listed)-1] != scene) {
				using[prefab] = append(listed, scene)
				pending = append(pending, p.sourcePaths(prefab)...)
			}
		}
	}
	return using
}

func (p *Project) readSceneOverrides(scene string) sceneOverrides {
	asset, refusal := p.load(scene)
	if refusal != nil {
		p.diagnostics.Add(diag.Warnf(diag.UncheckedScene, scene, refusal.Line,
			"%s, so whether it overrides a table's input is not known", unreadable(refusal)))
		return nil
	}
	var ignored diag.Collector // the scene is not being exported
	byObject, inherited := sceneOverrides{}, map[*Object]value.Value{}
	scratch := arenas.Get().(*arena)
	defer arenas.Put(scratch)
	for _, o := range asset.Objects {
		if o.source == nil || len(o.overrides) == 0 {
			continue
		}
		var overrides []SceneOverride
		if _, read := inherited[o.source]; !read {
			inherited[o.source] = o.source.fields(&ignored)
		}
		fields, _ := o.fieldsIn(scratch, &ignored)
		changedIn(scene, "", fields, inherited[o.source], func(field string, v value.Value) {
			overrides = append(overrides, SceneOverride{Scene: scene, Node: o.Node(), Field: field, Value: v.Clone()})
		})
		scratch.reset()
		// A variant's base has records of its own, which the scene does not touch.
		for from := o.source; from != nil && overrides != nil; from = from.source {
			key := objectKey{from.asset.Path, from.id}
			byObject[key] = append(byObject[key], overrides)
			if !from.nested {
				break
			}
		}
	}
	return byObject
}

// changedIn reports the outermost values that come from file and differ from what was inherited.
func changedIn(file, path string, v, inherited value.Value, report func(path string, v value.Value)) {
	switch {
	case v.Origin().File == file:
		if !value.Equal(v, inherited) {
			report(path, v)
		}
	case v.Kind() == value.Struct:
		for _, m := range v.Members() {
			before, _ := inherited.Field(m.Name)
			changedIn(file, value.FieldPath(path, m.Name), m.Value, before, report)
		}
	case v.Kind() == value.List && !v.IsPacked() && inherited.Kind() == value.List && inherited.Len() == v.Len():
		for i, item := range v.Items() {
			changedIn(file, value.ItemPath(path, i), item, inherited.Index(i), report)
		}
	}
}

// sourcePaths returns the paths of the prefabs and models that a file instantiates
// directly, without parsing it.
func (p *Project) sourcePaths(name string) []string {
	var paths []string
	for _, id := range p.outlineOf(name).sources {
		if source, ok := p.guids.Path(id); ok {
			paths = append(paths, source)
		}
	}
	return paths
}

package godot

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/value"
)

// assetFile is the .tres of an asset that has script data.
type assetFile struct {
	source, guid string
	path         string // in the Godot folder
	classes      []*class
	kept         *content // nil if the asset must be read again
}

// content is what Godot gets of an asset.
type content struct {
	scripts []script
	// scriptIsMain is set when the first script is the asset itself. Any other
	// file's main resource lists its scripts.
	scriptIsMain bool
	hasRoot      bool
	rootID       int64
	name         string
	incomplete   []string
}

// script is a ScriptableObject or a MonoBehaviour.
type script struct {
	class      classKey
	id         int64
	name, node string
	enabled    value.Value // none if the file does not say
	fields     []value.Member
}

func mayBeExported(name string) bool {
	return project.IsPrefab(name) || project.IsScene(name) || strings.EqualFold(path.Ext(name), ".asset")
}

func contentOf(asset *project.Asset) *content {
	c := &content{incomplete: asset.Incomplete()}
	for _, o := range asset.Objects {
		if o.IsScript() {
			c.scripts = append(c.scripts, scriptOf(o))
		}
	}
	if len(c.scripts) > 0 && !project.IsScene(asset.Path) {
		main := asset.Objects[0]
		c.scriptIsMain = main.IsScript() && main.GameObject() == nil
		c.hasRoot, c.rootID, c.name = main.GameObject() == main, main.ID(), main.Name()
	}
	return c
}

func scriptOf(o *project.Object) script {
	s := script{class: classKeyOf(o), id: o.ID(), name: o.Name(), node: o.Node()}
	s.fields = slices.DeleteFunc(o.Fields().Members(), func(m value.Member) bool {
		if m.Name != "m_Name" && m.Name != "m_Enabled" || o.Class() != nil && o.Class().Field(m.Name) != nil {
			return false
		}
		if m.Name == "m_Enabled" {
			s.enabled = m.Value
		}
		return true
	})
	return s
}

func classKeyOf(o *project.Object) classKey {
	if class := o.Class(); class != nil {
		return classKey{source: class}
	}
	const shownDigits = 8
	key := classKey{name: o.Type()}
	script := o.Script()
	if script != nil {
		key.scriptGUID, key.scriptID = script.GUID, script.ID
	}
	const sourceScriptID = 11500000 // a DLL holds many scripts, each with another id
	switch {
	case key.name != "MonoBehaviour":
	case script == nil:
		key.name = "MissingScript"
	case script.ID == sourceScriptID:
		key.name = fmt.Sprintf("Script%.*s", shownDigits, script.GUID)
	default:
		key.name = fmt.Sprintf("Script%.*s%08x", shownDigits, script.GUID, uint32(script.ID))
	}
	return key
}

// textBytes returns the size of an asset's file, which its values keep in memory.
func (e *Export) textBytes(asset *project.Asset) int {
	info, err := fs.Stat(e.project.Tree().FS, asset.Path)
	if err != nil {
		return keepBytes
	}
	return int(info.Size())
}

// WriteAsset writes the .tres for one of AssetPaths. It is safe for concurrent use.
func (e *Export) WriteAsset(source string, put Put) error {
	file := e.assets[source]
	c := file.kept
	if file.kept = nil; c == nil {
		asset, err := e.project.Asset(source)
		if err != nil {
			return changedError(source)
		}
		c = contentOf(asset)
	}
	w := e.newWriter(file.path)
	defer w.release()
	main, body := w.asset(file, c)
	if w.surprised {
		return changedError(source)
	}
	return put(file.path, w.finish(main, body))
}

func changedError(source string) error {
	return fmt.Errorf("%s changed while it was being exported; run the command again", source)
}

// asset writes the sub-resources of a file, and returns its main resource.
func (w *writer) asset(file *assetFile, c *content) (*class, []byte) {
	inner := c.scripts
	if c.scriptIsMain {
		inner = inner[1:]
	}
	list := []byte{'['}
	for i := range inner {
		id := strconv.FormatInt(inner[i].id, 10)
		_, body := w.script(file, &inner[i])
		w.addPart(id, w.addSubResource(resource, w.idPrefix, body))
		list = appendSubResource(appendComma(list, i), w.idPrefix)
	}
	list = append(list, "]\n"...)
	if c.scriptIsMain {
		main, body := w.script(file, &c.scripts[0])
		if len(inner) > 0 {
			body = append(append(body, "unity_sub_assets = "...), list...)
		}
		return main, body
	}
	body := w.begin(w.support.prefab)
	body = appendText(appendText(appendText(body, "unity_name", c.name), "unity_path", file.source), "unity_guid", file.guid)
	if len(c.incomplete) > 0 {
		body = append(appendTexts(append(body, "incomplete = "...), c.incomplete), '\n')
	}
	return w.support.prefab, append(append(body, "components = "...), list...)
}

func (w *writer) script(file *assetFile, s *script) (*class, []byte) {
	c := w.classOf(s.class)
	w.enterObject(s.id)
	body := appendText(appendText(w.begin(c), "resource_name", s.name), "unity_name", s.name)
	if s.node != "" {
		body = appendText(body, "unity_node", s.node)
	}
	var unresolved []reason
	switch {
	case s.enabled.Kind() == value.Unknown:
		body = append(body, "unity_enabled = null\n"...)
		unresolved = []reason{{"unity_enabled", s.enabled.Reason()}}
	case s.enabled.IsNumber():
		body = append(strconv.AppendBool(append(body, "unity_enabled = "...), s.enabled.Float() != 0), '\n')
	}
	body = appendText(appendText(body, "unity_path", file.source), "unity_guid", file.guid)
	body = append(strconv.AppendInt(append(body, "unity_id = "...), s.id, 10), '\n')
	return c, w.properties(body, c, s.fields, unresolved)
}

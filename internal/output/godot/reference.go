package godot

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// referenceKey identifies a target. A dangling one has no path, and a file with no meta no GUID.
type referenceKey struct {
	objectKey
	guid string
}

// reference returns the id of the sub-resource that stands for a target.
func (w *writer) reference(target *value.Target) string {
	key := referenceKey{objectKey{target.Path, target.ID}, target.GUID}
	if id, made := w.references[key]; made {
		return id
	}
	var body []byte
	switch object, isExported := w.objects[key.objectKey]; {
	case !isExported:
		body = w.outsider(target)
	case object.isMain:
		body = w.link(w.assets[target.Path].path, "")
	default:
		body = w.link(w.assets[target.Path].path, strconv.FormatInt(target.ID, 10))
	}
	id := w.addSubResource(resource, w.nextID(), body)
	if w.references == nil {
		w.references = map[referenceKey]string{}
	}
	w.references[key] = id
	return id
}

// link returns the body of a link to a file of the export, or to a part of it.
func (w *writer) link(file, part string) []byte {
	body := appendText(w.begin(w.support.link), "file", file)
	if part != "" {
		body = appendText(body, "part", part)
	}
	return body
}

// cycle returns a link to the SerializeReference object that is written at a field path.
func (w *writer) cycle(fieldPath string) string {
	return w.addSubResource(resource, w.nextID(), w.link(w.file, markedPart(w.objectID, fieldPath)))
}

func markedPart(objectID int64, fieldPath string) string {
	return strconv.FormatInt(objectID, 10) + "/" + fieldPath
}

// outsider returns the body of a reference to something with no exported data.
func (w *writer) outsider(target *value.Target) []byte {
	c := w.support.reference
	sprite, pixelsPerUnit := w.project.Sprite(target)
	if sprite != nil {
		c = w.support.sprite
	}
	body := appendText(appendText(w.begin(c), "path", target.Path), "guid", target.GUID)
	body = append(strconv.AppendInt(append(body, "id = "...), target.ID, 10), '\n')
	body = appendText(body, "name", targetName(target))
	if target.Node != "" {
		body = appendText(body, "node", target.Node)
	}
	if file := w.assets[target.Path]; file != nil {
		body = appendText(body, "file", file.path)
	}
	if reason := w.whyNoData(target); reason != "" {
		body = appendDictionary(body, "unresolved", appendReason(nil, "data", reason))
	}
	if sprite != nil {
		body = appendSprite(body, sprite, pixelsPerUnit)
	}
	return body
}

// whyNoData explains a target whose file may hold scripts and is not in the export, or returns "".
func (e *Export) whyNoData(target *value.Target) string {
	switch {
	case target.Missing != "":
		return target.Missing
	case target.Path == "" && !guid.IsBuiltin(target.GUID):
		return "the reference dangles: the project has no such object"
	case project.IsResolvable(target.Path) && !project.IsScene(target.Path) && !e.surveyed[target.Path]:
		return target.Path + " is not in the export: it is left out, or cannot be read"
	default:
		return ""
	}
}

func targetName(target *value.Target) string {
	return cmp.Or(target.Name, lastElement(target.Node), strings.TrimSuffix(lastElement(target.Path), path.Ext(target.Path)))
}

func lastElement(name string) string { return name[strings.LastIndexByte(name, '/')+1:] }

func appendSprite(body []byte, sprite *guid.Sprite, pixelsPerUnit float64) []byte {
	if sprite.Whole {
		body = append(body, "rect = null\n"...)
		body = appendDictionary(body, "unresolved", []byte(`"rect": "the sprite covers its texture, whose size the .meta does not give"`))
	} else {
		body = append(literal.AppendCall(append(body, "rect = "...), "Rect2", sprite.X, sprite.Y, sprite.Width, sprite.Height), '\n')
	}
	body = literal.AppendCall(append(body, "pivot = "...), "Vector2", sprite.PivotX, sprite.PivotY)
	return append(literal.AppendFloat(append(body, "\npixels_per_unit = "...), pixelsPerUnit, 32), '\n')
}

package host

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func assetExterns() map[string]interp.Extern {
	return map[string]interp.Extern{
		"Resources.Load(string, Type)":                  hosted((*Host).load),
		"Resources.LoadAll(string, Type)":               hosted((*Host).loadAll),
		"JsonUtility.FromJson(string, Type)":            hosted((*Host).fromJSON),
		"JsonUtility.FromJsonOverwrite(string, object)": withHost((*Host).overwriteFromJSON),
	}
}

// indexResources lists the files of all Resources folders by the name that code
// loads them under. It goes by metas, since a checkout may leave out the files themselves.
func (g *Game) indexResources() []resourceFile {
	const folder = "/resources/"
	var all []resourceFile
	for _, meta := range g.index.Project.Tree().Files {
		file, isMeta := strings.CutSuffix(meta, ".meta")
		lower := strings.ToLower(file)
		if at := strings.LastIndex("/"+lower, folder); isMeta && at >= 0 && path.Ext(file) != "" && !project.IsScene(file) {
			name := strings.TrimSuffix(lower[at+len(folder)-1:], path.Ext(lower))
			all = append(all, resourceFile{name, file})
		}
	}
	slices.SortStableFunc(all, func(a, b resourceFile) int { return cmp.Compare(a.name, b.name) })
	return all
}

// resourceFile is a file in a Resources folder, under the name by which it is loaded.
type resourceFile struct{ name, path string }

// resourcesFrom returns those whose names are from first up to, but not including, end.
func (g *Game) resourcesFrom(first, end string) []resourceFile {
	position := func(name string) int {
		at, _ := slices.BinarySearchFunc(g.resources(), name, func(r resourceFile, name string) int { return cmp.Compare(r.name, name) })
		return at
	}
	return g.resources()[position(first):position(end)]
}

func (g *Game) resourcesNamed(name string) []resourceFile { return g.resourcesFrom(name, name+"\x00") }

func (h *Host) load(c *interp.Call) interp.Value {
	var found []interp.Value
	for _, file := range h.resourcesNamed(strings.ToLower(c.Args[0].Text())) {
		found = append(found, h.resource(file.path, c.Args[1].TypeValue(), false)...)
	}
	switch len(found) {
	case 0:
		return interp.Null(c.Method.Result)
	case 1:
		return found[0]
	default:
		return c.Unknown("could load any of several assets named " + c.Args[0].Text())
	}
}

// loadAll goes in order of name, as Unity does.
func (h *Host) loadAll(c *interp.Call) interp.Value {
	folder := strings.Trim(strings.ToLower(c.Args[0].Text()), "/")
	files := h.resources()
	if folder != "" {
		files = slices.Concat(h.resourcesNamed(folder), h.resourcesFrom(folder+"/", folder+string(rune('/'+1))))
	}
	var found []interp.Value
	c.Spend(len(files))
	for _, file := range files {
		found = append(found, h.resource(file.path, c.Args[1].TypeValue(), true)...)
	}
	for _, v := range found {
		if why := v.Unknown(); why != nil {
			return interp.OfUnknown(c.Method.Result, why)
		}
	}
	return c.NewArray(c.Method.Result, found)
}

// resource returns a file's main object, or a component of its root, if that is of the wanted type.
// An unknown stands for whatever a file that is not read may give.
func (h *Host) resource(file string, wanted *types.Type, withParts bool) []interp.Value {
	guid, _ := h.index.Project.GUIDOf(file)
	if !project.IsResolvable(file) {
		name, id := importedKind(file)
		target := &value.Target{Path: file, GUID: guid, ID: id}
		switch {
		case name != "" && h.engineType(name).AssignableTo(wanted):
			return []interp.Value{interp.OfObject(h.importedObject(target, wanted))}
		case name != "" || !wanted.Library && wanted.Kind != types.Missing || wanted.Is("UnityEngine.TextAsset"):
			return nil
		case wanted == h.gameObject && h.index.Project.Meta(file).Importer != "ModelImporter":
			return nil
		default:
			return []interp.Value{Unknown(wanted, unread(target))}
		}
	}
	asset, err := h.index.Project.Asset(file)
	if err != nil || len(asset.Objects) == 0 {
		return []interp.Value{Unknown(wanted, value.Why{Code: value.UnreadableFile, Subject: file, Text: file + " cannot be read"})}
	}
	main := asset.Objects[0]
	candidates := append([]*project.Object{main}, main.Components()...)
	if withParts && main.GameObject() == nil {
		candidates = asset.Objects
	}
	var found []interp.Value
	for _, o := range candidates {
		if is, doubt := h.isOfType(o, wanted); is {
			found = append(found, interp.OfObject(h.Object(h.reader.Object(o))))
		} else if doubt != nil {
			found = append(found, Unknown(wanted, *doubt))
		}
		if found != nil && main.GameObject() != nil {
			break
		}
	}
	return found
}

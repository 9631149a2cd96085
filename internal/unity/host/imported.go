package host

// This file has the assets that are not prefabs or .asset files.

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
	"github.com/unity2data/unity2data/unityyaml"
)

// The file ids of the main object of a text file and of a clip.
const (
	textAssetID = 4900000
	clipID      = 7400000
)

// importedKind returns the type and the id of a file's one object, where its extension tells them.
func importedKind(file string) (name string, id int64) {
	switch extension := strings.ToLower(path.Ext(file)); {
	case extension == ".anim":
		return "AnimationClip", clipID
	case slices.Contains([]string{".txt", ".json", ".csv", ".xml", ".yaml", ".html", ".htm", ".bytes", ".fnt", ".md"}, extension):
		return "TextAsset", textAssetID
	default:
		return "", 0
	}
}

func (h *Host) importedObject(target *value.Target, declared *types.Type) *interp.Object {
	key := project.KeyOf(target)
	if h.objects[key] == nil {
		if name, _ := importedKind(target.Path); name != "" {
			declared = h.engineType(name)
		} else if !declared.AssignableTo(h.object) {
			declared = h.object
		}
		h.objects[key] = h.Machine.Stored(declared, &unityObject{imported: target})
	}
	return h.objects[key]
}

func unread(target *value.Target) value.Why {
	file := cmp.Or(target.Path, "a resource built into Unity")
	return value.Why{Code: value.UnreadAsset, Subject: cmp.Or(target.Path, target.GUID), Text: "the contents of " + file + " are not read"}
}

func (h *Host) importedField(target *value.Target, f *types.Field) interp.Value {
	if name := engine.ImportedName(target); f.Name == "m_Name" && name != "" {
		return interp.OfString(f.Type, name)
	}
	contents := h.imports.Get(target.Path, func() value.Value { return h.readImported(target) })
	stored, ok := contents.Field(f.Name)
	switch {
	case contents.Kind() == value.Unknown:
		return Unknown(f.Type, contents.Why())
	case !ok:
		return Unknown(f.Type, unread(target))
	case stored.Kind() == value.String:
		h.texts[stored.Text()] = target.Path
		// The input stands for the file, whose whole text provenance should not repeat.
		digest := value.OfString(h.index.Project.Digest(target.Path)).From(stored)
		return interp.OfString(f.Type, stored.Text()).From(input(provenance.Datum{Place: provenance.Place{Path: provenance.WholeText}, Value: digest}))
	default:
		return h.Convert(provenance.Datum{Place: provenance.Place{Path: f.String()}, Value: stored}, f.Type)
	}
}

// readImported returns the members of a TextAsset or an AnimationClip as a struct.
func (g *Game) readImported(target *value.Target) value.Value {
	file := target.Path
	kind, _ := importedKind(file)
	if kind == "" {
		return unread(target).Value()
	}
	data, why := g.index.Contents(file)
	if why != nil {
		return why.Value()
	}
	if kind == "TextAsset" {
		return value.OfStruct([]value.Member{{Name: "text", Value: value.OfString(string(textfile.Decode(data))).At(&file, 1, value.Stored)}})
	}
	return readClip(file, data)
}

func readClip(file string, data []byte) value.Value {
	parsed, err := unityyaml.Parse(file, data)
	if err != nil || len(parsed.Documents) == 0 {
		return value.OfUnknown(value.UnreadableFile, file, file+" cannot be read as a clip")
	}
	number := func(n unityyaml.Node) (float32, bool) {
		f, err := strconv.ParseFloat(n.Text(), 32)
		return float32(f), err == nil
	}
	var members []value.Member
	add := func(name string, f float32, at unityyaml.Node) {
		members = append(members, value.Member{Name: name, Value: value.OfFloat(value.Shortest32(float64(f))).At(&file, at.Line(), value.Stored)})
	}
	clip := parsed.Documents[0].Body
	settings := clip.Get("m_AnimationClipSettings")
	start, hasStart := number(settings.Get("m_StartTime"))
	if stop, ok := number(settings.Get("m_StopTime")); ok && hasStart {
		add("length", stop-start, settings.Get("m_StopTime"))
	}
	if rate, ok := number(clip.Get("m_SampleRate")); ok {
		add("frameRate", rate, clip.Get("m_SampleRate"))
	}
	return value.OfStruct(members)
}

package guid

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/unityyaml"
)

// Meta is what a .meta file says about its asset.
type Meta struct {
	GUID          string     // in lower case
	Importer      string     // such as "TextureImporter"; "" if the meta names none
	MainObjectID  int64      // 0 if the meta names none
	PixelsPerUnit float64    // of a texture's sprites; 0 if the meta gives none
	SubAssets     []SubAsset // sorted by ID
}

// SubAsset is an object inside an imported file, such as a sprite, mesh or animation clip.
type SubAsset struct {
	ID     int64 // the fileID in references to it
	Class  int   // Unity's class number, such as 213 for a sprite; 0 if not known
	Name   string
	Sprite *Sprite // nil unless the meta gives a sprite's geometry
}

// ParseMeta parses a .meta file. The name is used in errors, and for a sprite
// that is named after its texture. An error is always a *unityyaml.Error. The
// result does not refer to data.
func ParseMeta(name string, data []byte) (*Meta, error) {
	data = textfile.Decode(data)
	file, err := unityyaml.Parse(name, data)
	if err != nil {
		return nil, err
	}
	text := searchMeta(data)
	if len(text.guids) == 0 || len(file.Documents) == 0 {
		return nil, &unityyaml.Error{File: name, Line: text.badLine, Cause: unityyaml.Malformed, Message: text.whyNoGUID()}
	}
	importer := importerOf(file.Documents[0].Body)
	meta := &Meta{GUID: text.guids[0].guid, Importer: strings.Clone(importer.Key())}
	meta.MainObjectID, _ = integer(importer.Get("mainObjectFileID").Text())
	meta.PixelsPerUnit, _ = number(importer.Get("spritePixelsToUnits"))

	found := subAssets{}
	found.readNameTables(importer)
	found.readSprites(name, importer)
	meta.SubAssets = slices.SortedFunc(maps.Values(found), func(a, b SubAsset) int { return cmp.Compare(a.ID, b.ID) })
	return meta, nil
}

func importerOf(root unityyaml.Node) unityyaml.Node {
	for child := range root.Children() {
		if strings.HasSuffix(child.Key(), "Importer") {
			return child
		}
	}
	return unityyaml.Node{}
}

type subAssets map[int64]SubAsset

func (s subAssets) add(id string, class int, name string) {
	if id, ok := integer(id); ok && id != 0 {
		s[id] = SubAsset{ID: id, Class: class, Name: strings.Clone(name)}
	}
}

// readNameTables reads the tables from the oldest form to the newest, so the newest wins.
func (s subAssets) readNameTables(importer unityyaml.Node) {
	for entry := range importer.Get("fileIDToRecycleName").Children() {
		s.add(entry.Key(), classOfOldID(entry.Key()), entry.Text())
	}
	for entry := range importer.Get("internalIDToNameTable").Children() {
		for id := range entry.Get("first").Children() {
			class, _ := strconv.Atoi(id.Key())
			s.add(id.Text(), class, entry.Get("second").Text())
		}
	}
	for entry := range importer.Get("spriteSheet").Get("nameFileIdTable").Children() {
		s.add(entry.Text(), spriteClass, entry.Key())
	}
}

// classOfOldID reads the class from an id of the form class * 100000 + counter.
// Ids outside that range are hashes, which say nothing.
func classOfOldID(text string) int {
	const idsPerClass, lastClass = 100_000, 1200
	if id, _ := integer(text); id > 0 && id/idsPerClass <= lastClass {
		return int(id / idsPerClass)
	}
	return 0
}

func integer(text string) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, false
	}
	return n, true
}

// number reads a finite 32-bit float as its shortest decimal, so that an old
// editor's .100000001 is 0.1.
func number(node unityyaml.Node) (float64, bool) {
	f, err := strconv.ParseFloat(strings.TrimSpace(node.Text()), 32)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, false
	}
	f, err = strconv.ParseFloat(strconv.FormatFloat(f, 'g', -1, 32), 64)
	return f, err == nil
}

package model

import (
	"fmt"
	"math"
	"strconv"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/unityyaml"
)

// Settings is what a model's .meta says about its hierarchy.
type Settings struct {
	GlobalScale         float64
	UseFileScale        bool
	BakeAxes            bool
	PreserveHierarchy   bool
	SortByName          bool
	HasRig              bool
	ImportAnimation     bool
	OptimizeGameObjects bool
	Hashes              Hashes
	// Table holds the ids that older editors handed out, which stay in force.
	Table []guid.SubAsset
}

// Hashes says what an editor hashes for the id of an object that is not in the table.
type Hashes uint8

// The kinds of hash, oldest first.
const (
	NoHashes   Hashes = iota // it counts on from the table's last id, in an order that is not known
	NameHashes               // Unity 2019.1 and 2019.2
	PathHashes
)

// ReadSettings reads a .meta. A key that it lacks has the meaning that it had
// before the key existed, and a meta with no settings at all gets today's defaults.
func ReadSettings(meta []byte, table []guid.SubAsset) (Settings, error) {
	file, err := unityyaml.Parse("its .meta", textfile.Decode(meta))
	if err != nil {
		return Settings{}, err
	}
	importer := file.Documents[0].Body.Get("ModelImporter")
	meshes, isNew := importer.Get("meshes"), importer.Len() == 0
	flag := func(n unityyaml.Node, absent bool) bool {
		return n.Text() == "1" || absent && n.Kind() == unityyaml.Absent
	}
	s := Settings{
		GlobalScale:         1,
		UseFileScale:        flag(meshes.Get("useFileScale"), meshes.Kind() == unityyaml.Absent),
		BakeAxes:            flag(meshes.Get("bakeAxisConversion"), false),
		PreserveHierarchy:   flag(meshes.Get("preserveHierarchy"), false),
		SortByName:          flag(meshes.Get("sortHierarchyByName"), true),
		ImportAnimation:     flag(importer.Get("importAnimation"), true),
		OptimizeGameObjects: flag(importer.Get("animations").Get("optimizeGameObjects"), false) && importer.Get("animationType").Text() > "1",
		HasRig:              importer.Get("animationType").Text() != "0",
		Table:               table,
	}
	if isNew || meshes.Get("fileIdsGeneration").Text() == "2" {
		s.Hashes = PathHashes
	} else if importer.Get("internalIDToNameTable").Kind() != unityyaml.Absent {
		s.Hashes = NameHashes
	}
	if scale := meshes.Get("globalScale"); scale.Kind() != unityyaml.Absent {
		if s.GlobalScale, err = strconv.ParseFloat(scale.Text(), 64); err != nil || math.IsNaN(s.GlobalScale) || math.IsInf(s.GlobalScale, 0) {
			return s, fmt.Errorf("its .meta gives %.40q as the globalScale", scale.Text())
		}
	}
	return s, nil
}

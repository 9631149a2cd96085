package model

import (
	"math"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// RootName is what the table of ids calls the root.
const RootName = "//RootNode"

const (
	gameObject = "GameObject"
	transform  = "Transform"
)

// classOf gives Unity's number for the types that it makes for a node.
func classOf(engineType string) int {
	return map[string]int{
		gameObject: 1, transform: 4, "Camera": 20, "MeshRenderer": 23, "MeshFilter": 33, "MeshCollider": 64,
		"Animator": 95, "Light": 108, "Animation": 111, "SkinnedMeshRenderer": 137, "LODGroup": 205,
	}[engineType]
}

// RootID returns the id that current imports give to the root GameObject, or to its component of an engine type.
func RootID(engineType string) int64 {
	return (&Model{Nodes: []Node{{Parent: -1}}}).pathHashes(engineType)[0]
}

// pathHashes hashes each node's path. A child goes on from its parent's state, so depth costs nothing.
func (m *Model) pathHashes(engineType string) []int64 {
	ending := "/" + engineType + "0"
	if engineType == gameObject {
		ending = "0"
	}
	ids, paths := make([]int64, len(m.Nodes)), make([]xxhash.Digest, len(m.Nodes))
	for i := range m.Nodes {
		step := "/" + m.Nodes[i].Name
		if i == 0 {
			paths[i], step = *xxhash.New(), "Type:"+engineType+"->"+RootName+"/root"
		} else {
			paths[i] = paths[m.Nodes[i].Parent]
		}
		_, _ = paths[i].WriteString(step) // a hash never fails
		whole := paths[i]
		_, _ = whole.WriteString(ending)
		ids[i] = int64(whole.Sum64())
	}
	return ids
}

func (m *Model) tableName(node int) string {
	if node == 0 {
		return RootName
	}
	return m.Nodes[node].Name
}

// idsOf returns the id of each node's object of an engine type: the table's if
// it has one, and else a hash. It is 0 where that would not tell nodes apart.
func (m *Model) idsOf(engineType string) []int64 {
	class, listed := classOf(engineType), map[string]int64{}
	for _, entry := range m.settings.Table {
		if entry.Class == class && class != 0 {
			listed[entry.Name] = entry.ID
		}
	}
	ids, uses := m.pathHashes(engineType), map[int64]int{}
	for i := range ids {
		if id, ok := listed[m.tableName(i)]; ok {
			ids[i] = id
		} else if m.settings.Hashes == NameHashes {
			ids[i] = int64(xxhash.Sum64String("Type:" + engineType + "->" + m.tableName(i) + "0"))
		} else if m.settings.Hashes == NoHashes {
			ids[i] = 0
		}
		uses[ids[i]]++
	}
	for i, id := range ids {
		_, isListed := listed[m.tableName(i)]
		// Unity renames one of two namesakes, and the paths below it change too.
		inRenamed := i > 0 && m.settings.Hashes == PathHashes && !isListed && ids[m.Nodes[i].Parent] == 0
		if uses[id] > 1 || inRenamed || strings.Contains(m.Nodes[i].Name, "/") {
			ids[i] = 0
		}
	}
	return ids
}

func (m *Model) identify() {
	gameObjects, transforms := m.idsOf(gameObject), m.idsOf(transform)
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if n.GameObjectID, n.TransformID = gameObjects[i], transforms[i]; n.GameObjectID == 0 || n.TransformID == 0 {
			n.Unidentified = true
			n.GameObjectID = int64(xxhash.Sum64String("unidentified " + strconv.Itoa(i)))
			n.TransformID = ^n.GameObjectID
		}
	}
}

// Owner returns the node whose component of an engine type would have this id.
// The sign is ignored, since the ids that prefabs derive have lost it.
func (m *Model) Owner(engineType string, id int64) (node int, ok bool) {
	if classOf(engineType) == 0 {
		return 0, false
	}
	node, ok = m.ids.Get(strings.Clone(engineType), func() map[int64]int {
		owners := map[int64]int{}
		for i, id := range m.idsOf(engineType) {
			if id != 0 && !m.Nodes[i].Unidentified {
				owners[id&math.MaxInt64] = i
			}
		}
		return owners
	})[id&math.MaxInt64]
	return node, ok
}

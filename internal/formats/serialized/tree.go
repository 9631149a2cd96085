package serialized

import (
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

const (
	maxTreeDepth = 255 // all that a flat tree can express
	maxNameBytes = 4096
)

// field is a node of a type tree: one member, and how it is stored.
type field struct {
	typeName, name string
	size           int // in bytes; -1 if it varies
	version        int
	flags          int
	metaFlags      uint64
	children       []*field
	shape          shape
}

// The bits of a field's flags and metaFlags.
const (
	arrayFlag    = 1
	registryFlag = 4
	alignedFlag  = 0x4000
	oneLineFlag  = 0x200000
)

// readTree returns nil after a failure.
func readTree(c *cursor.Cursor, format int) *field {
	var root *field
	if format < flatTrees || format == scriptList {
		root = readNested(c, 0)
	} else {
		root = readFlat(c, format)
	}
	if c.Err() != nil {
		return nil
	}
	root.classify()
	return root
}

func readNested(c *cursor.Cursor, depth int) *field {
	const leastBytes = 26
	f := &field{typeName: c.CString(), name: c.CString(), size: int(c.Int(4))}
	c.Skip(4) // its index
	f.flags, f.version, f.metaFlags = int(c.Int(4)), int(c.Int(4)), c.Uint(4)
	if depth > maxTreeDepth {
		c.Failf("a type is nested more than the %w of %d deep", cursor.ErrLimit, maxTreeDepth)
	}
	for n := c.Count(leastBytes); len(f.children) < n && c.Err() == nil; {
		f.children = append(f.children, readNested(c, depth+1))
	}
	return f
}

// readFlat reads nodes that are listed parents first, each with its depth, and then their names.
func readFlat(c *cursor.Cursor, format int) *field {
	nodeBytes := 24
	if format >= wideNodes {
		nodeBytes = 32
	}
	count, nameBytes := c.Count(nodeBytes), c.Count(1)
	nodes := cursor.New(c.Bytes(count*nodeBytes), c.Order)
	names := string(c.Bytes(nameBytes))
	if count == 0 || c.Err() != nil {
		c.Failf("a type has no description")
		return nil
	}
	fields := make([]field, count)
	var open []*field
	for i := range fields {
		f := &fields[i]
		f.version = int(nodes.Uint(2))
		depth := int(nodes.Uint(1))
		f.flags = int(nodes.Uint(1))
		f.typeName, f.name = nameAt(c, names, nodes.Uint(4)), nameAt(c, names, nodes.Uint(4))
		f.size = int(nodes.Int(4))
		nodes.Skip(4) // its index
		f.metaFlags = nodes.Uint(4)
		nodes.Skip(nodeBytes - 24)
		if depth > len(open) || depth == 0 && i > 0 {
			c.Failf("the members of a type do not form a tree")
			return nil
		}
		if depth > 0 {
			open[depth-1].children = append(open[depth-1].children, f)
		}
		open = append(open[:depth], f)
	}
	return &fields[0]
}

// nameAt finds a name in the tree's own list or, if the top bit is set, in the engine's.
func nameAt(c *cursor.Cursor, names string, offset uint64) string {
	const inEngine = 1 << 31
	if offset&inEngine != 0 {
		if names, offset = engineNames, offset&^inEngine; offset >= uint64(len(names)) {
			return fmt.Sprintf("%s%d", unlistedPrefix, offset)
		}
	}
	rest := names[min(offset, uint64(len(names))):]
	name, _, found := strings.Cut(rest[:min(len(rest), maxNameBytes)], "\x00")
	if !found {
		c.Failf("a member's name lies outside its type")
	}
	return name
}

// unlistedPrefix starts the stand-in for a name that a newer engine has added.
const unlistedPrefix = "unlisted name "

// engineNames is the list built into the engine, to which versions only append.
// A name is known by its offset.
const engineNames = "AABB\x00AnimationClip\x00AnimationCurve\x00AnimationState\x00Array\x00Base\x00BitField\x00bitset\x00bool\x00" +
	"char\x00ColorRGBA\x00Component\x00data\x00deque\x00double\x00dynamic_array\x00FastPropertyName\x00first\x00float\x00Font\x00" +
	"GameObject\x00Generic Mono\x00GradientNEW\x00GUID\x00GUIStyle\x00int\x00list\x00long long\x00map\x00Matrix4x4f\x00MdFour\x00" +
	"MonoBehaviour\x00MonoScript\x00m_ByteSize\x00m_Curve\x00m_EditorClassIdentifier\x00m_EditorHideFlags\x00m_Enabled\x00" +
	"m_ExtensionPtr\x00m_GameObject\x00m_Index\x00m_IsArray\x00m_IsStatic\x00m_MetaFlag\x00m_Name\x00m_ObjectHideFlags\x00" +
	"m_PrefabInternal\x00m_PrefabParentObject\x00m_Script\x00m_StaticEditorFlags\x00m_Type\x00m_Version\x00Object\x00pair\x00" +
	"PPtr<Component>\x00PPtr<GameObject>\x00PPtr<Material>\x00PPtr<MonoBehaviour>\x00PPtr<MonoScript>\x00PPtr<Object>\x00" +
	"PPtr<Prefab>\x00PPtr<Sprite>\x00PPtr<TextAsset>\x00PPtr<Texture>\x00PPtr<Texture2D>\x00PPtr<Transform>\x00Prefab\x00" +
	"Quaternionf\x00Rectf\x00RectInt\x00RectOffset\x00second\x00set\x00short\x00size\x00SInt16\x00SInt32\x00SInt64\x00SInt8\x00" +
	"staticvector\x00string\x00TextAsset\x00TextMesh\x00Texture\x00Texture2D\x00Transform\x00TypelessData\x00UInt16\x00UInt32\x00" +
	"UInt64\x00UInt8\x00unsigned int\x00unsigned long long\x00unsigned short\x00vector\x00Vector2f\x00Vector3f\x00Vector4f\x00" +
	"m_ScriptingClassIdentifier\x00Gradient\x00Type*\x00int2_storage\x00int3_storage\x00BoundsInt\x00" +
	"m_CorrespondingSourceObject\x00m_PrefabInstance\x00m_PrefabAsset\x00FileSize\x00Hash128\x00RenderingLayerMask\x00"

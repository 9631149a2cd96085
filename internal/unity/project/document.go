package project

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/unityyaml"
)

// pointer is a stored reference. The GUID is empty for an object in the same file.
type pointer struct {
	guid string
	id   int64
}

func pointerOf(n unityyaml.Node) pointer {
	return pointer{guid: strings.ToLower(n.Get("guid").Text()), id: fileID(n)}
}

func fileID(n unityyaml.Node) int64 { return integerOf(n.Get("fileID")) }

// integerOf returns a scalar's number, or 0 if it has none.
func integerOf(n unityyaml.Node) int64 {
	text := n.Text()
	if text == "" { // strconv would allocate an error
		return 0
	}
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return number
}

// either returns the value under a key or, in files from before 2018.3, its old spelling.
func either(n unityyaml.Node, key, legacyKey string) unityyaml.Node {
	if found := n.Get(key); found.Kind() != unityyaml.Absent {
		return found
	}
	return n.Get(legacyKey)
}

// isInstance tells a prefab instance from a legacy prefab's header, which has the same class.
func isInstance(doc *unityyaml.Document) bool {
	return doc.ClassID == prefabInstanceClass && !doc.Stripped &&
		either(doc.Body, "m_IsPrefabAsset", "m_IsPrefabParent").Text() != "1" &&
		doc.Body.Get("m_Modification").Kind() == unityyaml.Mapping
}

func instanceSource(doc *unityyaml.Document) pointer {
	return pointerOf(either(doc.Body, "m_SourcePrefab", "m_ParentPrefab"))
}

func instanceOf(doc *unityyaml.Document) int64 {
	return fileID(either(doc.Body, "m_PrefabInstance", "m_PrefabInternal"))
}

func sourceOf(doc *unityyaml.Document) int64 {
	return fileID(either(doc.Body, "m_CorrespondingSourceObject", "m_PrefabParentObject"))
}

func ownerOf(doc *unityyaml.Document) int64 { return fileID(doc.Body.Get("m_GameObject")) }

// listedID reads an item of m_Children, or of m_Component, where a key comes first.
func listedID(item unityyaml.Node) int64 {
	for child := range item.Children() {
		if child.Kind() == unityyaml.Mapping {
			return fileID(child)
		}
	}
	return fileID(item)
}

func sameNodes(a, b unityyaml.Node) bool {
	return a.Kind() == b.Kind() && a.Text() == b.Text() &&
		slices.EqualFunc(slices.Collect(a.Children()), slices.Collect(b.Children()), func(x, y unityyaml.Node) bool {
			return x.Key() == y.Key() && sameNodes(x, y)
		})
}

const backingSuffix = ">k__BackingField"

// exportedName turns the key of an auto-property into the property's name.
func exportedName(key string) string {
	if strings.HasPrefix(key, "<") && strings.HasSuffix(key, backingSuffix) {
		return key[1 : len(key)-len(backingSuffix)]
	}
	return key
}

// isBookkeeping reports whether an object's key serves only the editor, or
// repeats the hierarchy, which the order of objects and their paths give.
func isBookkeeping(key string, k *kind) bool {
	switch key {
	case "m_ObjectHideFlags", "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset", "m_PrefabParentObject",
		"m_PrefabInternal", "m_GameObject", "m_EditorHideFlags", "m_EditorClassIdentifier", "serializedVersion":
		return true
	case "m_Script":
		return k.engineType == monoBehaviour
	case "m_Component", "m_Icon", "m_NavMeshLayer":
		return k.engineType == gameObject
	case "m_Children", "m_Father", "m_RootOrder", "m_LocalEulerAnglesHint", "m_ConstrainProportionsScale":
		return k.isTransform()
	default:
		return false
	}
}

// Package unitytest writes small Unity projects for tests and benchmarks.
package unitytest

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"testing/fstest"
)

// Header opens every Unity file.
const Header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"

// Null is a reference to nothing.
const Null = "{fileID: 0}"

// Files maps project paths to their text.
type Files map[string]string

// FS returns the files, with a .meta for each that has none.
func (f Files) FS() fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, text := range f {
		fsys[path] = &fstest.MapFile{Data: []byte(text), Mode: 0o644}
		if _, ok := f[path+".meta"]; !ok && strings.HasPrefix(path, "Assets/") && !strings.HasSuffix(path, ".meta") {
			fsys[path+".meta"] = &fstest.MapFile{Data: []byte(Meta(path)), Mode: 0o644}
		}
	}
	return fsys
}

// GUID returns the GUID that a path gets.
func GUID(path string) string {
	sum := sha256.Sum256([]byte(path))
	return fmt.Sprintf("%x", sum[:16])
}

// Meta returns the least .meta for a path.
func Meta(path string) string { return "fileFormatVersion: 2\nguid: " + GUID(path) + "\n" }

// Ref returns a reference to an object in another file.
func Ref(path string, id int64) string {
	return fmt.Sprintf("{fileID: %d, guid: %s, type: 3}", id, GUID(path))
}

// Derived returns the id that an instance gives to its copy of an object.
func Derived(sourceID, instanceID int64) int64 { return (sourceID ^ instanceID) & math.MaxInt64 }

// File joins documents into a file.
func File(documents ...string) string { return Header + strings.Join(documents, "") }

// Document returns an object. Each field is one or more lines, not yet indented.
func Document(class int, id int64, engineType string, fields ...string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "--- !u!%d &%d\n%s:\n", class, id, engineType)
	for _, field := range fields {
		text.WriteString("  " + strings.ReplaceAll(field, "\n", "\n  ") + "\n")
	}
	return text.String()
}

// Node returns a GameObject with the given id and its Transform, whose id is
// one more. parent is the id of a Transform, or 0 for a root.
func Node(id int64, name string, parent int64, transformFields ...string) string {
	return Document(1, id, "GameObject", fmt.Sprintf("m_Component:\n- component: {fileID: %d}", id+1), "m_Name: "+name) +
		Document(4, id+1, "Transform", append([]string{
			fmt.Sprintf("m_GameObject: {fileID: %d}", id), "m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}",
			"m_LocalPosition: {x: 0, y: 0, z: 0}", "m_LocalScale: {x: 1, y: 1, z: 1}", fmt.Sprintf("m_Father: {fileID: %d}", parent),
		}, transformFields...)...)
}

// Script returns a MonoBehaviour on a GameObject, or a ScriptableObject if owner is 0.
func Script(id, owner int64, scriptPath string, fields ...string) string {
	return Document(114, id, "MonoBehaviour", append([]string{
		fmt.Sprintf("m_GameObject: {fileID: %d}", owner), "m_Script: " + Ref(scriptPath, 11500000),
	}, fields...)...)
}

// Override sets a property of the object with an id in the source, to text or to a reference in braces.
type Override struct {
	Target      int64
	Path, Value string
}

// Instance is a use of a prefab or model.
type Instance struct {
	ID        int64
	Source    string
	Parent    int64 // a Transform, or 0 for a variant
	Overrides []Override
	Extra     string // further lines of m_Modification
}

// Document returns the PrefabInstance.
func (in Instance) Document() string {
	var text strings.Builder
	fmt.Fprintf(&text, "m_Modification:\n  m_TransformParent: {fileID: %d}\n  m_Modifications:", in.Parent)
	for _, o := range in.Overrides {
		scalar, reference := o.Value, Null
		if strings.HasPrefix(o.Value, "{") {
			scalar, reference = "", o.Value
		}
		fmt.Fprintf(&text, "\n  - target: %s\n    propertyPath: %s\n    value: %s\n    objectReference: %s",
			Ref(in.Source, o.Target), o.Path, scalar, reference)
	}
	if in.Extra != "" {
		text.WriteString("\n  " + strings.ReplaceAll(in.Extra, "\n", "\n  "))
	}
	return Document(1001, in.ID, "PrefabInstance", text.String(), "m_SourcePrefab: "+Ref(in.Source, 100100000))
}

// Stub returns the stripped document that gives an id to the instance's copy of an object.
func (in Instance) Stub(id int64, engineType string, sourceID int64) string {
	return fmt.Sprintf("--- !u!1 &%d stripped\n%s:\n  m_CorrespondingSourceObject: %s\n  m_PrefabInstance: {fileID: %d}\n",
		id, engineType, Ref(in.Source, sourceID), in.ID)
}

package unitytest

import (
	"cmp"
	"fmt"
	"strings"
)

// GameObject is a part of a prefab, for tests in which the hierarchy matters and the ids do not.
type GameObject struct {
	Name                      string   // as YAML
	Fields                    []string // such as "m_IsActive: 0"
	Position, Rotation, Scale string   // such as "1 0 2"; empty for none
	// Components are each an engine type or a script's path, and then lines of fields, all joined by "; ".
	Components []string
	Children   []GameObject
}

// Prefab returns the file of a hierarchy. Objects are numbered from 1, depth
// first: a GameObject, its Transform, and then its components.
func Prefab(root GameObject) string {
	var last int64
	return File(root.documents(&last, 0)...)
}

func (g GameObject) documents(last *int64, parent int64) []string {
	id := *last + 1
	*last += int64(2 + len(g.Components))
	listed := "m_Component:"
	for component := id + 1; component <= *last; component++ {
		listed += fmt.Sprintf("\n- component: {fileID: %d}", component)
	}
	owner := fmt.Sprintf("m_GameObject: {fileID: %d}", id)
	documents := []string{Document(1, id, "GameObject", append([]string{listed, "m_Name: " + g.Name}, g.Fields...)...)}
	for i, component := range g.Components {
		parts := strings.Split(component, "; ")
		if componentID := id + 2 + int64(i); strings.HasSuffix(parts[0], ".cs") {
			documents = append(documents, Script(componentID, id, parts[0], parts[1:]...))
		} else {
			const anyComponent = 2 // the type's name decides, and not its number
			documents = append(documents, Document(anyComponent, componentID, parts[0], append([]string{owner}, parts[1:]...)...))
		}
	}
	children := "m_Children: []"
	for _, child := range g.Children {
		children = strings.TrimSuffix(children, " []") + fmt.Sprintf("\n- {fileID: %d}", *last+2)
		documents = append(documents, child.documents(last, id+1)...)
	}
	return append(documents, Document(4, id+1, "Transform", owner,
		"m_LocalRotation: "+Vector(cmp.Or(g.Rotation, "0 0 0 1")), "m_LocalPosition: "+Vector(cmp.Or(g.Position, "0 0 0")),
		"m_LocalScale: "+Vector(cmp.Or(g.Scale, "1 1 1")), children, fmt.Sprintf("m_Father: {fileID: %d}", parent)))
}

// Vector turns "1 2" into {x: 1, y: 2}.
func Vector(numbers string) string {
	members := strings.Fields(numbers)
	for i, number := range members {
		members[i] = "xyzw"[i:i+1] + ": " + number
	}
	return "{" + strings.Join(members, ", ") + "}"
}

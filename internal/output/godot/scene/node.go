package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// node is a Godot node: a GameObject's, or one that stands for a component.
type node struct {
	name, class, group string
	source             *project.Object // the GameObject; nil for a component's node
	global             affine          // from the root, in Unity's axes and units
	signs              maths.Vec3      // the stored scale, which says on what axis a mirror belongs
	stretch            []float64       // the size of a sliced sprite, before the node's scale
	off                bool            // it is a disabled shape
	holdsPhysics       bool            // it is a body or an area, or has one below it
	hidden             []string        // the parts of a model that it must not show
	properties         []string

	ids, scripts        []int64 // of the GameObject and its components; of its scripts
	unresolved, omitted []Note
	parts, children     []*node // those for components, and for GameObjects
}

func (n *node) set(property, text string) { n.properties = append(n.properties, property+" = "+text) }

func (n *node) setUnless(property, text, usual string) {
	if text != usual {
		n.set(property, text)
	}
}

// addPart gives the node a child that stands for a component.
func (n *node) addPart(name, class string, global affine) *node {
	part := &node{name: name, class: class, global: global}
	n.parts = append(n.parts, part)
	return part
}

// ScriptID is the id of the sub-resource that links to a script's data.
func ScriptID(object int64) string {
	return "script_" + strings.Replace(strconv.FormatInt(object, 10), "-", "n", 1)
}

// MediaID is the id of the sub-resource for an item of Scene.Media.
func MediaID(index int) string { return "media_" + strconv.Itoa(index+1) }

// resource writes a sub-resource, and returns what names it. Its properties alternate with their values.
func (s *builder) resource(class string, properties ...string) string {
	s.resources++
	id := class + "_" + strconv.Itoa(s.resources)
	s.Text = fmt.Appendf(s.Text, "\n[sub_resource type=%q id=%q]\n", class, id)
	for pair := range slices.Chunk(properties, 2) {
		s.Text = fmt.Appendf(s.Text, "%s = %s\n", pair[0], pair[1])
	}
	return subResource(id)
}

// write appends a node and all below it. parentPath is "" for the root.
func (s *builder) write(n, parent *node, parentPath string) {
	above, path := identity(), "."
	s.Text = fmt.Appendf(s.Text, "\n[node name=%s type=%q", quote(n.name), n.class)
	if parent != nil {
		above, path = parent.global, strings.TrimPrefix(parentPath+"/"+n.name, "./")
		s.Text = append(s.Text, " parent="+quote(parentPath)...)
	}
	if n.group != "" {
		s.Text = append(s.Text, " groups=["+quote(n.group)+"]"...)
	}
	if local := above.inverse().times(n.global); local.isFinite() && isFinite(s.length(local.origin.Length())) {
		s.setTransform(n, local)
	} else if n.source != nil {
		n.unresolved = addNote(n.unresolved, "transform", "it is out of the range of Godot's numbers")
	}
	if len(n.hidden) > 0 {
		n.set("hidden_parts", "PackedStringArray("+join(n.hidden, quote)+")")
	}
	if n.off {
		n.set("disabled", "true")
	}
	if n.source != nil {
		s.setMetadata(n)
	}
	s.Text = append(s.Text, "]\n"...)
	for _, line := range n.properties {
		s.Text = append(append(s.Text, line...), '\n')
	}
	// GameObjects are named first, so that no part takes a name that code would look for.
	nameSiblings(slices.Concat(n.children, n.parts))
	for _, child := range slices.Concat(n.parts, n.children) {
		s.write(child, n, path)
	}
}

func (s *builder) setMetadata(n *node) {
	if n.name != n.source.Name() && n.source.HasKnownName() {
		n.set("metadata/unity_name", quote(n.source.Name()))
	}
	n.set("metadata/unity_ids", "PackedInt64Array("+join(n.ids, func(id int64) string { return strconv.FormatInt(id, 10) })+")")
	if len(n.scripts) > 0 {
		n.set("metadata/unity_scripts", "["+join(n.scripts, func(id int64) string { return subResource(ScriptID(id)) })+"]")
	}
	s.setNotes(n, "unresolved", n.unresolved)
	s.setNotes(n, "not_carried_over", n.omitted)
}

// setNotes writes a dictionary of reasons, in which those for one thing are joined.
func (s *builder) setNotes(n *node, key string, notes []Note) {
	var subjects []string
	reasons := map[string][]string{}
	for _, note := range notes {
		if reasons[note.What] == nil {
			subjects = append(subjects, note.What)
		}
		reasons[note.What] = append(reasons[note.What], note.Why)
		s.Notes = append(s.Notes, Note{Node: n.source.Node(), What: note.What, Why: note.Why})
	}
	entry := func(what string) string { return quote(what) + ": " + quote(strings.Join(reasons[what], "; ")) }
	n.setUnless("metadata/"+key, "{"+join(subjects, entry)+"}", "{}")
}

// nodeName replaces the characters that Godot refuses in a node's name.
func nodeName(name string) string {
	return cmp.Or(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`.:@/"%`, r) || literal.IsInvisible(r) {
			return '_'
		}
		return r
	}, name), "Unnamed")
}

// nameSiblings makes names valid and distinct. The first to have a name keeps it, and others gain a number.
func nameSiblings(nodes []*node) {
	taken, next := map[string]bool{}, map[string]int{}
	var repeats []*node
	for _, n := range nodes {
		if n.name = nodeName(n.name); taken[n.name] {
			repeats = append(repeats, n)
		}
		taken[n.name] = true
	}
	for _, n := range repeats {
		stem := n.name
		for taken[n.name] {
			next[stem]++
			n.name = stem + "_" + strconv.Itoa(next[stem]+1)
		}
		taken[n.name] = true
	}
}

func subResource(id string) string { return `SubResource("` + id + `")` }

func quote(text string) string { return string(literal.AppendString(nil, text)) }

// plain drops the sign that mirroring gives to a zero.
func plain(f float64) float64 {
	if f == 0 {
		return 0
	}
	return f
}

func float(f float64) string { return string(literal.AppendFloat(nil, plain(f), 32)) }

func integer(f float64) string { return strconv.FormatFloat(plain(f), 'f', 0, 64) }

func call(name string, numbers ...float64) string {
	return name + "(" + join(numbers, func(f float64) string { return string(value.AppendFloat(nil, plain(f), 32)) }) + ")"
}

func join[T any](items []T, spell func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = spell(item)
	}
	return strings.Join(texts, ", ")
}

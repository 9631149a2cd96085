package project

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// outline is what a text search tells of a file, at a fraction of the cost of
// parsing it: enough to rule it out of a search by class. It also sees into
// files that conflict markers or a lost ending make unparseable.
type outline struct {
	kinds   []*kind
	sources []string // GUIDs of the prefabs and models that it instantiates
	// blind is set if the search shows nothing of the contents, as in a damaged binary file.
	blind bool
	// swapsScript is set if an override gives some object another script.
	swapsScript bool
}

func (p *Project) outlineOf(name string) *outline {
	return p.outlineFrom(name, func() ([]byte, *diag.Diagnostic) { return p.Text(name) })
}

func (p *Project) outlineFrom(name string, text func() ([]byte, *diag.Diagnostic)) *outline {
	return p.outlines.Get(name, func() *outline {
		data, _ := text()
		out := &outline{}
		_, rest, found := bytes.Cut(data, []byte("\n--- !u!"))
		for found {
			var doc []byte
			doc, rest, found = bytes.Cut(rest, []byte("\n--- !u!"))
			p.outlineDocument(out, doc)
		}
		out.blind = out.blind || len(out.kinds)+len(out.sources) == 0
		return out
	})
}

func (p *Project) outlineDocument(out *outline, doc []byte) {
	_, body, _ := bytes.Cut(doc, []byte("\n"))
	name, _, _ := bytes.Cut(body, []byte(":"))
	add := func(key kindKey) {
		if k := p.kindOf(key); !slices.Contains(out.kinds, k) {
			out.kinds = append(out.kinds, k)
		}
	}
	switch engineType := string(name); engineType {
	case "PrefabInstance", "Prefab":
		out.swapsScript = out.swapsScript || bytes.Contains(body, []byte("propertyPath: m_Script"))
		for _, to := range slices.Concat(pointersAfter(body, " m_SourcePrefab: {"), pointersAfter(body, " m_ParentPrefab: {")) {
			if to.guid != "" && !slices.Contains(out.sources, to.guid) {
				out.sources = append(out.sources, to.guid)
			}
		}
	case monoBehaviour:
		_, identifier, _ := bytes.Cut(body, []byte(" m_EditorClassIdentifier:"))
		identifier, _, _ = bytes.Cut(identifier, []byte("\n"))
		scripts := pointersAfter(body, " m_Script: {")
		for _, script := range scripts {
			add(kindKey{engineType, script, string(bytes.Trim(identifier, " \r'\""))})
		}
		out.blind = out.blind || len(scripts) == 0 && !bytes.Contains(doc[:len(doc)-len(body)], []byte("stripped"))
	default:
		out.blind = out.blind || strings.ContainsAny(engineType, " \n")
		add(kindKey{engineType: engineType})
	}
}

// pointersAfter returns the complete reference after each occurrence of a key and its brace.
func pointersAfter(text []byte, key string) []pointer {
	var pointers []pointer
	for {
		_, after, found := bytes.Cut(text, []byte(key))
		inside, rest, closed := bytes.Cut(after, []byte("}"))
		if !found || !closed {
			return pointers
		}
		var to pointer
		for entry := range strings.SplitSeq(string(inside), ",") {
			switch name, scalar, _ := strings.Cut(entry, ":"); strings.TrimSpace(name) {
			case "fileID":
				to.id, _ = strconv.ParseInt(strings.TrimSpace(scalar), 10, 64)
			case "guid":
				to.guid = strings.ToLower(strings.TrimSpace(scalar))
			}
		}
		pointers, text = append(pointers, to), rest
	}
}

// Uses returns the GUIDs of the prefabs, models and scripts that a file's own
// values depend on, without parsing it. With anyScript, it also uses one that is
// not listed: an override swaps it in, or only its class is named.
func (p *Project) Uses(name string) (guids []string, anyScript bool) {
	out := p.outlineOf(name)
	guids = slices.Clone(out.sources)
	for _, k := range out.kinds {
		if k.script != nil {
			guids = append(guids, k.script.GUID)
		}
		anyScript = anyScript || k.script == nil && k.fullName != ""
	}
	return guids, anyScript || out.swapsScript
}

// UsesOfEach returns the GUIDs that Uses gives for each file, and leaves no garbage of their text.
func (p *Project) UsesOfEach(names []string) [][]string {
	guids := make([][]string, len(names))
	p.tree.Skim(names, func(i int, data []byte) {
		p.outlineFrom(names[i], func() ([]byte, *diag.Diagnostic) { return asText(names[i], data) })
		guids[i], _ = p.Uses(names[i])
	})
	return guids
}

// SourceGUIDs is, for each file, the part of Uses that names prefabs and models. It is several times cheaper.
func (p *Project) SourceGUIDs(names []string) [][]string {
	guids := make([][]string, len(names))
	p.tree.Skim(names, func(i int, data []byte) {
		text, _ := asText(names[i], data) // one that cannot be read has no known sources
		guids[i] = sourceGUIDs(text)
	})
	return guids
}

func sourceGUIDs(data []byte) []string {
	var guids []string
	// The keys go without their "m_", since a rare first letter makes the search fast.
	for _, to := range slices.Concat(pointersAfter(data, "SourcePrefab: {"), pointersAfter(data, "ParentPrefab: {")) {
		if to.guid != "" {
			guids = append(guids, to.guid)
		}
	}
	slices.Sort(guids)
	return slices.Compact(guids)
}

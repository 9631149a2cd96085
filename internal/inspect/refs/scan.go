package refs

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/unityyaml"
)

const prefabInstanceClass = 1001

// scanned is the references of one file: all to other files, and those within it that may find no object.
type scanned struct {
	references []Reference
	gap        *Gap
}

func isMeta(name string) bool { return strings.HasSuffix(name, ".meta") }

// searchable returns the project's own files that can hold references.
func searchable(p *project.Project) []string {
	return slices.DeleteFunc(slices.Clone(p.Tree().Files), func(name string) bool {
		return !pathname.HoldsYAML(name) && !isMeta(name) || strings.HasPrefix(name, "Library/")
	})
}

// scanFile reads a file's references. Given a GUID, it parses only a file whose text has it.
func scanFile(p *project.Project, name, only string) scanned {
	data, refusal := p.Text(name)
	if refusal != nil {
		return scanned{gap: &Gap{File: name, Reason: refusal.Message}}
	}
	lacksGUID := only != "" && !bytes.Contains(data, []byte(only)) && !bytes.Contains(data, []byte(strings.ToUpper(only)))
	if lacksGUID && (isMeta(name) || bytes.Contains(data[:min(len(data), 16)], []byte("%YAML"))) {
		return scanned{}
	}
	file, err := unityyaml.Parse(name, data)
	if syntax, ok := errors.AsType[*unityyaml.Error](err); ok {
		if syntax.Cause == unityyaml.JSON || isMeta(name) { // the index of metas has its own warnings
			return scanned{}
		}
		return scanned{gap: &Gap{File: name, Line: syntax.Line, Reason: syntax.Message}}
	}
	s := &scanner{project: p, file: name, stripped: make(map[int64]bool, len(file.Documents))}
	s.guid, _ = p.GUIDOf(strings.TrimSuffix(name, ".meta"))
	for _, doc := range file.Documents {
		s.stripped[doc.FileID] = doc.Stripped
	}
	for i := range file.Documents {
		s.document(&file.Documents[i])
	}
	return scanned{references: s.found}
}

// scanner walks one file. What it keeps is cloned, so that the file's text can be freed.
type scanner struct {
	project    *project.Project
	file, guid string
	stripped   map[int64]bool // has every document's id
	found      []Reference

	in   Reference // the object in hand
	path []pathStep
}

// pathStep is a key, or a list index if the key is empty.
type pathStep struct {
	key   string
	index int
}

func (s *scanner) document(doc *unityyaml.Document) {
	if doc.Stripped { // it only repeats what its instance's source says
		return
	}
	s.in = Reference{
		File: s.file, Role: Field, Type: strings.Clone(doc.Type), Node: strings.Clone(doc.Body.Get("m_Name").Text()),
		holder: holder{document: doc.FileID, identifier: strings.Clone(doc.Body.Get("m_EditorClassIdentifier").Text())},
	}
	if script := targetOf(doc.Body.Get("m_Script")); script.GUID != "" {
		s.in.holder.owner, _ = csharp.PackageScript(script.GUID, script.ID)
		_, hasSource := s.project.PathOf(script.GUID)
		if s.in.holder.sourceless = !hasSource; !hasSource {
			s.in.holder.style = styleOf(doc.Body)
		}
	}
	if isMeta(s.file) {
		s.in.Role = Import
	}
	if doc.ClassID == prefabInstanceClass {
		s.instance(doc.Body)
		return
	}
	for child := range doc.Body.Children() {
		switch key := child.Key(); key {
		case "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset", "m_PrefabParentObject", "m_PrefabInternal":
		case "m_Script":
			s.add(child, Script, "")
		default:
			s.path = append(s.path[:0], pathStep{key: key})
			s.walk(child)
		}
	}
}

func (s *scanner) instance(body unityyaml.Node) {
	modification := body.Get("m_Modification")
	role := Instance
	if targetOf(modification.Get("m_TransformParent")).ID == 0 && project.IsPrefab(s.file) {
		role = Variant
	}
	source := body.Get("m_SourcePrefab")
	if source.Kind() == unityyaml.Absent {
		source = body.Get("m_ParentPrefab")
	}
	s.add(source, role, "")
	sourceGUID := targetOf(source).GUID
	for override := range modification.Get("m_Modifications").Children() {
		target := targetOf(override.Get("target"))
		s.in.holder.overridden, s.in.Stale = target.ID, target.GUID != sourceGUID
		property := override.Get("propertyPath").Text()
		if reference := override.Get("objectReference"); targetOf(reference).ID != 0 {
			s.add(reference, Override, fieldOfProperty(property))
		} else if text := override.Get("value"); s.namesAsset(text) {
			s.add(text, Text, fieldOfProperty(property))
		}
	}
}

func (s *scanner) walk(n unityyaml.Node) {
	switch {
	case n.Kind() == unityyaml.Scalar:
		if s.namesAsset(n) {
			s.add(n, Text, s.field())
		}
	case n.Kind() == unityyaml.Mapping && n.Len() <= 3 && n.Get("fileID").Kind() == unityyaml.Scalar:
		if s.matters(targetOf(n)) {
			s.add(n, s.in.Role, s.field())
		}
	default:
		if assembly := n.Get("type").Get("asm").Text(); assembly != "" {
			defer func(outer string) { s.in.holder.owner = outer }(s.in.holder.owner)
			s.in.holder.owner = strings.Clone(assembly)
		}
		index := 0
		for child := range n.Children() {
			s.path = append(s.path, pathStep{child.Key(), index})
			s.walk(child)
			s.path = s.path[:len(s.path)-1]
			index++
		}
	}
}

// namesAsset reports whether a string is another asset's GUID. One that is no
// asset's cannot be told from any other id, and so is never called broken.
func (s *scanner) namesAsset(n unityyaml.Node) bool {
	if !lookup.IsGUID(n.Text()) || strings.EqualFold(n.Text(), s.guid) {
		return false
	}
	_, ok := s.project.PathOf(n.Text())
	return ok
}

// matters leaves out nulls, built-in resources, and the file's own objects.
func (s *scanner) matters(to Target) bool {
	if to.GUID != "" {
		return to.ID != 0 && !guid.IsBuiltin(to.GUID)
	}
	stub, present := s.stripped[to.ID]
	return to.ID != 0 && !isMeta(s.file) && (!present || stub)
}

func (s *scanner) add(n unityyaml.Node, role Role, field string) {
	to := targetOf(n)
	if role == Text {
		to = Target{GUID: strings.ToLower(n.Text())}
	} else if !s.matters(to) {
		return
	}
	r := s.in
	r.Line, r.Role, r.Field = n.Line(), role, field
	r.Target = Target{GUID: strings.Clone(to.GUID), ID: to.ID}
	r.Target.Path, _ = s.project.PathOf(to.GUID)
	if to.GUID == "" {
		r.Target.Path, r.Target.GUID = s.file, s.guid
		r.holder.local, r.holder.stub = true, s.stripped[to.ID]
	}
	// Unity drops a hierarchy's links to the parts that a nested prefab has lost.
	if !r.holder.stub || !isHierarchyLink(field) {
		s.found = append(s.found, r)
	}
}

func isHierarchyLink(field string) bool {
	key, _, _ := strings.Cut(field, "[")
	return key == "m_Children" || key == "m_Father" || key == "m_GameObject" || key == "m_Component" || key == "m_Roots"
}

func (s *scanner) field() string {
	field := ""
	for _, step := range s.path {
		if step.key == "" {
			field = value.ItemPath(field, step.index)
		} else {
			field = value.FieldPath(field, step.key)
		}
	}
	return fieldOfProperty(field)
}

// fieldOfProperty spells a stored property path as the export does.
func fieldOfProperty(property string) string {
	field := strings.ReplaceAll(property, ".Array.data[", "[")
	if strings.Contains(field, ">k__BackingField") {
		field = strings.NewReplacer(">k__BackingField", "", "<", "").Replace(field)
	}
	return strings.Clone(field)
}

func targetOf(n unityyaml.Node) Target {
	text := n.Get("fileID").Text()
	if text == "" || text == "0" {
		return Target{}
	}
	id, _ := strconv.ParseInt(text, 10, 64) // what is no number is null
	return Target{GUID: strings.ToLower(n.Get("guid").Text()), ID: id}
}

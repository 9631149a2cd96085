package godot

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

// Of the types that want one name, the first of these kinds keeps it.
const (
	rankGlobal = iota // it has no longer name to fall back on
	rankQualified
	rankOfTable
	rankInferred
)

func rankOf(fullName string) int {
	if strings.Contains(fullName, ".") {
		return rankQualified
	}
	return rankGlobal
}

func (c *class) rank() int {
	switch {
	case c.source == nil:
		return rankInferred
	case c.isRecord || c.records != nil:
		return rankOfTable
	default:
		return rankOf(c.title)
	}
}

func (c *class) description() string {
	switch {
	case c.isRecord:
		return "the record class of the table " + c.title
	case c.records != nil:
		return "the class of the table " + c.records.title
	default:
		return "the class " + c.title
	}
}

func (e *Export) warnOfName(file string, line int, what, name, wanted string) {
	if name != wanted {
		e.warnings = append(e.warnings, diag.Warnf(diag.GodotName, file, line,
			"%s is %s in Godot, where %s is taken or not allowed", what, name, wanted))
	}
}

func (e *Export) nameClasses() {
	prefix := e.options.ClassPrefix
	scope := names.Scope{
		Fold:     func(name string) string { return pathname.Folded(names.Snake(name)) }, // as their files
		Reserved: func(name string) bool { return names.InEngine(prefix+name) || pathname.IsDevice(names.Snake(name)) },
	}
	var claims []names.Claim
	for _, c := range append(e.support.embedded(), e.support.enums) {
		claims = append(claims, names.Claim{Choices: []string{c.title}})
	}
	scope.Assign(claims)
	claims = claims[:0]
	for _, c := range e.classOrder {
		claims = append(claims, names.Claim{Choices: c.choices, Identity: c.identity, Rank: c.rank()})
	}
	for i, name := range scope.Assign(claims) {
		c := e.classOrder[i]
		c.name, c.stem = prefix+name, names.Snake(name)
		e.warnOfName(c.file, c.line, c.description(), c.name, prefix+c.choices[0])
	}
}

func (e *Export) nameProperties() {
	// A script refers to other classes by constants, which share a scope with its properties.
	taken := supportMembers(e.support.data, e.support.object, e.support.record)
	for _, c := range slices.Concat(e.classOrder, e.support.embedded(), []*class{e.support.enums}) {
		taken[c.name] = true
	}
	reserved := func(name string) bool { return taken[name] || names.InEngine(name) }
	for _, c := range e.classOrder {
		e.nameMembers(c, reserved)
	}
}

// nameMembers names the properties of a class, after those of its bases.
func (e *Export) nameMembers(c *class, reserved func(string) bool) {
	if c == nil || c.isSupport() || c.members.Reserved != nil { // the last means done
		return
	}
	c.members.Reserved = reserved
	if e.nameMembers(c.base, reserved); c.base != nil {
		c.members.Parent = &c.base.members
	}
	claims := make([]names.Claim, len(c.own))
	for i, p := range c.own {
		wanted := names.Snake(p.key)
		if c.isRecord {
			wanted = names.Identifier(p.key)
		}
		claims[i] = memberClaim(p.key, wanted, i)
	}
	for i, name := range c.members.Assign(claims) {
		p, file, line := c.own[i], c.file, c.line
		if p.name, p.stored = name, name; p.field != nil && p.field.File != "" {
			file, line = p.field.File, p.field.Line
		}
		e.warnOfName(file, line, "the field "+p.key+" of "+c.title, name, claims[i].Choices[0])
	}
	for _, p := range c.own {
		if p.slot.lazy() {
			p.stored = c.members.Assign([]names.Claim{memberClaim(p.key, "_"+strings.Trim(p.name, "_")+"_link", 0)})[0]
		}
	}
	e.choosePreloads(c)
}

func memberClaim(key, wanted string, position int) names.Claim {
	return names.MemberClaim(key, position, wanted, wanted+"_", wanted+"_2", wanted+"_3")
}

func (e *Export) placeFiles() {
	type request struct {
		path       *string
		what, file string
	}
	var files []names.File
	var requests []request
	add := func(folders []string, name, extension, identity string, r request) {
		files = append(files, names.File{Folders: folders, Name: name, Extension: extension, Identity: identity})
		requests = append(requests, r)
	}
	addAsset := func(folder, extension string, r request) {
		steps := strings.Split(folder+r.file, "/")
		add(steps[:len(steps)-1], steps[len(steps)-1], extension, r.file, r)
	}
	for _, source := range e.AssetPaths() {
		addAsset("assets/", ".tres", request{&e.assets[source].path, "the asset", source})
	}
	for _, source := range e.ScenePaths() {
		addAsset(SceneFolder, ".tscn", request{&e.scenes[source].path, "the prefab's scene", source})
	}
	for _, t := range e.tables {
		add([]string{"tables"}, t.Name, ".tres", t.Name, request{&t.path, "the table " + t.Name, t.Recipe})
		t.recordPaths = make([]string, len(t.Records))
		folders := []string{"tables", t.Name}
		for i := range t.Records {
			record := &t.Records[i]
			add(folders, record.Name, ".tres", record.ID, request{&t.recordPaths[i], "the record " + record.ID, record.Source})
		}
	}
	for i, path := range names.Paths(files) {
		*requests[i].path = path
		e.warnOfName(requests[i].file, 0, requests[i].what, path, files[i].Path())
	}
}

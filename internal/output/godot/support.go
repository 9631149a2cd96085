package godot

import (
	"embed"
	"regexp"
	"strings"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

//go:embed support/*.gd
var supportFiles embed.FS

// support holds the classes that every export has. Their scripts are the files in support/.
type support struct {
	data, object, prefab, record, link, reference, sprite, index *class
	// enums is the script that holds every enum, which has no file in support/.
	enums *class
}

func newSupport(prefix string) support {
	define := func(name string, base *class) *class {
		return &class{title: name, name: prefix + name, stem: names.Snake(name), base: base}
	}
	s := support{
		data: define("UnityData", nil), link: define("UnityLink", nil), reference: define("UnityReference", nil),
		index: define("UnityIndex", nil), enums: define("UnityEnums", nil),
	}
	s.object, s.prefab, s.record = define("UnityObject", s.data), define("UnityPrefab", s.data), define("UnityRecord", s.data)
	s.sprite = define("UnitySprite", s.reference)
	return s
}

func (s *support) embedded() []*class {
	return []*class{s.data, s.object, s.prefab, s.record, s.link, s.reference, s.sprite, s.index}
}

func supportSource(stem string) string { return embeddedScript(supportFiles, "support/"+stem+".gd") }

func embeddedScript(files embed.FS, name string) string {
	source, _ := files.ReadFile(name) // embedded, and so there
	return strings.ReplaceAll(string(source), "\r\n", "\n")
}

var memberDeclaration = regexp.MustCompile(`(?m)^(?:@\w+ )?(?:var|func) (\w+)`)

// supportMembers returns the names that subclasses of the given classes cannot use.
func supportMembers(classes ...*class) map[string]bool {
	members := map[string]bool{stayLoaded: true, staticInit: true}
	for _, c := range classes {
		for _, match := range memberDeclaration.FindAllStringSubmatch(supportSource(c.stem), -1) {
			members[match[1]] = true
		}
	}
	return members
}

func (e *Export) writeSupport(put Put) error {
	var changes []string
	for _, c := range e.support.embedded() {
		changes = append(changes, c.title, c.name)
	}
	changes = append(changes, `media_root: String = "res://"`, "media_root: String = "+literal.Quote(resourcePath(e.options.MediaRoot)))
	for property := range e.unknownStates {
		changes = append(changes, property+": bool", property+": Variant")
	}
	adapt := strings.NewReplacer(changes...)
	for _, c := range e.support.embedded() {
		script := []byte(scriptHead + adapt.Replace(supportSource(c.stem)))
		if err := put(c.scriptPath(), e.appendLifetime(script, c)); err != nil {
			return err
		}
	}
	if len(e.enums) == 0 {
		return nil
	}
	return put(e.support.enums.scriptPath(), e.enumsScript())
}

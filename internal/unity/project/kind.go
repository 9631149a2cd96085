package project

import (
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/unityyaml"
)

// The engine types that have a meaning of their own here.
const (
	gameObject    = "GameObject"
	transform     = "Transform"
	rectTransform = "RectTransform"
	monoBehaviour = "MonoBehaviour"
)

// kind is what an object is: its engine type and, for a script, its class.
type kind struct {
	engineType string
	name       string
	fullName   string   // of a script's class, where known
	fileNames  []string // see csharp.Index.FileNames
	script     *value.Target
	class      *value.Class
	missing    string // why a script has no class; empty if that needs no warning
}

type kindKey struct {
	engineType string
	script     pointer
	identifier string // m_EditorClassIdentifier
}

func (p *Project) kindOfDocument(doc *unityyaml.Document) *kind {
	key := kindKey{engineType: doc.Type}
	if doc.Type == monoBehaviour {
		key.script = pointerOf(doc.Body.Get("m_Script"))
		key.identifier = doc.Body.Get("m_EditorClassIdentifier").Text()
	}
	return p.kindOf(key)
}

func (p *Project) kindOf(key kindKey) *kind {
	if k, ok := p.kinds.Ready(key); ok {
		return k
	}
	// The key outlives the file, whose whole text its strings would keep in memory.
	key.engineType, key.identifier = strings.Clone(key.engineType), strings.Clone(key.identifier)
	key.script.guid = strings.Clone(key.script.guid)
	return p.kinds.Get(key, func() *kind {
		k := &kind{engineType: key.engineType, name: key.engineType}
		if key.engineType == monoBehaviour {
			p.identifyScript(k, key)
		}
		return k
	})
}

func (p *Project) identifyScript(k *kind, key kindKey) {
	file, inProject := p.guids.Path(key.script.guid)
	if key.script.guid != "" {
		k.script = &value.Target{Path: file, GUID: key.script.guid, ID: key.script.id}
	}
	isSource := hasExtension(file, ".cs")
	if isSource {
		k.class = p.Code().Script(file)
	}
	if k.class == nil && (isSource || key.script.id == 0) {
		k.class = p.identifiedClass(key.identifier)
	}
	if k.class != nil {
		k.name, k.fullName, k.fileNames = k.class.Name, k.class.FullName, p.Code().FileNames(k.class)
		return
	}
	var common bool
	if k.fullName, common = csharp.PackageScript(key.script.guid, key.script.id); !common {
		k.fullName = classOfIdentifier(key.identifier)
	}
	if k.fullName == "" && isSource {
		k.fullName = strings.TrimSuffix(path.Base(file), path.Ext(file))
	}
	if k.fullName != "" {
		k.name = shortName(k.fullName)
	}
	for _, name := range []string{key.script.guid, k.fullName, shortName(k.fullName)} {
		if k.class = p.declared[name]; k.class != nil {
			return
		}
	}
	switch {
	case common, guid.IsBuiltin(key.script.guid):
	case isSource:
		k.missing = "no class can be read from " + file
	case inProject:
		k.missing = "the script is compiled into " + file
	case key.script.guid == "":
		k.missing = "the object names no script"
	default:
		k.missing = strings.TrimSpace("the script "+k.fullName) + " with GUID " + key.script.guid + " is not in the project"
	}
}

// identifiedClass returns the class that m_EditorClassIdentifier names, or nil.
// Unity writes no m_Script for a class that has no file of its own.
func (p *Project) identifiedClass(identifier string) *value.Class {
	if name := classOfIdentifier(identifier); name != "" {
		assembly, _, _ := strings.Cut(identifier, ":")
		if t := p.managedType("", name, assembly); t != nil && t.Class.Role != value.Plain {
			return t.Class
		}
	}
	return nil
}

// classOfIdentifier reads "Assembly::Namespace.Class" or "Assembly:Namespace:Class".
func classOfIdentifier(identifier string) string {
	_, class, _ := strings.Cut(identifier, ":")
	return strings.Trim(strings.ReplaceAll(class, ":", "."), ".")
}

// shortName drops the namespace, enclosing types and type arguments.
func shortName(fullName string) string {
	name, _, _ := strings.Cut(fullName, "`")
	return name[strings.LastIndexAny(name, "./+")+1:]
}

func (k *kind) isTransform() bool { return k.engineType == transform || k.engineType == rectTransform }

func (k *kind) is(class string, inHierarchy bool) bool {
	if class == k.name || class == k.fullName || k.script != nil && class == k.script.GUID {
		return class != monoBehaviour || inHierarchy || k.name == monoBehaviour
	}
	if k.class != nil && k.class.Is(class) || slices.Contains(k.fileNames, class) {
		return true
	}
	switch class = strings.TrimPrefix(class, "UnityEngine."); class {
	case "Object":
		return true
	case "Component":
		return inHierarchy && k.engineType != gameObject
	case monoBehaviour, "Behaviour":
		return inHierarchy && k.engineType == monoBehaviour
	case "ScriptableObject":
		return !inHierarchy && k.engineType == monoBehaviour
	case transform:
		return k.isTransform()
	case "Collider":
		return strings.HasSuffix(k.engineType, class) || k.engineType == "CharacterController"
	case "Collider2D", "Renderer", "Joint", "Joint2D", "Effector2D":
		return strings.HasSuffix(k.engineType, class) && k.engineType != "CanvasRenderer"
	default:
		return class == k.engineType
	}
}

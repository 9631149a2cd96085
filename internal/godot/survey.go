package godot

import (
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/godot/literal"
	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/value"
)

// keepBytes bounds the values that are kept from the survey, to spare reading
// their assets a second time.
const keepBytes = 96 << 20

// wholePrefabID names a prefab as a file, rather than an object in it.
const wholePrefabID = 100100000

// objectKey identifies an object by its asset's path and its id there.
type objectKey struct {
	path string
	id   int64
}

// exported is an object that a link can name.
type exported struct {
	class  *class
	isMain bool // it is its file's main resource
}

// Survey notes the types of an asset's script data. It is safe for concurrent use.
func (e *Export) Survey(asset *project.Asset) {
	content := contentOf(asset)
	if len(content.scripts) == 0 {
		return
	}
	file := &assetFile{source: asset.Path, guid: asset.GUID}
	size := e.textBytes(asset)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.assets[asset.Path] = file
	if content.hasRoot {
		e.objects[objectKey{asset.Path, content.rootID}] = exported{class: e.support.prefab, isMain: true}
		e.objects[objectKey{asset.Path, wholePrefabID}] = exported{class: e.support.prefab, isMain: true}
	}
	s := surveyor{Export: e, path: asset.Path}
	for i := range content.scripts {
		script := &content.scripts[i]
		c := e.class(script.class)
		c.isObject = true
		e.enabledUnknown = e.enabledUnknown || script.enabled.Kind() == value.Unknown
		e.objects[objectKey{asset.Path, script.id}] = exported{class: c, isMain: i == 0 && content.scriptIsMain}
		addOnce(&file.classes, c)
		s.members(c, script.fields)
	}
	if size += s.values * valueBytes; e.keptBytes+size <= keepBytes {
		e.keptBytes += size
		file.kept = content
	}
}

// valueBytes is about what one member of a struct or list takes in memory.
const valueBytes = 100

// surveyor walks the values of one asset or table.
type surveyor struct {
	*Export
	path   string
	values int
}

func (s *surveyor) members(c *class, members []value.Member) {
	for above := c; above != nil; above = above.base {
		above.count++
	}
	if c.source == nil && (c.file == "" || s.path < c.file) {
		c.file = s.path
	}
	for i := range members {
		m := &members[i]
		p := c.property(m.Name)
		if p == nil {
			p = c.hostOfUndeclared().add(strings.Clone(m.Name), nil)
			p.position = math.MaxInt
		}
		p.count++
		p.position = min(p.position, i)
		s.value(p, &p.slot, &m.Value)
	}
}

func (s *surveyor) value(p *property, into *slot, v *value.Value) {
	s.values++
	switch kind := v.Kind(); kind {
	case value.None:
		into.null = true
	case value.Unknown:
		into.unknown = true
	case value.Enum:
		into.addEnum(s.enum(v.Type()))
	case value.List:
		s.list(p, into, v)
	case value.Struct:
		s.structure(p, into, v)
	case value.Ref:
		s.reference(into, v.Target())
	case value.Cycle:
		into.linked = true
		if p.field == nil || innermost(p.field.Type).Kind != value.Struct { // else the C# gave the class
			into.addClass(s.support.data)
		}
	default:
		const exactInFloat = 1 << 53
		into.addBuiltin(builtinOf(kind))
		into.hugeInt = into.hugeInt || kind == value.Uint || kind == value.Int && math.Abs(v.Float()) >= exactInFloat
	}
}

func (s *surveyor) list(p *property, into *slot, list *value.Value) {
	switch {
	case isBytes(*list):
		into.addBuiltin(packedBytes)
	case list.IsPacked(): // all of one type
		s.value(p, into.items(), new(list.Index(0)))
	default:
		elem, items := into.items(), list.Members()
		for i := range items {
			s.value(p, elem, &items[i].Value)
		}
	}
}

func (s *surveyor) structure(p *property, into *slot, v *value.Value) {
	if native := literal.NativeOf(*v); native != nil {
		s.values += v.Len()
		into.addBuiltin(native.Type)
		into.unknown = into.unknown || unknownPart(v) != nil
		return
	}
	c := s.class(s.keyOf(*v, p))
	into.addClass(c)
	s.members(c, v.Members())
}

// unknownPart returns the first unknown value in v, or nil.
func unknownPart(v *value.Value) *value.Value {
	if v.Kind() == value.Unknown {
		return v
	}
	if !v.IsPacked() {
		members := v.Members()
		for i := range members {
			if found := unknownPart(&members[i].Value); found != nil {
				return found
			}
		}
	}
	return nil
}

func (s *surveyor) reference(into *slot, target *value.Target) {
	switch {
	case mayBeExported(target.Path):
		if into.targets == nil {
			into.targets = map[objectKey]struct{}{}
		}
		into.targets[objectKey{target.Path, target.ID}] = struct{}{}
	case s.spriteOf(target) != nil:
		into.addClass(s.support.sprite)
	default:
		into.addClass(s.support.reference)
	}
}

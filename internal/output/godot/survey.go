package godot

import (
	"math"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// surveyor walks the values of one asset or table. It notes what each property
// holds, and drafts the file.
type surveyor struct {
	*Export
	path    string
	draft   draft
	scratch []byte
	markers []string // the field paths that the script in hand points to
}

func (s *surveyor) resource(c *class, members []value.Member) {
	for above := c; above != nil; above = above.base {
		above.count++
	}
	if c.source == nil && (c.file == "" || s.path < c.file) {
		c.file = s.path
	}
	s.draft.number(c.number)
	s.draft.number(len(members))
	for i := range members {
		m := &members[i]
		p := c.property(m.Name)
		if p == nil {
			p = s.addProperty(c.hostOfUndeclared(), strings.Clone(m.Name), nil)
			p.position = i
		}
		p.count++
		p.position = min(p.position, i)
		s.draft.number(p.number)
		s.value(p, &p.slot, &m.Value)
	}
}

func (s *surveyor) value(p *property, into *slot, v *value.Value) {
	if v.IsNumber() {
		p.noteNumber(v.Float())
	}
	switch v.Kind() {
	case value.Unknown:
		into.unknown = true
		s.draft.mark(markUnknown)
		s.draft.text(v.Reason())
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
		s.markers = append(s.markers, v.Text())
		s.draft.mark(markCycle)
		s.draft.text(v.Text())
	case value.Int:
		s.noteScalar(into, v)
		s.finished(markInt, literal.AppendScalar(s.scratch, v))
	default:
		s.noteScalar(into, v)
		s.finished(markLiteral, literal.AppendScalar(s.scratch, v))
	}
}

// finished drafts text that was appended to the scratch buffer.
func (s *surveyor) finished(m mark, text []byte) {
	s.draft.mark(m)
	s.draft.bytes(text)
	s.scratch = text[:0]
}

func (s *surveyor) noteScalar(into *slot, v *value.Value) {
	const exactInFloat = 1 << 53
	switch kind := v.Kind(); kind {
	case value.None:
		into.null = true
	case value.Enum:
		into.addEnum(s.enum(v.Type()))
	default:
		into.addBuiltin(builtinOf(kind))
		into.hugeInt = into.hugeInt || kind == value.Uint || kind == value.Int && math.Abs(v.Float()) >= exactInFloat
	}
}

func (s *surveyor) list(p *property, into *slot, list *value.Value) {
	if isBytes(*list) {
		into.addBuiltin(packedBytes)
		s.scratch = append(s.scratch, packedBytes+"("...)
		for i, item := range list.Items() {
			s.scratch = strconv.AppendInt(appendComma(s.scratch, i), item.Int(), 10)
		}
		s.finished(markLiteral, append(s.scratch, ')'))
		return
	}
	s.draft.mark(markList)
	s.draft.number(list.Len())
	elem := into.items()
	var item value.Value
	for i := range list.Len() {
		item = list.Index(i)
		s.value(p, elem, &item)
	}
}

func (s *surveyor) structure(p *property, into *slot, v *value.Value) {
	native := literal.NativeOf(*v)
	if native == nil {
		c := s.class(s.keyOf(*v, p))
		into.addClass(c)
		s.draft.mark(markResource)
		s.resource(c, v.Members())
		return
	}
	into.addBuiltin(native.Type)
	switch unknown := unknownPart(v); {
	case unknown != nil:
		s.value(p, into, unknown)
	case native.IsResource:
		s.finished(markNative, native.Append(s.scratch, *v))
		s.draft.text(native.Type)
	default:
		s.finished(markLiteral, native.Append(s.scratch, *v))
	}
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
	switch sprite, _ := s.project.Sprite(target); {
	case project.IsResolvable(target.Path):
		if into.targets == nil {
			into.targets = map[objectKey]struct{}{}
		}
		into.targets[objectKey{target.Path, target.ID}] = struct{}{}
	case sprite != nil:
		into.addClass(s.support.sprite)
	default:
		into.addClass(s.support.reference)
	}
	s.draft.mark(markReference)
	for _, text := range []string{target.Path, target.GUID, target.Node, target.Name, target.Missing} {
		s.draft.text(text)
	}
	s.draft.id(target.ID)
}

package project

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/formats/odin"
)

// odinConverter gives one block's values their C# types. An instance that is used
// twice becomes a link, like a SerializeReference object, and is inlined with those.
type odinConverter struct {
	project           *Project
	state             *state
	block, references value.Value
	places            []value.Value // the Data of each node, for its origin

	linked  map[*odin.Value]bool
	pending []*odin.Value
	named   map[string]*types.Type
}

func (c *odinConverter) missing() *types.Type { return c.project.Code().Universe().Missing("") }

func (c *odinConverter) at(v value.Value, from *odin.Value) value.Value {
	if from.Index < len(c.places) {
		return v.From(c.places[from.Index])
	}
	return v.From(c.block)
}

// members leaves out stale keys. A present name wins over a former one.
func (c *odinConverter) members(values []*odin.Value, shape *csharp.OdinShape) []value.Member {
	var members []value.Member
	seen := newKeySet(len(values))
	for _, v := range values {
		name, t := exportedName(v.Name), c.missing()
		if m := shape.ByKey[v.Name]; m != nil {
			name, t = m.Name, m.Type
		} else if shape.Complete || name == odinKey {
			continue
		}
		if earlier := seen.add(name, members); earlier < 0 {
			members = append(members, value.Member{Name: name, Value: c.value(v, t)})
		} else if name == exportedName(v.Name) {
			members[earlier].Value = c.value(v, t)
		}
	}
	return members
}

func (c *odinConverter) value(v *odin.Value, t *types.Type) value.Value {
	if t.Kind == types.Nullable {
		t = t.Elem
	}
	switch v.Kind {
	case odin.Null:
		return c.at(value.Value{}, v)
	case odin.Earlier:
		return c.at(c.link(v.Same), v)
	case odin.UnityObject:
		i, err := strconv.Atoi(v.Text)
		if err != nil || i < 0 || c.references.Kind() != value.List || i >= c.references.Len() {
			return c.unread(v, "it names a Unity object that Odin's list lacks")
		}
		return c.references.Index(i).WithType(c.project.Code().Stored(t))
	case odin.Object:
		if v.IsShared {
			return c.at(c.link(v), v)
		}
		return c.at(c.object(v, t), v)
	case odin.Array, odin.Packed:
		return c.collection(v, t, false)
	case odin.External:
		return c.unread(v, "it names an object that only the game can look up")
	case odin.Decimal:
		return c.unread(v, "it is a decimal in binary form")
	default:
		return c.at(c.scalar(v, t), v)
	}
}

func (c *odinConverter) unread(v *odin.Value, reason string) value.Value {
	return c.at(value.OfUnknown(value.UnreadOdin, v.Name, "Odin's value is not read: "+reason), v)
}

// linkID counts down from the top, where Unity's own ids do not reach.
func linkID(v *odin.Value) int64 { return math.MaxInt64 - int64(v.Index) }

func (c *odinConverter) link(v *odin.Value) value.Value {
	if c.linked == nil {
		c.linked = map[*odin.Value]bool{}
	}
	if !c.linked[v] {
		c.linked[v], c.pending = true, append(c.pending, v)
	}
	return value.OfLink(linkID(v))
}

func (c *odinConverter) finishShared() {
	for ; len(c.pending) > 0; c.pending = c.pending[1:] {
		v := c.pending[0]
		c.state.setManaged(linkID(v), c.at(c.object(v, c.missing()), v))
	}
}

func (c *odinConverter) actualType(v *odin.Value, declared *types.Type) *types.Type {
	if v.Type == "" {
		return declared
	}
	if c.named == nil {
		c.named = map[string]*types.Type{}
	}
	if c.named[v.Type] == nil {
		c.named[v.Type] = c.project.Code().OdinType(v.Type)
	}
	if actual := c.named[v.Type]; actual.Kind != types.Missing || declared.Kind != types.Array && !declared.IsValueType() {
		return actual
	}
	return declared
}

func (c *odinConverter) object(v *odin.Value, declared *types.Type) value.Value {
	t := c.actualType(v, declared)
	isArray := func(m *odin.Value) bool { return m.Name == "" && (m.Kind == odin.Array || m.Kind == odin.Packed) }
	if i := slices.IndexFunc(v.Members, isArray); i >= 0 {
		items := c.collection(v.Members[i], t, v.Members[0].Name == "comparer")
		if ranks := v.Members[0]; ranks.Name == "ranks" {
			return c.inRanks(items, ranks)
		}
		return items
	}
	shape := c.project.Code().Odin(t)
	if len(v.Members) > 0 && v.Members[0].Name == "" {
		return c.unnamed(v, t, shape)
	}
	members := c.members(v.Members, shape)
	stored := make(map[string]bool, len(members))
	for _, m := range members {
		stored[m.Name] = true
	}
	for _, m := range shape.Members {
		if m.Asked && !stored[m.Name] { // Odin may build an object without running its initializers
			stored[m.Name] = true
			lacking := value.OfUnknown(value.MissingField, t.Name+"."+m.Name, "Odin saved this "+t.Name+" before it had the field "+m.Name)
			members = append(members, value.Member{Name: m.Name, Value: c.at(lacking, v)})
		}
	}
	object := value.OfStruct(members).WithType(shape.Stored)
	if v.Type != "" && (v.IsInstance || t != declared) && !t.Library {
		name, _, _ := strings.Cut(v.Type, ",")
		return object.AsManaged(managedName(shape.Stored, name))
	}
	return object
}

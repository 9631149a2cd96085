package project

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/formats/cursor"
	"github.com/unity2data/unity2data/internal/formats/odin"
)

// itemTypes returns the type of a collection's items, or those of its keys and values, or nil.
func itemTypes(t *types.Type) []*types.Type {
	if t.Kind == types.Array {
		return []*types.Type{t.Elem}
	}
	for base := range t.Lineage() {
		if base.Library && len(base.Args) > 0 {
			return base.Args
		}
	}
	return nil
}

// collection reads the array inside a list, set or dictionary of the type t.
func (c *odinConverter) collection(array *odin.Value, t *types.Type, hasComparer bool) value.Value {
	args := itemTypes(t)
	isDictionary := len(args) == 2 || args == nil && hasComparer
	if args == nil {
		args = []*types.Type{c.missing(), c.missing()}
	}
	if array.Kind == odin.Packed {
		return c.packed(array, args[0])
	}
	items := make([]value.Member, len(array.Members))
	for i, item := range array.Members {
		isPair := item.Kind == odin.Object && item.Type == "" && len(item.Members) == 2
		if isPair && len(args) == 2 && (isDictionary || item.Members[0].Name == "$k") {
			items[i].Value = c.at(c.pair(item, args), item)
		} else {
			items[i].Value = c.value(item, args[0])
		}
	}
	list := c.at(value.OfItems(items), array)
	if stored := c.project.Code().Stored(t); stored != nil && stored.Kind == value.List && stored.Elem.Kind != value.Struct {
		return list.WithType(stored) // so that an empty one still shows what it would hold
	}
	return list
}

// pair takes the key first, as older versions do not name the two.
func (c *odinConverter) pair(v *odin.Value, args []*types.Type) value.Value {
	return value.OfStruct([]value.Member{
		{Name: "key", Value: c.value(v.Members[0], args[0])}, {Name: "value", Value: c.value(v.Members[1], args[1])},
	})
}

func (c *odinConverter) packed(array *odin.Value, item *types.Type) value.Value {
	t := c.project.Code().Stored(item)
	isFloat := t != nil && (t.Kind == value.Float && array.Width == 4 || t.Kind == value.Double && array.Width == 8)
	if !isFloat && (t == nil || t.PackedBytes() != array.Width) {
		return c.unread(array, "it is a packed array of "+item.String())
	}
	in := cursor.New(array.Bytes, binary.LittleEndian)
	items := make([]value.Member, len(array.Bytes)/array.Width)
	for i := range items {
		switch bits := in.Uint(array.Width); t.Kind {
		case value.Float:
			items[i].Value = value.OfFloat(value.Shortest32(float64(math.Float32frombits(uint32(bits)))))
		case value.Double:
			items[i].Value = value.OfDouble(math.Float64frombits(bits))
		default:
			items[i].Value = t.FromBits(bits)
		}
	}
	return value.OfItems(items).AllFrom(c.at(value.Value{}, array))
}

// inRanks nests the items of an array with several dimensions, whose sizes are written as "3|2".
func (c *odinConverter) inRanks(list value.Value, ranks *odin.Value) value.Value {
	const mostDimensions = 32
	sizes := strings.SplitN(ranks.Text, "|", mostDimensions)
	if list.Kind() != value.List || list.Len() == 0 {
		return list
	}
	items := list.Members()
	for _, text := range slices.Backward(sizes) {
		size, err := strconv.Atoi(text)
		if err != nil || size < 1 || len(items)%size != 0 {
			return c.unread(ranks, "the array's sizes do not fit its items")
		}
		var rows []value.Member
		for row := range slices.Chunk(items, size) {
			rows = append(rows, value.Member{Value: value.OfItems(row).From(list)})
		}
		items = rows
	}
	if len(items) != 1 {
		return c.unread(ranks, "the array's sizes do not fit its items")
	}
	return items[0].Value
}

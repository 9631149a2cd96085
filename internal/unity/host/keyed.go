package host

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// keyedBase returns the Dictionary or HashSet that t is or derives from, or nil.
func keyedBase(t *types.Type) *types.Type {
	for base := range t.Lineage() {
		if base.Is("System.Collections.Generic.Dictionary") || base.Is("System.Collections.Generic.HashSet") {
			return base
		}
	}
	return nil
}

// keyed builds a stored dictionary or set out of the library's own parts.
func (c converter) keyed(d provenance.Datum, t *types.Type) interp.Value {
	base := keyedBase(t)
	isSet := len(base.Args) == 1
	keys, values := make([]interp.Value, d.Value.Len()), make([]interp.Value, d.Value.Len())
	for i := range keys {
		item := below(d, d.Item(i))
		key, hasKey := item.Field("key")
		held, hasValue := item.Field("value")
		switch {
		case isSet:
			keys[i] = c.convert(item, base.Args[0])
		case hasKey && hasValue:
			keys[i], values[i] = c.convert(below(d, key), base.Args[0]), c.convert(below(d, held), base.Args[1])
		default:
			return Unknown(t, value.Why{Code: value.TypeMismatch, Subject: d.Place.Path, Text: "the items of " + d.Place.Path + " are not keys and values"})
		}
	}
	parts := map[*types.Field]interp.Value{}
	if table := base.Field("items"); isSet {
		parts[table] = c.keyTable(table.Type, keys)
	} else {
		table, held := base.Field("keys"), base.Field("values")
		parts[table], parts[held] = c.keyTable(table.Type, keys), c.Machine.StoredArray(held.Type, slices.Concat(values, []interp.Value{c.Machine.Blank(base.Args[1])}))
	}
	return from(interp.OfObject(c.Machine.Stored(t, &inline{snapshot: parts})), below(d, d.Length()))
}

// keyTable chains every key in one bucket, with one slot to spare.
func (c converter) keyTable(t *types.Type, keys []interp.Value) interp.Value {
	build := func(t *types.Type, given map[string]interp.Value) interp.Value {
		fields := map[*types.Field]interp.Value{}
		for _, f := range t.InstanceFields() {
			var ok bool
			if fields[f], ok = given[f.Name]; !ok {
				fields[f] = c.Machine.Blank(f.Type)
			}
		}
		return interp.OfObject(c.Machine.Stored(t, &inline{snapshot: fields}))
	}
	nodeArray, integer := t.Field("slots").Type, t.Field("Count").Type
	nodes := make([]interp.Value, len(keys)+1)
	nodes[len(keys)] = interp.Null(nodeArray.Elem)
	for i := len(keys) - 1; i >= 0; i-- {
		nodes[i] = build(nodeArray.Elem, map[string]interp.Value{"Key": keys[i], "Slot": interp.OfInt(integer, int64(i)), "Next": nodes[i+1]})
	}
	count := interp.OfInt(integer, int64(len(keys)))
	return build(t, map[string]interp.Value{
		"buckets": c.Machine.StoredArray(nodeArray, nodes[:1]), "slots": c.Machine.StoredArray(nodeArray, nodes),
		"used": count, "Count": count, "unhashed": interp.OfBool(t.Field("unhashed").Type, true),
	})
}

package show

import (
	"bufio"
	"io"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout/assetjson"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// WriteJSON writes the asset in its exported form, with the origins of each object and its fields.
func WriteJSON(w io.Writer, asset *project.Asset, view View) error {
	extra := origins
	if view.NoOrigins {
		extra = func(*project.Object) []value.Member { return nil }
	}
	out := bufio.NewWriter(w)
	if err := assetjson.WriteAnnotated(out, asset, view.objects(asset), extra); err != nil {
		return err
	}
	return out.Flush()
}

func origins(o *project.Object) []value.Member {
	members := []value.Member{{Name: "origin", Value: originValue(o.Origin())}}
	if from := o.Source(); from != nil {
		members = append(members, value.Member{Name: "source", Value: value.OfStruct([]value.Member{
			{Name: "path", Value: value.OfString(from.Asset().Path)},
			{Name: "id", Value: value.OfString(strconv.FormatInt(from.ID(), 10))},
			{Name: "nested", Value: value.OfBool(o.Nested())},
		})})
	}
	return append(members, value.Member{Name: "origins", Value: value.OfStruct(appendOrigins(nil, "", o.Fields(), value.Origin{}))})
}

// appendOrigins lists each part of v by its field path, unless it has the origin of what holds it.
func appendOrigins(found []value.Member, path string, v value.Value, above value.Origin) []value.Member {
	for i, m := range parts(v) {
		inner := value.FieldPath(path, m.Name)
		if v.Kind() == value.List {
			inner = value.ItemPath(path, i)
		}
		origin := m.Value.Origin()
		if origin != above && origin.File != "" {
			found = append(found, value.Member{Name: inner, Value: originValue(origin)})
		}
		found = appendOrigins(found, inner, m.Value, origin)
	}
	return found
}

func originValue(origin value.Origin) value.Value {
	return value.OfStruct([]value.Member{
		{Name: "file", Value: value.OfString(origin.File)},
		{Name: "line", Value: value.OfInt(int64(origin.Line))},
		{Name: "via", Value: value.OfString(origin.Via.String())},
	})
}

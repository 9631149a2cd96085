package assetjson

import (
	"bytes"
	"io"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// WriteAnnotated is Write for some of the asset's objects, each with the further keys that extra gives.
func WriteAnnotated(w io.Writer, asset *project.Asset, objects []*project.Object, extra func(*project.Object) []value.Member) error {
	const objectEnd = "\n    }"
	out := appendHeader(nil, asset)
	for i, o := range objects {
		if i > 0 {
			out = append(out, ',')
		}
		out = bytes.TrimSuffix(appendObject(out, o, nil), []byte(objectEnd))
		for _, m := range extra(o) {
			out = m.Value.AppendJSON(appendKey(out, m.Name), fieldsDepth)
		}
		if _, err := w.Write(append(out, objectEnd...)); err != nil {
			return err
		}
		out = out[:0]
	}
	_, err := w.Write(append(out, "\n  ]\n}\n"...))
	return err
}

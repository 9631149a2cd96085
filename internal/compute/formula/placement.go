package formula

import (
	"path"
	"strings"
)

func (r *run) assetName(args []Value) Value {
	file := r.assetPath(args)
	if file.kind != KindString {
		return file
	}
	name := path.Base(file.data.Text())
	return ofString(strings.TrimSuffix(name, path.Ext(name)))
}

func (r *run) nested(args []Value) Value { return ofBool(args[0].object.Nested()) }

package formula

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func objects(e *env, args []Value) Value {
	if len(args) > 1 {
		m, failure := e.unity.ObjectsIn(args[1].Text(), args[0].Text())
		return e.answer(everyMatch(e, m), failure)
	}
	m := e.unity.ObjectsOf(args[0].Text())
	e.Spend(len(m.Found))
	m.Found = slices.DeleteFunc(slices.Clone(m.Found), (*project.Object).Nested)
	return everyMatch(e, m)
}

func referrers(e *env, args []Value) Value {
	return everyMatch(e, e.unity.Referrers(args[0].object.Object, args[1].Text()))
}

func referrer(e *env, args []Value) Value {
	x, class := args[0].object.Object, args[1].Text()
	v := onlyMatch(e, e.unity.Referrers(x, class), class+" objects that refer to "+engine.Label(x), "use referrers() with for, or with filter")
	if v.kind != kind.None {
		return v
	}
	hint := ""
	if len(e.unity.ObjectsOf(class).Found) == 0 {
		hint = e.classHints.Get(class, func() string { return wording.HintIfAbsent(class, e.unity.Project.Code().TypeNames()) })
	}
	return e.failAs(value.MissingObject, class, "no %s refers to %s%s", wording.Excerpt(class), engine.Label(x), hint)
}

func asset(e *env, args []Value) Value {
	target, failure := e.unity.Asset(args[0].Text())
	return e.answer(FromData(value.OfRef(target)), failure)
}

func assetPath(e *env, args []Value) Value {
	if args[0].kind != kind.Ref {
		return e.fail("asset_path and asset_name need an object, not %s", args[0].describe())
	}
	target := args[0].data.Target()
	if target.Path == "" {
		return Unknown(value.DanglingReference, target.GUID, "no file in the project has the GUID "+cmp.Or(target.GUID, "of this reference"))
	}
	return ofString(target.Path)
}

func assetName(e *env, args []Value) Value {
	file := assetPath(e, args)
	if file.kind != kind.String {
		return file
	}
	name := path.Base(file.data.Text())
	return ofString(strings.TrimSuffix(name, path.Ext(name)))
}

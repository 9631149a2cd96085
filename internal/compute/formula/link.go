package formula

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

// followLink returns the object that v names, if v was read from a field that the recipe lists under links.
func (e *env) followLink(v Value) (Value, bool) {
	place := cmp.Or(v.place, v.readFrom)
	if place == nil || v.kind != kind.String && v.kind != kind.Int && v.kind != kind.Enum {
		return v, false
	}
	keyed := e.index.KeyedAt(*place)
	if keyed == nil {
		return v, false
	}
	e.use(v)
	target, failure := e.unity.FollowKey(keyed)
	if failure != nil {
		return e.failed(failure).expecting(kind.Ref), true
	}
	return e.wrap(target), true
}

// leadsNowhere reports whether v is none, or a link's key that means none.
func (e *env) leadsNowhere(v Value) bool {
	v, _ = e.followLink(v)
	return v.kind == kind.None
}

func linked(e *env, args []Value) Value {
	if args[0].kind == kind.None || args[0].kind == kind.Ref {
		return args[0]
	}
	if target, ok := e.followLink(args[0]); ok {
		return target
	}
	return e.fail("%s is not from a field that the recipe lists under links", args[0].describe())
}

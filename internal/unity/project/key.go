package project

import "github.com/unity2data/unity2data/internal/base/value"

// Key identifies an object. Pointers do not, since assets may be reloaded.
type Key struct {
	path, guid string
	id         int64
}

// Key returns what identifies o.
func (o *Object) Key() Key { return Key{path: o.Asset().Path, id: o.ID()} }

// KeyOf returns the key of the object that a reference points at.
func KeyOf(t *value.Target) Key {
	if t.Path == "" {
		return Key{guid: t.GUID, id: t.ID}
	}
	return Key{path: t.Path, id: t.ID}
}

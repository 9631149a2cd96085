package csharp

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (x *Index) newBinder() *bind.Binder {
	var sources []types.Source
	for _, file := range x.files {
		sources = append(sources, types.Source{File: syntax.Parse(file.Path, file.data)})
	}
	return bind.New(types.NewUniverse(sources, library.Files()))
}

// Universe returns the types of the project and the library.
func (x *Index) Universe() *types.Universe { return x.binder().Universe() }

// Binder returns the binder of the Universe.
func (x *Index) Binder() *bind.Binder { return x.binder() }

// TypeOf returns the type that a class describes, or nil if it has no source.
func (x *Index) TypeOf(class *value.Class) *types.Type {
	t, _ := x.Universe().Parse(class.FullName)
	return t
}

// Stored describes t as it is when Unity stores it by value, or returns nil if Unity does not.
func (x *Index) Stored(t *types.Type) *value.Type {
	stored, _ := x.ParseType(t.FullName())
	return stored
}

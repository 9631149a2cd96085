package project

import (
	"slices"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// Object is a GameObject, a component or a standalone object of an asset. It is
// a document in the file, a node of a model, a copy of an object in a source prefab or
// model, or a stand-in for a part of a source that cannot be read.
type Object struct {
	id    int64
	asset *Asset
	kind  *kind
	node  *node // shared by a GameObject and its components
	name  string

	doc         *unityyaml.Document // also of a copy: that of its original
	unknownPart *unknownPart        // of a stand-in, or a copy of one
	// standsFor is the id that a stand-in has in its source.
	standsFor int64

	source *Object
	// pastPlain is set if source is a plain copy: it is the nearest object further down that is not.
	pastPlain *Object
	instance  *instance
	overrides []unityyaml.Node
	// layers counts the files that override the object, down the chain of sources.
	layers   int32
	snapshot atomic.Pointer[state]
	rendered atomic.Pointer[string] // see AppendRendered

	index   int32 // in asset.Objects
	removed bool
	nested  bool
	// unidentified marks the Transform of a model's node whose id is not known, and
	// mayBeMoved a copy of one in an instance with an override that matches nothing.
	unidentified, mayBeMoved bool
}

// node is a place in the hierarchy.
type node struct {
	gameObject    *Object
	transform     *Object
	parent        *node
	children      []*node
	components    []*Object
	partial       *unknownPart // why there may be more children or components
	unknownParent *value.Why   // why parent may not be the real one
	knownPath     atomic.Pointer[string]
}

// ID returns the object's id within its asset.
func (o *Object) ID() int64 { return o.id }

// Asset returns the asset that holds the object.
func (o *Object) Asset() *Asset { return o.asset }

// Type returns the short C# class name where one is known, else the engine type.
func (o *Object) Type() string { return o.kind.name }

// Class returns the script's class, or nil for an engine type or a script with no source.
func (o *Object) Class() *value.Class { return o.kind.class }

// Script returns the script of a MonoBehaviour or ScriptableObject, else nil.
func (o *Object) Script() *value.Target { return o.kind.script }

// IsScript reports whether the object is a MonoBehaviour or ScriptableObject.
func (o *Object) IsScript() bool { return o.kind.engineType == monoBehaviour }

// Is reports whether the object is of the given class or engine type, or of one
// derived from it. A script's GUID also names its class, as does its file's
// name if no type has that name.
func (o *Object) Is(class string) bool { return o.kind.is(class, o.node != nil) }

// Same reports whether two objects are one. Pointers cannot tell, since an
// asset may be dropped from memory and loaded again.
func (o *Object) Same(other *Object) bool {
	return other != nil && o.id == other.id && o.asset.Path == other.asset.Path
}

// Name returns the name of the object, or of a component's GameObject.
func (o *Object) Name() string {
	if o.node != nil {
		return o.node.gameObject.name
	}
	return o.name
}

// Node returns the path of the object's GameObject from the root, or "" if it has none.
func (o *Object) Node() string {
	if o.node == nil {
		return ""
	}
	return o.node.path()
}

func (n *node) path() string {
	if n.parent == nil {
		return n.gameObject.name
	}
	if known := n.knownPath.Load(); known != nil {
		return *known
	}
	path := n.parent.path() + "/" + n.gameObject.name
	n.knownPath.Store(&path)
	return path
}

// Target returns a reference to the object.
func (o *Object) Target() *value.Target {
	target := &value.Target{Path: o.asset.Path, GUID: o.asset.GUID, ID: o.id, Node: o.Node()}
	if o.node == nil {
		target.Name = o.name
	}
	return target
}

// Origin returns the object's header, or that of the instance that supplies it.
func (o *Object) Origin() value.Origin {
	origin := value.Origin{File: o.asset.Path, Via: value.Stored}
	switch {
	case o.instance != nil:
		origin.Line = o.instance.doc.Line
	case o.asset.model != nil:
		origin.Line = o.modelNode().Line
	default:
		origin.Line = o.doc.Line
	}
	return origin
}

// GameObject returns the object's GameObject, which may be itself, or nil.
func (o *Object) GameObject() *Object {
	if o.node == nil {
		return nil
	}
	return o.node.gameObject
}

// Transform returns the Transform of the object's GameObject, or nil.
func (o *Object) Transform() *Object {
	if o.node == nil {
		return nil
	}
	return o.node.transform
}

// Parent returns the GameObject above the object's own, or nil.
func (o *Object) Parent() *Object {
	if o.node == nil || o.node.parent == nil {
		return nil
	}
	return o.node.parent.gameObject
}

// Children returns the GameObjects directly below the object's own, in order.
func (o *Object) Children() []*Object {
	if o.node == nil {
		return nil
	}
	children := make([]*Object, len(o.node.children))
	for i, child := range o.node.children {
		children[i] = child.gameObject
	}
	return children
}

// Components returns the components of the object's GameObject, in order.
func (o *Object) Components() []*Object {
	if o.node == nil {
		return nil
	}
	return slices.Clip(o.node.components)
}

// Nested reports whether the object is a copy from a prefab placed inside this
// asset, as opposed to its own or one that a variant inherits.
func (o *Object) Nested() bool { return o.nested }

// IsPlainCopy reports whether the object is an instance's copy on which its own file overrides nothing.
func (o *Object) IsPlainCopy() bool { return o.source != nil && len(o.overrides) == 0 }

// Source returns the object that this one is a copy of, or nil.
func (o *Object) Source() *Object { return o.source }

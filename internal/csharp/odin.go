package csharp

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// OdinMember is a field or property that the Odin serializer may store.
type OdinMember struct {
	Name string
	Type *types.Type
	// Asked is set if its modifiers and attributes ask for storage. A custom policy can store the others too.
	Asked bool
}

// OdinShape is a class as Odin sees it: with members of any type, whatever Unity makes of them.
type OdinShape struct {
	Members []*OdinMember
	ByKey   map[string]*OdinMember // present and former names
	// Complete is set if the class has no other members, so that any other key is stale.
	Complete bool
	// Stored describes the class, and is nil if it has no source.
	Stored *value.Type
}

// AsksOdin reports whether Odin stores a field of a class that it serializes.
func AsksOdin(f *types.Field) bool {
	marked := f.Attributes.Find("OdinSerialize") != nil || f.Backing && f.Property() != nil && f.Property().Attributes.Find("OdinSerialize") != nil
	return !f.Static && f.Type.Kind != types.Delegate && !f.Owner.Library && (marked || asksForStorage(f))
}

// Odin returns the shape of a type. It is empty for one with no source.
func (x *Index) Odin(t *types.Type) *OdinShape {
	x.mu.Lock()
	defer x.release()
	known := x.shapeOf(t)
	if known.odin != nil {
		return known.odin
	}
	shape := &OdinShape{ByKey: map[string]*OdinMember{}, Complete: isComposite(t) && !t.Library && isComplete(t)}
	if known.odin = shape; !isComposite(t) {
		return shape
	}
	if t.Depth() <= maxArgumentDepth {
		shape.Stored = x.inlineType(t)
	}
	for owner := range t.Lineage() {
		for _, p := range owner.Properties() {
			if p.Attributes.Find("OdinSerialize") != nil && p.Backing == nil {
				x.addOdinMember(shape, &p.Symbol, &OdinMember{p.Name, p.Type, true})
			}
		}
	}
	for _, f := range t.InstanceFields() {
		member := &OdinMember{f.Name, f.Type, AsksOdin(f) && isAlwaysDeclared(variantsOf(f))}
		if x.addOdinMember(shape, &f.Symbol, member); f.Backing {
			shape.ByKey["<"+f.Name+">k__BackingField"] = member
		}
	}
	return shape
}

func (x *Index) addOdinMember(shape *OdinShape, declared *types.Symbol, member *OdinMember) {
	shape.Members, shape.ByKey[member.Name] = append(shape.Members, member), member
	for _, a := range declared.Attributes {
		if a.Name != "FormerlySerializedAs" && a.Name != "PreviouslySerializedAs" {
			continue
		}
		if key := x.arguments(a, declared).text(0, ""); key != "" && shape.ByKey[key] == nil {
			shape.ByKey[key] = member
		}
	}
}

// OdinType returns the type that Odin names as "Ns.Class, Assembly". The assembly may be out of date.
func (x *Index) OdinType(name string) *types.Type {
	x.mu.Lock()
	defer x.release()
	split := strings.LastIndexByte(name, ']') + 1
	end, assembly, _ := strings.Cut(name[split:], ",")
	assembly, _, _ = strings.Cut(assembly, ",")
	return x.presentType(runtimeName{name[:split] + end, strings.TrimSpace(assembly)})
}

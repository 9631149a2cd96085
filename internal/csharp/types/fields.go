package types

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// fieldSet is apart from the methods, because finding what Unity stores needs only this.
type fieldSet struct {
	all      []*Field
	instance []*Field // the bases' too
	byName   map[string]int
}

// Fields returns the fields that t itself declares, in order.
func (t *Type) Fields() []*Field { return t.fieldSet().all }

// InstanceFields returns the fields of an object of type t, each at its Slot.
func (t *Type) InstanceFields() []*Field { return t.fieldSet().instance }

// Field returns the nearest field of that name in t and its bases, or nil.
func (t *Type) Field(name string) *Field {
	for c := range t.Lineage() {
		if f := c.ownField(name); f != nil {
			return f
		}
	}
	return nil
}

func (t *Type) ownField(name string) *Field {
	set := t.fieldSet()
	if n, ok := set.byName[name]; ok {
		return set.all[n]
	}
	return nil
}

// Property returns the property or event whose value f holds, or nil.
func (f *Field) Property() *Property {
	for _, p := range f.Owner.Properties() {
		if p.Backing != nil && p.Backing.index == f.index {
			return p
		}
	}
	return nil
}

func (t *Type) fieldSet() fieldSet {
	return t.fields.get(func() fieldSet {
		var set fieldSet
		if t.Definition == t {
			set = t.declareFields()
		} else {
			set = t.Definition.fieldSet()
			set.all, set.instance = t.substituteFields(set.all), nil
		}
		if base := t.Base(); base != nil && t.Kind != TypeParam {
			set.instance = slices.Clone(base.InstanceFields())
		}
		for _, f := range set.all {
			if f.Slot = -1; !f.Static {
				f.Slot, set.instance = len(set.instance), append(set.instance, f)
			}
			for _, variant := range f.Variants {
				variant.Slot = f.Slot
			}
		}
		return set
	})
}

func (t *Type) substituteFields(fields []*Field) []*Field {
	var result []*Field
	for _, f := range fields {
		made := *f
		made.Owner, made.Type, made.Variants = t, t.Substitution().Type(f.Type), t.substituteFields(f.Variants)
		result = append(result, &made)
	}
	return result
}

func (t *Type) declareFields() fieldSet {
	set := fieldSet{byName: map[string]int{}}
	for n, name := range t.anonymous {
		set.add(&Field{Symbol: Symbol{Name: name, label: name, Owner: t, Access: Public}, Type: t.Args[n], ReadOnly: true})
	}
	for _, part := range t.Parts {
		s := t.Scope(part)
		for _, p := range t.positionalProperties(part) {
			set.add(&Field{Symbol: impliedSymbol(t, part, p.Name), Type: s.Type(p.Type), Backing: true, ReadOnly: true, Decl: p})
		}
		for _, member := range part.Members {
			switch decl := member.(type) {
			case *syntax.Field:
				set.add(s.newField(decl))
			case *syntax.Property:
				if t.isAutomatic(decl) {
					set.add(s.newBackingField(decl))
				}
			}
		}
	}
	return set
}

// add appends f, or makes it a variant of the field with its name. The one that stands for all is the player's.
func (set *fieldSet) add(f *Field) {
	n, repeated := set.byName[f.Name]
	f.Definition = f
	if !repeated {
		f.index, set.byName[f.Name] = len(set.all), len(set.all)
		set.all = append(set.all, f)
		return
	}
	main := set.all[n]
	variants := main.Variants
	if variants == nil {
		variants = []*Field{new(*main)}
		variants[0].Definition = variants[0]
	}
	f.index = n
	if main.Source != nil && f.Source.InPlayer > main.Source.InPlayer {
		*main = *f
	}
	variants = append(variants, f)
	main.Definition, main.Variants = main, variants
}

func (s Scope) newField(decl *syntax.Field) *Field {
	f := &Field{Symbol: newSymbol(s.Owner, &decl.Decl), Type: s.Owner, Decl: decl, Init: decl.Init, Backing: decl.Modifiers.Has(syntax.Event)}
	f.Const = decl.Type == nil || decl.Modifiers.Has(syntax.Const)
	f.Static, f.ReadOnly = f.Static || f.Const, f.Const || decl.Modifiers.Has(syntax.Readonly)
	if decl.Type != nil {
		f.Type = s.Type(decl.Type)
	}
	if decl.Size != nil {
		f.Type = s.universe.Array(f.Type, 1)
	}
	return f
}

func (s Scope) newBackingField(decl *syntax.Property) *Field {
	f := &Field{Symbol: newSymbol(s.Owner, &decl.Decl), Type: s.Type(decl.Type), Decl: decl, Init: decl.Init, Backing: true}
	f.Name, f.Access, f.ReadOnly = backingName(decl), Private, decl.Set == nil || decl.Set.Keyword == "init"
	f.Attributes = slices.DeleteFunc(slices.Clone(f.Attributes), func(a *syntax.Attribute) bool { return a.Target != "field" })
	return f
}

// backingName keeps the field of an explicit implementation apart from a member of the same name.
func backingName(decl *syntax.Property) string {
	if decl.Interface != nil {
		return decl.Interface.String() + "." + decl.Name
	}
	return decl.Name
}

// isAutomatic reports whether the compiler gives a property a field.
func (t *Type) isAutomatic(decl *syntax.Property) bool {
	if decl.Modifiers.Has(syntax.Abstract|syntax.Extern|syntax.Event) || t.Kind == Interface && !decl.Modifiers.Has(syntax.Static) {
		return false
	}
	hasBody := func(a *syntax.Accessor) bool { return a != nil && a.Body != nil }
	targetsField := slices.ContainsFunc(decl.Attributes, func(a *syntax.Attribute) bool { return a.Target == "field" })
	return len(decl.Params) == 0 && (!hasBody(decl.Get) && !hasBody(decl.Set) || targetsField)
}

// positionalProperties returns the parameters of a record for which it has no member already.
func (t *Type) positionalProperties(part *syntax.TypeDecl) []*syntax.Param {
	if !part.Record {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(part.Params), func(p *syntax.Param) bool {
		inherited := t.Base() != nil && t.Base().Field(p.Name) != nil
		return inherited || slices.ContainsFunc(part.Members, func(m syntax.Member) bool { return m.Declaration().Name == p.Name })
	})
}

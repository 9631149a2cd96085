package types

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

func (set *methodSet) appendProperty(p *Property) {
	p.index = len(set.properties)
	set.properties, set.byName[p.Name] = append(set.properties, p), append(set.byName[p.Name], p)
}

func (p *Property) accessors() [4]**Method {
	return [...]**Method{&p.Getter, &p.Setter, &p.Adder, &p.Remover}
}

// Accessor returns any accessor that p itself declares, which tells whether it is virtual, abstract or extern.
func (p *Property) Accessor() *Method {
	for _, accessor := range p.accessors() {
		if m := *accessor; m != nil && m.Property == p {
			return m
		}
	}
	return nil
}

// declareEvent adds a field-like event, and passes over any other field.
func (set *methodSet) declareEvent(s Scope, decl *syntax.Field) {
	if !decl.Modifiers.Has(syntax.Event) || decl.InPlayer == syntax.Never {
		return
	}
	p := &Property{Symbol: newSymbol(s.Owner, &decl.Decl), Type: s.Type(decl.Type), Event: true}
	if s.Owner.Kind != Interface && !decl.Modifiers.Has(syntax.Abstract|syntax.Extern) {
		p.Backing = s.Owner.ownField(decl.Name)
	}
	set.addProperty(s, p, nil, &syntax.Accessor{}, &syntax.Accessor{})
}

func (set *methodSet) declareProperty(s Scope, decl *syntax.Property) {
	if decl.InPlayer == syntax.Never || decl.Get == nil && decl.Set == nil {
		return
	}
	p := &Property{Symbol: newSymbol(s.Owner, &decl.Decl), Type: s.Type(decl.Type), Params: s.Params(decl.Params), Event: decl.Modifiers.Has(syntax.Event)}
	if len(p.Params) > 0 {
		p.Name, p.label = IndexerName, IndexerName
	}
	if s.Owner.isAutomatic(decl) {
		p.Backing = s.Owner.ownField(backingName(decl))
	}
	set.addProperty(s, p, decl.Interface, decl.Get, decl.Set)
}

// addProperty adds p with its get and set, or add and remove. Where another #if branch has
// declared it already, they become variants of that one's accessors.
func (set *methodSet) addProperty(s Scope, p *Property, explicit *syntax.NamedType, first, second *syntax.Accessor) {
	p.Definition = p
	kinds, main := [...]MethodKind{Getter, Setter}, p
	if p.Event {
		kinds = [...]MethodKind{Adder, Remover}
	}
	var added []*Method
	for n, decl := range [...]*syntax.Accessor{first, second} {
		if decl != nil {
			m := set.add(s.newAccessor(p, kinds[n], decl, explicit))
			if added = append(added, m); m.Property != nil && m.Property != p {
				main = m.Property
			}
		}
	}
	for _, m := range added {
		if m.Property != nil { // rather than a method that has the name of an accessor
			m.Property, *main.accessors()[m.Kind-Getter] = main, m
		}
	}
	if main == p && p.Accessor() != nil {
		set.appendProperty(p)
	}
}

func (s Scope) newAccessor(p *Property, kind MethodKind, decl *syntax.Accessor, explicit *syntax.NamedType) *Method {
	m := s.define(&Method{Symbol: p.Symbol, Kind: kind, Property: p, Params: p.Params})
	name := p.Name
	if name == IndexerName {
		name = "Item"
	}
	m.Name, m.Access = [...]string{Getter: "get_", Setter: "set_", Adder: "add_", Remover: "remove_"}[kind]+name, accessOf(decl.Modifiers, p.Access)
	if kind == Getter {
		m.Result = p.Type
	} else {
		m.Params = append(slices.Clone(p.Params), &Param{Name: "value", Type: p.Type})
	}
	if decl.Body != nil {
		m.Decl, m.Line = decl, int(decl.Line)
	}
	var modifiers syntax.Modifiers
	if p.Source != &s.Owner.Parts[0].Decl {
		modifiers = p.Source.Modifiers
	}
	m.setModifiers(modifiers, explicit, decl.Body != nil)
	return m
}

// inheritAccessors completes an override that declares only one of get and set.
func (p *Property) inheritAccessors() {
	own := p.Accessor()
	if !own.Override || p.Event || p.Getter != nil && p.Setter != nil {
		return
	}
	if above := own.Overridden(); above != nil && above.Property != nil {
		if p.Getter == nil {
			p.Getter = above.Property.Getter
		} else {
			p.Setter = above.Property.Setter
		}
	}
}

// Signature returns a method that has an indexer's parameters, with which to resolve overloads.
func (p *Property) Signature() *Method {
	own := p.Accessor()
	if own.Kind == Getter {
		return own
	}
	m := Substitution{}.method(own, own.Owner)
	m.Params, m.Property, m.Override = p.Params, p, false
	return m
}

package csharp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Constant returns the value of "Class.member" or "Namespace.Class.member": a constant, an
// enum member, a static property, or the first value of a static field. One that exists but
// cannot be evaluated is an Unknown rather than an error.
func (x *Index) Constant(name string) (value.Value, error) {
	x.mu.Lock()
	defer x.release()
	dot := strings.LastIndex(name, ".")
	if dot <= 0 {
		return value.Value{}, fmt.Errorf("%q does not name a constant; write it as Class.member", name)
	}
	className, memberName := name[:dot], name[dot+1:]
	classes := x.universe.Named(className)
	if len(classes) == 0 {
		return value.Value{}, fmt.Errorf("the project's C# has no type %s%s", className, wording.Hint(className, x.TypeNames()))
	}
	var found []value.Value
	var places, members []string
	for _, class := range classes {
		if member := staticMember(class, memberName); member != nil {
			file, _ := class.Place()
			found = append(found, withVia((&evaluation{index: x, program: x.player()}).static(member), value.Constant))
			places = append(places, class.FullName()+" in "+file)
		}
		for _, f := range class.Fields() {
			members = append(members, f.Name)
		}
	}
	switch {
	case len(found) == 0 && slices.Contains(members, memberName):
		return value.Value{}, fmt.Errorf("%s is not const or static; read it from an object instead", name)
	case len(found) == 0:
		return value.Value{}, fmt.Errorf("%s has no constant %s%s", className, memberName, wording.Hint(memberName, members))
	case slices.ContainsFunc(found, func(v value.Value) bool { return !value.Equal(v, found[0]) }):
		return value.Value{}, fmt.Errorf("%s is ambiguous between %s; add the namespace", name, strings.Join(places, " and "))
	}
	return found[0], nil
}

// staticMember returns the static field or computed property of that name, or nil.
func staticMember(class *types.Type, name string) types.Member {
	if f := class.Field(name); f != nil && f.Static {
		return f
	}
	for _, member := range class.Lookup(name) {
		if p, ok := member.(*types.Property); ok && p.Static && p.Getter != nil {
			return p
		}
	}
	return nil
}

func (e *evaluation) static(member types.Member) value.Value {
	symbol := member.Common()
	var v value.Value
	switch f, isField := member.(*types.Field); {
	case !isField || !f.Const && f.Owner.StaticConstructor() != nil:
		v = e.plain(e.request(interp.Request{Member: member, Via: symbol.Owner}))
	case e.program.Binder().Initializer(f) == nil:
		v = value.OfUnknown(value.RunTime, f.String(), f.String()+" has no initializer, so its value is set while the game runs")
	default:
		initializer := e.program.Binder().Initializer(f)
		result := e.run(initializer)
		result.blame = func(why *interp.Unknown) value.Value { return initializerUnknown(f, why) }
		v = e.atConstant(e.plain(result), initializer)
	}
	if v.Origin().File == "" && !symbol.Owner.Library {
		return v.At(&symbol.File.Path, symbol.Line, value.Defaulted)
	}
	return v
}

// withVia returns a copy of v in which every origin has the given Via.
func withVia(v value.Value, via value.Via) value.Value {
	if members := v.Members(); len(members) > 0 {
		members = slices.Clone(members)
		for n := range members {
			if members[n].Value.Origin().File == "" {
				members[n].Value = members[n].Value.From(v)
			}
			members[n].Value = withVia(members[n].Value, via)
		}
		v = v.WithMembers(members)
	}
	if origin := v.Origin(); origin.File != "" {
		return v.At(&origin.File, origin.Line, via)
	}
	return v
}

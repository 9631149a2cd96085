package formula

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/host"
)

// candidate is a method with the arguments that it would get.
type candidate struct {
	method *types.Method
	args   []interp.Value
	// rank orders the candidates as C# does: the most derived class, then the best
	// conversions, then the fewest arguments left out or gathered into an array.
	rank [4]int
}

// invoke calls the best of several overloads.
func invoke(e *env, r receiver, methods []*types.Method, args []Value, probe *interp.Probe) Value {
	for i := range args {
		args[i] = e.useAll(args[i])
	}
	var fitting []candidate
	for _, method := range methods {
		if c, ok := r.fit(method, args, probe != nil); ok {
			fitting = append(fitting, c)
		}
	}
	slices.SortStableFunc(fitting, func(a, b candidate) int { return slices.Compare(a.rank[:], b.rank[:]) })
	switch {
	case len(fitting) == 0:
		return e.fail("%s cannot take %s%s", signatures(methods), describeAll(args), enumHint(r, methods, args))
	case len(fitting) > 1 && fitting[0].rank == fitting[1].rank, len(fitting) > 1 && hasUntyped(args):
		if i := slices.IndexFunc(args, func(v Value) bool { return v.kind == kind.Unknown }); i >= 0 {
			return args[i].expecting(kind.None)
		}
		return e.fail("%s fit %s equally well", signatures([]*types.Method{fitting[0].method, fitting[1].method}), describeAll(args))
	}
	best := fitting[0]
	if e.sequence != nil && r.object.Type != nil && r.code().ChangesItsStruct(best.method) {
		return e.fail("%s would change only a copy of its struct; call it from a method of the object that holds the struct", best.method)
	}
	return perform(e, r.moment, r.request(best.method, best.args), probe)
}

func hasUntyped(args []Value) bool {
	return slices.ContainsFunc(args, func(v Value) bool { return v.Expected() == kind.Unknown })
}

// fit converts the arguments for one method. If partial, any may be left out at the end.
func (s *Session) fit(method *types.Method, args []Value, partial bool) (candidate, bool) {
	if method = s.inferred(method, args); method == nil {
		return candidate{}, false
	}
	params := method.Params
	if c, ok := s.fitEach(method, args, partial); ok || len(params) == 0 || !params[len(params)-1].Params || len(args) < len(params) {
		return c, ok
	}
	fixed := len(params) - 1
	rest := Value{kind: kind.List, built: &built{items: args[fixed:]}}
	c, ok := s.fitEach(method, append(slices.Clone(args[:fixed]), rest), partial)
	c.rank[3]++
	return c, ok
}

func (s *Session) fitEach(method *types.Method, args []Value, partial bool) (candidate, bool) {
	// An override counts as declared where the method first is.
	c := candidate{method: method, rank: [4]int{1: -len(slices.Collect(method.Root().Owner.Lineage()))}}
	if len(args) > len(method.Params) {
		return c, false
	}
	for i, param := range method.Params {
		if i >= len(args) {
			if c.rank[3]++; param.Default == nil && !param.Params && param.Ref != types.Out {
				c.rank[0] = 2
			}
			continue
		}
		arg, price := s.toCode(args[i], param.Type)
		if price == misfit {
			return c, false
		}
		// A method that C# could call comes before one that needs a conversion of ours.
		if price >= reinterpret {
			c.rank[0] = max(c.rank[0], 1)
		}
		c.args, c.rank[2] = append(c.args, arg), c.rank[2]+int(price)
	}
	return c, partial || c.rank[0] < 2
}

// inferred gives a generic method the types of the arguments that its type parameters stand for, or returns nil.
func (s *Session) inferred(method *types.Method, args []Value) *types.Method {
	if len(method.TypeArgs) == 0 {
		return method
	}
	found := make([]*types.Type, len(method.TypeArgs))
	for i, param := range method.Params[:min(len(args), len(method.Params))] {
		declared, actual := param.Type, s.naturalType(args[i])
		switch {
		case declared.Kind == types.Array:
			declared, actual = declared.Elem, s.itemType(args[i])
		case len(declared.Args) == 1:
			declared, actual = declared.Args[0], s.itemType(args[i])
		}
		if at := slices.Index(method.TypeArgs, declared); at >= 0 && actual != nil && !actual.IsOpen() && (found[at] == nil || actual.Kind == types.Float) {
			found[at] = actual
		}
	}
	if slices.Contains(found, nil) {
		return nil
	}
	return method.Instantiate(found)
}

// itemType returns the C# type of a list's items, or nil. In one that a formula made, a float outweighs an int.
func (s *Session) itemType(list Value) (found *types.Type) {
	if declared := s.naturalType(list); declared != nil {
		return host.ItemType(declared)
	}
	for i := 0; list.kind == kind.List && i < list.Len(); i++ {
		if t := s.naturalType(list.item(i)); found == nil || t != nil && t.Kind == types.Float {
			found = t
		}
	}
	return found
}

func signatures(methods []*types.Method) string {
	const shown = 4
	var parts []string
	for _, method := range methods[:min(len(methods), shown)] {
		params := make([]string, len(method.Params))
		for i, param := range method.Params {
			params[i] = param.Type.String() + " " + param.Name
		}
		name := method.String()
		if method.Kind == types.Constructor {
			name = "new " + method.Owner.String()
		} else if len(method.TypeArgs) > 0 {
			name += "<" + method.TypeArgs[0].String() + ">"
		}
		parts = append(parts, name+"("+strings.Join(params, ", ")+")")
	}
	return strings.Join(parts, " and ")
}

func describeAll(args []Value) string {
	if len(args) == 0 {
		return "no arguments"
	}
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = arg.describe()
	}
	return strings.Join(parts, ", ")
}

// enumHint suggests a member for a text that stands where an enum is wanted.
func enumHint(r receiver, methods []*types.Method, args []Value) string {
	for _, method := range methods {
		for i, param := range method.Params[:min(len(args), len(method.Params))] {
			if _, c := r.toCode(args[i], param.Type); c == misfit && param.Type.Kind == types.Enum && args[i].kind == kind.String {
				var names []string
				for _, f := range param.Type.Fields() {
					names = append(names, f.Name)
				}
				return wording.HintOrList(args[i].Text(), names)
			}
		}
	}
	return ""
}

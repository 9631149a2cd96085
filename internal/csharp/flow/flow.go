// Package flow answers questions about a project's C# without running it: who
// reads, writes and calls a member, and what a call could change.
package flow

import (
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Index binds only the bodies that a question calls for, and keeps its answers.
// It is safe for concurrent use. Members go by their definitions throughout.
type Index struct {
	binder       *bind.Binder
	mentions     func() map[string][]types.Member
	fieldsByName func() map[string][]*types.Field

	facts     parallel.Memo[*ir.Function, *Facts]
	uses      parallel.Memo[*types.Field, []Use]
	byClass   parallel.Memo[string, map[*types.Type][]types.Member]
	named     parallel.Memo[mention, map[*types.Field]*fieldUsers]
	setters   parallel.Memo[*types.Field, []Use]
	calls     parallel.Memo[string, map[*types.Method][]*Use]
	ancestors parallel.Memo[*types.Method, []*types.Method]
	targets   parallel.Memo[*types.Method, []*types.Method]
	effects   parallel.Memo[origin, *Effects]
}

// New returns an index of the code that binder binds.
func New(binder *bind.Binder) *Index {
	x := &Index{binder: binder}
	x.mentions = sync.OnceValue(x.indexWords)
	x.fieldsByName = sync.OnceValue(x.indexFields)
	return x
}

// Body returns the code of a method or of a field's initializer, or nil.
func (x *Index) Body(member types.Member) *ir.Function {
	switch member := member.(type) {
	case *types.Method:
		return x.binder.Method(member.Definition)
	case *types.Field:
		return x.binder.Initializer(member.Definition)
	default:
		return nil
	}
}

// Uses returns every use of a field in the project's code, those through a property that only passes it on included.
func (x *Index) Uses(field *types.Field) []Use {
	field = field.Definition
	return x.uses.Get(field, func() []Use {
		byName := x.usersOf(field, field.Name, field.Access == types.Private && !field.Backing && field.Variants == nil)
		functions := slices.Clip(byName.functions)
		for _, p := range byName.properties {
			functions = append(functions, x.usersOf(field, p.Name, false).functions...)
		}
		var uses []Use
		seen := map[*ir.Function]bool{}
		for _, f := range functions {
			if seen[f] {
				continue
			}
			seen[f] = true
			for _, use := range x.Facts(f).Uses {
				if use.Field == field {
					uses = append(uses, use)
				}
			}
		}
		return uses
	})
}

// Setters returns the places that give a field a value of their own once its object has been constructed.
// One that only resets a field with no initializer to zero is not among them.
func (x *Index) Setters(field *types.Field) []Use {
	return x.setters.Get(field.Definition, func() []Use {
		return slices.DeleteFunc(slices.Clone(x.Uses(field)), func(use Use) bool {
			assignment, _ := use.Node.(*ir.Assign)
			return use.Kind != Set && use.Kind != ByRef || use.constructs() ||
				field.Init == nil && assignment != nil && isZero(assignment.Value)
		})
	})
}

func isZero(e ir.Expr) bool {
	switch n := e.(type) {
	case *ir.Const:
		return n.Null || n.Bits == 0 && n.Float == 0 && n.Type().Kind != types.String
	case *ir.Convert:
		return isZero(n.X) && (n.Type().Kind.IsNumeric() || n.X.Type().Kind == types.Null)
	default:
		_, isDefault := e.(*ir.Default)
		return isDefault
	}
}

// Changes reports whether any code changes a field, or what it holds, once its object has been constructed.
func (x *Index) Changes(field *types.Field) bool {
	return slices.ContainsFunc(x.Uses(field), func(use Use) bool { return use.Kind != Read && !use.constructs() })
}

// dispatch is what decides which methods a call may run.
type dispatch struct {
	method   *types.Method
	receiver *types.Type
}

func (u Use) dispatch() dispatch { return dispatch{u.Method, u.Receiver} }

// Reached returns the methods that a call may run.
func (x *Index) Reached(call Use) []*types.Method {
	if call.Receiver == nil {
		return []*types.Method{call.Method}
	}
	return x.Targets(call.Method, call.Receiver)
}

// Targets returns what a virtual call may run on an object that is known only to be of the given type.
func (x *Index) Targets(method *types.Method, receiver *types.Type) []*types.Method {
	all := x.targets.Get(method.Definition, func() []*types.Method { return x.binder.Universe().Overrides(method.Definition) })
	if receiver.Kind != types.Class || !receiver.AssignableTo(method.Owner) {
		return all
	}
	own := receiver.Implementation(method)
	return slices.DeleteFunc(slices.Clone(all), func(target *types.Method) bool {
		return (own == nil || own.Definition != target) && len(target.Owner.Instances(receiver.Definition)) == 0 &&
			!target.Owner.AssignableTo(receiver)
	})
}

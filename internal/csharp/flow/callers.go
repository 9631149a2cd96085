package flow

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Callers returns the calls, property accesses and delegates that may reach a method.
func (x *Index) Callers(method *types.Method) []Use {
	method = method.Definition
	words := []string{method.Name}
	switch {
	case method.Property != nil:
		words = []string{method.Property.Name}
	case method.Kind == types.Constructor:
		words = []string{method.Owner.Name, unnamedConstructor}
	}
	var callers []Use
	seen := map[*Use]bool{}
	for _, word := range words {
		// Thousands of classes may each have a method of that name, so the calls are sorted once for them all.
		for _, call := range x.calls.Get(word, func() map[*types.Method][]*Use { return x.byCallee(word) })[method] {
			if !seen[call] {
				seen[call], callers = true, append(callers, *call)
			}
		}
	}
	return callers
}

// byCallee lists the calls that a word may stand for under each method that they may reach.
func (x *Index) byCallee(word string) map[*types.Method][]*Use {
	all, reached := map[*types.Method][]*Use{}, map[dispatch][]*types.Method{}
	for _, f := range x.Mentioning(word) {
		calls := x.Facts(f).Calls
		for i, call := range calls {
			named := call.Method
			if named.Name != word && named.Kind != types.Constructor && (named.Property == nil || named.Property.Name != word) {
				continue
			}
			key := call.dispatch()
			if _, known := reached[key]; !known {
				reached[key] = slices.DeleteFunc(slices.Clone(x.Reached(call)), func(m *types.Method) bool { return m == named || m.Name != named.Name })
			}
			all[named] = append(all[named], &calls[i])
			for _, override := range reached[key] {
				all[override] = append(all[override], &calls[i])
			}
		}
	}
	return all
}

// Ancestors returns a method and all that call it, at any depth, nearest first.
// Making a delegate of a method, as a subscription does, is no call of it.
func (x *Index) Ancestors(method *types.Method) []*types.Method {
	return x.ancestors.Get(method.Definition, func() []*types.Method {
		found, seen := []*types.Method{method.Definition}, map[*types.Method]bool{method.Definition: true}
		for i := 0; i < len(found); i++ {
			for _, call := range x.Callers(found[i]) {
				if caller := call.In.Method; caller != nil && !seen[caller] && call.IsDirect() {
					seen[caller] = true
					found = append(found, caller)
				}
			}
		}
		return found
	})
}

// IsDirect reports whether a use happens when its method runs, and not in a lambda or delegate that may be kept for later.
func (u Use) IsDirect() bool { return !u.deferred }

// markDeferred notes which uses lie only in the lambdas of some code.
func (f *Facts) markDeferred(code ir.Node) {
	direct := map[ir.Node]bool{}
	ir.Inspect(code, func(node ir.Node) bool {
		_, isLambda := node.(*ir.Lambda)
		direct[node] = true
		return !isLambda
	})
	for _, uses := range [][]Use{f.Uses, f.Calls} {
		for i, use := range uses {
			uses[i].deferred = use.deferred || !direct[use.Node]
		}
	}
}

// Holder returns the static type of the object whose field an assignment sets, or nil.
func (u Use) Holder() *types.Type {
	if assignment, ok := u.Node.(*ir.Assign); ok && holderOf(assignment.Target) != nil {
		return holderOf(assignment.Target).Type()
	}
	return nil
}

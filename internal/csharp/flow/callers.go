package flow

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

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

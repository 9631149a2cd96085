package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/summary"
)

// IsStranger reports whether a method, and all that call it, run only on a script that is no part of the record and
// does not use it. Like IsSurelyForeign, it goes by the classes of the parts alone, and may say no when it cannot tell.
func (t *Tracer) IsStranger(f *summary.Func) bool {
	const maxCallers = 16
	if t.concerns(f) || !isUnityObject(f.Method.Owner) {
		return false
	}
	callers := []*summary.Func{f}
	for i := 0; i < len(callers); i++ {
		if m := callers[i].Method; m.Static || m.Owner != f.Method.Owner {
			return false
		}
		for _, call := range t.Code.Callers(callers[i]) {
			if len(callers) > maxCallers {
				return false
			} else if !slices.Contains(callers, call.Func) {
				callers = append(callers, call.Func)
			}
		}
	}
	return true
}

// IsSurelyForeign reports whether a term of a stranger owes nothing to the record, whatever is stored.
func (t *Tracer) IsSurelyForeign(term *summary.Term) bool { return t.isSurelyForeign(term, false) }

func (t *Tracer) isSurelyForeign(term *summary.Term, inInitializer bool) bool {
	sure := true
	term.Walk(func(part *summary.Term) bool {
		switch part.Kind {
		case summary.Number, summary.Operator, summary.Choice, summary.Convert:
		case summary.Engine:
			sure = sure && part.X == nil
		case summary.Field:
			sure = sure && !inInitializer && t.isForeignField(part)
			return false
		default:
			sure = false
		}
		return sure
	})
	return sure
}

// isForeignField follows the ways out of workOut that look at no write.
func (t *Tracer) isForeignField(term *summary.Term) bool {
	f := term.Field
	if !isPlain(f.Type) || t.classes[f.Owner] || !f.Static && !isUnityObject(f.Owner) || !t.isSurelyForeign(t.Code.Initializer(f), true) {
		return false
	}
	isOutside := term.X == nil || term.X.Kind == summary.This
	return isOutside && !t.isFed(f) || !slices.ContainsFunc(t.Code.Writers(f), func(write *summary.Effect) bool { return !t.isInitializer(write) })
}

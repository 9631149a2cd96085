package trace

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// afterWrites applies the writes that set a field up to its initial value.
func (t *Tracer) afterWrites(at Place, v *Value) *Value {
	var byStage [never + 1][]Event
	for _, write := range t.possibleWrites(at) {
		when := t.stageOf(write, at)
		byStage[when] = append(byStage[when], write)
	}
	var handed *Value
	for when, writes := range byStage[:inPlay] {
		if writes = t.landing(at, writes); len(writes) == 0 {
			continue
		}
		before := v
		if v = t.apply(at, v, writes, stage(when)); stage(when) == handedOver && v != before {
			v = v.with(Handed)
			handed = v
		} else if stage(when) == started && handed != nil && !at.Object.Spawned && !v.Equals(handed) && !v.modifies(handed) && v.Kind != Objects {
			v = contested(at, writes[0], undecided(handed, v), "and other code set it, in an order that is not known")
		}
	}
	if later := byStage[inPlay]; len(later) > 0 {
		v = v.with(Varies)
		if v.isEmpty() || v.Kind == Unknown && behaviour.IsVector(at.Field.Type) {
			v.later = t.filling(at, later)
		}
	}
	return v
}

// filling returns a function for the value that play gives to a field that starts empty, or nil if that is neutral.
func (t *Tracer) filling(at Place, writes []Event) func() *Value {
	if at.Field.Type.Kind == types.Bool || at.Field.Type.Kind == types.Enum || words.English(at.Field.Name).Any(words.Levels+" "+words.Modifiers+" index stack") {
		return nil
	}
	var filled *Value
	asked := false
	return func() *Value {
		if !asked && !t.inGuard {
			asked = true
			plain := t.landing(at, slices.DeleteFunc(slices.Clone(writes), func(w Event) bool { return w.Updates }))
			if sober := slices.DeleteFunc(slices.Clone(plain), Event.isUpgrade); len(sober) > 0 || isPlain(at.Field.Type) {
				plain = sober
			}
			if filled = t.agreement(at, plain); filled != nil {
				filled = filled.named(at.Field.Name)
			}
		}
		return filled
	}
}

// apply returns a field's value after the writes of one stage.
func (t *Tracer) apply(at Place, v *Value, writes []Event, when stage) *Value {
	if when != handedOver {
		// A script's own start runs in the state that is known.
		writes = slices.DeleteFunc(slices.Clone(writes), func(w Event) bool {
			return w.Any(func(link Event) bool {
				return slices.ContainsFunc(link.Guards, func(g summary.Guard) bool {
					return !IsNullCheck(g.Cond) && t.Fails(g, link.Frame) || t.failsForSure(g, link.Frame)
				})
			})
		})
	}
	writes = slices.DeleteFunc(t.Prefer(writes), func(w Event) bool {
		return when == handedOver && slices.ContainsFunc(t.sinceSpawn(w), func(link Event) bool {
			return slices.ContainsFunc(link.Guards, func(g summary.Guard) bool { return !IsNullCheck(g.Cond) && t.Fails(g, link.Frame) })
		})
	})
	var updates, plain []Event
	for _, w := range writes {
		if !w.Updates {
			plain = append(plain, w)
		} else if !slices.ContainsFunc(updates, func(u Event) bool { return u.Effect == w.Effect }) {
			updates = append(updates, w)
		}
	}
	isSure := func(w Event) bool {
		if when == handedOver {
			return !slices.ContainsFunc(t.sinceSpawn(w), t.isConditional) || slices.ContainsFunc(plain, func(other Event) bool { return other.Excludes(w.Effect) })
		}
		return when == constructed || !w.Any(t.isConditional)
	}
	plain = slices.DeleteFunc(slices.Clone(plain), func(w Event) bool {
		return slices.ContainsFunc(plain, func(later Event) bool { return t.supersedes(later, w) })
	})
	if set := t.agreement(at, plain); set != nil {
		if !slices.ContainsFunc(plain, isSure) && !v.isEmpty() {
			if set = Either(v, set); set.Kind == Unknown {
				set = contested(at, plain[0], set, "may replace it")
			}
		}
		v = set
	}
	slices.SortStableFunc(updates, func(a, b Event) int { return cmp.Compare(a.Outermost().Order, b.Outermost().Order) })
	for _, w := range updates {
		if slices.ContainsFunc(plain, func(later Event) bool { return t.supersedes(later, w) }) {
			continue
		}
		t.revise(at, v)
		if changed := t.written(at, w); !isSure(w) || len(w.Loops) > 0 && when != handedOver {
			v = Either(v, changed)
		} else {
			v = changed
		}
	}
	t.revise(at, v)
	return v
}

// failsForSure reports whether a guard fails on a reference that is stored, as `if (x == null) x = ...` does.
func (t *Tracer) failsForSure(g summary.Guard, frame *Frame) bool {
	cond := t.Condition(g, frame)
	return fails(g, cond) && cond.Has(Own) && (!cond.Has(Varies) || g.Cond.IsOp(ir.Equal) && g.Holds || g.Cond.IsOp(ir.NotEqual) && !g.Holds)
}

// supersedes reports whether one write surely follows another.
func (t *Tracer) supersedes(later, earlier Event) bool {
	ofEarlier, ofLater, ok := Meet(earlier, later)
	if !ok || ofLater.Order <= ofEarlier.Order || ofLater.Excludes(ofEarlier.Effect) || later.IsEnemys() != earlier.IsEnemys() {
		return false
	}
	return !later.AnyUpTo(ofLater, func(link Event) bool {
		return slices.ContainsFunc(link.Guards, func(g summary.Guard) bool {
			cond := t.Condition(g, link.Frame)
			return !slices.Contains(ofEarlier.Guards, g) && (fails(g, cond) || cond.Kind != Number && !IsNullCheck(g.Cond))
		})
	})
}

// agreement returns the value that some writes agree on, or nil if there are none.
func (t *Tracer) agreement(at Place, writes []Event) *Value {
	writes = t.Prefer(writes)
	for _, lesser := range []func(Event) bool{
		Event.IsEnemys,
		Event.IsUncalled,
		func(w Event) bool { return t.written(at, w).isEmpty() },
		// What a spawned object's own code puts there, as when a pool resets it, gives way to what it is handed.
		func(w Event) bool {
			return at.Object.Spawned && w.Frame.This == at.Object && !w.Value.Contains(isParam)
		},
		func(w Event) bool {
			return at.Object.Spawned && !w.Any(func(link Event) bool { return link.Frame.This.IsPart && !link.Frame.This.Spawned })
		},
		func(w Event) bool { return at.Object.Spawned && t.written(at, w).IsForeign() },
	} {
		if better := slices.DeleteFunc(slices.Clone(writes), lesser); len(better) > 0 {
			writes = better
		}
	}
	var agreed *Value
	for _, w := range writes {
		v := t.written(at, w)
		if agreed != nil && v.Kind != Unknown && agreed.Kind != Unknown && Either(agreed, v).Kind == Unknown {
			return contested(at, w, undecided(agreed, v), "sets it to "+v.String()+", and other code to "+agreed.String())
		}
		agreed = Either(agreed, v)
	}
	return agreed
}

// written returns the value of a write, with the ways to have the C# compute it.
func (t *Tracer) written(at Place, write Event) *Value {
	v := *t.Value(write.Value, write.Frame).Settled()
	if v.Kind == Unknown && isPlain(at.Field.Type) {
		return contested(at, write, &v, "sets it, and "+v.Why)
	} else if v.Kind != Number {
		return &v
	}
	v.Evidence = union(v.Evidence, []*summary.Effect{write.Effect})
	if !v.Has(Own|Outer) && v.Frames == 0 {
		// A literal is the record's if it is given to the record, or by it.
		if v.Flags |= t.ownership(at.Object); write.Frame.This.IsPart {
			v.Flags = v.Flags&^Outer | Own
			v.Sources = []*Object{write.Frame.This}
		}
	}
	if !v.Has(Computed) {
		return &v
	}
	var calls []string
	if o := at.Object; o.Stored != nil && write.AtStart() && write.Outermost().Frame.This.IsPart && !o.Spawned {
		calls = []string{Member("started("+o.Formula+")", at.Field.Name)}
	}
	if write.Value.Bare().Kind == summary.Param {
		return v.WithCalls(calls)
	}
	return v.WithCalls(append(calls, Assigned(write)...))
}

// contested returns the unknown for a field that code sets to what cannot be told, naming that code.
func contested(at Place, write Event, v *Value, how string) *Value {
	if v.Has(Contested) && v.Why != "" {
		return v
	}
	// A setter tells less than what calls it.
	for link := range write.Chain() {
		if write = link; !link.Frame.This.mayBe(at.Object) || link.Frame.Call == nil || len(link.Func.Method.Params) == 0 {
			break
		}
	}
	unknown := *v
	if unknown.Kind, unknown.Flags = Unknown, v.Flags|Contested; at.Object.Stored == nil && !isUnityObject(at.Field.Owner) {
		unknown.Flags = v.Flags | Opaque // the writes may be to different objects, which the interpreter tells apart
	}
	if at.Object.IsPart {
		unknown.Flags |= Own
	}
	unknown.Why = at.Field.String() + " is not what is stored: " + write.Func.Method.String() + " (" + write.Place() + ") " + how
	return &unknown
}

func isParam(term *summary.Term) bool { return term.Kind == summary.Param }

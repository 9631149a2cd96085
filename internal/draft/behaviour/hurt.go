package behaviour

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// injury says how a method's parameter ends up taken from health.
type injury struct {
	param  int
	member *summary.Term // the member of the parameter that holds the amount; nil if it is the amount
	added  bool          // it is added to health, so only a negated argument hurts
	onThis bool
}

// IsVictim reports whether a class or one of its bases has health that is taken from.
func (c *Code) IsVictim(t *types.Type) bool {
	for ; t != nil; t = t.Base() {
		if c.victims[t.Definition] {
			return true
		}
	}
	return false
}

// findHurting marks the methods that only carry an amount to health, from the subtraction outwards.
func (c *Code) findHurting() {
	var queue []*summary.Effect
	for _, f := range c.Funcs {
		queue = append(queue, f.Effects...)
	}
	examined := map[*summary.Effect]bool{} // of the calls, those that are no longer in the queue
	for i := 0; i < len(queue); i++ {
		e := queue[i]
		if len(c.Callees(e)) > 0 {
			examined[e] = true
		}
		amount, how, ok := c.taken(e)
		if !ok {
			continue
		}
		owner := e.Func.Method.Owner
		if e.Kind == summary.Writes && how.onThis {
			c.victims[owner] = true
		}
		if _, known := c.hurting[e.Func]; known || !how.from(amount) {
			continue
		}
		// A weapon's own method that scales its parameter is where the damage is decided, so it stays a site.
		if e.Kind == summary.Writes || how.onThis || amount.Bare().Kind == summary.Param || c.IsVictim(owner) || isHurtName(e.Func.Method.Name) {
			c.hurting[e.Func] = how
			for _, call := range c.Callers(e.Func) {
				if examined[call] {
					examined[call], queue = false, append(queue, call)
				}
			}
		}
	}
}

// from notes the parameter that an amount comes from, and reports whether there is one.
func (how *injury) from(amount *summary.Term) bool {
	best := 0
	amount.Walk(func(t *summary.Term) bool {
		param, member := t, (*summary.Term)(nil)
		if t.X != nil && t.X.Kind == summary.Param && (t.Kind == summary.Field || t.Kind == summary.Call) && !t.X.Type.DerivesFrom("UnityEngine.Object") {
			param, member = t.X, t
		}
		// A factor only scales an amount that the method has from elsewhere.
		if param.Kind != summary.Param || !isNumber(t) || IsFrameTime(t) || words.English(t.Name).Ends("factor multiplier modifier scale ratio") {
			return true
		}
		rank := 1
		if words.English(t.Name).Any("damage amount") {
			rank = 2
		}
		if rank > best {
			best, how.param, how.member = rank, param.Index, member
		}
		return true
	})
	return best > 0
}

func (c *Code) hurt(e *summary.Effect) *Site {
	amount, how, ok := c.taken(e)
	if _, carries := c.hurting[e.Func]; !ok || how.added || carries && how.from(amount) {
		return nil
	}
	return &Site{Kind: Hurt, Amount: amount, OnThis: how.onThis}
}

// taken returns the amount by which an effect changes someone's health.
func (c *Code) taken(e *summary.Effect) (amount *summary.Term, how injury, ok bool) {
	t := e.Term
	how.onThis = isOwn(t.X)
	switch {
	case e.Kind == summary.Writes && isHealth(e):
		amount, how.added = change(e.Value, t.Name)
	case e.Kind != summary.Calls || t.Kind == summary.Delegate || t.Kind == summary.New:
	case t.Kind == summary.Call && t.Method.Kind == types.Setter:
		if name := t.Method.Property.Name; isHealthName(name) {
			amount, how.added = change(t.Args[len(t.Args)-1], name)
		}
	case t.IsEngine("SendMessage", "SendMessageUpwards", "BroadcastMessage", "RPC"):
		if len(t.Args) > 1 && t.Args[0].Kind == summary.Text && isHurtName(t.Args[0].Name) {
			amount = firstNumber(t.Args[1:])
		}
	default:
		return c.passedOn(e)
	}
	return amount, how, amount != nil
}

// passedOn returns the argument of a call that hurts.
func (c *Code) passedOn(e *summary.Effect) (amount *summary.Term, how injury, ok bool) {
	call := e.Term
	for _, callee := range c.Callees(e) {
		if how, ok = c.hurting[callee]; ok && how.param < len(call.Args) && call.Kind == summary.Call {
			amount = call.Args[how.param]
			if how.member != nil {
				member := *how.member
				member.X, amount = amount, &member
			}
			if negated := amount.Addends(); how.added && len(negated) == 1 && negated[0].Negative {
				amount, how.added = negated[0].Term, false
			}
			how.onThis = how.onThis && isOwn(call.X)
			return amount, how, true
		}
	}
	if !isHurtName(call.Name) || call.Type.Kind.IsNumeric() && !words.English(call.Name).Any("take deal") {
		return nil, how, false
	}
	if amount = argument(call, "damage", "amount", "dmg"); amount == nil || !isNumber(amount) {
		amount = firstNumber(call.Args)
	}
	return amount, injury{onThis: isOwn(call.X) && words.English(call.Name).Any("take")}, amount != nil
}

// isOwn reports whether a receiver is `this`, or a part of it that is not named as another party.
func isOwn(receiver *summary.Term) bool {
	for ; receiver != nil; receiver = receiver.X {
		if receiver.Kind == summary.This {
			return true
		} else if receiver.Kind == summary.Field && !isHealthName(receiver.Name) || receiver.Kind != summary.Field && !receiver.IsEngine("GetComponent", "gameObject") {
			return false
		}
	}
	return false
}

func firstNumber(args []*summary.Term) *summary.Term {
	for _, arg := range args {
		if arg.Kind == summary.Array {
			return firstNumber(arg.Args)
		} else if isNumber(arg) || isNumber(arg.Bare()) && arg.Type.Kind == types.Object {
			return arg
		}
	}
	return nil
}

// change returns what a new value takes from, or adds to, the member of that name.
func change(value *summary.Term, name string) (amount *summary.Term, added bool) {
	value.Walk(func(t *summary.Term) bool {
		if amount != nil || !t.IsOp(ir.Add, ir.Subtract) {
			return amount == nil
		}
		if t.Args[0].Bare().Name == name {
			amount, added = t.Args[1], t.Op == ir.Add
		}
		return amount == nil
	})
	return amount, added
}

func isHealthName(name string) bool {
	english := words.English(name)
	return english.Any("health") && !english.Any("time max bar timer span enemy player target")
}

// isHealth reports whether a write is to health: by its name, or since the method goes on to destroy what runs out of it.
func isHealth(write *summary.Effect) bool {
	t := write.Term
	if !isNumber(t) && t.Type.Kind != types.Missing {
		return false
	} else if english := words.English(t.Name); english.Any("health") {
		return !english.Any("time max timer span")
	} else if t.Name == "Value" && t.X != nil {
		return isHealthName(t.X.Name)
	}
	if !write.Updates || !write.Value.Contains(func(t *summary.Term) bool { return t.Kind == summary.Param && !IsFrameTime(t) }) {
		return false
	}
	return slices.ContainsFunc(write.Func.Effects[write.Order:], func(e *summary.Effect) bool {
		return e.Kind == summary.Calls && (e.Term.IsEngine("Destroy") || words.English(e.Term.Name).Any("die")) &&
			slices.ContainsFunc(e.Guards, func(g summary.Guard) bool { return g.Cond.Reads(t.Field) })
	})
}

func isHurtName(name string) bool {
	english := words.English(name)
	if english.Any("set get show text popup number ui calculate increase upgrade sound effect flash indicator " + words.Modifiers) {
		return false
	}
	return english.Any("hurt") || english.Any("damage") && (len(english) == 1 || english.Any("take deal inflict do apply cmd rpc"))
}

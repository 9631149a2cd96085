package behaviour

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// timer is the way in which a variable keeps time.
type timer struct {
	form timerForm
	pace []summary.Factor // what the frame time is scaled by as it is counted
}

type timerForm uint8

const (
	noTimer   timerForm = iota
	clock               // Time.time itself
	stamp               // last = Time.time
	deadline            // next = Time.time + x
	countUp             // t += Time.deltaTime
	countDown           // t -= Time.deltaTime
)

// IsClock reports whether t is the time since some start.
func IsClock(t *summary.Term) bool {
	if t = t.Bare(); t.X != nil && t.X.Kind != summary.Engine || !strings.Contains(t.Name, "ime") {
		return false
	}
	name, owner := strings.ToLower(strings.TrimSuffix(t.Name, "AsDouble")), t.Owner
	if t.Kind == summary.Call || t.Kind == summary.Field {
		if owner = ""; t.X == nil && t.Kind == summary.Call {
			owner = t.Method.Owner.Name
		}
	}
	return (strings.Contains(owner, "Time") || strings.Contains(owner, "Network")) &&
		slices.Contains([]string{"time", "unscaledtime", "fixedtime", "fixedunscaledtime", "realtimesincestartup", "timesincelevelload"}, name)
}

// IsFrameTime reports whether t is the length of a frame or of a physics step.
func IsFrameTime(t *summary.Term) bool {
	t = t.Bare()
	return t.Kind != summary.Text && strings.HasSuffix(t.Name, "eltaTime") || t.Kind == summary.Param && t.Name == "dt"
}

// IsTimer reports whether a field keeps time, so that it has no value of its own.
func (c *Code) IsTimer(f *types.Field) bool { return c.timers[f].form != noTimer }

func (c *Code) findTimers() {
	for _, f := range c.Funcs {
		for _, e := range f.Effects {
			field := e.Written()
			if field == nil || !isNumber(e.Term) {
				continue
			}
			found := counting(e.Value, func(t *summary.Term) bool { return t.Kind == summary.Field && t.Field == field })
			if sum := e.Value.Addends(); slices.ContainsFunc(sum, func(a summary.Addend) bool { return IsClock(a.Term) && !a.Negative }) {
				if found.form = stamp; slices.ContainsFunc(sum, func(a summary.Addend) bool { return !IsClock(a.Term) && !a.Negative }) {
					found.form = deadline
				}
			} else if found.form == noTimer && e.Updates && c.isComparedWithClock(field) {
				found.form = deadline
			}
			// A speed that drag wears down keeps no time.
			if name := words.English(field.Name); found.form > c.timers[field].form && (!name.Any("health speed damage") || name.Any("time timer counter cooldown next last interval delay attack")) {
				c.timers[field] = found
			}
		}
	}
}

func (c *Code) isComparedWithClock(field *types.Field) bool {
	return slices.ContainsFunc(c.Readers(field), func(f *summary.Func) bool {
		return slices.ContainsFunc(f.Effects, func(e *summary.Effect) bool {
			if e.Kind != summary.Tests {
				return false
			}
			a, b := e.Term.Args[0].Bare(), e.Term.Args[1].Bare()
			return IsClock(a) && b.Field == field || IsClock(b) && a.Field == field
		})
	})
}

// counting returns how a new value counts frames on from the old one.
func counting(value *summary.Term, isOld func(*summary.Term) bool) timer {
	var found timer
	value.Walk(func(t *summary.Term) bool {
		if t.IsOp(ir.Add, ir.Subtract) && isOld(t.Args[0].Bare()) {
			step := t.Args[1].Factors()
			if i := slices.IndexFunc(step, func(f summary.Factor) bool { return IsFrameTime(f.Term) }); i >= 0 {
				if found = (timer{countUp, slices.Delete(step, i, i+1)}); t.Op == ir.Subtract {
					found.form = countDown
				}
			}
		}
		return found.form == noTimer
	})
	return found
}

// timerOf returns the part that a term plays in keeping time, and the field that it is.
func (c *Code) timerOf(t *summary.Term) (timer, *types.Field) {
	switch t = t.Bare(); {
	case IsClock(t):
		return timer{form: clock}, nil
	case t.Kind == summary.Field:
		return c.timers[t.Field], t.Field
	case t.Kind == summary.Counter:
		return counting(t.Next, func(old *summary.Term) bool { return old == t }), nil
	case t.Kind == summary.Call && len(t.Args) == 0 && c.Func(t.Method) != nil && c.Func(t.Method).Result != nil:
		// A property such as `Elapsed => Time.time - last`.
		if sum := c.Func(t.Method).Result.Addends(); len(sum) == 2 && IsClock(sum[0].Term) && sum[1].Negative && c.timers[sum[1].Bare().Field].form == stamp {
			return timer{form: countUp}, sum[1].Bare().Field
		}
	}
	return timer{}, nil
}

func (c *Code) wait(e *summary.Effect) *Site {
	site := &Site{Kind: Wait}
	switch t := e.Term; {
	case e.Kind == summary.Tests:
		site.Amount, site.Timer = c.compared(t)
	case e.Written() != nil:
		site.Amount, site.Timer = c.wound(e), e.Written()
	case e.Kind == summary.Calls && t.IsEngine("Invoke") && len(t.Args) == 2 && t.Args[0].Kind == summary.Text:
		site.Amount = t.Args[1]
	case e.Kind == summary.Calls && t.IsEngine("InvokeRepeating") && len(t.Args) == 3:
		site.Amount = t.Args[2]
	case e.Kind == summary.Calls:
		site.Amount = Pause(t)
	}
	if site.Amount == nil {
		return nil
	}
	return site
}

// Pause returns the seconds of something that a coroutine or task waits for, or nil.
func Pause(t *summary.Term) *summary.Term {
	t = t.Bare()
	switch {
	case len(t.Args) == 0:
	case strings.HasPrefix(t.Name, "WaitForSeconds") || strings.HasPrefix(t.Name, "GetWaitForSeconds"):
		return t.Args[0]
	case t.IsEngine("Delay") && t.Args[0].IsEngine("FromSeconds"):
		return t.Args[0].Args[0]
	case t.IsEngine("Delay") && isNumber(t.Args[0]):
		return summary.Apply(ir.Divide, t.Args[0], summary.Constant(1000, t))
	}
	return nil
}

// wound returns the seconds that a write puts on a timer, or nil.
func (c *Code) wound(write *summary.Effect) *summary.Term {
	kept := c.timers[write.Written()]
	if kept.form != deadline && kept.form != countDown || write.Value.Contains(IsFrameTime) {
		return nil
	}
	rest := slices.DeleteFunc(write.Value.Addends(), func(a summary.Addend) bool {
		return IsClock(a.Term) || a.Reads(write.Written()) || isZero(a.Term)
	})
	return kept.seconds(rest, false)
}

// compared returns the seconds that a comparison waits for, or nil.
func (c *Code) compared(test *summary.Term) (*summary.Term, *types.Field) {
	if !isNumber(test.Args[0]) && !test.Contains(IsClock) {
		return nil, nil
	}
	var rest []summary.Addend
	var elapsed timer
	var keeper *types.Field
	negative, since := false, false
	for _, a := range summary.Apply(ir.Subtract, test.Args[0], test.Args[1]).Addends() {
		switch kept, field := c.timerOf(a.Term); {
		case kept.form == stamp || kept.form == clock && elapsed.form == clock:
			keeper, since = field, true
		case kept.form == clock || kept.form == countUp:
			if elapsed, negative = kept, a.Negative; field != nil {
				keeper = field
			}
		case kept.form == countDown && field == nil:
			return kept.seconds(a.Bare().X.Addends(), false), nil
		case kept.form != noTimer:
			return nil, nil // the wait is where this timer is wound
		case !isZero(a.Term):
			rest = append(rest, a)
		}
	}
	if elapsed.form == noTimer || elapsed.form == clock && !since {
		return nil, nil
	}
	return elapsed.seconds(rest, !negative), keeper
}

// seconds returns how long the timer takes to count a sum, which may be negated.
func (kept timer) seconds(sum []summary.Addend, negated bool) *summary.Term {
	first := slices.IndexFunc(sum, func(a summary.Addend) bool { return a.Negative == negated })
	if first < 0 {
		return nil
	}
	total := sum[first].Term
	for i, a := range sum {
		if i != first && a.Negative == negated {
			total = summary.Apply(ir.Add, total, a.Term)
		} else if i != first {
			total = summary.Apply(ir.Subtract, total, a.Term)
		}
	}
	for _, f := range kept.pace {
		if f.Divides {
			total = summary.Apply(ir.Multiply, total, f.Term)
		} else {
			total = summary.Apply(ir.Divide, total, f.Term)
			total.Type = summary.Constant(0, total).Type
		}
	}
	return total
}

func isZero(t *summary.Term) bool { return t.Bare().Kind == summary.Number && t.Bare().Number == 0 }

package interp

// A merge of two orders of starting loses what they build differently, such as
// a table filled back to front, even where every answer read from it is the
// same. So a question that the merged state cannot answer is put to each order.

import "slices"

// orders are the states that were merged into one, worked out when first needed.
type orders struct {
	find   func() []State
	states []State // nil if there are too many
}

const mostOrders = 64

func (o *orders) list() []State {
	if find := o.find; find != nil {
		o.find = nil
		o.states = find()
	}
	return o.states
}

func (m *Machine) startInEachOrder(from State, o *Object, g *group) []State {
	defer m.begin(from)()
	m.beginLaunch(o, g)
	states := []State{{at: m.capture()}}
	for _, turns := range slices.Concat(m.batchesOf(g, awake, onEnable), m.batchesOf(g, start, start)) {
		var next []State
		for _, s := range states {
			m.restore(s.at)
			m.inEachOrder(g, turns, func(*Unknown) { next = append(next, State{at: m.capture()}) })
			if !m.live() || m.launch.grew || len(next) > mostOrders {
				return nil
			}
		}
		states = next
	}
	return states
}

// inAnyOrder answers a request by ask, with what every order agrees on if the merged state leaves that unknown.
func inAnyOrder(r Request, ask func(Request) Result) Result {
	result, merged := ask(r), r.State.orders
	if merged == nil || !r.Object.isInEveryState() || slices.ContainsFunc(r.Args, func(v Value) bool { return !v.isInEveryState() }) {
		return result
	}
	askEach := func(each func(Result) bool) bool {
		spent := 0
		for _, r.State = range merged.list() {
			one := ask(r)
			if spent += one.Steps; !each(one) || spent > mostOrderSteps {
				return false
			}
		}
		return len(merged.list()) > 0
	}
	result.State.orders = &orders{find: func() (states []State) {
		if !askEach(func(one Result) bool { states = append(states, one.State); return true }) {
			return nil
		}
		return states
	}}
	if result.Value.AnyUnknown() == nil {
		return result
	}
	var first *Result
	agree := askEach(func(one Result) bool {
		if first == nil {
			first = &one
		}
		result.Steps += one.Steps
		return one.Value.AnyUnknown() == nil && one.Value.isInEveryState() && identical(one.Value, first.Value)
	})
	if agree {
		result.Value, result.Evidence, result.Failure = first.Value, first.Evidence, nil
	}
	return result
}

// isInEveryState reports whether v refers to nothing that code has made.
func (v Value) isInEveryState() bool {
	switch ref := v.ref.(type) {
	case *Object:
		return ref.resident
	case *structure:
		return !slices.ContainsFunc(ref.fields, func(field Value) bool { return !field.isInEveryState() })
	default:
		_, isDelegate := ref.(*closure)
		return !isDelegate
	}
}

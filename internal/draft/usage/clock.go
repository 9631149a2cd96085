package usage

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/words"
)

// modifierWords name a factor that is neutral until a buff or an upgrade changes it.
const modifierWords words.Set = "multiplier mult mul modifier mod bonus boost buff factor scale"

func frameLengths() []string {
	return []string{"deltaTime", "DeltaTime", "fixedDeltaTime", "unscaledDeltaTime", "smoothDeltaTime"}
}

func clocks() []string {
	return []string{"time", "Time", "fixedTime", "unscaledTime", "timeAsDouble", "realtimeSinceStartup", "timeSinceLevelLoad"}
}

func isFrameLength(n *node) bool { return slices.Contains(frameLengths(), n.text) }

func isClock(n *node) bool {
	return n.kind == memberNode && slices.Contains(clocks(), n.text) && words.Split(n.parts[0].text).Ends("time network")
}

// isModifier also accepts 1 + bonus, and a getter.
func isModifier(n *node) bool {
	return !n.contains(isFrameLength) && n.contains(func(part *node) bool { return words.Split(part.text).Any(modifierWords) })
}

// findTimers finds the variables that count seconds: those that frames are added
// to or taken from, and those that are set from a clock.
func (c *Code) findTimers() {
	c.timers = map[*symbol]bool{}
	for _, name := range slices.Concat(frameLengths(), clocks()) {
		for _, n := range c.mentions[name] {
			if !isFrameLength(n) && !isClock(n) {
				continue
			}
			for n.parent != nil && keepsSeconds(n) {
				n = n.parent
			}
			if n.parent != nil && n.parent.kind == assignNode && !n.isTarget() {
				c.timers[c.symbolOf(n.parent.parts[0])] = true
			}
		}
	}
	delete(c.timers, nil)
}

// keepsSeconds reports whether what holds n is a number of seconds if n is.
func keepsSeconds(n *node) bool {
	switch parent := n.parent; parent.kind {
	case binaryNode:
		return parent.text == "+" || parent.text == "-" || parent.text == "*" && isModifier(n.sibling())
	case callNode:
		return slices.Contains([]string{"Max", "Min", "Clamp"}, parent.parts[0].text)
	default:
		return parent.kind == castNode
	}
}

// isTime reports whether n is a clock, a timer, or a sum with one of them.
func (c *Code) isTime(n *node) bool {
	for range maxSteps {
		if !isSum(n) {
			break
		}
		if right := n.parts[1]; isClock(right) || c.timers[c.symbolOf(right)] {
			return true
		}
		n = n.parts[0]
	}
	return isClock(n) || c.timers[c.symbolOf(n)]
}

// addsMore reports whether the sum that holds n has a term which is neither n, a time nor a modifier.
func (c *Code) addsMore(n *node) bool {
	top := n
	for top.parent != nil && isSum(top.parent) {
		top = top.parent
	}
	for pending := []*node{top}; len(pending) > 0; pending = pending[1:] {
		switch term := pending[0]; {
		case term == n:
		case isSum(term):
			pending = append(pending, term.parts...)
		case !c.isTime(term) && !isFrameLength(term) && !isModifier(term):
			return true
		}
	}
	return false
}

func isSum(n *node) bool { return n.kind == binaryNode && (n.text == "+" || n.text == "-") }

// runsToOne reports whether a variable is compared with 1 or set to it, as a measure of progress is.
func (c *Code) runsToOne(variable *symbol) bool {
	return slices.ContainsFunc(c.mentions[variable.name], func(n *node) bool {
		if n.parent == nil || !n.isTarget() && !isComparison(n.parent) || c.symbolOf(n) != variable {
			return false
		}
		number, ok := c.constant(n.sibling())
		return ok && number == 1
	})
}

func isComparison(n *node) bool {
	return n.kind == binaryNode && slices.Contains([]string{"<", ">", "<=", ">="}, n.text)
}

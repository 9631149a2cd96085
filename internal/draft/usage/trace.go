package usage

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/words"
)

const (
	// maxHops is how many variables and methods a value is followed through.
	maxHops = 8
	// maxVisits ends the trace of a value that reaches everything.
	maxVisits = 2000
)

// trace follows one field.
type trace struct {
	*Code
	class, host *typeDecl
	seen        map[visit]bool
	facts       Facts
}

type visit struct {
	variable *symbol
	form     Form
}

// flow is the field's value on its way somewhere.
type flow struct {
	Form
	lines []Line
	hops  int
	// entered is the method that took it as an argument. Its result is not
	// followed, since that goes to other callers too.
	entered *symbol
}

func (f flow) through(n *node) flow {
	if line := n.source(); !slices.Contains(f.lines, line) {
		f.lines = append(slices.Clip(f.lines), line)
	}
	return f
}

func (t *trace) start(field *symbol) {
	t.facts.Timer = t.timers[field]
	for _, n := range t.references(field) {
		if n.isTarget() {
			t.noteWrite(n, field)
			continue
		}
		if n.parent != nil && n.parent.kind == indexNode && n.parent.isTarget() {
			t.facts.Writes = append(t.facts.Writes, n.source())
			continue
		}
		t.facts.Reads = append(t.facts.Reads, n.source())
		t.climb(n, flow{Form: Form{Scale: 1}})
	}
}

func (t *trace) noteWrite(n *node, field *symbol) {
	source, own := n.sibling(), n.kind == nameNode || n.parts[0].text == "this"
	relative := n.parent.text != "=" || source.contains(func(part *node) bool { return t.symbolOf(part) == field })
	_, isConstant := t.constant(source)
	if n.parent.text == "-=" {
		t.facts.Spenders = append(t.facts.Spenders, n.within.name)
	}
	switch method := n.within; {
	case relative && isModifier(source):
	case own && (wakesUp(method) || relative && t.isCalledOnWaking(method)):
		t.facts.Startup = append(t.facts.Startup, n.source())
	case relative, own && isConstant:
	case source.text == "value" && !method.callable: // a setter, which matters only where it is used
		for _, use := range t.references(method) {
			if use.isTarget() {
				t.facts.Writes = append(t.facts.Writes, use.source())
			}
		}
	default:
		t.facts.Writes = append(t.facts.Writes, n.source())
	}
}

func wakesUp(method *symbol) bool {
	return slices.Contains([]string{"Awake", "Start", "OnEnable", "OnNetworkSpawn"}, method.name)
}

func (t *trace) isCalledOnWaking(method *symbol) bool {
	return slices.ContainsFunc(t.references(method), func(n *node) bool { return n.kind == nameNode && wakesUp(n.within) })
}

// references returns the mentions of a variable that can concern the traced object.
func (t *trace) references(variable *symbol) []*node {
	var found []*node
	for _, n := range t.mentions[variable.name] {
		if variable.owner == nil {
			if n.kind == nameNode && n.within.locals[n.text] == variable {
				found = append(found, n)
			}
			continue
		}
		meant, receiver := t.resolve(n, 0)
		// A call through a base class or an interface reaches an override.
		if meant == nil || meant.owner == nil || meant != variable && !t.derives(variable.owner, meant.owner) {
			continue
		}
		ofOtherSubclass := t.derives(t.class, variable.owner) && !t.derives(t.class, receiver) && t.derives(receiver, variable.owner)
		if !ofOtherSubclass && t.runs(n.within) {
			found = append(found, n)
		}
	}
	return found
}

// runs reports whether a method can run for the host. It cannot if it belongs
// to a subclass of the host's class, or if the host replaces it outright.
func (t *trace) runs(method *symbol) bool {
	if !t.derives(t.host, method.owner) {
		return !t.derives(method.owner, t.host)
	}
	override := t.member(t.host, method.name)
	return !method.callable || method.name == "" || override.owner == method.owner || len(override.params) != len(method.params) ||
		slices.ContainsFunc(override.mentions, func(n *node) bool { return n.text == "base" })
}

func (t *trace) follow(variable *symbol, f flow) {
	key := visit{variable, f.Form}
	if f.hops++; f.hops > maxHops || t.seen[key] || len(t.seen) > maxVisits {
		return
	}
	t.seen[key] = true
	for _, n := range t.references(variable) {
		if n.isTarget() {
			continue
		}
		if variable.callable && n.isCalled() {
			n = n.parent
		}
		t.climb(n, f)
	}
}

func (t *trace) record(purpose Purpose, at *node, f flow, into string) {
	t.facts.Uses = append(t.facts.Uses, Use{
		Purpose: purpose, Form: f.Form, Into: into, Lines: f.through(at).lines, Elsewhere: !t.derives(t.class, at.within.owner),
	})
}

// climb carries a value outwards from n, for as long as it stays recognisable.
func (t *trace) climb(n *node, f flow) {
	f = f.through(n)
	if f.entered == nil {
		t.facts.Raycasts = append(t.facts.Raycasts, n.within.raycasts()...)
	}
	for steps := 0; n.parent != nil && steps < maxDepth && t.step(n, &f); steps++ {
		n = n.parent
	}
}

// step applies what holds n to the value, and reports whether that is still the value.
func (t *trace) step(n *node, f *flow) bool {
	switch parent := n.parent; parent.kind {
	case castNode:
		return true
	case choiceNode:
		return parent.parts[0] != n
	case memberNode:
		return words.Split(parent.text).Ends("value evaluate")
	case binaryNode:
		return t.operate(n, f)
	case callNode, newNode:
		return n.isCalled() || t.pass(n, f)
	case assignNode:
		t.assign(parent, *f)
	case returnNode:
		if f.entered != n.within {
			t.follow(n.within, *f)
		}
	}
	return false
}

func (t *trace) operate(n *node, f *flow) bool {
	operator, other, onRight := n.parent.text, n.sibling(), n.parent.parts[1] == n
	number, isConstant := t.constant(other)
	switch {
	case operator == "??":
	case (operator == "+" || operator == "-" || isComparison(n.parent)) && t.isTime(other):
		f.Mixed = f.Mixed || t.addsMore(n)
		t.record(Seconds, n, *f, "")
		return false
	case operator == "-" && isConstant && !onRight: // the rest is waited for apart, as around an animation
	case operator == "+" || operator == "-":
		t.combine(other, f)
	case operator != "*" && operator != "/", t.isTime(other):
		return false
	default:
		f.Mixed = f.Mixed || operator == "/" && t.isWhole(n) && t.isWhole(other) // C# drops the fraction
		if operator == "/" && onRight {
			f.Inverse, f.Scale = !f.Inverse, 1/f.Scale
		} else if operator == "/" {
			number = 1 / number
		}
		if isConstant {
			f.Scale *= number
		} else {
			t.combine(other, f)
		}
	}
	return true
}

// combine notes that something else has a part in the value.
func (t *trace) combine(other *node, f *flow) {
	switch {
	case other.contains(isFrameLength):
		f.perStep = true
		f.Vague = f.Vague || !isFrameLength(other)
	case isModifier(other):
	case isNumber(t.typeOf(other, 0)):
		f.Mixed = true
	default:
		f.Vague = true
	}
	// A direction may bring a constant of its own, as in forward * 10 * speed.
	if other.kind == binaryNode && other.text == "*" && slices.ContainsFunc(other.parts, func(part *node) bool { return part.kind == numberNode }) {
		f.Mixed = true
	}
}

func (t *trace) assign(assignment *node, f flow) {
	target := assignment.parts[0]
	variable, name := t.symbolOf(target), words.Split(target.text)
	switch {
	case t.timers[variable]:
		t.record(Seconds, assignment, f, "")
	case variable == nil && name.Any("velocity"):
		f.Mixed, f.perStep = f.Mixed || f.perStep || assignment.text != "=", false
		t.record(Speed, assignment, f, "")
	case variable == nil && name.Ends("position"):
		t.move(assignment, f)
	case variable == nil:
	case assignment.text == "=":
		t.record(Copy, assignment, f, variable.name)
		t.follow(variable, f.through(assignment))
	case f.perStep && t.runsToOne(variable):
		f.Inverse, f.Scale, f.perStep = !f.Inverse, 1/f.Scale, false
		t.record(Seconds, assignment, f, "")
	}
}

// move records a change of position, which gives a speed only if it is scaled by the frame's length.
func (t *trace) move(at *node, f flow) {
	f.Mixed, f.perStep = f.Mixed || !f.perStep, false
	t.record(Speed, at, f, "")
}

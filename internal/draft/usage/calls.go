package usage

import "slices"

// pass hands the value to a call, and reports whether the result is still that value.
func (t *trace) pass(argument *node, f *flow) bool {
	call := argument.parent
	name, position := call.text, slices.Index(call.parts, argument)
	if call.kind == callNode {
		name, position = call.parts[0].text, position-1
		if method := t.symbolOf(call.parts[0]); method != nil && method.callable {
			t.enter(method, position, *f)
			return false
		}
	}
	if scale, ok := waitsFor(name, position); ok {
		f.Scale *= scale
		t.record(Seconds, argument, *f, "")
		return false
	}
	switch name {
	case "AddForce", "AddRelativeForce", "AddForceAtPosition":
		if call.contains(func(n *node) bool { return n.text == "VelocityChange" }) {
			t.record(Speed, argument, *f, "")
		} else {
			t.record(Force, argument, *f, "")
		}
	case "Translate", "MovePosition", "MoveTowards":
		t.move(argument, *f)
	case "Max", "Min", "Clamp", "Abs", "Vector2", "Vector3", "TransformDirection":
		return true
	case "Range", "Lerp":
		f.Mixed = true
		return true
	}
	return false
}

// waitsFor reports whether an argument of an engine or library call is a time, and gives its unit in seconds.
func waitsFor(name string, position int) (unit float64, ok bool) {
	switch name {
	case "WaitForSeconds", "WaitForSecondsRealtime", "WaitForSecondsAsync", "FromSeconds", "DelayedCall":
		return 1, position == 0
	case "Invoke", "CreateFromSeconds":
		return 1, position == 1
	case "InvokeRepeating":
		return 1, position == 2
	case "Delay", "FromMilliseconds":
		return 0.001, position == 0
	}
	return 0, false
}

// enter follows an argument into a method of the project, its overloads and its overrides.
func (t *trace) enter(method *symbol, position int, f flow) {
	for _, version := range t.members[method.name] {
		if position < len(version.params) && t.derives(version.owner, method.owner) && t.runs(version) {
			f.entered = version
			t.follow(version.params[position], f)
		}
	}
}

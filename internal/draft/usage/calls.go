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
	case "Rotate", "RotateAround":
		f.Mixed = true // degrees, not units
		t.record(Speed, argument, *f, "")
	case "Max", "Min":
		for _, limit := range call.parts[1:] {
			t.limit(f, argument, limit, name == "Max")
		}
		return true
	case "Clamp":
		if len(call.parts) != 4 || position != 0 {
			return false // the value is a bound on something else
		}
		t.limit(f, argument, call.parts[2], true)
		t.limit(f, argument, call.parts[3], false)
		return true
	case "Abs", "Vector2", "Vector3", "TransformDirection":
		return true
	case "Range", "Lerp":
		f.Mixed = true
		return true
	}
	return false
}

// limit turns a constant floor or ceiling on the value into one on the field.
func (t *trace) limit(f *flow, argument, limit *node, floor bool) {
	bound, ok := t.constant(limit)
	if limit == argument || !ok || bound <= 0 || f.Scale <= 0 || !f.Exact() {
		return
	}
	onField := bound / f.Scale
	if f.Inverse {
		onField, floor = f.Scale/bound, !floor
	}
	if floor {
		f.Least = max(f.Least, onField)
	} else if f.Most == 0 || onField < f.Most {
		f.Most = onField
	}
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

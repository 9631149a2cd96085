package fbx

import (
	"math"
	"slices"
)

var axisNames = [...]string{"X", "Y", "Z"}

func (n *Node) channel(name string) *Channel {
	switch name {
	case "Lcl Translation", "T":
		return &n.Translation
	case "Lcl Rotation", "R":
		return &n.Rotation
	case "Lcl Scaling", "S":
		return &n.Scaling
	default:
		return nil
	}
}

// applyTake follows the first stack to its layers, and from each node's
// properties to the curves that those layers hold.
func (s *sceneReader) applyTake() {
	stack := s.root.child("Objects").child("AnimationStack")
	if stack == nil {
		return
	}
	var start int64
	if stated := propertiesOf(stack)["LocalStart"]; stated != nil {
		start = s.numbers(stated, 1)[0].integer
	}
	groups := s.curveGroups(s.idOf(stack.value()), start)
	for id, index := range s.indexes {
		var done []*Channel
		for _, l := range s.links[id] {
			channel := s.nodes[index].channel(l.property)
			group, inTake := groups[l.child]
			switch {
			case channel == nil || !inTake:
			case slices.Contains(done, channel): // layers blend
				channel.Unsure = true
			default:
				done = append(done, channel)
				channel.apply(group)
			}
		}
	}
}

// sample is what a take gives for one axis on its first frame.
type sample struct {
	value  float64
	isSet  bool
	unsure bool
}

func (c *Channel) apply(samples [3]sample) {
	for axis, s := range samples {
		if s.isSet {
			c.First[axis], c.Unsure = s.value, c.Unsure || s.unsure || math.IsNaN(s.value) || math.IsInf(s.value, 0)
		}
	}
}

// curveGroups samples every curve node of a stack. Each curve is read once, however often it is linked.
func (s *sceneReader) curveGroups(stack objectID, start int64) map[objectID][3]sample {
	groups, layers, curves := map[objectID][3]sample{}, map[objectID]bool{}, map[*record]sample{}
	for _, layer := range s.links[stack] {
		if s.linked(layer, "AnimationLayer") == nil || layers[layer.child] {
			continue
		}
		layers[layer.child] = true
		for _, group := range s.links[layer.child] {
			if _, seen := groups[group.child]; seen || s.linked(group, "AnimationCurveNode") == nil {
				continue
			}
			var samples [3]sample
			for _, l := range s.links[group.child] {
				curve, axis := s.linked(l, "AnimationCurve"), slices.Index([]string{"d|X", "d|Y", "d|Z"}, l.property)
				if curve == nil || axis < 0 {
					continue
				}
				if _, seen := curves[curve]; !seen {
					curves[curve] = s.sampleCurve(curve, start)
				}
				samples[axis] = curves[curve]
			}
			groups[group.child] = samples
		}
	}
	return groups
}

// sampleCurve reads the keys around the take's start and around time zero.
// Either might be the first frame, so the sample is sure only if they all agree.
func (s *sceneReader) sampleCurve(curve *record, start int64) sample {
	from, to := min(start, 0), max(start, 0)
	var times []int64
	for time := range curve.child("KeyTime").values() {
		if s.keysLeft--; s.keysLeft < 0 {
			s.fail(errLimit(maxKeys, "keys before its first frame"))
			return sample{}
		}
		if times = append(times, time.integer); time.integer >= to {
			break
		}
	}
	if len(times) == 0 {
		return sample{isSet: curve.child("KeyValueFloat").value().isNumber, unsure: true}
	}
	values := curve.child("KeyValueFloat").first(len(times))
	before := func(time int64) int {
		return max(slices.IndexFunc(append(times, math.MaxInt64), func(t int64) bool { return t > time })-1, 0)
	}
	result := sample{value: values[before(start)].number, isSet: true}
	for _, time := range []int64{from, to} {
		first := before(time)
		last := first
		if times[first] < time {
			last = min(first+1, len(times)-1)
		}
		for _, key := range values[first : last+1] {
			result.unsure = result.unsure || !key.isNumber || !Near(key.number, result.value)
		}
	}
	return result
}

// Near reports whether two numbers differ only as much as storing one in 32 bits and baking it does.
func Near(a, b float64) bool { return math.Abs(a-b) <= 1e-5*max(1, math.Abs(a)) }

// applyOldTake reads version 6, whose keys have no fixed length. Only the first is
// read, so a curve is sure only if that lies at or after the first frame.
func (s *sceneReader) applyOldTake() {
	take := s.root.child("Takes").child("Take")
	start := max(take.child("LocalTime").value().integer, 0)
	for model := range take.all("Model") {
		index, inScene := s.indexes[s.idOf(model.value())]
		if !inScene {
			continue
		}
		for transform := range model.all("Channel") {
			for property := range transform.all("Channel") {
				if channel := s.nodes[index].channel(property.value().text); channel != nil && transform.value().text == "Transform" {
					channel.apply(oldSamples(property, start))
				}
			}
		}
	}
}

func oldSamples(property *record, start int64) (samples [3]sample) {
	for curve := range property.all("Channel") {
		axis := slices.Index(axisNames[:], curve.value().text)
		if key := curve.child("Key").first(2); axis >= 0 && key[1].isNumber {
			samples[axis] = sample{value: key[1].number, isSet: true, unsure: key[0].integer < start}
		}
	}
	return samples
}

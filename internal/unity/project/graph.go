package project

import "github.com/unity2data/unity2data/internal/base/value"

// A SerializeReference object is inlined wherever it is used, which is easiest to
// read. In a graph such as a dialogue tree that doubles the output at every step,
// so past a budget each object is written once, and its other uses are markers.

// maxRepeatedValues is how many values one script's shared objects may add by being repeated.
const maxRepeatedValues = 10_000

func linksIn(v *value.Value, found []int64) []int64 {
	switch {
	case v.Kind() == value.Link:
		return append(found, v.Int())
	case v.IsPacked() || v.IsLazy():
		return found
	}
	members := v.Members()
	for i := range members {
		found = linksIn(&members[i].Value, found)
	}
	return found
}

// outgrowsInlining walks the links as inlining would, until that passes the budget or the limit on depth.
func (s *state) outgrowsInlining() bool {
	seen, open, repeated := map[int64]bool{}, map[int64]bool{}, 0
	var outgrows func(holder *value.Value) bool
	outgrows = func(holder *value.Value) bool {
		for _, id := range linksIn(holder, nil) {
			object := s.managed[id]
			if object == nil || object.Kind() == value.None || open[id] {
				continue
			}
			if seen[id] {
				repeated += countValues(*object)
			}
			// An object is rarely more than a few steps of a path below the one before.
			if seen[id], open[id] = true, true; repeated > maxRepeatedValues || len(open) > maxNesting/4 || outgrows(object) {
				return true
			}
			delete(open, id)
		}
		return false
	}
	return outgrows(&s.fields)
}

// placeOnce puts each object at its use nearest the top, so that a graph whose
// nodes are also listed comes out flat. Links that lead nowhere or too deep stay.
func (s *state) placeOnce() {
	type place struct {
		value *value.Value
		path  string
		depth int
	}
	paths := map[int64]string{}
	for queue := []place{{value: &s.fields}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if v := at.value; v.Kind() == value.Link {
			object := s.managed[v.Int()]
			if path, placed := paths[v.Int()]; placed {
				*v = value.OfCycle(path).From(*v)
				continue
			} else if object == nil || object.Kind() == value.None || v.Int() < 0 || at.depth > maxNesting {
				continue
			}
			paths[v.Int()], *v = at.path, object.From(*v)
		}
		if at.value.IsPacked() || at.value.IsLazy() {
			continue
		}
		members := at.value.Members()
		for i := range members {
			inner := place{value: &members[i].Value, depth: at.depth + 1}
			switch kind := inner.value.Kind(); {
			case kind != value.Struct && kind != value.List && kind != value.Link:
				continue
			case at.value.Kind() == value.List:
				inner.path = value.ItemPath(at.path, i)
			default:
				inner.path = value.FieldPath(at.path, members[i].Name)
			}
			queue = append(queue, inner)
		}
	}
}

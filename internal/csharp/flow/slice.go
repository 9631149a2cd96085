package flow

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Bearing says how a line of code relates to the fields of a Spread. A later one is the closer.
type Bearing uint8

// The bearings.
const (
	Unrelated Bearing = iota
	Beside            // it stands in a member that handles their values, and is not for show
	Governs           // it decides whether, or how often, their values are handled
	Feeds             // it gives a number that is used with their values
	Handles           // it has a value that came from one
	Accesses          // it reads or writes one
)

// Tie is a bearing, with the fields that it concerns.
type Tie struct {
	Bearing
	Origins Origins
}

// raise keeps the origins of the closest bearing. A value in hand is as close as one that is read.
func (t *Tie) raise(bearing Bearing, from Origins) bool {
	if from.Empty() || bearing < min(t.Bearing, Handles) {
		return false
	}
	before := *t
	if bearing > t.Bearing && t.Bearing < Handles {
		t.Origins = Origins{}
	}
	t.Bearing = max(t.Bearing, bearing)
	t.Origins = t.Origins.With(from)
	return *t != before
}

// step is a statement apart from those nested in it.
type step struct {
	Tie
	stmt          ir.Stmt
	parent        *step
	lines         []int
	reads, writes []*ir.Local
	forShow       bool
}

// slice is a function's steps, tied by what the function itself shows.
type slice struct {
	steps   []*step
	handled Origins // by any step
	fetched Origins // those that the function reads from fields itself, whoever calls it
}

// maxDetours bounds how many members a number may pass through on its way to a handled value.
const maxDetours = 2

// Ties returns the closest tie of each line of a function that has any.
func (s *Spread) Ties(f *ir.Function) map[int]Tie { return s.ties(f, maxDetours) }

// Handled returns the fields whose values a function handles anywhere.
func (s *Spread) Handled(f *ir.Function) Origins { return s.sliceOf(f).handled }

func (s *Spread) ties(f *ir.Function, detours int) map[int]Tie {
	own := s.sliceOf(f)
	steps := own.copySteps()
	if detours > 0 {
		s.tieToOthers(f, steps, detours)
	}
	settle(steps)
	byLine := map[int]Tie{}
	for _, st := range steps {
		if !st.forShow {
			st.raise(Beside, own.handled)
		}
		for _, line := range st.lines {
			if tie := byLine[line]; tie.raise(st.Bearing, st.Origins) {
				byLine[line] = tie
			}
		}
	}
	return byLine
}

func (sl *slice) copySteps() []*step {
	copies := map[*step]*step{}
	steps := make([]*step, len(sl.steps))
	for i, st := range sl.steps {
		steps[i] = new(*st)
		copies[st], steps[i].parent = steps[i], copies[st.parent]
	}
	return steps
}

// tieToOthers ties the steps that call a handler, or whose numbers other members use with handled values.
func (s *Spread) tieToOthers(f *ir.Function, steps []*step, detours int) {
	byLine := map[int][]*step{}
	for _, st := range steps {
		for _, line := range st.lines {
			byLine[line] = append(byLine[line], st)
		}
	}
	raiseAt := func(line int, bearing Bearing, from Origins) {
		for _, st := range byLine[line] {
			if !st.forShow {
				st.raise(bearing, from)
			}
		}
	}
	facts := s.index.Facts(f)
	for _, use := range facts.Uses {
		if use.Kind != Read && carries(use.Field.Type) && !use.Field.Owner.Library {
			raiseAt(use.Node.Line(), Feeds, s.fedByField(use.Field, detours))
		}
	}
	for _, call := range facts.Calls {
		if _, isCall := call.Node.(*ir.Call); isCall {
			raiseAt(call.Node.Line(), Governs, s.fetchedBy(call))
		}
	}
	if !carries(f.Result) {
		return
	}
	var fed Origins
	if f.Field != nil {
		fed = s.fedByField(f.Field, detours).With(s.fields[f.Field.Definition])
	} else {
		fed = s.fedBy(s.index.Callers(f.Method), detours)
	}
	for _, st := range steps {
		if _, returns := st.stmt.(*ir.Return); returns {
			st.raise(Feeds, fed)
		}
	}
}

// fetchedBy returns the fields that the methods which a call may run read by themselves.
func (s *Spread) fetchedBy(call Use) Origins {
	from, known := s.fetches[call.dispatch()]
	if !known {
		for _, method := range s.index.Reached(call) {
			if !method.Owner.Library && s.index.Body(method) != nil {
				from = from.With(s.sliceOf(s.index.Body(method)).fetched)
			}
		}
		s.fetches[call.dispatch()] = from
	}
	return from
}

type feedsKey struct {
	field   *types.Field
	detours int
}

// fedByField is fedBy for a field, which each of its many writers asks about.
func (s *Spread) fedByField(field *types.Field, detours int) Origins {
	key := feedsKey{field.Definition, detours}
	from, known := s.feeds[key]
	if !known {
		from = s.fedBy(s.index.Uses(field), detours)
		s.feeds[key] = from
	}
	return from
}

// fedBy returns the origins of the values that some uses of a member take part in computing.
func (s *Spread) fedBy(uses []Use, detours int) (from Origins) {
	for _, use := range uses {
		if use.Kind != Read && use.Kind != Call {
			continue
		}
		key := tiesKey{use.In, detours - 1}
		if s.tied[key] == nil {
			s.tied[key] = s.ties(use.In, detours-1)
		}
		if tie := s.tied[key][use.Node.Line()]; tie.Bearing >= Feeds && tie.Origins.meets(s.numbers) {
			from = from.With(tie.Origins)
		}
	}
	return from
}

type tiesKey struct {
	function *ir.Function
	detours  int
}

// settle ties the steps that give the locals of tied steps, and those that steer them.
func settle(steps []*step) {
	for changed := true; changed; {
		changed = false
		wanted := map[*ir.Local]Tie{}
		var later Origins
		for _, st := range slices.Backward(steps) {
			if isJump(st.stmt) && !isNullCheck(st.parent) {
				changed = st.raise(Governs, later) || changed
			}
			if st.Bearing == Unrelated {
				continue
			}
			later = later.With(st.Origins)
			above := st.parent
			for isNullCheck(above) {
				above = above.parent
			}
			if above != nil {
				changed = above.raise(Governs, st.Origins) || changed
			}
			for _, local := range st.reads {
				if tie := wanted[local]; tie.raise(min(st.Bearing, Feeds), st.Origins) {
					wanted[local] = tie
				}
			}
		}
		for _, st := range steps {
			for _, local := range st.writes {
				changed = st.raise(wanted[local].Bearing, wanted[local].Origins) || changed
			}
		}
	}
}

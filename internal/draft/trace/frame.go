package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// Frame is one way in which a method comes to run on an object.
type Frame struct {
	Func   *summary.Func
	This   *Object // any of the class, for a static method
	Parent *Frame  // nil where the engine or a delegate calls it
	Call   *summary.Effect

	via             *summary.Term // the call in Parent
	self            *Value        // This, as the caller knew it
	depth           int
	values          termValues
	entered         map[*summary.Term][]*Frame
	delegated       bool
	checked, live   bool // see Live
	weighed, enemys bool // see IsEnemys
}

type activation struct {
	f    *summary.Func
	this *Object
}

// The bounds on the ways into one method.
const (
	maxFrames        = 24
	maxFramesPerCall = 3
	maxFarFrames     = 3 // of a method that has nothing to do with the record
	maxChain         = 9
)

// Frames returns the ways in which a method may come to run. Some may prove not to be Live.
func (t *Tracer) Frames(f *summary.Func) []*Frame {
	if f.Method.Static {
		return t.framesOn(f, t.anyOf(f.Method.Owner))
	}
	if holder := t.Root.Holder; t.Root.Inline && derives(f.Method.Owner, holder.Type) && f.Method.Owner != holder.Type {
		return nil // of a subclass, which holds other weapons
	}
	var frames []*Frame
	for i, this := range t.Of(f.Method.Owner) {
		if i == 0 {
			frames = slices.Clip(t.framesOn(f, this))
		} else {
			frames = append(frames, t.framesOn(f, this)...)
		}
	}
	return frames
}

func (t *Tracer) framesOn(f *summary.Func, this *Object) []*Frame {
	key := activation{f, this}
	if frames, ok := t.frames[key]; ok {
		if frames == nil {
			t.cuts++
		}
		return frames
	}
	t.frames[key] = nil // recursion adds no way in
	frames := []*Frame{}
	if maker := this.Maker; maker.Effect != nil && maker.Term.Method == f.Method {
		frames = []*Frame{{Func: f, This: this, Parent: maker.Frame, Call: maker.Effect, via: maker.Term, depth: maker.Frame.depth + 1}}
	} else if f.Method.Kind != types.Constructor || this.Stored == nil {
		frames = t.callsOn(f, this)
	}
	t.frames[key] = frames
	return frames
}

func (t *Tracer) callsOn(f *summary.Func, this *Object) []*Frame {
	const maxCallers = 64
	ways := make([]way, 0, maxFrames)
	calls := t.Code.Callers(f)
	isPopular := len(calls) > maxCallers
	delegated, called, cuts := false, false, t.cuts
	for _, call := range calls {
		if isPopular && !t.concerns(call.Func) {
			continue
		}
		// A networking library that is in the project sends its messages as Unity does.
		if !call.Term.Base && starts.Has(f.Message) || call.Term.Kind == summary.New && !this.IsOutside() || !t.dispatches(call.Term, f, this) {
			continue
		} else if call.Term.Kind == summary.Delegate {
			delegated = true
			continue
		}
		var parents []*Frame
		if called = true; t.climbed < maxChain {
			t.climbed++
			parents = t.callers(call, this)
			t.climbed--
		} else {
			t.cuts++
		}
		for _, parent := range parents[:min(len(parents), maxFramesPerCall)] {
			if parent.depth >= 2*maxChain {
				t.cuts++
			} else {
				ways = append(ways, way{call, parent, t.closeness(parent)})
			}
		}
	}
	// A method whose callers never run for this object is dead, unless the search for them was cut short.
	if delegated || len(ways) == 0 && (!called || cuts != t.cuts) && f.Method.Kind == types.Ordinary && t.runs(f, this) || isMessage(f) && t.runs(f, this) {
		ways = slices.Insert(ways, 0, way{closeness: t.closeness(nil)})
	}
	slices.SortStableFunc(ways, func(a, b way) int { return b.closeness - a.closeness })
	if !this.IsPart && len(ways) > maxFarFrames && ways[maxFarFrames].closeness == 0 && !t.Wields(f) {
		ways = ways[:maxFarFrames]
	}
	return framesFor(f, this, ways[:min(len(ways), maxFrames)], delegated)
}

// way is a frame that is yet to be made, since most of those of a popular method are dropped.
type way struct {
	call      *summary.Effect // nil where the engine or a delegate calls
	parent    *Frame
	closeness int
}

func framesFor(f *summary.Func, this *Object, ways []way, delegated bool) []*Frame {
	frames := make([]*Frame, len(ways))
	for i, w := range ways {
		if w.call == nil {
			frames[i] = &Frame{Func: f, This: this, delegated: delegated}
		} else {
			frames[i] = &Frame{Func: f, This: this, Parent: w.parent, Call: w.call, via: w.call.Term, depth: w.parent.depth + 1}
		}
	}
	return frames
}

// callers returns the frames from which a call may reach an object.
func (t *Tracer) callers(call *summary.Effect, this *Object) []*Frame {
	receiver := call.Term.X
	if receiver == nil && call.Term.Kind == summary.Engine || receiver != nil && receiver.Bare().Kind == summary.This {
		if owner := call.Func.Method.Owner; derives(this.Type, owner) {
			return t.framesOn(call.Func, this)
		} else if this.IsOutside() && derives(owner, this.Type) {
			return t.framesOn(call.Func, t.anyOf(owner))
		}
		return nil
	}
	return t.Frames(call.Func)
}

// closeness ranks a frame by how much its parent is the record's.
func (t *Tracer) closeness(parent *Frame) int {
	switch {
	case parent == nil || parent.This.IsPart:
		return 2
	case t.Wields(parent.Func):
		return 1
	}
	return 0
}

// dispatches reports whether a call on the object runs f, rather than an override of it.
func (t *Tracer) dispatches(call *summary.Term, f *summary.Func, this *Object) bool {
	return call.Base || !f.Method.Virtual || this.IsOutside() || t.Code.Func(this.Type.Implementation(f.Method)) == f
}

// runs reports whether f is the method of its name that an object has.
func (t *Tracer) runs(f *summary.Func, this *Object) bool {
	if this.Type == nil || f.Method.Static || this.Type == f.Method.Owner && f.Method.Interface == nil {
		return true
	}
	for _, member := range this.Type.Lookup(f.Method.Name) {
		if m, ok := member.(*types.Method); ok && len(m.Params) == len(f.Method.Params) {
			return m.Owner.Definition == f.Method.Owner
		}
	}
	return true
}

// IsDelegated reports whether a delegate calls the frame, as an event does its handlers.
func (frame *Frame) IsDelegated() bool { return frame.delegated }

func isMessage(f *summary.Func) bool {
	return awakenings.Has(f.Message) || starts.Has(f.Message) || updates.Has(f.Message)
}

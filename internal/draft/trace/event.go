package trace

import (
	"iter"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Event is an effect in a frame.
type Event struct {
	*summary.Effect
	Frame *Frame
}

// Chain yields the event, then the call that its frame came from, and so on outwards.
func (e Event) Chain() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for yield(e) && e.Frame.Call != nil {
			e = Event{e.Frame.Call, e.Frame.Parent}
		}
	}
}

// Any reports whether a link of the chain matches.
func (e Event) Any(matches func(Event) bool) bool {
	for link := range e.Chain() {
		if matches(link) {
			return true
		}
	}
	return false
}

// Outermost returns the last link of the chain.
func (e Event) Outermost() Event {
	for link := range e.Chain() {
		e = link
	}
	return e
}

// Mentions reports whether the name of one of the chain's methods has a word of the set.
func (e Event) Mentions(set words.Set) bool {
	return e.Any(func(link Event) bool { return link.Func.Words.Any(set) })
}

// The messages that Unity sends to start a script, and in each frame.
const (
	awakenings words.Set = "Awake OnEnable"
	starts     words.Set = "Start OnNetworkSpawn OnStartServer OnStartClient OnStartLocalPlayer OnStartAuthority Spawned"
	updates    words.Set = "Update FixedUpdate LateUpdate"
)

// AtStart reports whether the event happens as some script starts, with no wait before it.
func (e Event) AtStart() bool {
	name := e.Outermost().Func.Message
	return (awakenings.Has(name) || starts.Has(name)) && !e.Any(func(link Event) bool {
		return link.Deferred || link.Waited || link != e && link.Term.IsEngine("Invoke", "InvokeRepeating")
	})
}

// EachFrame reports whether the event's chain starts in Update or one of its kin.
func (e Event) EachFrame() bool { return updates.Has(e.Outermost().Func.Message) }

// IsUncalled reports whether nothing is known to call the chain: it is dead, or for a button or an animation to call.
func (e Event) IsUncalled() bool {
	root := e.Outermost().Frame
	name := root.Func.Message
	return !root.delegated && !awakenings.Has(name) && !starts.Has(name) && !updates.Has(name) && !strings.HasPrefix(name, "On")
}

// AnyUpTo is Any for the chain as far as one of its links.
func (e Event) AnyUpTo(last Event, matches func(Event) bool) bool {
	for link := range e.Chain() {
		if matched := matches(link); matched || link == last {
			return matched
		}
	}
	return false
}

// Meet returns the links at which two chains part. It reports false if they share no frame.
func Meet(a, b Event) (ofA, ofB Event, ok bool) {
	for ofB := range b.Chain() {
		for ofA := range a.Chain() {
			if ofA.Func == ofB.Func && ofA.Frame.This.mayBe(ofB.Frame.This) {
				return ofA, ofB, true
			}
		}
	}
	return Event{}, Event{}, false
}

// NearWords returns the words in the names of the event's method and of its caller.
func (e Event) NearWords() words.Name {
	if e.Frame.Call == nil {
		return e.Func.Words
	}
	return words.English(e.Func.Method.Name, e.Frame.Call.Func.Method.Name)
}

// IsAwaited reports whether the caller waits for the frame to end.
func (frame *Frame) IsAwaited() bool {
	return frame.Call != nil && slices.ContainsFunc(frame.Call.Func.Effects, func(e *summary.Effect) bool {
		return e.Kind == summary.Yields && e.Term.Contains(func(t *summary.Term) bool { return t == frame.via })
	})
}

// IsEnemys reports whether the names on the way to a write say that it is for an opponent's copy.
func (e Event) IsEnemys() bool {
	frame := e.Frame
	if !frame.weighed && frame.Call != nil {
		frame.weighed, frame.enemys = true, Event{frame.Call, frame.Parent}.IsEnemys()
	}
	return frame.enemys || e.Term.X.Contains(func(part *summary.Term) bool { return words.Mention("enemy ai bot opponent", part.Name, part.Local) })
}

package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

func (e Event) isUpgrade() bool {
	return e.Any(func(link Event) bool {
		return link.Func.Upgrades || !link.Frame.This.IsPart && link.Func.OwnerUpgrades
	})
}

func (t *Tracer) stageOf(write Event, at Place) stage {
	o, root := at.Object, write.Outermost()
	isOwnRoot := root.Frame.This.mayBe(o) || root.Frame.This.IsPart && o.IsPart && root.Frame.This.Spawned == o.Spawned
	switch {
	case o.Maker.Effect != nil && write.Any(func(link Event) bool {
		return link.Effect == o.Maker.Effect || link.Frame == o.Maker.Frame && !write.Updates
	}):
		return constructed
	case write.Func.Method.Kind == types.Constructor && o.IsOutside():
		return constructed
	case write.IsUncalled() && root.Frame.This.mayBe(o) && write.Value.Contains(isParam) && write.Effect == root.Effect:
		return never // a setter that nothing calls
	case isOwnRoot && write.AtStart() && awakenings.Has(root.Func.Message):
		return awakened
	case isOwnRoot && write.AtStart():
		return started
	}
	return t.laterStage(write, at, isOwnRoot)
}

// laterStage returns the stage of a write that is no part of the object's own start.
func (t *Tracer) laterStage(write Event, at Place, isOwnRoot bool) stage {
	o := at.Object
	switch {
	case o.Spawned && !isOwnRoot && !t.isRelated(write, o):
		return never // another weapon's copy of the prefab
	case write.isUpgrade(), write.Updates && (write.Waited || write.Value.Contains(behaviour.IsFrameTime)):
		return inPlay
	case o.Spawned && (!isOwnRoot || write.Any(t.isOnNewObject)), write.Any(t.isOnNewObject), write.AtStart():
		return handedOver
	case write.Updates || !isPlain(at.Field.Type) && !at.Object.IsPart:
		return inPlay
	case write.Mentions("init equip") && at.Field.Type.Kind != types.Bool:
		return handedOver
	case isOwnRoot && write.EachFrame() && at.Field.Type.Kind.IsNumeric() && !write.Any(t.isConditional):
		return eachFrame
	}
	return inPlay
}

func (t *Tracer) isOnNewObject(e Event) bool { return t.Code.IsOnNewObject(e.Effect) }

// isConditional reports whether the event needs more than that some reference is set.
func (t *Tracer) isConditional(e Event) bool {
	return slices.ContainsFunc(e.Guards, func(g summary.Guard) bool {
		cond := t.Condition(g, e.Frame)
		return !IsNullCheck(g.Cond) && (cond.Kind != Number || fails(g, cond))
	})
}

// IsNullCheck reports whether a condition asks no more than which references are set, and to what.
func IsNullCheck(cond *summary.Term) bool {
	if cond.IsOp(ir.Not, ir.AndAlso, ir.OrElse) || cond.Kind == summary.Choice {
		return !slices.ContainsFunc(cond.Args, func(part *summary.Term) bool { return !IsNullCheck(part) })
	}
	return cond.Kind == summary.Is || cond.IsEngine("TryGetComponent") || cond.Kind == summary.Number || cond.IsOp(ir.Equal, ir.NotEqual) && (cond.Args[1].Bare().Kind == summary.Null || cond.Args[0].Bare().Kind == summary.Null)
}

// stage is when in an object's life a write happens. Those before inPlay set the object up.
type stage uint8

const (
	constructed stage = iota
	awakened
	handedOver // by whatever makes or equips the object
	started
	eachFrame
	inPlay
	never
)

// sinceSpawn returns the links of a write from the method that spawns its object, with only the guards that follow the spawn.
func (t *Tracer) sinceSpawn(write Event) []Event {
	var links []Event
	for link := range write.Chain() {
		if !t.isOnNewObject(link) {
			links = append(links, link)
			continue
		}
		after := *link.Effect
		for _, e := range link.Func.Effects[:link.Order] {
			if t.Code.SiteAt(e, behaviour.Spawn) != nil && !e.Excludes(link.Effect) {
				after.Guards = slices.DeleteFunc(slices.Clone(after.Guards), func(g summary.Guard) bool { return slices.Contains(e.Guards, g) })
			}
		}
		if len(link.Guards) > 0 && !slices.ContainsFunc(t.Code.Sites(link.Func), func(s *behaviour.Site) bool { return s.Kind == behaviour.Spawn }) {
			after.Guards = nil
		}
		return append(links, Event{&after, link.Frame})
	}
	return nil
}

// isRelated reports whether a write to an object comes from the rest of the record, or from a class that uses it.
func (t *Tracer) isRelated(write Event, o *Object) bool {
	return write.Any(func(link Event) bool {
		return link.Frame.This.IsPart && link.Frame.This != o || t.Wields(link.Func) && !link.Frame.This.IsPart
	})
}

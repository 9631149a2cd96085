package behaviour

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Spawned returns the prefab that a call makes a copy of, or the call itself if it asks a pool for one; else nil.
func Spawned(call *summary.Term) *summary.Term {
	if call.Kind != summary.Call && call.Kind != summary.Engine || call.Kind == summary.Call && call.Method.Kind != types.Ordinary {
		return nil
	}
	if call.Kind == summary.Engine && strings.HasPrefix(call.Name, "Instantiate") && len(call.Args) > 0 {
		return call.Args[0]
	}
	if !isObject(call.Type) || !isPooling(call) {
		return nil
	}
	if len(call.Args) > 0 && isObject(call.Args[0].Type) && call.Args[0].Type.Kind != types.Missing && call.Args[0].Type.Name != "Transform" {
		return call.Args[0]
	}
	return call
}

func isObject(t *types.Type) bool {
	return t.DerivesFrom("UnityEngine.Object") || t.Kind == types.Missing || t.Kind == types.TypeParam || t.Kind == types.Interface && !t.Library
}

func isPooling(call *summary.Term) bool {
	holder := call.Owner
	if call.Kind == summary.Call {
		holder = call.Method.Owner.Name
	}
	if call.X != nil {
		holder += " " + call.X.Name
	}
	if !strings.Contains(holder, "ool") && !strings.Contains(call.Name, "ool") {
		return false
	}
	name := words.Split(call.Name)
	return append(words.Split(holder), name...).Any("pool pooled pooler pools pooling") && !name.Any("component create return release") &&
		name.Any("get spawn rent pull request take pop dequeue fetch instantiate acquire reuse")
}

func spawn(e *summary.Effect) *Site {
	if e.Kind != summary.Calls || Spawned(e.Term) == nil {
		return nil
	}
	site := &Site{Kind: Spawn, Amount: Spawned(e.Term)}
	if i := slices.IndexFunc(e.Term.Args, func(arg *summary.Term) bool { return IsVector(arg.Type) }); i >= 0 {
		site.Subject = e.Term.Args[i]
		return site
	}
	// The copy may be put in its place afterwards.
	for _, later := range e.Func.Effects[e.Order:] {
		if !later.Term.X.Contains(func(t *summary.Term) bool { return t == e.Term }) {
			continue
		}
		if later.Kind == summary.Writes && later.Term.IsEngine("position") {
			site.Subject = later.Value
		} else if later.Term.IsEngine("SetPositionAndRotation") {
			site.Subject = later.Term.Args[0]
		}
	}
	return site
}

func move(e *summary.Effect) *Site {
	t := e.Term
	site := &Site{Kind: Step, Subject: t.X}
	switch {
	case e.Kind == summary.Writes && t.IsEngine("velocity", "linearVelocity", "linearVelocityX", "linearVelocityY"):
		site.Kind, site.Amount = Velocity, e.Value
	case e.Kind == summary.Writes && t.IsEngine("position", "localPosition"):
		site.Amount = step(e.Value)
	case e.Kind != summary.Calls || len(t.Args) == 0:
	case t.IsEngine("MovePosition"):
		site.Amount = step(t.Args[0])
	case t.IsEngine("Translate", "Move"):
		site.Amount = vectorOf(t.Args)
	case t.IsEngine("AddForce", "AddRelativeForce"):
		site.Kind, site.Amount = Force, vectorOf(t.Args)
		switch mode := t.Args[len(t.Args)-1].Bare(); {
		case mode.Name == "Impulse" || mode.Field != nil && mode.Field.Name == "Impulse":
			site.Kind = Impulse
		case mode.Name == "VelocityChange" || mode.Field != nil && mode.Field.Name == "VelocityChange":
			site.Kind = Velocity
		case mode.Type.Kind == types.Enum && (mode.Kind != summary.Number || mode.Number != 0):
			site.Amount = &summary.Term{Type: site.Amount.Type}
		}
	}
	if site.Amount == nil || site.Subject == nil {
		return nil
	}
	return site
}

// vectorOf returns a vector that is passed whole or by its axes.
func vectorOf(args []*summary.Term) *summary.Term {
	if len(args) >= 3 && isNumber(args[0]) {
		return &summary.Term{Kind: summary.New, Name: "Vector3", Args: args[:3], Type: args[0].Type.Universe().Library("UnityEngine.Vector3")}
	}
	return args[0]
}

// step returns how far a new position lies from the old one, or nil.
func step(position *summary.Term) *summary.Term {
	if position = position.Bare(); position.IsEngine("MoveTowards") && len(position.Args) == 3 {
		return position.Args[2]
	}
	sum := position.Addends()
	if len(sum) != 2 {
		return nil
	}
	if sum[0].Bare().IsEngine("position", "localPosition") {
		return sum[1].Term
	} else if sum[1].Bare().IsEngine("position", "localPosition") {
		return sum[0].Term
	}
	return nil
}

func reach(e *summary.Effect) *Site {
	t := e.Term
	switch {
	case e.Kind == summary.Tests:
		return distance(t)
	case e.Kind == summary.Writes && t.IsEngine("radius") && strings.Contains(t.Owner, "Collider"):
		return &Site{Kind: Overlap, Amount: e.Value}
	case e.Kind != summary.Calls || t.Kind != summary.Engine || !strings.HasPrefix(t.Owner, "Physics") || len(t.Args) < 2:
		return nil
	case strings.HasPrefix(t.Name, "OverlapSphere") || strings.HasPrefix(t.Name, "OverlapCircle"):
		return &Site{Kind: Overlap, Amount: t.Args[1], Subject: t.Args[0]}
	case strings.HasPrefix(t.Name, "Overlap"):
		return &Site{Kind: Overlap, Subject: t.Args[0]}
	case !strings.Contains(strings.ToLower(t.Name), "cast"):
		return nil
	}
	site := &Site{Kind: Ray, Amount: argument(t, "maxDistance", "distance"), Subject: t.Args[0]}
	if t.Method == nil && strings.HasPrefix(t.Name, "Raycast") {
		site.Amount = firstNumber(t.Args)
	}
	if ray := site.Subject.Bare(); ray.Kind == summary.New && len(ray.Args) == 2 && !IsVector(ray.Type) {
		site.Subject = ray.Args[0]
	}
	return site
}

func distance(test *summary.Term) *Site {
	if test.IsOp(ir.Equal, ir.NotEqual) {
		return nil
	}
	for i, side := range test.Args {
		measured := side.Bare()
		isCall := measured.Kind == summary.Call && len(measured.Args) > 0 && words.English(measured.Name).Ends("distance")
		if other := test.Args[1-i]; isCall || measured.IsEngine("Distance", "magnitude") {
			return &Site{Kind: Distance, Amount: other}
		} else if measured.IsEngine("sqrMagnitude", "SqrMagnitude") {
			return &Site{Kind: Distance, Amount: other, Squared: true}
		}
	}
	return nil
}

// IsOnNewObject reports whether a write or a call is on an object that its method has just made or spawned.
func (c *Code) IsOnNewObject(e *summary.Effect) bool { return c.onNew[e] }

func (c *Code) findNewObjects(f *summary.Func) {
	var holders []*types.Field // that were given a new object
	isNew := func(t *summary.Term) bool {
		switch t.Kind {
		case summary.Field:
			return slices.Contains(holders, t.Field)
		case summary.New:
			return t.Method != nil
		}
		return t.IsEngine("AddComponent") || Spawned(t) != nil
	}
	spawns := false
	for _, e := range f.Effects {
		if spawns = spawns || e.Kind == summary.Calls && isNew(e.Term); !spawns || e.Term == nil {
			continue
		}
		if e.Term.X.Contains(isNew) {
			c.onNew[e] = true
		}
		if e.Written() != nil && e.Value.Contains(isNew) {
			holders = append(holders, e.Written())
		}
	}
}

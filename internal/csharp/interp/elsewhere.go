package interp

// This file is about the fields that Unity does not store, and that code sets which the evaluation has not run.

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// setElsewhere says why such a field of o, which is nil for a static, is unknown. Any method
// counts for a blank field. For one with an initializer, only what another script does on starting.
func (m *Machine) setElsewhere(o *Object, f *types.Field, isBlank bool) *Unknown {
	for _, use := range m.flow.Setters(f) {
		// A method's own first call finds its fields blank. A static outlives any one call, but for a script's start.
		own := m.isRunning(use.In.Method) && (!f.Static || m.starting != nil)
		if !own && mayReach(use, o) && (isBlank || m.isSetOnStarting(use)) {
			return setBy(f, use)
		}
	}
	if !f.Static || f.Type.Kind == types.Delegate { // an event with no handlers is neutral
		return nil
	}
	for _, use := range m.flow.Uses(f) {
		if (use.Kind == flow.Update || use.Kind == flow.Mutate) && !m.isRunning(use.In.Method) && m.isSetOnStarting(use) {
			return setBy(f, use)
		}
	}
	return nil
}

// mayReach is false for an assignment to an object of some other subclass.
func mayReach(use flow.Use, o *Object) bool {
	holder := use.Holder()
	return o == nil || holder == nil || holder.Kind != types.Class || derives(o.Type, holder)
}

// derives reports whether t is, or derives from, any instantiation of a class.
func derives(t, class *types.Type) bool {
	for base := range t.Lineage() {
		if base.Definition == class.Definition {
			return true
		}
	}
	return false
}

// isSetOnStarting reports whether an assignment follows from the Awake, OnEnable
// or Start of a script that is not at hand. What those at hand write is rehearsed.
func (m *Machine) isSetOnStarting(use flow.Use) bool {
	causes := m.causesOf(use)
	m.steps += len(causes.scripts) * len(m.touched) / swapsPerStep
	return causes.onLoad || slices.ContainsFunc(causes.scripts, func(class *types.Type) bool {
		return !slices.ContainsFunc(m.touched, func(g *group) bool { return g.hasScriptOf(class) })
	})
}

type fieldUse struct {
	node  ir.Node
	field *types.Field
}

// startingCauses says what leads to an assignment as the game starts.
type startingCauses struct {
	onLoad  bool          // a method that the engine calls before any script
	scripts []*types.Type // the classes whose Awake, OnEnable or Start does
}

func (p *Program) causesOf(use flow.Use) startingCauses {
	return p.causes.Get(fieldUse{use.Node, use.Field}, func() (causes startingCauses) {
		if use.In.Method == nil || !use.IsDirect() {
			return causes
		}
		for _, caller := range p.flow.Ancestors(use.In.Method) {
			if caller.Attributes.Find("RuntimeInitializeOnLoadMethod") != nil {
				return startingCauses{onLoad: true}
			}
			if phaseOf(caller) != 0 && isEngineObject(caller.Owner) && (use.Field.Static || !derives(caller.Owner, use.Field.Owner)) {
				causes.scripts = append(causes.scripts, caller.Owner)
			}
		}
		return causes
	})
}

func setBy(f *types.Field, use flow.Use) *Unknown {
	line := use.Node.Line()
	return &Unknown{
		Code: SetElsewhere, Subject: f.String(), File: use.In.Path, Line: line, Given: f.String(), alias: alias{field: f},
		Reason: fmt.Sprintf("%s is set while the game runs, by %s at %s", f, memberName(use.In), diag.Position(use.In.Path, line)),
	}
}

func (m *Machine) isRunning(method *types.Method) bool {
	for f := m.frame; f != nil && method != nil; f = f.caller {
		if f.function != nil && f.function.Method != nil && f.function.Method.Definition == method.Definition {
			return true
		}
	}
	return false
}

package interp

// This file is about the fields that Unity does not store, and that code sets which the evaluation has not run.

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/csharp/flow"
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
	if use.In.Method == nil || !use.IsDirect() {
		return false
	}
	return slices.ContainsFunc(m.flow.Ancestors(use.In.Method), func(caller *types.Method) bool {
		if caller.Attributes.Find("RuntimeInitializeOnLoadMethod") != nil {
			return true
		}
		if phaseOf(caller) == 0 || !isEngineObject(caller.Owner) || !use.Field.Static && derives(caller.Owner, use.Field.Owner) {
			return false
		}
		return !slices.ContainsFunc(m.touched, func(g *group) bool {
			return slices.ContainsFunc(g.scripts, func(s Script) bool { return derives(s.Object.Type, caller.Owner) })
		})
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

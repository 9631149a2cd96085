// Package host shows a project to the C# interpreter as Unity would: stored
// objects become C# objects, and the engine's members that need files are answered.
package host

import (
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/externs"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/mathf"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Game is a project's code, ready to run. It is safe for concurrent use.
type Game struct {
	Universe *types.Universe
	index    *engine.Index
	code     *csharp.Index
	program  *interp.Program

	object, gameObject, component, behaviour, scriptable *types.Type

	engineTypes parallel.Memo[string, *types.Type]
	keys        parallel.Memo[*types.Field, string]
	orders      parallel.Memo[*types.Type, int]
	imports     parallel.Memo[string, value.Value] // by file
	named       parallel.Memo[string, *types.Type]
	storedTypes parallel.Memo[*types.Type, *value.Type]
	extensions  parallel.Memo[string, []*types.Method] // by name
	sources     func() map[string]*syntax.File
	resources   func() []resourceFile
}

// NewGame prepares to run the C# of the index's project.
func NewGame(index *engine.Index) *Game {
	code := index.Project.Code()
	u := code.Universe()
	g := &Game{
		Universe: u, index: index, code: code, program: interp.NewProgram(code.Binder(), externs.System(), mathf.Externs(), Externs()),
		object: u.Library("UnityEngine.Object"), gameObject: u.Library("UnityEngine.GameObject"),
		component: u.Library("UnityEngine.Component"), behaviour: u.Library("UnityEngine.MonoBehaviour"),
		scriptable: u.Library("UnityEngine.ScriptableObject"),
	}
	g.sources = sync.OnceValue(g.indexSources)
	g.resources = sync.OnceValue(g.indexResources)
	return g
}

// Externs returns the engine's members that need a project, by signature.
func Externs() map[string]interp.Extern {
	all := map[string]interp.Extern{}
	for _, group := range []map[string]interp.Extern{searchExterns(), lifetimeExterns(), messageExterns(), settingExterns(), assetExterns()} {
		for signature, f := range group {
			all["UnityEngine."+signature] = f
		}
	}
	return all
}

// Host is one machine's view of a game. Like the machine it is for one goroutine.
type Host struct {
	*Game
	Machine *interp.Machine

	reader    *engine.Reader
	objects   map[project.Key]*interp.Object
	inlines   map[inlineKey]*interp.Object
	companies map[*interp.Object]*interp.Company // the scripts that start with a GameObject
	texts     map[string]string                  // the file of each TextAsset's text that has been read
}

// NewHost returns a host with a machine of its own. See interp.Options for given.
func (g *Game) NewHost(given map[string]func(*types.Type) interp.Value) *Host {
	h := &Host{Game: g, reader: g.index.NewReader(nil, unmetered{}), objects: map[project.Key]*interp.Object{}, inlines: map[inlineKey]*interp.Object{}, texts: map[string]string{}}
	h.Machine = g.program.NewMachine(interp.Options{Host: h, Given: given})
	return h
}

// unmetered is the budget for reading the project, since the machine is charged for what is read.
type unmetered struct{}

func (unmetered) Spend(int) bool { return true }

// hosted adapts a function of the host to an extern, which is unknown if any operand is. So it
// is for a null Type, at which some of the engine's methods throw and others only complain.
func hosted(f func(h *Host, c *interp.Call) interp.Value) interp.Extern {
	return interp.Pure(withHost(func(h *Host, c *interp.Call) interp.Value {
		for i, param := range c.Method.Params {
			if c.Args[i].IsNull() && param.Type.Is("System.Type") {
				return c.Unknown("is given null for a type")
			}
		}
		return f(h, c)
	}))
}

func withHost(f func(h *Host, c *interp.Call) interp.Value) interp.Extern {
	return func(c *interp.Call) interp.Value { return f(c.Machine.Host().(*Host), c) }
}

// Field implements interp.Host.
func (h *Host) Field(_ *interp.Machine, o *interp.Object, f *types.Field) (interp.Value, bool) {
	switch data := o.Data().(type) {
	case *unityObject:
		return h.objectField(o, data, f)
	case *inline:
		return h.inlineField(data, f)
	default:
		return interp.Value{}, false
	}
}

// ask returns an answer of the engine's, marked with the inputs that it rests on.
func (h *Host) ask(t *types.Type, question func(*engine.Reader) (interp.Value, *engine.Failure)) interp.Value {
	var log provenance.Log
	h.reader.Log = &log
	v, failure := question(h.reader)
	if failure != nil {
		v = Unknown(t, failure.Why)
	}
	for _, in := range log.Inputs() {
		v = v.From(input(in.Datum))
	}
	return v
}

func input(d provenance.Datum) *interp.Source { return &interp.Source{Kind: interp.Input, Data: d} }

// Unknown returns an unknown C# value with a cause from outside the code.
func Unknown(t *types.Type, why value.Why) interp.Value {
	return interp.OfUnknown(t, &interp.Unknown{Code: interp.Stored, Subject: why.Subject, Reason: why.Text, Data: why.Value()})
}

// unless returns true, or an unknown if there is a reason for one.
func unless(t *types.Type, why *value.Why) interp.Value {
	if why != nil {
		return Unknown(t, *why)
	}
	return interp.OfBool(t, true)
}

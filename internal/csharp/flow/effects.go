package flow

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Effects are the fields that some code may write, at any depth, through every override and every handler of an event.
type Effects struct {
	fields map[*types.Field]bool
	// classes are those with a method that could not be read, which may write any of their fields.
	classes map[*types.Type]bool

	settings     map[*types.Field]bool // see WithSettings
	withSettings *Effects
}

// WithSettings adds what the code sets through the engine's API, such as a Transform's scale or gravity.
func (e *Effects) WithSettings() *Effects { return cmp.Or(e.withSettings, e) }

// Writes reports whether the code may write a field, or change the struct or collection in it.
func (e *Effects) Writes(f *types.Field) bool {
	return e.fields[f.Definition] || e.settings[f.Definition] || e.classes[f.Owner.Definition] && !f.Const
}

// Empty reports whether the code writes no field at all.
func (e *Effects) Empty() bool { return len(e.fields)+len(e.classes)+len(e.settings) == 0 }

// origin is the code whose effects are asked for: one of the three.
type origin struct {
	method   *types.Method
	function *ir.Function
	delegate *types.Field
}

// Effects returns those of calling a method, or any override of it.
func (x *Index) Effects(method *types.Method) *Effects {
	return x.effectsOf(origin{method: method.Definition})
}

// FunctionEffects returns those of running a function, which may be a lambda.
func (x *Index) FunctionEffects(f *ir.Function) *Effects { return x.effectsOf(origin{function: f}) }

// DelegateEffects returns those of calling whatever code puts in a field.
func (x *Index) DelegateEffects(f *types.Field) *Effects {
	return x.effectsOf(origin{delegate: f.Definition})
}

func (x *Index) effectsOf(from origin) *Effects {
	return x.effects.Get(from, func() *Effects {
		s := search{Index: x, seen: map[origin]bool{}, called: map[dispatch]bool{}, settings: map[*types.Field]bool{}}
		s.found = &Effects{fields: map[*types.Field]bool{}, classes: map[*types.Type]bool{}}
		switch {
		case from.method != nil && from.method.Virtual:
			s.addCall(Use{Method: from.method, Receiver: from.method.Owner})
		default:
			s.add(from)
		}
		for len(s.pending) > 0 {
			next := s.pending[len(s.pending)-1]
			s.pending = s.pending[:len(s.pending)-1]
			s.follow(next)
		}
		if len(s.settings) > 0 {
			s.found.withSettings = &Effects{fields: s.found.fields, classes: s.found.classes, settings: s.settings}
		}
		return s.found
	})
}

type search struct {
	*Index
	found    *Effects
	seen     map[origin]bool
	called   map[dispatch]bool
	pending  []origin
	settings map[*types.Field]bool
}

func (s *search) add(code origin) {
	if !s.seen[code] {
		s.seen[code] = true
		s.pending = append(s.pending, code)
	}
}

func (s *search) addCall(call Use) {
	if s.called[call.dispatch()] {
		return
	}
	s.called[call.dispatch()] = true
	for _, method := range s.Reached(call) {
		if !method.Owner.Library {
			s.add(origin{method: method})
		} else {
			s.addSettings(method.Definition)
		}
	}
}

// addSettings follows a static setter, or a method of one of the engine's components, to the properties that it sets.
func (s *search) addSettings(method *types.Method) {
	isSetter, base := method.Kind == types.Setter, method.Owner.Base()
	ofComponent := base != nil && base.DerivesFrom("UnityEngine.Component")
	if method.Kind == types.Getter || !ofComponent && (!isSetter || !method.Static) || s.seen[origin{method: method}] {
		return
	}
	s.seen[origin{method: method}] = true
	if isSetter && method.Property.Backing != nil {
		s.settings[method.Property.Backing.Definition] = true
	}
	body := s.Body(method)
	if body == nil {
		return
	}
	for _, use := range s.Facts(body).Uses {
		if use.Kind != Read && (use.Field.Backing || use.Field.Static) {
			s.settings[use.Field] = true
		}
	}
	for _, call := range s.Facts(body).Calls {
		s.addSettings(call.Method.Definition)
	}
}

func (s *search) follow(code origin) {
	f := code.function
	if code.method != nil && !code.method.Owner.Library {
		f = s.Body(code.method)
	}
	if f != nil {
		s.include(f, s.Facts(f))
	}
	if code.delegate == nil {
		return
	}
	for _, use := range s.Uses(code.delegate) {
		if use.Kind != Read {
			s.include(use.In, s.gather(use.In, use.Node))
		}
	}
}

func (s *search) include(in *ir.Function, facts *Facts) {
	if facts.Unreadable && in.Method != nil {
		for class := range in.Method.Owner.Lineage() {
			s.found.classes[class.Definition] = !class.Library
		}
	}
	for _, use := range facts.Uses {
		switch {
		case use.Kind == Read && use.Field.Type.Kind == types.Delegate:
			s.add(origin{delegate: use.Field})
		case use.Kind != Read && !use.constructs():
			s.found.fields[use.Field] = true
		}
	}
	for _, call := range facts.Calls {
		s.addCall(call)
	}
}

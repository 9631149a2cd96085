package csharp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

const (
	// maxValues bounds what one initializer may make, as objects can share or hold each other.
	maxValues = 100_000
	// maxInlineDepth is where Unity stops storing classes inside classes.
	maxInlineDepth = 10
)

// evaluation runs the code of one constant, attribute or class, and turns its results into stored
// values. Evaluations share nothing, so what a limit cuts off never depends on earlier calls.
type evaluation struct {
	index    *Index
	program  *interp.Program
	machine  *interp.Machine // made when first needed, as most initializers are literals
	values   int
	building []*types.Type // the classes being stored, one within the other
}

func (x *Index) newEvaluation() *evaluation { return &evaluation{index: x, program: x.editor()} }

// outcome is a value of the interpreter, with what it takes to look inside.
type outcome struct {
	interp.Value
	machine *interp.Machine
	state   interp.State
	blame   func(*interp.Unknown) value.Value // words an unknown part of it
}

func (o outcome) holding(v interp.Value) outcome {
	o.Value = v
	return o
}

// field returns a field of an object or struct, and whether code has set it.
func (o outcome) field(f *types.Field) (outcome, bool) {
	v, changed := o.machine.Peek(o.state, o.Value, f)
	return o.holding(v), changed
}

func resultOf(initializer *ir.Function) ir.Expr { return initializer.Body.Stmts[0].(*ir.Return).Value }

func (e *evaluation) started() *interp.Machine {
	if e.machine == nil {
		e.machine = e.program.NewMachine(interp.Options{})
	}
	return e.machine
}

func (e *evaluation) run(initializer *ir.Function) outcome {
	if c, ok := resultOf(initializer).(*ir.Const); ok && c.Of.Kind != types.Decimal {
		return outcome{Value: interp.OfConst(c)}
	}
	return e.outcomeOf(e.started().Evaluate(initializer))
}

func (e *evaluation) request(r interp.Request) outcome { return e.outcomeOf(e.started().Run(r)) }

func (e *evaluation) outcomeOf(result interp.Result) outcome {
	return outcome{Value: result.Value, machine: e.machine, state: result.State, blame: func(why *interp.Unknown) value.Value {
		return value.OfUnknown(value.RunTime, why.Subject, why.Reason)
	}}
}

// changingStatic returns why a value is unknown that rests on a static field which the game changes, or nil.
// The moment at which Unity constructs an object cannot be told.
func changingStatic(v interp.Value) *interp.Unknown {
	for _, source := range v.Sources() {
		if source.Kind == interp.Neutral {
			return &interp.Unknown{Code: interp.SetElsewhere, Subject: source.Member, Reason: source.Member + " changes while the game runs"}
		}
	}
	return nil
}

// plain returns a value as its own type, which no field declares.
func (e *evaluation) plain(o outcome) value.Value {
	if o.Type == nil || o.IsNull() {
		return value.Value{}
	}
	return e.stored(o, o.Type, e.index.typeOf(o.Type))
}

// stored returns what Unity keeps when a field or element holds o.
func (e *evaluation) stored(o outcome, declared *types.Type, t *value.Type) value.Value {
	why := o.Unknown()
	if why == nil && o.machine != nil && o.Type.Kind != types.Struct {
		why = changingStatic(o.Value)
	}
	switch e.values++; {
	case why != nil:
		return o.blame(why)
	case e.values > maxValues:
		return value.OfUnknown(value.LimitExceeded, "", "the C# initializer makes too many values")
	case o.IsNull():
		return e.blank(declared, t)
	case t.Kind == value.Unknown:
		return value.OfUnknown(value.UnknownType, t.Name, "the file has no value, and the type "+t.Name+" is not known")
	case t.Managed && isComposite(o.Type) && e.index.typeOf(o.Type).Kind == value.Struct:
		return e.object(o, e.index.typeOf(o.Type)).AsManaged(o.Type.Name)
	case t.Managed || t.Kind == value.Ref || !types.Identical(o.Type, declared):
		return value.OfUnknown(value.RunTime, t.Name, "the C# initializer is not of the field's own type "+t.Name)
	case t.Kind == value.Struct:
		return e.object(o, t)
	case t.Kind == value.List:
		return e.list(o, t)
	}
	return scalar(o.Value, t)
}

func scalar(v interp.Value, t *value.Type) value.Value {
	switch t.Kind {
	case value.Float:
		return value.OfFloat(value.Shortest32(v.Float()))
	case value.Double:
		return value.OfDouble(v.Float())
	case value.String:
		return value.OfString(v.Text())
	}
	return t.FromBits(v.Uint())
}

func (e *evaluation) list(o outcome, t *value.Type) value.Value {
	items, why := o.machine.Items(o.state, o.Value)
	if why != nil {
		return o.blame(why)
	}
	members := make([]value.Member, len(items))
	for n, item := range items {
		members[n].Value = e.stored(o.holding(item), elementOf(o.Type), t.Elem)
	}
	return value.OfItems(members).WithType(t)
}

func (e *evaluation) object(o outcome, t *value.Type) value.Value {
	if len(e.building) > 2*maxInlineDepth {
		return value.OfUnknown(value.LimitExceeded, t.Name, "the C# initializer nests too many objects")
	}
	e.building = append(e.building, o.Type)
	defer func() { e.building = e.building[:len(e.building)-1] }()
	return e.compose(o.Type, t, func(_ int, s *slot) value.Value {
		held, _ := o.field(s.declared)
		if s.field.Type.Kind == value.Unknown && held.Unknown() != nil {
			return s.field.Type.Zero()
		}
		return e.stored(held, s.written.Type, s.field.Type)
	})
}

// blank returns what Unity makes of null or an unset field: it has no null for strings, lists or inline classes.
func (e *evaluation) blank(declared *types.Type, t *value.Type) value.Value {
	switch e.values++; {
	case t.Kind != value.Struct || t.Managed:
		return t.Zero()
	case slices.Contains(e.building, declared) || len(e.building) >= maxInlineDepth:
		return value.Value{}
	case e.values > maxValues:
		return value.OfUnknown(value.LimitExceeded, t.Name, "a new "+t.Name+" holds too many values to build")
	}
	e.building = append(e.building, declared)
	defer func() { e.building = e.building[:len(e.building)-1] }()
	initial := e.initialValues(declared)
	return e.compose(declared, t, func(n int, s *slot) value.Value {
		if initial[n] != nil {
			return *initial[n]
		}
		return e.blank(s.written.Type, s.field.Type)
	})
}

// compose returns an object with the given value in each slot that is always stored.
func (e *evaluation) compose(class *types.Type, t *value.Type, valueOf func(int, *slot) value.Value) value.Value {
	var members []value.Member
	if version := e.index.versionOf(class); version != nil {
		members = append(members, value.Member{Name: versionKey, Value: *version})
	}
	for n, s := range e.index.slotsOf(class) {
		if !s.field.Conditional {
			members = append(members, value.Member{Name: s.field.Name, Value: valueOf(n, s)})
		}
	}
	return value.OfStruct(members).WithType(t)
}

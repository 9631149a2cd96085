package csharp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file finds what a field holds when an asset has no value for it.

// initialValues returns what each slot of a class holds when Unity creates one, or nil for zero.
func (e *evaluation) initialValues(class *types.Type) []*value.Value {
	outermost := len(e.building) == 0
	e.building = append(e.building, class)
	defer func() { e.building = e.building[:len(e.building)-1] }()
	slots := e.index.slotsOf(class)
	values := make([]*value.Value, len(slots))
	for n, s := range slots {
		if outermost {
			e.values = 0
		}
		values[n] = e.initializerValue(s)
	}
	e.applyConstructor(class, values)
	for n, s := range slots {
		if values[n] != nil && values[n].Kind() == value.None {
			values[n] = nil
		}
		if name := s.field.Type.Name; outermost && values[n] == nil && e.index.isVast(s.written.Type, s.field.Type) {
			values[n] = new(value.OfUnknown(value.LimitExceeded, name, "the file has no value, and a new "+name+" holds too many values to build"))
		}
	}
	return values
}

// isVast reports whether a new inline class is too large to build, as when
// each of several nested classes has many fields of the next.
func (x *Index) isVast(class *types.Type, t *value.Type) bool {
	if t.Kind != value.Struct || t.Managed || class.Library {
		return false
	}
	known := x.shapeOf(class)
	if known.vast == nil {
		known.vast = new(x.sizeOf(class, nil, maxValues) > maxValues)
	}
	return *known.vast
}

// sizeOf counts the values of a new inline class, and stops once they pass the limit.
func (x *Index) sizeOf(class *types.Type, enclosing []*types.Type, limit int) int {
	size := 1
	if len(enclosing) >= maxInlineDepth || slices.Contains(enclosing, class) {
		return size
	}
	for _, s := range x.slotsOf(class) {
		if size++; s.field.Type.Kind == value.Struct && !s.field.Type.Managed && size <= limit {
			size += x.sizeOf(s.written.Type, append(enclosing, class), limit-size)
		}
	}
	return size
}

func (e *evaluation) initializerValue(s *slot) *value.Value {
	if isNewEmptyList(s.declared) && s.field.Type.Kind == value.List {
		return new(s.field.Type.Zero())
	}
	function := e.program.Binder().Initializer(s.declared)
	if function == nil {
		return nil
	}
	if !types.Identical(s.written.Type, s.declared.Type) {
		return new(dependsOnSymbols(s.field.Name))
	}
	result := e.run(function)
	result.blame = func(why *interp.Unknown) value.Value { return initializerUnknown(s.written, why) }
	return new(e.atConstant(e.stored(result, s.written.Type, s.field.Type), function))
}

// isNewEmptyList recognises the commonest initializer, which is dear to run: each item type has its own List to bind.
func isNewEmptyList(f *types.Field) bool {
	if f.Init == nil || f.Variants != nil || !f.Type.Is("System.Collections.Generic.List") {
		return false
	}
	written, _ := f.Init.Parse()
	made, ok := written.(*syntax.New)
	return ok && len(made.Args) == 0 && made.Init == nil &&
		(made.Type == nil || types.Identical(f.Definition.Scope().Type(made.Type), f.Definition.Type))
}

func initializerUnknown(f *types.Field, why *interp.Unknown) value.Value {
	code := f.Name
	if f.Init != nil {
		code = quote(f.Init.Text())
	}
	switch why.Code {
	case interp.Undecided:
		return dependsOnSymbols(f.Name)
	case interp.Limit:
		return value.OfUnknown(value.LimitExceeded, "", "the C# initializer "+code+" takes too many steps to evaluate")
	}
	return value.OfUnknown(value.RunTime, why.Subject, "the C# initializer "+code+" cannot be evaluated without running the game")
}

func dependsOnSymbols(name string) value.Value {
	return value.OfUnknown(value.Conditional, name, "the C# gives "+name+" different values under #if symbols that only Unity knows")
}

// quote returns code for a message, shortened if it is long.
func quote(code string) string {
	const longest = 80
	if len(code) > longest {
		code = strings.ToValidUTF8(code[:longest], "") + "..."
	}
	return "`" + strings.Join(strings.Fields(code), " ") + "`"
}

// atConstant gives a value the place of the constant that its initializer merely names, through any others.
func (e *evaluation) atConstant(v value.Value, initializer *ir.Function) value.Value {
	var seen []*types.Field
	for f := namedConstant(initializer); f != nil && !f.Owner.Library && !slices.Contains(seen, f); {
		v, seen = v.At(&f.File.Path, f.Line, value.Defaulted), append(seen, f)
		f = namedConstant(e.program.Binder().Initializer(f))
	}
	return v
}

func namedConstant(initializer *ir.Function) *types.Field {
	if initializer == nil {
		return nil
	}
	for x := resultOf(initializer); ; {
		switch named := x.(type) {
		case *ir.Convert:
			x = named.X
		case *ir.Const:
			return named.Field
		case *ir.FieldRef:
			if named.Object != nil {
				return nil
			}
			return named.Field
		default:
			return nil
		}
	}
}

// applyConstructor overwrites what the parameterless constructor of a class changes, if the project has one.
func (e *evaluation) applyConstructor(class *types.Type, values []*value.Value) {
	if len(values) == 0 || !mayHaveConstructor(class) {
		return
	}
	constructor, written := defaultConstructor(class)
	if written == nil {
		return
	}
	object := e.request(interp.Request{Member: constructor})
	for n, s := range e.index.slotsOf(class) {
		object.blame = func(*interp.Unknown) value.Value {
			return value.OfUnknown(value.RunTime, class.Name+"."+s.field.Name,
				"a constructor of "+class.Name+" may set "+s.field.Name+", and cannot be evaluated without running the game")
		}
		held, changed := object.field(s.declared)
		if !changed || held.IsNull() && values[n] == nil {
			continue
		}
		v := e.stored(held, s.written.Type, s.field.Type)
		if values[n] == nil || !value.Equal(v, *values[n]) && (v.Kind() != value.Unknown || values[n].Kind() != value.Unknown) {
			values[n] = new(v.At(&written.File.Path, written.Line, value.Defaulted))
		}
	}
}

// mayHaveConstructor goes by the syntax, which spares nearly every class the resolving of all its methods.
func mayHaveConstructor(class *types.Type) bool {
	isConstructor := func(member syntax.Member) bool {
		method, ok := member.(*syntax.Method)
		return ok && method.Kind == syntax.Constructor
	}
	for c := range class.Lineage() {
		if !c.Library && slices.ContainsFunc(c.Definition.Parts, func(part *syntax.TypeDecl) bool {
			return part.Params != nil || slices.ContainsFunc(part.Members, isConstructor)
		}) {
			return true
		}
	}
	return false
}

// defaultConstructor returns the one that Unity calls, and the nearest on its way that the project has written out.
func defaultConstructor(class *types.Type) (called, written *types.Method) {
	for c := range class.Lineage() {
		constructors := c.Constructors()
		n := slices.IndexFunc(constructors, func(m *types.Method) bool { return len(m.Params) == 0 })
		if c.Library || n < 0 {
			break
		}
		if called = cmp.Or(called, constructors[n]); constructors[n].Decl != nil {
			return called, constructors[n]
		}
	}
	return nil, nil
}

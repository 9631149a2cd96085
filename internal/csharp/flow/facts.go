package flow

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// UseKind says what a Use does.
type UseKind uint8

// The kinds of use.
const (
	Read   UseKind = iota
	Set            // =
	Update         // +=, ++ and their kin, and subscribing to an event
	Mutate         // a change inside the struct or collection that the field holds
	ByRef          // passed by ref or out
	Call
)

// Use is one place where code uses a field or calls a method.
type Use struct {
	In       *ir.Function // the outermost
	Node     ir.Node      // for Set and Update, the assignment
	Kind     UseKind
	deferred bool         // see IsDirect
	Field    *types.Field // nil for a Call

	Method   *types.Method // of a Call, as the code names it
	Receiver *types.Type   // the static type of its object, if the call is dispatched
}

// constructs reports whether a use is a constructor's, of its own object.
func (u Use) constructs() bool {
	method := u.In.Method
	if method == nil || method.Kind != types.Constructor && method.Kind != types.StaticConstructor {
		return false
	}
	assignment, ok := u.Node.(*ir.Assign)
	if !ok {
		return false
	}
	if u.Field.Static {
		return method.Kind == types.StaticConstructor && method.Owner.Definition == u.Field.Owner
	}
	_, own := holderOf(assignment.Target).(*ir.This)
	return own
}

func holderOf(e ir.Expr) ir.Expr {
	switch n := e.(type) {
	case *ir.FieldRef:
		return n.Object
	case *ir.PropertyRef:
		return n.Object
	default:
		return nil
	}
}

// Facts are what one function itself does, its lambdas and local functions included.
type Facts struct {
	Uses  []Use
	Calls []Use
	// Unreadable is set if part of it could not be parsed or bound, and so may do anything.
	Unreadable bool
}

// Facts returns what a function does.
func (x *Index) Facts(f *ir.Function) *Facts {
	return x.facts.Get(f, func() *Facts { return x.gather(f, f.Body) })
}

func (x *Index) gather(in *ir.Function, code ir.Node) *Facts {
	g := gatherer{Index: x, in: in, targets: map[ir.Expr]bool{}, aliases: map[*ir.Local][]*types.Field{}}
	ir.Inspect(code, func(node ir.Node) bool {
		g.visit(node)
		return true
	})
	if g.hasLambda {
		g.found.markDeferred(code)
	}
	return &g.found
}

type gatherer struct {
	*Index
	in        *ir.Function
	found     Facts
	hasLambda bool
	targets   map[ir.Expr]bool             // those that are only assigned, and so not read
	aliases   map[*ir.Local][]*types.Field // the fields whose collection a local may hold
}

func (g *gatherer) use(node ir.Node, kind UseKind, field *types.Field) {
	if field != nil {
		g.found.Uses = append(g.found.Uses, Use{In: g.in, Node: node, Kind: kind, Field: field.Definition})
	}
}

func (g *gatherer) call(node ir.Node, method *types.Method, object ir.Expr, base bool) {
	if method == nil {
		return
	}
	use := Use{In: g.in, Node: node, Kind: Call, Method: method.Definition}
	_, use.deferred = node.(*ir.MethodRef)
	if method.Virtual && !base && object != nil {
		use.Receiver = object.Type()
	}
	g.found.Calls = append(g.found.Calls, use)
}

func (g *gatherer) visit(node ir.Node) {
	switch n := node.(type) {
	case *ir.Assign:
		g.assignment(n)
	case *ir.Const:
		g.use(n, Read, n.Field)
	case *ir.FieldRef:
		if !g.targets[n] {
			g.use(n, Read, n.Field)
		}
	case *ir.PropertyRef:
		if !g.targets[n] {
			g.use(n, Read, g.forwarded(n.Property.Getter))
			g.call(n, n.Property.Getter, n.Object, n.Base)
		}
	case *ir.Call:
		g.invocation(n)
	case *ir.New:
		if g.call(n, n.Constructor, nil, true); n.Constructor != nil {
			g.arguments(n, n.Constructor, n.Args)
		}
	case *ir.Lambda:
		g.hasLambda = true
	case *ir.MethodRef:
		g.call(n, n.Method, n.Object, n.Base)
	case *ir.ForEach:
		g.call(n, n.GetEnumerator, n.Collection, false)
	case *ir.Opaque:
		g.found.Unreadable = g.found.Unreadable || n.Kind == ir.Unsupported
		for _, arg := range n.Args {
			if arg.ByRef {
				g.write(n, ByRef, arg.X)
			}
		}
	}
}

func (g *gatherer) assignment(n *ir.Assign) {
	kind := Update
	if !n.Compound {
		kind, g.targets[n.Target] = Set, true
	}
	if local, ok := n.Target.(*ir.LocalRef); ok && !n.Compound && isContainer(local.Type()) {
		g.aliases[local.Local] = append(g.aliases[local.Local], g.fieldsOf(n.Value)...)
	}
	g.write(n, kind, n.Target)
}

func (g *gatherer) write(node ir.Node, kind UseKind, target ir.Expr) {
	switch n := target.(type) {
	case *ir.FieldRef:
		g.use(node, kind, n.Field)
	case *ir.PropertyRef:
		if n.Property.Setter == nil {
			g.use(node, kind, n.Property.Backing)
		}
		g.use(node, kind, g.forwarded(n.Property.Setter))
		if g.call(node, n.Property.Setter, n.Object, n.Base); len(n.Args) > 0 && n.Property.Owner.Library {
			g.mutate(node, n.Object)
			return
		}
	case *ir.Element:
		g.mutate(node, n.Array)
	}
	if holder := holderOf(target); holder != nil && holder.Type().Kind == types.Struct {
		g.mutate(node, holder)
	}
}

// mutate notes a change inside the struct or collection that e gives.
func (g *gatherer) mutate(node ir.Node, e ir.Expr) {
	for _, field := range g.fieldsOf(e) {
		g.use(node, Mutate, field)
	}
}

// fieldsOf returns the fields that hold the struct or collection that e gives, directly or inside another.
func (g *gatherer) fieldsOf(e ir.Expr) []*types.Field {
	var field *types.Field
	switch n := e.(type) {
	case *ir.LocalRef:
		return g.aliases[n.Local]
	case *ir.Convert:
		return g.fieldsOf(n.X)
	case *ir.Element:
		return g.fieldsOf(n.Array)
	case *ir.FieldRef:
		field = n.Field
	case *ir.PropertyRef:
		if len(n.Args) > 0 && n.Property.Owner.Library {
			return g.fieldsOf(n.Object)
		}
		field = g.forwarded(n.Property.Getter)
	}
	if field == nil {
		return nil
	}
	if holder := holderOf(e); holder != nil && holder.Type().Kind == types.Struct {
		return append([]*types.Field{field}, g.fieldsOf(holder)...)
	}
	return []*types.Field{field}
}

func (g *gatherer) invocation(n *ir.Call) {
	g.call(n, n.Method, n.Object, n.Base)
	switch owner := n.Method.Owner; {
	case n.Method.Kind == types.Adder || n.Method.Kind == types.Remover:
		g.use(n, Update, n.Method.Property.Backing)
	case n.Object == nil:
	case owner.Library && Mutates(n.Method) && (isContainer(n.Object.Type()) || owner.Kind == types.Struct):
		g.mutate(n, n.Object)
	case !owner.Library && owner.Kind == types.Struct:
		g.mutate(n, n.Object)
	}
	g.arguments(n, n.Method, n.Args)
}

func (g *gatherer) arguments(node ir.Node, method *types.Method, args []ir.Expr) {
	for i, arg := range args {
		switch param := method.Params[i]; {
		case param.Ref == types.Ref || param.Ref == types.Out:
			g.targets[arg] = param.Ref == types.Out
			g.write(node, ByRef, arg)
		case method.Result.Kind == types.Void && method.Kind == types.Ordinary && isContainer(param.Type) && (method.Static || !method.Owner.Library):
			g.mutate(node, arg) // as Shuffle(list) does
		case method.Owner.Library && arg.Type().Kind == types.String && g.in.Method != nil && CallsByName(method):
			if name, ok := arg.(*ir.Const); ok {
				for class := range g.in.Method.Owner.Lineage() {
					for _, named := range class.MethodsNamed(name.Text) {
						g.call(node, named, nil, true)
					}
				}
			}
		}
	}
}

// Receivers returns the methods of the project that a message of the given name may reach.
func (x *Index) Receivers(message string) []*types.Method {
	var methods []*types.Method
	for _, member := range x.mentions()[message] {
		if method, ok := member.(*types.Method); ok && method.Name == message && !method.Static {
			methods = append(methods, method)
		}
	}
	return methods
}

// forwarded returns the field that an accessor only returns or assigns, or nil.
func (x *Index) forwarded(accessor *types.Method) *types.Field {
	if accessor == nil || accessor.Property == nil || len(accessor.Property.Params) > 0 {
		return nil
	}
	if backing := accessor.Property.Backing; backing != nil {
		return backing.Definition
	}
	f := x.binder.Method(accessor.Definition)
	if f == nil || accessor.Virtual {
		return nil
	}
	var only ir.Stmt = f.Body
	for block, ok := only.(*ir.Block); ok && len(block.Stmts) == 1; block, ok = only.(*ir.Block) {
		only = block.Stmts[0]
	}
	var variable ir.Expr
	switch s := only.(type) {
	case *ir.Return:
		variable = s.Value
	case *ir.Do:
		if n, ok := s.X.(*ir.Assign); ok && !n.Compound {
			if _, isValue := n.Value.(*ir.LocalRef); isValue {
				variable = n.Target
			}
		}
	}
	n, isField := variable.(*ir.FieldRef)
	if !isField {
		return nil
	}
	if _, own := n.Object.(*ir.This); !own && n.Object != nil {
		return nil
	}
	return n.Field.Definition
}

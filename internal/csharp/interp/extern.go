package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Extern is the Go behind a member that the library marks extern. That of a constructor returns the new value.
type Extern func(c *Call) Value

// FormatKey names the Extern that gives the text of a number, bool, char or enum. Its one argument is the format, or "".
const FormatKey = "format"

// Pure returns an Extern that is unknown if any operand is, and otherwise calls f.
func Pure(f Extern) Extern {
	return func(c *Call) Value {
		why := firstOf(c.This.AnyUnknown(), firstUnknown(c.Args...))
		if why == nil {
			return f(c)
		}
		c.Machine.forgetArguments(c.Method, c.passed, why, false)
		return c.Machine.unknownResult(c.resultType(), why.unaliased())
	}
}

// Call is one call of an Extern, which must not keep it.
type Call struct {
	Machine *Machine
	Method  *types.Method
	This    Value   // a boxed struct is given as the struct
	Args    []Value // that of an out parameter is the zero Value

	passed []Value
	from   *trace
}

func (m *Machine) callExtern(extern Extern, in invocation) Value {
	c := &Call{Machine: m, Method: in.method, This: in.this, Args: in.args, passed: in.args, from: in.this.wholeTrace()}
	for i, arg := range in.args {
		if _, isReference := arg.ref.(*place); isReference {
			if &c.Args[0] == &in.args[0] {
				c.Args = slices.Clone(in.args)
			}
			if c.Args[i] = (Value{}); in.method.Params[i].Ref != types.Out {
				c.Args[i] = m.passed(arg)
			}
		}
		c.from = union(c.from, c.Args[i].wholeTrace())
	}
	if !m.live() {
		return Value{}
	}
	v := extern(c)
	if !v.assigned() || !m.spend(len(v.Text())/bytesPerStep) {
		return Value{}
	}
	m.journal.noteStored(v)
	return v.with(c.from)
}

func (c *Call) resultType() *types.Type {
	if c.Method.Kind == types.Constructor {
		return c.Method.Owner
	}
	return c.Method.Result
}

// Universe returns the program's types.
func (c *Call) Universe() *types.Universe { return c.Machine.universe }

// Bool returns a bool.
func (c *Call) Bool(b bool) Value { return c.Machine.ofBool(b) }

// Int returns n as the method's result type.
func (c *Call) Int(n int64) Value { return OfInt(c.Method.Result, n) }

// Float returns f as the method's result type.
func (c *Call) Float(f float64) Value { return OfFloat(c.Method.Result, f) }

// String returns a string.
func (c *Call) String(s string) Value { return c.Machine.ofString(s) }

// Unknown returns an unknown result. why completes "the member, at its line, ...", and may be empty.
func (c *Call) Unknown(why string) Value {
	m := c.Machine
	reason := m.outside(c.Machine.publicName(c.Method))
	if why != "" {
		reason.Reason = m.unknownHere(Outside, reason.Subject, "%s, %s, ").Reason + why
	}
	m.forgetArguments(c.Method, c.passed, reason, false)
	return m.unknownResult(c.resultType(), reason)
}

// Throw throws the exception with the given full name.
func (c *Call) Throw(name string) Value { return c.Machine.throwNew(name) }

// Stopped reports whether something that the Extern called has thrown or run out of steps. It must then return.
func (c *Call) Stopped() bool { return !c.Machine.live() }

// Spend charges for work or memory, and reports whether the Extern may go on.
func (c *Call) Spend(steps int) bool { return c.Machine.spend(steps) }

// SetArg assigns a ref or out argument.
func (c *Call) SetArg(i int, v Value) { c.Machine.store(c.passed[i].ref.(*place), v.with(c.from)) }

// Get reads a field as code would. The result of the call depends on it.
func (c *Call) Get(o Value, f *types.Field) Value {
	v := c.Machine.readField(o, f)
	c.from = union(c.from, v.wholeTrace())
	return v
}

// Peek is Machine.Peek in the present state.
func (c *Call) Peek(o Value, f *types.Field) (Value, bool) { return c.Machine.peek(o, f) }

// Set assigns a field of an object.
func (c *Call) Set(o Value, f *types.Field, v Value) { c.Machine.writeField(o, f, v) }

// Length returns the number of items in a known array.
func (c *Call) Length(array Value) int { return len(array.Object().slots) }

// Items returns the items of a known array, any of which may be unknown. The result of the call depends on them.
func (c *Call) Items(array Value) []Value {
	items := c.Machine.itemsOf(array)
	for _, item := range items {
		c.from = union(c.from, item.wholeTrace())
	}
	return items
}

// Item returns an item of a known array, by its place in row-major order.
func (c *Call) Item(array Value, i int) Value { return c.Machine.readItem(array, c.Machine.ofInt(i)) }

// NewArray returns an array of type t.
func (c *Call) NewArray(t *types.Type, items []Value) Value {
	c.Spend(len(items) * itemSteps)
	return OfObject(c.Machine.newFilled(t, items))
}

// Invoke calls a method, with dispatch. this is the zero Value for a static, and for a constructor.
func (c *Call) Invoke(method *types.Method, this Value, args ...Value) Value {
	if method.Kind == types.Constructor && !this.assigned() {
		return c.Machine.construct(method.Owner, method, args)
	}
	return c.Machine.invoke(invocation{method: method, this: this, args: args, implicit: true})
}

// Text returns v as an interpolated string would show it.
func (c *Call) Text(v Value, format string) Value { return c.Machine.textOf(v, format) }

// New returns a new object whose fields come from the host, which is asked with data, or else from their initializers.
func (c *Call) New(t *types.Type, data any) Value {
	o := c.Machine.allocate(t, len(t.InstanceFields()))
	o.hosted, o.data = true, data
	return OfObject(o)
}

// RunCoroutine is StartCoroutine. What the coroutine changes after its first yield is unknown to the caller.
func (c *Call) RunCoroutine(iterator Value) { c.Machine.runCoroutine(iterator) }

// Later runs code as something that may not have happened yet.
func (c *Call) Later(run func()) {
	if m := c.Machine; m.live() {
		m.maybe(m.unknownHere(Outside, c.Machine.publicName(c.Method), "%s, %s, has its effect at a later time"), run)
	}
}

// Forget makes all that v holds unknown.
func (c *Call) Forget(v Value) {
	c.Machine.forget(v, c.Machine.unknownHere(Outside, c.Machine.publicName(c.Method), "%s, %s, may change what it is handed"))
}

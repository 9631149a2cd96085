package csharp

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// reader evaluates an expression as it parses it. After a failure the cursor is
// anywhere; element puts it right.
type reader struct {
	cursor
	*evaluation
	place  context
	locals map[string]operand
}

func (e *evaluation) read(code string, at context, locals map[string]operand) *reader {
	return &reader{cursor: newCursor(code), evaluation: e, place: at, locals: locals}
}

// element evaluates the expression up to the next comma or closing bracket, as
// type target if that is given. A failure costs only this element.
func (r *reader) element(target *instance) operand {
	start := r.at
	result := r.expression(target)
	if result.known() && target != nil {
		result = r.convert(result, target)
	}
	if result.known() && (r.atEnd() || r.is(",") || r.is(")") || r.is("]") || r.is("}")) {
		return result
	}
	r.at = start
	if r.skipExpression(); r.at == start+1 && !result.known() && result.Reason() != "" {
		return result // a lone name, whose own reason says more
	}
	return cannotEvaluate(r.textFrom(start))
}

func (r *reader) expression(target *instance) operand {
	condition := r.binary(target, 1)
	if !condition.known() || !r.accept("?") {
		return condition
	}
	r.evaluation.depth++
	defer func() { r.evaluation.depth-- }()
	yes := r.expression(target)
	if condition.Kind() != value.Bool || !yes.known() || !r.accept(":") {
		return failed()
	}
	no := r.expression(target)
	if yes.IsNumber() && no.IsNumber() {
		common := promoted(yes, no)
		yes, no = r.convert(yes, common), r.convert(no, common)
	}
	if condition.Bool() && no.known() {
		return yes
	}
	return no
}

// operators lists the binary operators, each before any that it starts with.
var operators = [...]struct {
	text       string
	precedence int
}{
	{"??", 1}, {"||", 2}, {"&&", 3}, {"|", 4}, {"^", 5}, {"&", 6}, {"==", 7}, {"!=", 7},
	{"<<", 9}, {">>>", 9}, {">>", 9}, {"<=", 8}, {">=", 8}, {"<", 8}, {">", 8},
	{"+", 10}, {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11},
}

// operator takes the next binary operator, if it binds at least as tightly as lowest.
func (r *reader) operator(lowest int) (text string, precedence int) {
	start := r.peek(0).offset
	for _, op := range operators {
		if !strings.HasPrefix(r.lexer.source[start:], op.text) {
			continue
		}
		if op.precedence < lowest {
			break
		}
		for !r.atEnd() && r.peek(0).offset < start+len(op.text) {
			r.take()
		}
		return op.text, op.precedence
	}
	return "", 0
}

func (r *reader) binary(target *instance, lowest int) operand {
	left := r.unary(target)
	for left.known() {
		op, precedence := r.operator(lowest)
		if op == "" {
			break
		}
		right := r.binary(nil, precedence+1)
		result := r.apply(op, left, right)
		left = operand{result.From(firstWithOrigin(left, right)), result.typ}
	}
	return left
}

// firstWithOrigin lets a computed value point at the first constant that went into it.
func firstWithOrigin(a, b operand) value.Value {
	if a.Origin().File != "" {
		return a.Value
	}
	return b.Value
}

func (r *reader) unary(target *instance) operand {
	r.evaluation.depth++
	defer func() { r.evaluation.depth-- }()
	if r.evaluation.depth > maxNesting {
		return failed()
	}
	switch op := r.peek(0).text; op {
	case "-", "+", "!", "~":
		r.take()
		inner := r.unary(nil)
		result := r.applyUnary(op, inner)
		return operand{result.From(inner.Value), result.typ}
	case "(":
		if cast := r.cast(); cast != nil {
			return r.convert(r.unary(cast), cast)
		}
	}
	return r.members(r.primary(target))
}

// cast takes "(Type)" if that is a cast rather than a parenthesized name.
func (r *reader) cast() *instance {
	start := r.at
	if r.take(); r.isWord(0) {
		if ref := r.typeRef(); ref != nil && r.accept(")") {
			next := r.peek(0)
			startsOperand := next.kind != markToken && next.kind != endToken || next.text == "(" || next.text == "~"
			if _, keyword := systemNames[ref.String()]; keyword || startsOperand {
				return r.index.resolve(ref, r.place)
			}
		}
	}
	r.at = start
	return nil
}

// members applies any .name and ! that follow a value.
func (r *reader) members(o operand) operand {
	for o.known() {
		if r.is("!") && r.peek(1).text != "=" {
			r.take()
			continue
		}
		if !r.accept(".") {
			break
		}
		o = r.member(o, r.take().name())
	}
	return o
}

func (r *reader) member(o operand, name string) operand {
	if o.Kind() == value.List && (name == "Length" || name == "Count") {
		return operand{value.OfInt(int64(o.Len())).From(o.Value), intType}
	}
	if v, ok := o.Field(name); ok {
		for _, s := range r.index.slotsOf(o.typ) {
			if s.field.Name == name && r.index.classOfValue(v, s.declared) != nil {
				return operand{v.From(firstWithOrigin(operand{Value: v}, o)), s.declared}
			}
		}
	}
	return failed()
}

func (r *reader) primary(target *instance) operand {
	switch {
	case r.is("{") || r.is("["):
		return r.collection(target, nil)
	case r.is("("):
		return r.parenthesized(target)
	}
	t := r.take()
	switch t.kind {
	case numberToken:
		return numberLiteral(t.text)
	case charToken:
		return charLiteral(t.text)
	case stringToken:
		return r.stringLiteral(t.text)
	case wordToken:
		return r.word(t, target)
	default:
		return failed()
	}
}

func (r *reader) parenthesized(target *instance) operand {
	if r.accept("(") {
		if inner := r.expression(target); r.accept(")") {
			return inner
		}
	}
	return failed()
}

func (r *reader) word(t token, target *instance) operand {
	switch t.text {
	case "true", "false":
		return boolean(t.text == "true")
	case "null":
		return operand{}
	case "new":
		return r.creation(target)
	case "checked", "unchecked":
		return r.parenthesized(target)
	case "default":
		if r.is("(") {
			target = r.typeInParentheses()
		}
		return r.zero(target)
	case "sizeof":
		if sized := r.typeInParentheses(); sized != nil && sized.form == primitiveForm && sized.typ.Bytes > 0 {
			return operand{value.OfInt(int64(sized.typ.Bytes)), intType}
		}
		return failed()
	case "nameof":
		return r.nameOf()
	}
	return r.name(t.name())
}

func (r *reader) typeInParentheses() *instance {
	if r.accept("(") {
		if ref := r.typeRef(); ref != nil && r.accept(")") {
			return r.index.resolve(ref, r.place)
		}
	}
	return nil
}

func (r *reader) nameOf() operand {
	if r.accept("(") {
		if ref := r.bareType(); ref != nil && ref.element == nil && r.accept(")") {
			return operand{value.OfString(ref.path[len(ref.path)-1].name), stringType}
		}
	}
	return failed()
}

// name evaluates a parameter or a static member, however it is qualified.
func (r *reader) name(first string) operand {
	if local, ok := r.locals[first]; ok {
		return local
	}
	// In "Color Color = Color.red" the name on the right means the type.
	if owner, variants := r.staticInScope(first); owner != nil && (!r.is(".") || variants[0].typ == nil || variants[0].typ.String() != first) {
		return r.constant(owner, variants)
	}
	m := meaning{isNamespace: true}
	if first != "global" || !r.is("::") {
		m = r.index.lookup(first, r.typeArguments(), r.place)
	}
	for m.found() && (r.accept(".") || r.accept("::")) {
		name := r.take().name()
		if m.typ != nil {
			if owner, variants := r.index.staticMember(m.typ, name); owner != nil {
				return r.constant(owner, variants)
			}
			if r.is("(") || r.is("<") && m.typ.fullName == "System.Array" {
				return r.call(m.typ, name)
			}
		}
		m = r.index.inside(m, name, r.typeArguments(), r.place.file)
	}
	return failed()
}

func (r *reader) typeArguments() []*instance {
	if r.typeArgumentsAhead() == 0 {
		return nil
	}
	r.at--
	s, _ := r.segment()
	return r.index.resolveAll(s.args, r.place)
}

// constant refuses a static field that code may have changed since it was initialized.
func (r *reader) constant(owner *instance, variants []*fieldDecl) operand {
	if !variants[0].modifiers.has(modReadonly) {
		return failed()
	}
	return r.static(owner, variants)
}

func (r *reader) staticInScope(name string) (*instance, []*fieldDecl) {
	for class := r.place.owner; class != nil; class = r.index.enclosing(class) {
		if owner, variants := r.index.staticMember(class, name); owner != nil {
			return owner, variants
		}
	}
	for s := r.place.scope; s != nil; s = s.parent {
		for _, container := range r.index.importsOf(s, r.place.file).containers {
			if container.typ == nil {
				continue
			}
			if owner, variants := r.index.staticMember(container.typ, name); owner != nil {
				return owner, variants
			}
		}
	}
	return nil, nil
}

package syntax

import "slices"

// maxRangeVariables bounds the variables of a query, each of which every later clause repeats.
const maxRangeVariables = 64

// allVariables names the parameter that holds the range variables of a query, once it has several.
const allVariables = "<variables>"

// startsQuery looks n tokens ahead for from, perhaps a type, a name and in.
func (p *parser) startsQuery(n int) bool {
	if p.text(n) != "from" {
		return false
	}
	first := p.at
	p.at += n + 1
	found := (p.text(1) == "in" || p.peek(0).Text != "from" && p.guessType(beforeName) != nil) && p.peek(0).Kind == Word && p.text(1) == "in"
	p.at = first
	return found
}

// queryBuilder turns the clauses of a query into method calls.
type queryBuilder struct {
	*parser
	source    Expr
	variables []string
	clause    Span // the keyword of the present clause
}

func (p *parser) query() Expr {
	defer p.endChain(p.startChain())
	outer := p.inQuery
	defer func() { p.inQuery = outer }()
	p.inQuery = true
	q := &queryBuilder{parser: p, clause: p.take().Span}
	name, source := q.rangeVariable()
	q.source, q.variables = source, []string{name}
	for {
		p.extendChain()
		p.extendChain()
		p.require(len(q.variables) <= maxRangeVariables)
		if q.clause = p.here(); q.bodyClause() {
			continue
		}
		if q.finalClause(); !p.accept("into") {
			return q.source
		}
		q.variables = []string{p.identifier()}
	}
}

// rangeVariable reads Type name in source, and casts the source if there is a type.
func (q *queryBuilder) rangeVariable() (name string, source Expr) {
	var t Type
	if q.text(1) != "in" {
		t = q.typ()
	}
	name = q.identifier()
	q.expect("in")
	if source = q.expression(); t != nil {
		source = &Call{Span: source.Position(), Func: &Selector{Span: source.Position(), X: source, Name: "Cast", TypeArgs: []Type{t}}}
	}
	return name, source
}

// bodyClause reports whether there was one.
func (q *queryBuilder) bodyClause() bool {
	switch {
	case q.accept("where"):
		q.call("Where", q.function(q.expression()))
	case q.accept("from"):
		name, source := q.rangeVariable()
		q.call("SelectMany", q.function(source), q.function(q.gather(name, q.variable(name)), name))
		q.variables = append(q.variables, name)
	case q.accept("let"):
		name := q.identifier()
		q.expect("=")
		q.call("Select", q.function(q.gather(name, q.expression())))
		q.variables = append(q.variables, name)
	case q.accept("join"):
		q.join()
	case q.accept("orderby"):
		for method, more := "OrderBy", true; more; method, more = "ThenBy", q.accept(",") {
			q.extendChain()
			key := q.function(q.expression())
			if !q.accept("ascending") && q.accept("descending") {
				method += "Descending"
			}
			q.call(method, key)
		}
	default:
		return false
	}
	return true
}

func (q *queryBuilder) join() {
	name, inner := q.rangeVariable()
	q.expect("on")
	outerKey := q.function(q.expression())
	q.expect("equals")
	key := q.expression()
	method, innerKey := "Join", &Lambda{Span: key.Position(), Params: q.params(name), X: key}
	if q.accept("into") {
		method, name = "GroupJoin", q.identifier()
	}
	q.call(method, inner, outerKey, innerKey, q.function(q.gather(name, q.variable(name)), name))
	q.variables = append(q.variables, name)
}

func (q *queryBuilder) finalClause() {
	if q.accept("select") {
		q.call("Select", q.function(q.expression()))
		return
	}
	q.expect("group")
	element := q.function(q.expression())
	q.expect("by")
	q.call("GroupBy", q.function(q.expression()), element)
}

func (q *queryBuilder) call(method string, args ...Expr) {
	at := q.around(q.source, q.clause)
	call := &Call{Span: at, Func: &Selector{Span: at, X: q.source, Name: method}}
	for _, x := range args {
		call.Args = append(call.Args, &Argument{Span: x.Position(), X: x})
	}
	q.source = call
}

func (q *queryBuilder) variable(name string) Expr { return &Name{Span: q.clause, Name: name} }

func (q *queryBuilder) params(names ...string) (params []*Param) {
	for _, name := range names {
		params = append(params, &Param{Span: q.clause, Name: name})
	}
	return params
}

// gather makes an object of the range variables so far, and one more.
func (q *queryBuilder) gather(name string, value Expr) Expr {
	object := &NewAnonymous{Span: q.from(q.clause)}
	for _, known := range q.variables {
		object.Members = append(object.Members, &Argument{Span: q.clause, Name: known, X: q.variable(known)})
	}
	object.Members = append(object.Members, &Argument{Span: value.Position(), Name: name, X: value})
	return object
}

// function makes a lambda that gives x from an element of the source, and any further parameters.
// Several range variables are unpacked into locals, so that x needs no rewriting.
func (q *queryBuilder) function(x Expr, further ...string) Expr {
	at := x.Position()
	if len(q.variables) == 1 {
		return &Lambda{Span: at, Params: q.params(slices.Concat(q.variables, further)...), X: x}
	}
	body := &Block{Span: at}
	for _, name := range q.variables {
		value := &Selector{Span: q.clause, X: q.variable(allVariables), Name: name}
		body.Stmts = append(body.Stmts, &LocalDecl{
			Span: q.clause, Type: &NamedType{Span: q.clause, Name: "var"}, Vars: []*Variable{{Span: q.clause, Name: name, Init: value}},
		})
	}
	body.Stmts = append(body.Stmts, &Jump{Span: at, Kind: Return, X: x})
	return &Lambda{Span: at, Params: q.params(slices.Insert(further, 0, allVariables)...), Block: body}
}

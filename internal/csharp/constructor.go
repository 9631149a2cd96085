package csharp

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// runConstructor applies to o the constructor of class that takes args, after
// those it chains to. It reports false if there is no one such constructor.
func (e *evaluation) runConstructor(o *object, class *instance, args []argument, chained int) bool {
	if class.form != declaredForm {
		return true
	}
	candidates := e.constructorsFor(class, args)
	exhausted := chained > maxNesting || e.depth > 0 && !e.spend(1+chained)
	if exhausted || len(candidates) > 1 || len(candidates) == 0 && len(args) > 0 {
		o.forget(everySlot)
		return false
	}
	if len(candidates) == 0 {
		if chain := e.index.lineage(class); len(chain) > 1 {
			e.runConstructor(o, chain[1], nil, chained+1)
		}
		return true
	}
	c := candidates[0]
	e.steps += (len(c.chain) + len(c.body)) / 16
	at := contextOf(class, c.owner)
	locals := e.bind(c, args, at)
	e.runChain(o, c, at, locals, chained+1)
	for r := e.read(c.body, at, locals); !r.atEnd(); {
		r.statement(o, c)
	}
	return true
}

func (e *evaluation) runChain(o *object, c *constructorDecl, at context, locals map[string]operand, chained int) {
	next := at.owner
	if !strings.HasPrefix(c.chain, "this") {
		chain := e.index.lineage(at.owner)
		if len(chain) == 1 {
			return
		}
		next = chain[1]
	}
	var args []argument
	if c.chain != "" {
		r := e.read(c.chain, at, locals)
		r.take()
		var ok bool
		if args, ok = r.arguments(); !ok {
			o.forget(everySlot)
			return
		}
	}
	e.runConstructor(o, next, args, chained)
}

// constructorsFor returns the constructors that fit args best. Without
// arguments that is only a parameterless one, which is all that Unity calls.
func (e *evaluation) constructorsFor(class *instance, args []argument) []*constructorDecl {
	var best []*constructorDecl
	bestScore := 0
	for _, part := range class.entity.parts {
		for _, c := range part.constructors {
			score := e.fit(c, args, contextOf(class, part))
			if score > bestScore {
				best, bestScore = nil, score
			}
			if score == bestScore && score > 0 {
				best = append(best, c)
			}
		}
	}
	return best
}

// fit scores how well args suit c; 0 means not at all.
func (e *evaluation) fit(c *constructorDecl, args []argument, at context) int {
	if c.static || len(args) > len(c.params) || len(args) == 0 && len(c.params) > 0 {
		return 0
	}
	score, used := 1, 0
	for n, param := range c.params {
		arg, given := argumentFor(args, n, param.name)
		if !given {
			if param.fallback == "" {
				return 0
			}
			continue
		}
		used++
		if wanted := e.index.resolve(param.typ, at); arg.typ != nil && arg.typ.fullName == wanted.fullName {
			score += 2
		} else if arg.known() && !e.convertsImplicitly(arg, wanted) {
			return 0
		}
	}
	if used < len(args) {
		return 0
	}
	if used == len(c.params) {
		score++
	}
	return score
}

func argumentFor(args []argument, position int, name string) (operand, bool) {
	for n, arg := range args {
		if arg.name == name || arg.name == "" && n == position {
			return arg.operand, true
		}
	}
	return operand{}, false
}

func (e *evaluation) bind(c *constructorDecl, args []argument, at context) map[string]operand {
	locals := make(map[string]operand, len(c.params))
	for n, param := range c.params {
		wanted := e.index.resolve(param.typ, at)
		if arg, given := argumentFor(args, n, param.name); given {
			locals[param.name] = e.convert(arg, wanted)
		} else {
			locals[param.name] = e.evaluate(param.fallback, wanted, at, nil)
		}
	}
	return locals
}

// statement runs the next statement of c if it is a plain assignment to a
// field. Any other makes unknown whatever it could change.
func (r *reader) statement(o *object, c *constructorDecl) {
	start := r.at
	qualified := r.accept("this") && r.accept(".")
	name := r.peek(0).name()
	_, isLocal := r.locals[name]
	if r.isWord(0) && r.peek(1).text == "=" && (qualified || !isLocal) && c.readings == c.owner.readings {
		r.at += 2
		valueStart := r.at
		if r.skipExpression() && r.is(";") && r.index.holdsData(o.class, name) {
			code := r.textFrom(valueStart)
			r.take()
			r.assign(o, name, code, c)
			r.forgetEffects(o, valueStart, false)
			return
		}
	}
	for r.at = start; !r.atEnd(); {
		last := r.is(";") || r.is("{")
		if !r.skipGroup() {
			r.take()
		}
		if last {
			break
		}
	}
	r.forgetEffects(o, start, true)
}

func (r *reader) assign(o *object, name, code string, c *constructorDecl) {
	if n := o.slotNamed(name); n >= 0 {
		s := o.slots[n]
		v := r.stored(r.evaluate(code, s.declared, r.place, r.locals), s.declared, s.field.Type)
		if v.Origin().File == "" && len(c.params) == 0 && !c.owner.file.engine {
			v = v.At(&c.owner.file.Path, c.line, value.Defaulted)
		}
		o.values[n] = &v
	}
}

// forgetEffects makes unknown what the code from token start up to here may
// change: everything if it runs the object's own code, else the fields that it
// assigns to or, if mentions is set, names at all.
func (r *reader) forgetEffects(o *object, start int, mentions bool) {
	for n := start; n < r.at; n++ {
		if !r.mayNameOwnMember(n) {
			continue
		}
		name, before, after := r.tokens[n].name(), r.textAt(n-1), r.textAt(n+1)
		_, isLocal := r.locals[name]
		declares := n > start && r.tokens[n-1].kind == wordToken && before != "else"
		setsProperty := mentions && after == "=" && !isLocal && !declares && !r.index.holdsData(o.class, name)
		if after == "(" && !slices.Contains(parenthesisKeywords[:], name) || name == "this" && after != "." || name == "return" || setsProperty {
			o.forget(everySlot)
		} else if mentions || after == "=" && before != "{" && before != "," {
			o.forget(func(s *slot) bool { return s.field.Name == name })
			if isLocal && before != "." {
				r.locals[name] = failed()
			}
		}
	}
}

// mayNameOwnMember reports whether token n is a name that belongs to no other object.
func (r *reader) mayNameOwnMember(n int) bool {
	if r.textAt(n-1) == "." {
		return r.textAt(n-2) == "this" || r.textAt(n-2) == "base"
	}
	return r.tokens[n].kind == wordToken && r.textAt(n-1) != "new"
}

func (r *reader) textAt(n int) string {
	if n < 0 {
		return ""
	}
	return r.peek(n - r.at).text
}

// parenthesisKeywords are the words that a parenthesis can follow without making a call.
var parenthesisKeywords = [...]string{
	"if", "for", "foreach", "while", "switch", "using", "lock", "catch", "new", "nameof", "typeof", "sizeof", "default", "checked", "unchecked",
}

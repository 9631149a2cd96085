package flow

import (
	"unicode"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// unnamedConstructor stands in the index for code that may call a constructor without its class's
// name: another constructor, `new(...)`, or `new` of an alias.
const unnamedConstructor = "new()"

// indexWords lists the members of the project under each word of their source.
func (x *Index) indexWords() map[string][]types.Member {
	byWord, aliases := map[string][]types.Member{}, x.aliases()
	list := func(word string, member types.Member) {
		if have := byWord[word]; len(have) == 0 || have[len(have)-1] != member {
			byWord[word] = append(have, member)
		}
	}
	add := func(member types.Member) {
		symbol := member.Common()
		if symbol.File == nil || symbol.Source == nil {
			return
		}
		if method, ok := member.(*types.Method); ok && method.Kind == types.Constructor {
			list(unnamedConstructor, member)
		}
		source, start, afterNew := symbol.File.Text(symbol.Source.Span)+" ", -1, false
		for i, r := range source {
			inWord := r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r)
			if inWord && start < 0 {
				start = i
			} else if !inWord && start >= 0 {
				word := source[start:i]
				if list(word, member); afterNew && aliases[word] {
					list(unnamedConstructor, member)
				}
				start, afterNew = -1, word == "new"
			}
			if afterNew && r == '(' {
				list(unnamedConstructor, member)
			}
		}
	}
	for _, t := range x.binder.Universe().Types() {
		for _, method := range t.AllMethods() {
			if method.Decl != nil {
				add(method)
			}
		}
		for _, f := range t.Fields() {
			if f.Init != nil {
				add(f)
			}
		}
	}
	return byWord
}

// aliases returns the names that using directives give, wherever they hold.
func (x *Index) aliases() map[string]bool {
	names, seen := map[string]bool{}, map[*syntax.Scope]bool{nil: true}
	for _, t := range x.binder.Universe().Types() {
		for _, part := range t.Parts {
			for scope := part.Scope; !seen[scope]; scope = scope.Parent {
				seen[scope] = true
				for _, using := range scope.Usings {
					names[using.Alias] = true
				}
			}
		}
	}
	return names
}

func (x *Index) indexFields() map[string][]*types.Field {
	byName := map[string][]*types.Field{}
	for _, t := range x.binder.Universe().Types() {
		for _, f := range t.Fields() {
			if !f.Static && !f.ReadOnly && (f.Access != types.Private || f.Backing) {
				byName[f.Name] = append(byName[f.Name], f)
			}
		}
	}
	return byName
}

// Assignable returns the project's fields and automatic properties of that name which another class could assign.
func (x *Index) Assignable(name string) []*types.Field { return x.fieldsByName()[name] }

// Mentioning returns the methods and initializers whose source has any of the words, in the order of the project.
func (x *Index) Mentioning(words ...string) []*ir.Function {
	var members []types.Member
	for _, word := range words {
		members = append(members, x.mentions()[word]...)
	}
	return x.bodies(members)
}

func (x *Index) bodies(members []types.Member) []*ir.Function {
	var found []*ir.Function
	seen := map[*ir.Function]bool{nil: true}
	for _, member := range members {
		if f := x.Body(member); !seen[f] {
			seen[f] = true
			found = append(found, f)
		}
	}
	return found
}

// mention is a word in the project, or in one outermost class.
type mention struct {
	word   string
	within *types.Type
}

// fieldUsers is the code with some word in it that uses one field.
type fieldUsers struct {
	functions  []*ir.Function
	properties []*types.Property // whose accessors only pass it on, and so are not among the functions
}

// usersOf returns the users of a field that have a word in their source. Only its own class can name one that is private.
func (x *Index) usersOf(field *types.Field, word string, isPrivate bool) fieldUsers {
	key := mention{word: word}
	if isPrivate {
		key.within = outermost(field.Owner)
	}
	// Thousands of classes may each have a field of that name, so the code is sorted by field once for them all.
	if users := x.named.Get(key, func() map[*types.Field]*fieldUsers { return x.byField(x.membersWith(key)) })[field]; users != nil {
		return *users
	}
	return fieldUsers{}
}

func (x *Index) membersWith(key mention) []types.Member {
	if key.within == nil {
		return x.mentions()[key.word]
	}
	return x.byClass.Get(key.word, func() map[*types.Type][]types.Member {
		byClass := map[*types.Type][]types.Member{}
		for _, member := range x.mentions()[key.word] {
			class := outermost(member.Common().Owner)
			byClass[class] = append(byClass[class], member)
		}
		return byClass
	})[key.within]
}

func (x *Index) byField(members []types.Member) map[*types.Field]*fieldUsers {
	all := map[*types.Field]*fieldUsers{}
	of := func(field *types.Field) *fieldUsers {
		if all[field] == nil {
			all[field] = &fieldUsers{}
		}
		return all[field]
	}
	for _, f := range x.bodies(members) {
		passed := x.forwarded(f.Method)
		if passed != nil {
			of(passed).properties = append(of(passed).properties, f.Method.Property)
		}
		for _, use := range x.Facts(f).Uses {
			if users := of(use.Field); use.Field != passed && (len(users.functions) == 0 || users.functions[len(users.functions)-1] != f) {
				users.functions = append(users.functions, f)
			}
		}
	}
	return all
}

func outermost(t *types.Type) *types.Type {
	for t.Outer() != nil {
		t = t.Outer()
	}
	return t.Definition
}

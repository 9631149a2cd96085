package draft

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/usage"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// maxDepth is how many structs and references may lie between a weapon and a stat.
const maxDepth = 3

// route is the way from a weapon to one of its parts.
type route struct {
	formula string
	guards  []string   // what must hold, in order, for formula to be readable
	context words.Name // of the fields on the way
	parent  words.Name // of the last of them
	depth   int
	part    *project.Object // the first other object on the way, if any
	// onProjectile marks what belongs to the thing fired rather than to the weapon.
	onProjectile bool
}

func (r route) guarded(condition string) route {
	r.guards = append(slices.Clip(r.guards), condition)
	return r
}

// leaf is a field that some weapons of one kind reach by the same route.
type leaf struct {
	route
	field  *value.Field
	holder *value.Class
	name   words.Name
	when   string        // the condition under which a weapon has it; empty if all do
	values []value.Value // one for each weapon that has it
	// number is the formula for the number that the field holds or wraps, if it does.
	number  string
	remarks []string
	targets []*project.Object // of a reference
}

func (l *leaf) label() string { return l.field.Owner.Name + "." + l.field.Name }

// inventory lists the fields that the weapons of one kind can reach.
type inventory struct {
	*survey
	leaves []*leaf
	byKey  map[string]*leaf
	// met holds, for each run of guards, the weapons that meet it.
	met     map[string]map[int]bool
	current int
	parts   []*project.Object // the configuration assets and components that were entered
}

func (s *survey) newInventory() *inventory {
	return &inventory{survey: s, byKey: map[string]*leaf{}, met: map[string]map[int]bool{}}
}

func guardKey(guards []string) string { return strings.Join(guards, "\n") }

func (v *inventory) meet(guards []string) {
	for i := range len(guards) + 1 {
		key := guardKey(guards[:i])
		if v.met[key] == nil {
			v.met[key] = map[int]bool{}
		}
		v.met[key][v.current] = true
	}
}

// settled returns the leaves with their conditions, once every weapon has been listed.
func (v *inventory) settled() []*leaf {
	for _, l := range v.leaves {
		guards := l.guards
		if l.number != "" && l.field.Type.Kind == value.Ref { // a number kept in an asset of its own
			guards = l.guarded(l.formula + " != none").guards
		}
		l.when = v.condition(guards)
	}
	return v.leaves
}

// condition returns the guards that some weapon fails, joined; "" if there are none.
func (v *inventory) condition(guards []string) string {
	var needed []string
	for i, guard := range guards {
		if len(v.met[guardKey(guards[:i+1])]) < len(v.met[guardKey(guards[:i])]) {
			needed = append(needed, guard)
		}
	}
	return strings.Join(needed, " and ")
}

// addFields lists the fields of an object or struct, which is declared to be of the class static.
func (v *inventory) addFields(r route, fields value.Value, class, static *value.Class) {
	v.meet(r.guards)
	for _, field := range class.Fields {
		at := r
		if static == nil || static.Field(field.Name) == nil {
			at = r.guarded(isFormula(r.formula, field.Owner.Name))
		}
		if stored, ok := fields.Field(field.Name); ok {
			v.addField(at, field, stored, class)
		}
	}
}

// addScripts lists the fields of those scripts on a GameObject that pass the test.
func (v *inventory) addScripts(r route, holder *project.Object, wanted func(*project.Object) bool) {
	v.meet(r.guards)
	for _, script := range holder.Components() {
		if script.Class() == nil || !wanted(script) {
			continue
		}
		v.parts = append(v.parts, script)
		fields := script.Fields()
		for _, field := range script.Class().Fields {
			arguments := "(" + r.formula + ", " + strconv.Quote(field.Owner.Name) + ")"
			at := r.guarded("try_component" + arguments + " != none")
			at.formula, at.depth, at.part = "component"+arguments, r.depth+1, cmp.Or(r.part, script)
			if stored, ok := fields.Field(field.Name); ok {
				v.addField(at, field, stored, script.Class())
			}
		}
	}
}

func (v *inventory) addField(r route, field *value.Field, stored value.Value, holder *value.Class) {
	v.meet(r.guards)
	r.formula = memberFormula(r.formula, field.Name)
	l := v.leafAt(r, field, holder)
	l.values = append(l.values, stored)
	switch {
	case isNumeric(field.Type):
		l.number = r.formula
	case field.Type.Name == "MinMaxCurve":
		l.number = "evaluate(" + r.formula + ", 0)"
		l.remarks = []string{l.label() + " is a MinMaxCurve: this is its constant, or the start of its curve."}
	case stored.Kind() == value.Struct && stored.Type() != nil:
		v.enter(l, r, stored, stored.Type().Class)
	case stored.Kind() == value.Ref:
		v.addReference(l, r.guarded(r.formula+" != none"), stored)
	}
}

func (v *inventory) leafAt(r route, field *value.Field, holder *value.Class) *leaf {
	key := guardKey(r.guards) + "\n" + r.formula
	if v.byKey[key] == nil {
		name := nameOf(field.Name)
		if name.Only("m time duration rate size capacity interval delay") { // as in reload.duration
			name = slices.Concat(r.parent.Without(containerWords), name)
		}
		v.byKey[key] = &leaf{route: r, field: field, holder: holder, name: name}
		v.leaves = append(v.leaves, v.byKey[key])
	}
	return v.byKey[key]
}

func (v *inventory) addReference(l *leaf, r route, stored value.Value) {
	v.meet(r.guards)
	target, err := v.project.Follow(stored.Target())
	if err != nil {
		return
	}
	l.targets = append(l.targets, target)
	class := target.Class()
	if class == nil {
		return
	}
	// A component is a part of the weapon only if it says so, and is no weapon or shot itself.
	const partWords = projectileWords + " " + containerWords + " ammo magazine barrel emitter output"
	isPart := class.Role == value.Scriptable || familyWords(class).Any(partWords) && !isProjectileClass(class)
	if isPart && !isProjectile(target) {
		r.part = cmp.Or(r.part, target)
		if v.enter(l, r, target.Fields(), class) {
			v.parts = append(v.parts, target)
		}
	}
}

// enter looks inside the struct or object in a field, and reports whether it did.
func (v *inventory) enter(l *leaf, r route, fields value.Value, class *value.Class) bool {
	if class == nil || class.Role == value.EngineStruct || r.depth >= maxDepth || l.name.Any(asideWords) || v.unwrap(l, class) {
		return false
	}
	r.depth, r.parent, r.context = r.depth+1, l.name, slices.Concat(r.context, l.name)
	r.onProjectile = r.onProjectile || isProjectileClass(class)
	v.addFields(r, fields, class, l.field.Type.Class)
	return true
}

// unwrap makes l a number if its class is a wrapper around one, and reports whether it is.
func (v *inventory) unwrap(l *leaf, class *value.Class) bool {
	numbers := slices.DeleteFunc(slices.Clone(class.Fields), func(f *value.Field) bool { return !isNumeric(f.Type) })
	inner := slices.IndexFunc(numbers, func(f *value.Field) bool { return nameOf(f.Name).Only("m value amount base initial default") })
	if inner < 0 || slices.ContainsFunc(numbers, func(f *value.Field) bool { return statRank(nameOf(f.Name)) >= fairly }) {
		return false
	}
	factors, line := v.code.Factors(class, "Value")
	switch {
	case len(factors) > 1 && !slices.ContainsFunc(factors, func(name string) bool { return class.Field(name) == nil }):
		for i, factor := range factors {
			factors[i] = memberFormula(l.formula, factor)
		}
		l.number = "(" + strings.Join(factors, " * ") + ")"
		l.remarks = append([]string{class.Name + " gives the product of its members:"}, quote([]usage.Line{line})...)
	case len(numbers) == 1 || len(factors) == 1 || nameOf(numbers[inner].Name).Any("base"):
		l.number = memberFormula(l.formula, numbers[inner].Name)
	}
	return true
}

func isNumeric(t *value.Type) bool {
	return t.Kind == value.Int || t.Kind == value.Float || t.Kind == value.Double
}

// statRank says how well a name fits the stats that make a weapon.
func statRank(name words.Name) int {
	return max(damageRank(name), intervalRank(name), reloadRank(name), magazineRank(name))
}

// isProjectile reports whether o is the root of a prefab, or a script on one, that is named as a projectile.
func isProjectile(o *project.Object) bool {
	return o.GameObject() != nil && o.Parent() == nil && slices.ContainsFunc(o.Components(), func(script *project.Object) bool {
		return isProjectileClass(script.Class())
	})
}

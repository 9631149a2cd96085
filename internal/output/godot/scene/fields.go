package scene

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// unknown notes a property that is left at Godot's default.
func (g *gameObject) unknown(property, why string) {
	g.node.unresolved = addNote(g.node.unresolved, property, why)
}

// omit notes a component, or a part of one, that is not carried over.
func (g *gameObject) omit(component *project.Object, why string) {
	g.node.omitted, g.carried = addNote(g.node.omitted, component.Type(), why), append(g.carried, component)
}

func addNote(notes []Note, what, why string) []Note {
	if note := (Note{What: what, Why: why}); !slices.Contains(notes, note) {
		return append(notes, note)
	}
	return notes
}

// components returns the GameObject's engine components of a class, which the caller then deals with.
func (g *gameObject) components(class string) []*project.Object {
	var found []*project.Object
	for _, c := range g.Components() {
		if !c.IsScript() && c.Is(class) {
			found = append(found, c)
		}
	}
	g.carried = append(g.carried, found...)
	return found
}

// read returns a field that the given property of Godot's comes from. It reports
// false for one that the file is too old to have, and for an unknown, which it notes.
func (g *gameObject) read(o *project.Object, field, property string) (value.Value, bool) {
	stored, ok := g.reader.Field(g.reader.Object(o), field)
	switch {
	case !ok && o.Opaque() != nil:
		g.unknown(property, o.Opaque().Text)
	case ok && stored.Value.Kind() == value.Unknown:
		g.unknown(property, stored.Value.Reason())
		return value.Value{}, false
	}
	return stored.Value, ok
}

// number is read for a finite number.
func (g *gameObject) number(o *project.Object, field, property string) (float64, bool) {
	v, ok := g.read(o, field, property)
	if ok && !(v.IsNumber() && isFinite(v.Float())) {
		g.unknown(property, field+" is not a finite number")
		return 0, false
	}
	return v.Float(), ok
}

// numbers is read for a vector or a colour, whose members are named by the letters of axes.
func (g *gameObject) numbers(o *project.Object, field, axes, property string) ([]float64, bool) {
	v, ok := g.read(o, field, property)
	numbers := make([]float64, len(axes))
	for i := 0; ok && i < len(axes); i++ {
		member, _ := v.Field(axes[i : i+1])
		if numbers[i] = member.Float(); !member.IsNumber() || !isFinite(numbers[i]) {
			g.unknown(property, field+"."+axes[i:i+1]+" is not a finite number")
			return nil, false
		}
	}
	return numbers, ok
}

// switchedOn reads a switch that is on unless the file says otherwise.
func (g *gameObject) switchedOn(o *project.Object, field, property string) bool {
	number, ok := g.number(o, field, property)
	return !ok || number != 0
}

// flag reads a switch that is off unless the file says otherwise.
func (g *gameObject) flag(o *project.Object, field, property string) bool {
	number, ok := g.number(o, field, property)
	return ok && number != 0
}

// isFinite reports whether every number is finite at the width that Godot keeps.
func isFinite(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(f float64) bool { return !(math.Abs(f) <= math.MaxFloat32) })
}

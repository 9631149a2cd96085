package csharp

import (
	"math"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (x *Index) applyAttributes(field *value.Field, f *types.Field) {
	for _, a := range f.Attributes {
		switch a.Name {
		case "FormerlySerializedAs":
			if key := x.arguments(a, &f.Symbol).text(0, "oldName"); key != "" {
				field.FormerKeys = append(field.FormerKeys, key)
			}
		case "Header":
			field.Header = x.arguments(a, &f.Symbol).text(0, "header")
		case "Tooltip":
			field.Tooltip = x.arguments(a, &f.Symbol).text(0, "tooltip")
		case "Range":
			args := x.arguments(a, &f.Symbol)
			field.Min, field.Max = args.number(0, "min"), args.number(1, "max")
		case "Min":
			field.Min = x.arguments(a, &f.Symbol).number(0, "min")
		}
	}
}

// arguments are those of an attribute. One that is positional has no name.
type arguments []value.Member

func (x *Index) arguments(a *syntax.Attribute, on *types.Symbol) arguments {
	if a.Args == nil {
		return nil
	}
	written, err := a.Args.Parse()
	if err != nil {
		return nil
	}
	var args arguments
	for _, arg := range written {
		if _, setsProperty := arg.X.(*syntax.Assign); !setsProperty {
			e := x.newEvaluation()
			args = append(args, value.Member{Name: arg.Name, Value: e.plain(e.run(e.program.Binder().Expression(arg.X, on)))})
		}
	}
	return args
}

func (a arguments) find(position int, name string) value.Value {
	for n, arg := range a {
		if arg.Name == name && name != "" || arg.Name == "" && n == position {
			return arg.Value
		}
	}
	return value.Value{}
}

func (a arguments) text(position int, name string) string {
	if v := a.find(position, name); v.Kind() == value.String {
		return v.Text()
	}
	return ""
}

// number leaves out an infinite bound, which limits nothing and has no JSON form.
func (a arguments) number(position int, name string) *float64 {
	if v := a.find(position, name); v.IsNumber() && !math.IsInf(v.Float(), 0) && !math.IsNaN(v.Float()) {
		return new(v.Rounded())
	}
	return nil
}

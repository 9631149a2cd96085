package formula

import (
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
)

func dataFunctions() map[string]builtin {
	return reading(map[string]builtin{
		"json": define("value", kind.None, func(e *env, args []Value) Value { return dataIn(e, "json", args[0], engine.DataFile{}) }),
		"csv":  define("value separator?", kind.List, csvRows),
	})
}

func csvRows(e *env, args []Value) Value {
	file := engine.DataFile{IsCSV: true}
	if len(args) > 1 {
		mark := args[1].Text()
		if mark != "." && mark != "," {
			return e.fail(`csv needs "." or "," as the decimal mark, not %s; it finds the separator of cells by itself`, args[1].describe())
		}
		file.Decimal = mark[0]
	}
	return dataIn(e, "csv", args[0], file)
}

// dataIn reads the file that a path or a TextAsset names.
func dataIn(e *env, function string, named Value, file engine.DataFile) Value {
	switch {
	case named.kind == kind.String:
		file.Path = pathname.Slash(named.Text())
	case named.kind != kind.Ref:
		return e.fail("%s needs a path or a TextAsset, not %s", function, named.describe())
	case named.data.Target().Path == "":
		return Unknown(value.DanglingReference, named.data.Target().GUID, "the TextAsset with GUID "+named.data.Target().GUID+" is not in the project")
	default:
		file.Path = named.data.Target().Path
	}
	d, failure := e.unity.Data(file)
	return e.answer(fromDatum(d), failure)
}

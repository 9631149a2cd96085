// Package externs gives, in Go, the members that the System library marks extern.
// Each is a pure function: it reaches no file, clock or other state of the machine.
package externs

import (
	"errors"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/numfmt"
)

const (
	argumentException   = "System.ArgumentException"
	nullException       = "System.ArgumentNullException"
	outOfRangeException = "System.ArgumentOutOfRangeException"
	formatException     = "System.FormatException"
	overflowException   = "System.OverflowException"
	castException       = "System.InvalidCastException"
)

// System returns the externs by signature, for interp.NewProgram.
func System() map[string]interp.Extern {
	t := table{interp.FormatKey: interp.Pure(toString)}
	t.addNumbers()
	t.addConversions()
	t.addMath()
	t.addDecimals()
	t.addChars()
	t.addStrings()
	t.addFormats()
	t.addEnums()
	t.addReflection()
	return t
}

type table map[string]interp.Extern

// add gives a member of System, and any overloads, by a function that sees only known operands.
func (t table) add(member string, f interp.Extern, parameterLists ...string) {
	for _, parameters := range parameterLists {
		t["System."+member+"("+parameters+")"] = interp.Pure(f)
	}
}

// failure turns an error of numfmt into its exception, or an unknown.
func failure(c *interp.Call, err error) interp.Value {
	switch {
	case errors.Is(err, numfmt.ErrFormat):
		return c.Throw(formatException)
	case errors.Is(err, numfmt.ErrOverflow):
		return c.Throw(overflowException)
	}
	return c.Unknown("depends on the player's culture or runtime")
}

// knownItems returns the items of an array, which may be null, or else the first that is unknown.
func knownItems(c *interp.Call, array interp.Value) ([]interp.Value, *interp.Unknown) {
	items := c.Items(array)
	for _, item := range items {
		if why := item.Unknown(); why != nil {
			return nil, why
		}
	}
	return items, nil
}

package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// tally guards against passing by giving nothing but unknowns.
type tally struct{ unsupported, varying, steady, known int }

func (c tally) report(t *testing.T, programs int) {
	t.Helper()
	t.Logf("%d of %d programs could not be run; with an argument hidden, %d results varied, and %d of the %d others were known",
		c.unsupported, programs, c.varying, c.known, c.steady)
	if c.known*2 < c.steady || c.unsupported*10 > programs {
		t.Error("so little is known that the test proves little")
	}
}

// comparison checks one random program. Its checks describe the first fault.
type comparison struct {
	*tally
	program *interp.Program
	class   string
	inputs  []input
	wanted  [][]string // the results for each input
}

const nothingHidden = -1

func resultName(i int) string { return strings.TrimSpace(strings.Split(results, ";")[i]) }

func (c comparison) runHiding(in input, hidden int) ([]interp.Value, *interp.Unknown) {
	method := member(c.program, c.class, "Run").(*types.Method)
	args := []interp.Value{
		interp.OfInt(method.Params[0].Type, int64(in[0])), interp.OfInt(method.Params[1].Type, int64(in[1])),
		interp.OfFloat(method.Params[2].Type, in[2]), interp.OfBool(method.Params[3].Type, in[3] != 0),
	}
	if hidden != nothingHidden {
		args[hidden] = interp.OfUnknown(args[hidden].Type, &interp.Unknown{Code: interp.Argument, Reason: "it is hidden"})
	}
	m := c.program.NewMachine(interp.Options{})
	result := m.Run(interp.Request{Member: method, Args: args})
	if result.Failure != nil {
		return nil, result.Failure
	}
	return m.Items(result.State, result.Value)
}

// run gives every result, or just the exception, or the first reason for neither.
func (c comparison) run(in input) (texts []string, why *interp.Unknown) {
	values, why := c.runHiding(in, nothingHidden)
	if why != nil && why.Code == interp.Thrown {
		return []string{"throws " + why.Subject}, nil
	}
	for _, v := range values {
		if v.Unknown() != nil {
			return nil, v.Unknown()
		}
		texts = append(texts, v.Text())
	}
	return texts, why
}

// checkKnown wants the same bits for every input.
func (c comparison) checkKnown() string {
	for n, in := range c.inputs {
		got, why := c.run(in)
		if why != nil && why.Code == interp.Unsupported {
			c.unsupported++
			break
		} else if why != nil {
			return fmt.Sprintf("for %v, %s", in, why.Reason)
		}
		for i, want := range c.wanted[n] {
			if got[i] != want {
				return fmt.Sprintf("for %v, %s is %s; want %s", in, resultName(i), got[i], want)
			}
		}
	}
	return ""
}

// checkHidden hides each argument in turn. A result that is still known must be right for every value
// of it with which the program ends normally.
func (c comparison) checkHidden() string {
	for hidden, name := range []string{"p", "q", "x", "flag"} {
		got, _ := c.runHiding(c.inputs[0], hidden)
		for i := range strings.Count(results, ";") + 1 {
			known, seen := i < len(got) && got[i].Unknown() == nil, map[string]bool{}
			for n, in := range c.inputs {
				if n > 0 && in[hidden] == c.inputs[0][hidden] || len(c.wanted[n]) == 1 {
					continue
				}
				if seen[c.wanted[n][i]] = true; known && got[i].Text() != c.wanted[n][i] {
					return fmt.Sprintf("with %s hidden, %s is %s; but for %v it is %s", name, resultName(i), got[i].Text(), in, c.wanted[n][i])
				}
			}
			c.count(known, len(seen))
		}
	}
	return ""
}

func (c *tally) count(known bool, values int) {
	switch {
	case values > 1:
		c.varying++
	case values == 1 && known:
		c.steady, c.known = c.steady+1, c.known+1
	case values == 1:
		c.steady++
	}
}

package externs

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/interp"
)

func (t table) addFormats() {
	t.add("String.Format", composite, "string, object[]", "IFormatProvider, string, object[]")
}

// formatItem is {index,alignment:format}.
var formatItem = regexp.MustCompile(`^\{([0-9]{1,6}) *(?:, *(-?[0-9]{1,6}) *)?(?::([^{}]*))?\}`)

// composite is string.Format. An argument that the format does not show may be unknown.
func composite(c *interp.Call) interp.Value {
	format, list := c.Args[len(c.Args)-2], c.Args[len(c.Args)-1]
	if format.IsNull() || list.IsNull() {
		return c.Throw(nullException)
	}
	var (
		out strings.Builder
		why *interp.Unknown
	)
	args := c.Items(list)
	for rest := format.Text(); rest != ""; {
		piece, size := rest, len(rest)
		switch brace := strings.IndexAny(rest, "{}"); {
		case strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "}}"):
			piece, size = rest[:1], 2
		case brace > 0:
			piece, size = rest[:brace], brace
		case brace == 0:
			item := formatItem.FindStringSubmatch(rest)
			if item == nil {
				return c.Throw(formatException)
			}
			shown := showItem(c, args, item)
			if piece, size = shown.Text(), len(item[0]); why == nil {
				why = shown.Unknown()
			}
		}
		if c.Stopped() || !c.Spend(1+len(piece)/bytesPerStep) {
			return interp.Value{}
		}
		out.WriteString(piece)
		rest = rest[size:]
	}
	if why != nil {
		return interp.OfUnknown(c.Method.Result, why)
	}
	return c.String(out.String())
}

func showItem(c *interp.Call, args []interp.Value, item []string) interp.Value {
	index, _ := strconv.Atoi(item[1])
	width, _ := strconv.Atoi(item[2]) // 0 if there is none
	if index >= len(args) {
		return c.Throw(formatException)
	}
	shown := c.Text(args[index], item[3])
	if width == 0 || shown.Unknown() != nil {
		return shown
	}
	padding := strings.Repeat(" ", max(max(width, -width)-length(shown.Text()), 0))
	if width < 0 {
		return c.String(shown.Text() + padding)
	}
	return c.String(padding + shown.Text())
}

package dotnet

import (
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

// quote returns text as a C# string.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case literal.IsInvisible(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// docComment returns a summary with a line for each text, where it can be neither code nor markup.
func docComment(indent string, texts ...string) string {
	var lines []string
	for _, text := range texts {
		text = strings.Map(func(r rune) rune {
			if literal.IsInvisible(r) || r == 0xfffe || r == 0xffff { // XML has no place for the last two
				return ' '
			}
			return r
		}, text)
		if words := strings.Fields(text); len(words) > 0 {
			lines = append(lines, xmlEscapes.Replace(strings.Join(words, " ")))
		}
	}
	if len(lines) == 1 {
		return indent + "/// <summary>" + lines[0] + "</summary>\n"
	}
	start := indent + "/// "
	return start + "<summary>\n" + start + strings.Join(lines, "\n"+start) + "\n" + start + "</summary>\n"
}

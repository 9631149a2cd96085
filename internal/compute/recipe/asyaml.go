package recipe

import (
	"fmt"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/value"
)

// asYAML returns a value's exported form on one line. It spells out what JSON
// allows in a string, but YAML takes for a line break or refuses.
func asYAML(v value.Value) string {
	var out []byte
	for _, r := range string(v.AppendJSON(nil, value.OneLine)) {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || r == '\uFEFF' || r == '\uFFFE' || r == '\uFFFF' {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = append(out, string(r)...)
		}
	}
	return string(out)
}

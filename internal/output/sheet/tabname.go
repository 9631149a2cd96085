package sheet

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// maxNameUnits is Excel's limit on a sheet's name, in UTF-16.
const maxNameUnits = 31

// nameTabs gives each tab a name that Excel takes, and that no other has in any case.
// Tables and classes choose before the sheets of their lists.
func nameTabs(tabs []*tab) {
	taken := map[string]bool{"history": true} // Excel keeps this one for itself
	for _, children := range []bool{false, true} {
		for _, t := range tabs {
			if (t.parent != nil) != children {
				continue
			}
			t.name = t.shortName(maxNameUnits)
			for n := 2; taken[strings.ToLower(t.name)]; n++ {
				suffix := "~" + strconv.Itoa(n)
				t.name = t.shortName(maxNameUnits-len(suffix)) + suffix
			}
			taken[strings.ToLower(t.name)] = true
		}
	}
}

// shortName drops the middle of a long path first, since its ends say most.
func (t *tab) shortName(limit int) string {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]'`, r) || !unicode.IsGraphic(r) {
			return '_'
		}
		return r
	}, t.path)
	if units(name) <= limit || t.parent == nil {
		return clipUnits(name, limit)
	}
	first, last := name[:strings.IndexByte(name, '.')], name[strings.LastIndexByte(name, '.'):]
	first = clipUnits(first, max(limit/2, limit-units(last)))
	return clipUnits(first+last, limit)
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func clipUnits(text string, limit int) string {
	for i, r := range text {
		if limit -= utf16.RuneLen(r); limit < 0 {
			return text[:i]
		}
	}
	return text
}

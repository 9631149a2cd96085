package guid

import (
	"bytes"
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// metaText is what a text search finds in a meta. It is several times faster
// than parsing, and works on metas that do not parse, as Unity's own search does.
type metaText struct {
	guids        []guidLine
	badLine      int // of the first "guid:" with no valid GUID
	conflictLine int
	lfsPointer   bool
}

type guidLine struct {
	guid string
	line int
}

func searchMeta(data []byte) metaText {
	data = textfile.Decode(data)
	found := metaText{lfsPointer: textfile.IsLFSPointer(data)}
	for line := 1; len(data) > 0; line++ {
		text := data
		if end := bytes.IndexByte(data, '\n'); end >= 0 {
			text, data = data[:end], data[end+1:]
		} else {
			data = nil
		}
		// An indented "guid:" belongs to a reference.
		if len(text) > 0 && text[0] != ' ' {
			found.note(text, line)
		}
	}
	return found
}

func (m *metaText) note(text []byte, line int) {
	if value, ok := bytes.CutPrefix(text, []byte("guid:")); ok {
		if guid, valid := normalize(string(bytes.Trim(value, " \t\r\"'"))); valid {
			m.guids = append(m.guids, guidLine{guid, line})
		} else if m.badLine == 0 {
			m.badLine = line
		}
	}
	for _, marker := range [...]string{"<<<<<<<", "=======", ">>>>>>>"} {
		if m.conflictLine == 0 && bytes.HasPrefix(text, []byte(marker)) {
			m.conflictLine = line
		}
	}
}

func (m *metaText) whyNoGUID() string {
	const remedy = ", so references to its asset cannot be followed; restore the meta from version control"
	switch {
	case m.lfsPointer:
		return "the meta is a Git LFS pointer, so references to its asset cannot be followed; run `git lfs pull`"
	case m.badLine > 0:
		return "the meta's guid is not 32 hexadecimal digits" + remedy
	default:
		return "the meta has no guid" + remedy
	}
}

// normalize returns a GUID in lower case, and whether it is one.
func normalize(text string) (string, bool) {
	guid := strings.ToLower(text)
	return guid, len(guid) == guidLength && strings.Trim(guid, "0123456789abcdef") == ""
}

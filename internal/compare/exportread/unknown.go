package exportread

import (
	"regexp"

	"github.com/unity2data/unity2data/internal/base/value"
)

// unreadableInRelease1 is how the first release, whose exports carry no codes,
// worded an unreadable file. Those exports never change, and so neither does this.
var unreadableInRelease1 = regexp.MustCompile(` cannot be read: (it is (binary|a Git LFS pointer|truncated|malformed|part of a prefab cycle|` +
	`absent or cannot be opened)|it holds JSON|its git blob is absent|it has merge conflict markers|it exceeds a limit)`)

// whyOf joins a reason to the code beside it, which an early export lacks.
func whyOf(reason, code value.Value) value.Why {
	why := value.Why{Code: value.Unspecified, Text: reason.Text()}
	switch {
	case code.Kind() == value.String:
		why.Code = value.Code(code.Text())
	case unreadableInRelease1.MatchString(why.Text):
		why.Code = value.UnreadableFile
	}
	return why
}

// unknownAt returns the unknown that a record or an object lists under a path.
func unknownAt(entry value.Value, path string) (value.Value, bool) {
	reason, listed := at(entry, "unresolved").Field(path)
	if !listed {
		return value.Value{}, false
	}
	return whyOf(reason, at(entry, "unresolved_codes", path)).Value(), true
}

// incomplete returns why an asset may hold more than it lists.
func incomplete(asset value.Value) []value.Why {
	var causes []value.Why
	codes := at(asset, "incomplete_codes").Members()
	for i, reason := range at(asset, "incomplete").Items() {
		var code value.Value
		if i < len(codes) {
			code = codes[i].Value
		}
		causes = append(causes, whyOf(reason, code))
	}
	return causes
}

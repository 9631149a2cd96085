package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Printable returns text with control and direction characters spelled out, so
// that a name from an asset cannot drive a terminal or forge a line.
func Printable(text string) string {
	if !strings.ContainsFunc(text, unprintable) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if unprintable(r) {
			quoted := fmt.Sprintf("%+q", r)
			out.WriteString(quoted[1 : len(quoted)-1])
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func unprintable(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == unicode.ReplacementChar
}

// warningsShown is how many warnings of one code a terminal gets.
const warningsShown = 3

// Grouped returns lines for a terminal: the first few warnings of each code
// with a count of the rest, and then every error.
func (l List) Grouped() []string {
	var codes []Code
	warnings := map[Code]List{}
	var errors []string
	for _, d := range l {
		if d.Severity == Error {
			errors = append(errors, Printable(d.Error()))
			continue
		}
		if warnings[d.Code] == nil {
			codes = append(codes, d.Code)
		}
		warnings[d.Code] = append(warnings[d.Code], d)
	}
	var lines []string
	for _, code := range codes {
		group := warnings[code]
		shown := len(group)
		if shown > warningsShown+1 {
			shown = warningsShown
		}
		for _, d := range group[:shown] {
			lines = append(lines, Printable(d.Error()))
		}
		if rest := len(group) - shown; rest > 0 {
			lines = append(lines, fmt.Sprintf("  and %d more [%s]", rest, code))
		}
	}
	return append(lines, errors...)
}

var (
	annotationText     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Annotation returns d as a GitHub Actions workflow command.
func (d Diagnostic) Annotation() string {
	var properties []string
	if d.File != "" {
		properties = append(properties, "file="+annotationProperty.Replace(d.File))
	}
	if d.Line > 0 {
		properties = append(properties, fmt.Sprintf("line=%d", d.Line))
	}
	properties = append(properties, "title="+annotationProperty.Replace(string(d.Code)))
	return Printable(fmt.Sprintf("::%s %s::%s", d.Severity, strings.Join(properties, ","), annotationText.Replace(d.Message)))
}

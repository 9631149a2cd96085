package csharp

import (
	"html"
	"regexp"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// describe returns the summary and place of a type, preferring the part whose file is named after it.
func describe(t *types.Type) (doc, file string, line int) {
	if t.Library {
		return "", "", 0
	}
	main := t.Parts[0]
	for _, part := range t.Parts {
		if doc == "" {
			doc = summary(part.Doc)
		}
		if scriptName(part.File.Path) == t.Name && scriptName(main.File.Path) != t.Name {
			main = part
		}
	}
	return doc, main.File.Path, int(main.Line)
}

var (
	docReference = regexp.MustCompile(`<(?:see|paramref|typeparamref)\s+\w+="(?:\w:)?([^"]*)"\s*/>`)
	docTag       = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)
)

// summary returns the plain text of the summary in /// lines, or of all of them if they have none.
func summary(doc string) string {
	if doc == "" {
		return ""
	}
	var text strings.Builder
	for line := range strings.Lines(doc) {
		text.WriteString(strings.TrimPrefix(strings.TrimLeft(line, " \t"), "///"))
	}
	body := text.String()
	if _, inner, ok := strings.Cut(body, "<summary>"); ok {
		body, _, _ = strings.Cut(inner, "</summary>")
	}
	if strings.Contains(body, "<") {
		body = docTag.ReplaceAllString(docReference.ReplaceAllString(body, "$1"), "")
	}
	return strings.Join(strings.Fields(html.UnescapeString(body)), " ")
}

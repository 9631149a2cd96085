// Package markdown keeps users' text as text in GitHub-flavoured Markdown: a name
// from an asset can open no tag, link, heading or table cell of its own.
//
// Every result is one line, with control characters spelled out.
package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// Text escapes text for a paragraph, heading, list item or table cell.
func Text(text string) string {
	text = strings.TrimSpace(oneLine(text))
	var out strings.Builder
	for i, r := range text {
		if isSyntax(text[:i], r, text[i+utf8.RuneLen(r):]) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// isSyntax reports whether r could mean something to Markdown between before and after.
func isSyntax(before string, r rune, after string) bool {
	switch r {
	case '\\', '`', '*', '[', ']', '<', '>', '|', '&', '~', '#', '$', '@':
		return true
	case '_': // inside a word it cannot start emphasis, and snake_case stays readable
		previous, _ := utf8.DecodeLastRuneInString(before)
		next, _ := utf8.DecodeRuneInString(after)
		return !isAlphanumeric(previous) || !isAlphanumeric(next)
	case '-', '+', '=':
		return before == "" && (after == "" || after[0] < '0' || after[0] > '9')
	case ':': // a bare address becomes a link
		return strings.HasPrefix(after, "//")
	case '.', ')':
		return endsListNumber(before, after) || len(before) >= 3 && strings.EqualFold(before[len(before)-3:], "www")
	default:
		return false
	}
}

func endsListNumber(before, after string) bool {
	const longest = 9 // digits in the number of a list item
	return before != "" && len(before) <= longest && strings.Trim(before, "0123456789") == "" && (after == "" || after[0] == ' ')
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Code returns text as a code span, or "" if it is empty.
func Code(text string) string {
	if text = oneLine(text); text == "" {
		return ""
	}
	longest, run := 0, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	if longest > 0 || text[0] == ' ' && strings.Trim(text, " ") != "" {
		text = " " + text + " " // Markdown takes one space off each end
	}
	fence := strings.Repeat("`", longest+1)
	return fence + text + fence
}

// Row returns a table row. Its cells are Markdown, such as Text and Code return.
func Row(cells ...string) string {
	var out strings.Builder
	for _, cell := range cells {
		out.WriteString("| ")
		// A table is split into cells before code spans are read, so a pipe needs escaping even there.
		slashes := 0
		for _, r := range cell {
			if r == '|' && slashes%2 == 0 {
				out.WriteByte('\\')
			}
			if slashes++; r != '\\' {
				slashes = 0
			}
			out.WriteRune(r)
		}
		out.WriteByte(' ')
	}
	return out.String() + "|\n"
}

// Header returns the first two lines of a table.
func Header(titles ...string) string {
	return Row(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

var separators = strings.NewReplacer("\u2028", `\u2028`, "\u2029", `\u2029`)

func oneLine(text string) string { return separators.Replace(diag.Printable(text)) }

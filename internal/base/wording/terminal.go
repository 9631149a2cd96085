package wording

import (
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/unity2data/unity2data/internal/base/diag"
)

const gap = "  "

// Width returns how many columns text takes on a terminal.
func Width(text string) int { return uniseg.StringWidth(text) }

// Columns aligns rows into columns. Control characters in cells are spelled out.
func Columns(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(diag.Printable(cell)))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			cell = diag.Printable(cell)
			line.WriteString(cell + strings.Repeat(" ", widths[i]-Width(cell)) + gap)
		}
		lines[r] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// Shorten cuts text to at most limit characters, ending it with an ellipsis.
func Shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// Clip keeps at most limit bytes of text, in whole characters, and marks a cut with ending.
func Clip(text string, limit int, ending string) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + ending
}

// Count returns a number with a noun that takes an s in the plural: "1 file", "2 files".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/draft/usage"
)

const (
	// maxQuoted is how many lines of C# back one statement.
	maxQuoted = 4
	// maxQuoteLength keeps a minified file out of the recipe.
	maxQuoteLength = 140
)

// answer is one field of the table, for one kind of weapon.
type answer struct {
	formula  choice
	comments []string
	raw      []*leaf // the stored numbers to export as they are, since their meaning is open
}

// reading is what one stored field says about a stat.
type reading struct {
	formula  string
	comments []string
	open     bool
}

// unsettled is the reading of a field that may not be the stat as it is stored.
func unsettled(l *leaf, why string, lines []usage.Line, candidates ...string) reading {
	r := reading{formula: unresolvedFormula(l.label() + " " + why), open: true}
	r.comments = slices.Concat([]string{"TO DO: " + l.label() + " " + why + "."}, quote(lines), candidates)
	return r
}

func quote(lines []usage.Line) []string {
	var quoted []string
	for _, line := range lines {
		text := fmt.Sprintf("  %s:%d: %s", line.File, line.Number, wording.Shorten(line.Text, maxQuoteLength))
		if len(quoted) < maxQuoted && !slices.Contains(quoted, text) {
			quoted = append(quoted, text)
		}
	}
	return quoted
}

// linesOf returns where each use starts and ends.
func linesOf(uses []usage.Use) []usage.Line {
	var lines []usage.Line
	for _, use := range uses {
		lines = append(lines, use.Lines[0], use.Lines[len(use.Lines)-1])
	}
	return lines
}

// usesFor returns the uses that have the given purpose.
func usesFor(facts usage.Facts, purpose usage.Purpose) []usage.Use {
	return slices.DeleteFunc(slices.Clone(facts.Uses), func(use usage.Use) bool { return use.Purpose != purpose })
}

// answerFrom reads a stat from the best of its fields that a weapon has.
func (k *kind) answerFrom(matches []match, read func(*leaf) reading, missing string) answer {
	var a answer
	for i, m := range matches {
		if slices.ContainsFunc(matches[:i], func(earlier match) bool { return earlier.when == m.when }) {
			continue
		}
		r, rivals := k.checked(m.leaf, read), rivalsOf(m, matches)
		if len(rivals) > 1 {
			r = k.tied(rivals, read)
		}
		if r.open {
			a.raw = append(a.raw, rivals...)
		}
		a.formula, a.comments = append(a.formula, branch{m.when, r.formula}), append(a.comments, r.comments...)
	}
	a.formula = a.formula.otherwise(missing)
	return a
}

// rivalsOf returns m's field and those that are as likely to be the stat.
func rivalsOf(m match, matches []match) []*leaf {
	var rivals []*leaf
	for _, other := range matches {
		if other.when == m.when && other.score == m.score {
			rivals = append(rivals, other.leaf)
		}
	}
	return rivals
}

func (k *kind) tied(rivals []*leaf, read func(*leaf) reading) reading {
	var labels, comments []string
	for _, l := range rivals {
		r := k.checked(l, read)
		labels, comments = append(labels, l.label()), append(comments, r.comments...)
		if !r.open {
			comments = append(comments, "  candidate: "+r.formula)
		}
	}
	why := "it could be " + strings.Join(labels, " or ")
	return reading{formula: unresolvedFormula(why), comments: append([]string{"TO DO: " + why + "."}, comments...), open: true}
}

// checked reads a field unless the game replaces what is stored in it.
func (k *kind) checked(l *leaf, read func(*leaf) reading) reading {
	switch facts := k.factsOf(l); {
	case len(facts.Startup) > 0:
		return unsettled(l, "is replaced when the object wakes up", facts.Startup)
	case len(facts.Writes) > 0 && l.onProjectile && l.holder.Role != value.Scriptable:
		return unsettled(l, "is set while the game runs", facts.Writes)
	}
	r := read(l)
	r.comments = append(r.comments, l.remarks...)
	return r
}

// asStored is the reading of a field that needs no conversion.
func (k *kind) asStored(l *leaf) reading {
	reads, statement := k.factsOf(l).Reads, l.label()+", as stored."
	if len(reads) == 0 {
		statement += " No C# was found that reads it."
	}
	return reading{formula: l.number, comments: append([]string{statement}, firstLines(quote(reads))...)}
}

// firstLines shortens a quotation that is there for orientation rather than as proof.
func firstLines(quoted []string) []string { return quoted[:min(len(quoted), 2)] }

func notFound(what string) string { return unresolvedFormula("init found no stored " + what) }

// Package render writes a diff or a history for terminals, Markdown readers,
// browsers, GitHub's annotations and programs.
package render

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// Options shape the formats that people read.
type Options struct {
	Color bool // use terminal colours
	All   bool // never summarise
}

const (
	arrow        = " → "
	absent       = "–"
	valueLetters = 48
)

// spell returns a value, which may be absent, in brief.
func spell(v *value.Value) string {
	if v == nil {
		return absent
	}
	return describe.Compared(*v, valueLetters)
}

func spellPercent(percent *float64) string {
	if percent == nil {
		return ""
	}
	text := strconv.FormatFloat(*percent, 'f', -1, 64) + "%"
	if *percent > 0 {
		return "+" + text
	}
	return text
}

func spellPlace(at value.Origin) string { return diag.Position(at.File, at.Line) }

// spellEdit returns what a cause did, without its place.
func spellEdit(c *diff.Cause) string {
	text := c.Field + " " + spell(c.Old) + arrow + spell(c.New)
	switch isWhole := c.Field == diff.FileField || c.Field == diff.ObjectField; {
	case c.Code:
		return c.Field + ": " + spellStatements(c)
	case isWhole && c.Old == nil:
		return c.New.Text() + " added"
	case isWhole && c.New == nil:
		return c.Old.Text() + " removed"
	case isWhole:
		return "moved from " + c.Old.Text()
	case c.Field == diff.ScriptField:
		return "class " + c.Old.Text() + arrow + c.New.Text()
	case c.Field == diff.ContentField:
		return "edited, and cannot be compared by its values"
	case c.Via == value.Defaulted && c.New == nil:
		return text + " (the class no longer has this field)"
	case c.Via == value.Replaced:
		return text + " (--with)"
	case c.Was.File != "":
		return text + " (was set at " + spellPlace(c.Was) + ")"
	case c.Via == value.Defaulted:
		return text + " (C# default)"
	case c.Via == value.Constant:
		return text + " (C# constant)"
	default:
		return text
	}
}

// spellStatements returns an edit to code, from shortly before where its two versions part.
func spellStatements(c *diff.Cause) string {
	const letters, lead = 72, 40
	switch {
	case c.Old == nil:
		return "added " + wording.Shorten(c.New.Text(), 2*letters)
	case c.New == nil:
		return "removed " + wording.Shorten(c.Old.Text(), 2*letters)
	}
	if c.Old.Text() == c.New.Text() {
		return "moved " + wording.Shorten(c.New.Text(), 2*letters)
	}
	before, after := []rune(c.Old.Text()), []rune(c.New.Text())
	shared := 0
	for shared < min(len(before), len(after)) && before[shared] == after[shared] {
		shared++
	}
	skipped, mark := 0, ""
	if shared > lead && max(len(before), len(after)) > letters {
		skipped, mark = shared-lead/2, "…"
	}
	return mark + wording.Shorten(string(before[skipped:]), letters) + arrow + mark + wording.Shorten(string(after[skipped:]), letters)
}

// spellGroup names the records that share a value.
func spellGroup(v *value.Value) string {
	if v.Kind() == value.String && v.Text() != "" {
		return v.Text()
	}
	if v.Kind() == value.Ref && v.Target().Path != "" {
		file := path.Base(v.Target().Path)
		return cmp.Or(v.Target().Node, v.Target().Name, strings.TrimSuffix(file, path.Ext(file)))
	}
	return spell(v)
}

func spellField(c *diff.Change) string {
	switch {
	case c.Scene != nil:
		return c.Field + " of " + c.Scene.Node + " in " + path.Base(c.Scene.Path)
	case c.Unit != "":
		return c.Field + " (" + c.Unit + ")"
	default:
		return c.Field
	}
}

// spellChange returns a change as a sentence.
func spellChange(c *diff.Change) string {
	subject := c.Table + "/" + c.Record
	if c.Field == "" && c.Kind != diff.Renamed {
		return subject + " " + string(c.Kind)
	}
	text := subject + " " + cmp.Or(spellField(c), string(c.Kind)) + ": " + spell(c.Old) + arrow + spell(c.New)
	if remarks := join(", ", spellPercent(c.Percent), c.Effect()); remarks != "" {
		text += " (" + remarks + ")"
	}
	return text
}

func spellVerdict(v diff.Verdict) string {
	switch {
	case v.Breach != "" && v.ByOldRecipe:
		return "FAIL: " + v.Breach + ", by the old recipe"
	case v.Breach != "":
		return "FAIL: " + v.Breach
	case v.Accepted != "":
		return "accepted: " + v.Accepted
	default:
		return ""
	}
}

func spellGap(r *diff.Report, gap *diff.Gap) string {
	version := r.New
	if gap.Side == diff.OldSide {
		version = r.Old
	}
	return join(", ", gap.Table, gap.Path+" in "+version) + ": " + gap.Reason
}

// join leaves out the empty parts.
func join(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

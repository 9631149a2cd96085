// Package syntax parses C# 9, and the commonest of later syntax, into a tree with positions.
//
// Parse reads only declarations. Bodies, initializers and arguments are [Lazy], so a
// project's code costs little until it is run, and syntax that is not understood costs
// one member.
package syntax

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

// MaxNesting bounds the depth of a tree to a small multiple of itself, so that plain recursion over one is safe.
const MaxNesting = 1000

// maxSourceSize keeps offsets within a Span.
const maxSourceSize = 1 << 30

// File is one source file. It is safe for concurrent use.
type File struct {
	Path        string
	Source      string    // as UTF-8
	Diagnostics diag.List // of declarations; a Lazy reports its own
	Root        *Scope
	Types       []*TypeDecl // those that are not nested

	lineStarts    func() []int32
	playerDefines func() map[string]Presence
}

func newFile(path, source string) *File {
	f := &File{Path: path, Source: source, Root: &Scope{}}
	f.lineStarts = sync.OnceValue(f.findLineStarts)
	f.playerDefines = sync.OnceValue(f.findPlayerDefines)
	return f
}

// Parse reads the declarations in a C# file. Syntax that it does not know costs
// one declaration and a warning.
//
// A file whose declarations depend on #if is read several times, with the symbols
// set in different ways, and the readings are merged. Each reading is ordinary C#,
// however the branches cut across it.
func Parse(path string, data []byte) *File {
	if len(data) > maxSourceSize {
		f := newFile(path, "")
		f.Diagnostics = diag.List{diag.Errorf(diag.LimitExceeded, path, 1, "this C# file is larger than 1 GB, so it was not read; split or remove it")}
		return f
	}
	f := newFile(path, withLineFeeds(string(textfile.Decode(data))))
	f.readDeclarations()
	f.Diagnostics = f.Diagnostics.Sorted()
	return f
}

var rareLineEnd = regexp.MustCompile(`\r+\n|[\r\x{85}\x{2028}\x{2029}]`)

// withLineFeeds replaces C#'s other line ends, each of which ends a comment too.
func withLineFeeds(source string) string {
	if strings.Count(source, "\r") == strings.Count(source, "\r\n") &&
		!strings.Contains(source, "\u0085") && !strings.Contains(source, "\u2028") && !strings.Contains(source, "\u2029") {
		return source
	}
	return rareLineEnd.ReplaceAllLiteralString(source, "\n")
}

// ParseType parses text that is one type, such as List<int>[].
func ParseType(text string) (Type, bool) {
	t, err := parseWhole(wholeText[Type](text), (*parser).typ)
	return t, err == nil
}

func wholeText[T any](text string) *Lazy[T] {
	return &Lazy[T]{Span: Span{End: int32(len(text)), Line: 1}, file: newFile("", text)}
}

// Members returns every declaration of the file, each type before its members.
func (f *File) Members() iter.Seq[Member] {
	return func(yield func(Member) bool) {
		for _, t := range f.Types {
			if !yieldMembers(t, yield) {
				return
			}
		}
	}
}

func yieldMembers(m Member, yield func(Member) bool) bool {
	if !yield(m) {
		return false
	}
	if t, ok := m.(*TypeDecl); ok {
		for _, inner := range t.Members {
			if !yieldMembers(inner, yield) {
				return false
			}
		}
	}
	return true
}

// Text returns the source of a span.
func (f *File) Text(s Span) string { return f.Source[s.Start:s.End] }

// LineAt returns the line that an offset is on, counting from 1.
func (f *File) LineAt(offset int32) int {
	line, _ := slices.BinarySearch(f.lineStarts(), offset+1)
	return line
}

// LineText returns a line without its line break, or nothing if there is no such line.
func (f *File) LineText(line int) string {
	starts := f.lineStarts()
	if line < 1 || line > len(starts) {
		return ""
	}
	text, _, _ := strings.Cut(f.Source[starts[line-1]:], "\n")
	return strings.TrimSuffix(text, "\r")
}

func (f *File) findLineStarts() []int32 {
	starts := []int32{0}
	for line := range strings.Lines(f.Source) {
		if strings.HasSuffix(line, "\n") {
			starts = append(starts, starts[len(starts)-1]+int32(len(line)))
		}
	}
	return starts
}

// Mentions reports whether the identifier is anywhere in the file, be it in a comment or a string.
func (f *File) Mentions(identifier string) bool { return containsWord(f.Source, identifier) }

func containsWord(text, word string) bool {
	for from := 0; word != ""; {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		start := from + i
		from = start + len(word)
		if (start == 0 || !isWordByte(text[start-1])) && (from == len(text) || !isWordByte(text[from])) {
			return true
		}
	}
	return false
}

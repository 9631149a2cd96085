package scene

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/markdown"
)

// Summary gathers the notes of many scenes, in any order. Its zero value is ready.
type Summary struct{ rows map[Note]*summaryRow }

type summaryRow struct {
	nodes        int
	prefab, node string // the first
}

// Add counts the notes of one prefab's scene.
func (s *Summary) Add(prefab string, notes []Note) {
	if s.rows == nil {
		s.rows = map[Note]*summaryRow{}
	}
	for _, note := range notes {
		row := s.rows[Note{What: note.What, Why: note.Why}]
		if row == nil {
			row = &summaryRow{}
			s.rows[Note{What: strings.Clone(note.What), Why: strings.Clone(note.Why)}] = row
		}
		if row.nodes++; row.prefab == "" || prefab < row.prefab {
			row.prefab, row.node = prefab, strings.Clone(note.Node)
		}
	}
}

// Markdown returns a page with a row for each reason.
func (s *Summary) Markdown(notice string) []byte {
	page := []byte("# What the scenes leave to you\n\n" + notice + "\n\n" +
		"A property that is listed here is unknown, and has Godot's default. A component is not carried over, in whole or in part.\n" +
		"Each node has its own list in the metadata `unresolved` and `not_carried_over`.\n\n" +
		markdown.Header("What", "Why", "Nodes", "First in"))
	for _, note := range slices.SortedFunc(maps.Keys(s.rows), func(a, b Note) int {
		return cmp.Or(cmp.Compare(a.What, b.What), cmp.Compare(a.Why, b.Why))
	}) {
		row := s.rows[note]
		first := markdown.Text(row.prefab + ": " + row.node)
		page = append(page, markdown.Row(markdown.Code(note.What), markdown.Text(note.Why), strconv.Itoa(row.nodes), first)...)
	}
	return page
}

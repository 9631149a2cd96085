package render

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

const recordsTitle = "Added, removed and renamed"

// jointEdits is the most edits that share a heading. The changes of a larger tangle go by file.
const jointEdits = 4

// changeCluster is changes that belong together: under a title, or under the edits that they share.
type changeCluster struct {
	title       string
	causes      []*diff.Cause // each edit once
	changes     []*diff.Change
	namesCauses bool // each change has its own under it
}

func (c *changeCluster) fails() bool {
	return slices.ContainsFunc(c.changes, func(change *diff.Change) bool { return change.Breach != "" })
}

// editKey is the same for the causes that are one edit.
func editKey(c *diff.Cause) string {
	// A reference within a prefab leads each variant to its own copy of the target.
	if c.Line > 0 && c.Old != nil && c.New != nil && c.Old.Kind() == value.Ref && c.New.Kind() == value.Ref {
		return spellPlace(c.Origin) + " " + c.Field + " " + spellPlace(c.Was)
	}
	return spellPlace(c.Origin) + " " + spellEdit(c)
}

// cluster groups a report's changes so that each edit is shown once. Groups that fail come first.
func cluster(changes []*diff.Change, assets bool) []*changeCluster {
	edits := linkEdits(changes)
	var clusters []*changeCluster
	byKey, listed := map[string]*changeCluster{}, map[string]bool{}
	for _, change := range changes {
		title := titleOf(change, assets, edits)
		key, namesCauses := title, change.Field == ""
		if title == "" {
			leader := edits.leader(editKey(&change.Causes[0]))
			if key = "\x00" + leader; edits.sizes[leader] > jointEdits {
				key, title, namesCauses = "\x01"+change.Source, change.Source, true
			}
		}
		if byKey[key] == nil {
			byKey[key] = &changeCluster{title: title, namesCauses: namesCauses}
			clusters = append(clusters, byKey[key])
		}
		c := byKey[key]
		c.changes = append(c.changes, change)
		for j := range change.Causes {
			if key := editKey(&change.Causes[j]); title == "" && !listed[key] {
				listed[key], c.causes = true, append(c.causes, &change.Causes[j])
			}
		}
	}
	failing := map[*changeCluster]bool{}
	for _, c := range clusters {
		failing[c] = c.fails()
	}
	slices.SortStableFunc(clusters, func(a, b *changeCluster) int { return failingFirst(failing[a], failing[b]) })
	return clusters
}

// titleOf returns the heading for a change that goes under no edit, or "".
func titleOf(c *diff.Change, assets bool, edits *editSets) string {
	switch {
	case c.Field == "":
		return recordsTitle
	case len(c.Causes) == 0:
		return c.Source
	case assets && c.Causes[0].File == c.Source && edits.uses[editKey(&c.Causes[0])] == 1:
		return c.Source // the edit is the change, and needs no heading of its own
	default:
		return ""
	}
}

// editSets joins the edits that have a change in common.
type editSets struct {
	parent map[string]string
	uses   map[string]int
	sizes  map[string]int // by leader
}

func linkEdits(changes []*diff.Change) *editSets {
	s := &editSets{parent: map[string]string{}, uses: map[string]int{}, sizes: map[string]int{}}
	for i := range changes {
		if changes[i].Field == "" {
			continue
		}
		var first string
		for j := range changes[i].Causes {
			key := editKey(&changes[i].Causes[j])
			s.uses[key]++
			if leader := s.leader(key); j == 0 {
				first = leader
			} else if leader != first {
				s.parent[leader] = first
			}
		}
	}
	for key := range s.uses {
		s.sizes[s.leader(key)]++
	}
	return s
}

func (s *editSets) leader(key string) string {
	leader := key
	for s.parent[leader] != "" {
		leader = s.parent[leader]
	}
	if leader != key {
		s.parent[key] = leader
	}
	return leader
}

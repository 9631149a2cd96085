package names

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// Claim asks for a name.
type Claim struct {
	// Choices are tried in order. After them comes the first with a digest of Identity.
	Choices  []string
	Identity string
	// Rank settles a contest: the one claim of the lowest rank wins. In a tie
	// nobody does, so that a name in use never passes quietly to a newcomer.
	Rank int
}

// MemberClaim favours a member that is already spelled as its first choice, and then the earlier one.
func MemberClaim(key string, position int, choices ...string) Claim {
	claim := Claim{Choices: choices, Identity: key}
	if key != choices[0] {
		claim.Rank = 1 + position
	}
	return claim
}

// Scope hands out names that differ from one another.
type Scope struct {
	Parent   *Scope                   // whose names are taken here too; may be nil
	Reserved func(name string) bool   // may be nil
	Fold     func(name string) string // makes names that count as one equal; may be nil

	taken map[string]bool
}

// Assign returns a name for each claim. The order of the claims does not matter.
func (s *Scope) Assign(claims []Claim) []string {
	if s.taken == nil {
		s.taken = make(map[string]bool, len(claims))
	}
	assigned := make([]string, len(claims))
	waiting := make([]int, len(claims))
	for i := range waiting {
		waiting[i] = i
	}
	for round := 0; len(waiting) > 0; round++ {
		waiting = s.contest(claims, waiting, round, assigned)
	}
	return assigned
}

// contest assigns the choices of one round, and returns the claims that go on waiting.
func (s *Scope) contest(claims []Claim, waiting []int, round int, assigned []string) (losers []int) {
	type lead struct {
		claim int
		tied  bool
	}
	leads := make(map[string]lead, len(waiting))
	keys := make([]string, len(waiting))
	for n, i := range waiting {
		assigned[i] = claims[i].choice(round)
		keys[n] = s.fold(assigned[i])
		switch best, contested := leads[keys[n]]; {
		case !contested || claims[i].Rank < claims[best.claim].Rank:
			leads[keys[n]] = lead{claim: i}
		// Claims with one identity would tie for ever, so at the last the first wins.
		case claims[i].Rank == claims[best.claim].Rank && round < len(claims[i].Choices):
			leads[keys[n]] = lead{claim: best.claim, tied: true}
		}
	}
	for n, i := range waiting {
		if leads[keys[n]] == (lead{claim: i}) && !s.has(keys[n]) && (s.Reserved == nil || !s.Reserved(assigned[i])) {
			s.taken[keys[n]] = true
		} else {
			losers = append(losers, i)
		}
	}
	return losers
}

func (s *Scope) fold(name string) string {
	if s.Fold == nil {
		return name
	}
	return s.Fold(name)
}

func (s *Scope) has(key string) bool { return s != nil && (s.taken[key] || s.Parent.has(key)) }

func (c *Claim) choice(round int) string {
	if round < len(c.Choices) {
		return c.Choices[round]
	}
	// The digest goes before any extension, which says what a file is.
	stem, extension := c.Choices[0], ""
	if dot := strings.IndexByte(stem, '.'); dot > 0 {
		stem, extension = stem[:dot], stem[dot:]
	}
	return stem + "_" + digest(c.Identity+strings.Repeat("+", round-len(c.Choices))) + extension
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:4])
}

// Shorten cuts a name of more than limit bytes, and ends it with a digest of the whole.
func Shorten(name string, limit int) string {
	if len(name) <= limit {
		return name
	}
	ending := "_" + digest(name)
	return strings.ToValidUTF8(name[:limit-len(ending)], "") + ending
}

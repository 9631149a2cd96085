package syntax

import (
	"cmp"
	"slices"
)

// exhaustiveSymbols is the most symbols for which every setting is read.
const exhaustiveSymbols = 5

// tally counts readings.
type tally struct{ editor, player int32 }

func (t *tally) add(other tally) {
	t.editor += other.editor
	t.player += other.player
}

// readDeclarations reads the file as the editor compiles it and, if that may differ, as a player does.
func (f *File) readDeclarations() {
	var total tally
	read := func(r *reading) bool {
		p := newParser(f, r, Span{Line: 1})
		p.reading = r
		f.Types = mergeMembers(f.Types, p.compilationUnit())
		total.add(r.tally())
		r.done = true
		return !p.lexer.tooDeep
	}
	readAll := func(first *reading) bool {
		ok := read(first)
		for _, assumed := range otherSettings(first.undecided) {
			ok = ok && read(&reading{player: first.player, assumed: assumed})
		}
		return ok
	}
	editor := &reading{}
	if !readAll(editor) || editor.playerMayDiffer && !readAll(&reading{player: true}) {
		f.Types = nil
	}
	for _, t := range f.Types {
		setPresence(t, total, editor.playerMayDiffer)
	}
}

func (r *reading) tally() tally {
	if r.player {
		return tally{player: 1}
	}
	return tally{editor: 1}
}

// otherSettings returns the ways to set symbols besides leaving them all off.
// With many symbols it settles for each one alone, all but each one, and all.
func otherSettings(symbols []string) []map[string]bool {
	var settings []map[string]bool
	add := func(on func(i int) bool) {
		setting := map[string]bool{}
		for i, symbol := range symbols {
			setting[symbol] = on(i)
		}
		settings = append(settings, setting)
	}
	if len(symbols) <= exhaustiveSymbols {
		for bits := 1; bits < 1<<len(symbols); bits++ {
			add(func(i int) bool { return bits>>i&1 != 0 })
		}
		return settings
	}
	for chosen := range symbols {
		add(func(i int) bool { return i == chosen })
		add(func(i int) bool { return i != chosen })
	}
	add(func(int) bool { return true })
	return settings
}

func setPresence(m Member, outer tally, playerWasRead bool) {
	share := func(part, whole int32) Presence {
		if 0 < part && part < whole {
			return Maybe
		}
		return presenceOf(part > 0)
	}
	d := m.Declaration()
	d.InEditor = share(d.readings.editor, outer.editor)
	if d.InPlayer = d.InEditor; playerWasRead {
		d.InPlayer = share(d.readings.player, outer.player)
	}
	if t, ok := m.(*TypeDecl); ok {
		for _, inner := range t.Members {
			inner.Declaration().Owner = t
			setPresence(inner, d.readings, playerWasRead)
		}
	}
}

// AlwaysInEditor reports whether the editor compiles one or another of the ways that a member is declared.
func AlwaysInEditor(ways []*Decl) bool {
	var readings int32
	for _, d := range ways {
		if readings += d.readings.editor; d.InEditor == Always || d.Owner != nil && readings >= max(d.Owner.readings.editor, 1) {
			return true
		}
	}
	return false
}

// memberKey pairs the declarations of two readings.
type memberKey struct {
	scope   *Scope
	name    string
	arity   int
	variant uint64
}

func keyOf(m Member) memberKey {
	if t, ok := m.(*TypeDecl); ok {
		return memberKey{scope: t.Scope, name: t.Name, arity: len(t.TypeParams)}
	}
	return memberKey{name: m.Declaration().Name, variant: m.Declaration().variant}
}

// mergeMembers adds the declarations of one more reading to those of the readings so far.
func mergeMembers[M Member](merged, reading []M) []M {
	if merged == nil {
		return reading
	}
	unpaired := map[memberKey][]Member{}
	for _, m := range merged {
		unpaired[keyOf(m)] = append(unpaired[keyOf(m)], m)
	}
	for _, m := range reading {
		earlier := unpaired[keyOf(m)]
		if len(earlier) == 0 {
			merged = append(merged, m)
			continue
		}
		unpaired[keyOf(m)] = earlier[1:]
		earlier[0].Declaration().readings.add(m.Declaration().readings)
		if t, ok := Member(m).(*TypeDecl); ok {
			earlier[0].(*TypeDecl).absorb(t)
		}
	}
	return merged
}

func (t *TypeDecl) absorb(other *TypeDecl) {
	t.Damaged = t.Damaged || other.Damaged
	t.Modifiers |= other.Modifiers
	for _, a := range other.Attributes {
		if t.Attributes.Find(a.Name) == nil {
			t.Attributes = append(t.Attributes, a)
		}
	}
	for i, base := range other.Bases {
		same := func(known Type) bool { return known.String() == base.String() }
		switch {
		case slices.ContainsFunc(t.Bases, same) || slices.ContainsFunc(t.OtherBases, same):
		case i == 0 && len(t.Bases) > 0:
			t.OtherBases = append(t.OtherBases, base)
		default:
			t.Bases = append(t.Bases, base)
		}
	}
	t.Members = mergeMembers(t.Members, other.Members)
	slices.SortStableFunc(t.Members, func(a, b Member) int { return cmp.Compare(a.Declaration().nameAt, b.Declaration().nameAt) })
}

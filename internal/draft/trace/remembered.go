package trace

import "github.com/unity2data/unity2data/internal/draft/summary"

// termValues holds what terms came to in one frame. Most frames have a few, for which a list is cheaper than a map.
type termValues struct {
	first []termValue
	rest  map[*summary.Term]*Value
}

type termValue struct {
	term  *summary.Term
	value *Value
}

func (m *termValues) get(term *summary.Term) *Value {
	for _, known := range m.first {
		if known.term == term {
			return known.value
		}
	}
	return m.rest[term]
}

// set forgets the term's value if v is nil.
func (m *termValues) set(term *summary.Term, v *Value) {
	const usual, most = 4, 32
	for i, known := range m.first {
		if known.term == term {
			m.first[i].value = v
			return
		}
	}
	switch {
	case m.first == nil:
		m.first = append(make([]termValue, 0, usual), termValue{term, v})
	case len(m.first) < most:
		m.first = append(m.first, termValue{term, v})
	case m.rest == nil:
		m.rest = map[*summary.Term]*Value{term: v}
	default:
		m.rest[term] = v
	}
}

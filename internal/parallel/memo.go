package parallel

import "sync"

// Memo computes the value for each key once, however many goroutines ask. Its
// zero value is ready.
type Memo[K comparable, V any] struct {
	mu    sync.RWMutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	value V
}

// Get returns the value for key. compute may ask for other keys, but not, even
// indirectly, for its own.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	m.mu.RLock()
	c := m.cells[key]
	m.mu.RUnlock()
	if c == nil {
		c = m.add(key)
	}
	c.once.Do(func() { c.value = compute() })
	return c.value
}

// Has reports whether Get has been called with key, and so would not keep it.
func (m *Memo[K, V]) Has(key K) bool {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.cells[key] != nil
}

func (m *Memo[K, V]) add(key K) *cell[V] {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.cells == nil {
		m.cells = map[K]*cell[V]{}
	}
	if m.cells[key] == nil {
		m.cells[key] = &cell[V]{}
	}
	return m.cells[key]
}

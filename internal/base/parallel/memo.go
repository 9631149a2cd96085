package parallel

import (
	"sync"
	"sync/atomic"
)

// Memo computes the value for each key once, however many goroutines ask. Its
// zero value is ready.
type Memo[K comparable, V any] struct {
	mu    sync.RWMutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	ready atomic.Bool
	value V
}

// Get returns the value for key. compute may ask for other keys, but not, even
// indirectly, for its own.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	c := m.find(key)
	if c == nil {
		c = m.add(key)
	}
	c.once.Do(func() {
		c.value = compute()
		c.ready.Store(true)
	})
	return c.value
}

// Ready returns the value for key if it has been computed. Unlike Get it never keeps key.
func (m *Memo[K, V]) Ready(key K) (value V, ok bool) {
	if c := m.find(key); c != nil && c.ready.Load() {
		return c.value, true
	}
	return value, false
}

// Has reports whether Get has been called with key.
func (m *Memo[K, V]) Has(key K) bool { return m.find(key) != nil }

func (m *Memo[K, V]) find(key K) *cell[V] {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.cells[key]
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

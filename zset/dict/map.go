package dict

import (
	"iter"
	"math"
	"unsafe"

	"zset-playground/zset/node"
)

// Map is a Table from bytes to any value, for the keyspace, hashes and sets.
// Unlike a Go map it has a scan cursor, and an order that depends only on its seed and history.
// A key that it returns is valid until that key is deleted.
type Map[V any] struct {
	slots
	values []V
}

// slots numbers the keys from 0, with no gaps. It is not generic, so the binary holds it once.
type slots struct {
	store node.Store
	table *Table
	refs  []node.Ref
}

// A key is a node without a tower; the slot's number takes the score's place.
func slotOf(n *node.Node) int { return int(math.Float64bits(n.Score)) }

func (s *slots) slot(ref node.Ref) int {
	if ref == node.None {
		return -1
	}
	return slotOf(s.store.At(ref))
}

func (s *slots) find(key []byte) int { return s.slot(s.table.Find(key, s.table.Hash(key))) }

func (s *slots) peek(key []byte) int { return s.slot(s.table.Peek(key, s.table.Hash(key))) }

func (s *slots) claim(key []byte) (slot int, added bool) {
	hash := s.table.Hash(key)
	if slot = s.slot(s.table.Find(key, hash)); slot >= 0 {
		return slot, false
	}
	return s.add(key, hash), true
}

func (s *slots) add(key []byte, hash uint32) (slot int) {
	slot = len(s.refs)
	s.refs = append(s.refs, s.store.New(key, math.Float64frombits(uint64(slot)), 0))
	s.table.Insert(s.refs[slot], hash)
	return slot
}

// copyKeys adds another's keys as claim would, but need not look for them. It gives each one's slot there.
func (s *slots) copyKeys(from *slots) []int32 {
	s.refs = make([]node.Ref, 0, from.Len())
	origins := make([]int32, 0, from.Len())
	from.Numbers(func(key []byte, number int) bool {
		if s.table.rehashing() {
			s.table.rehashForLookup()
		}
		s.add(key, s.table.Hash(key))
		origins = append(origins, int32(number))
		return true
	})
	return origins
}

// drop gives the key's slot to the last key.
func (s *slots) drop(key []byte) int {
	ref := s.table.Find(key, s.table.Hash(key))
	slot := s.slot(ref)
	if slot >= 0 {
		last := s.refs[len(s.refs)-1]
		s.store.At(last).Score, s.refs[slot] = math.Float64frombits(uint64(slot)), last
		s.refs = s.refs[:len(s.refs)-1]
		s.table.Remove(ref)
		s.store.Free(ref)
	}
	return slot
}

// Len is the number of keys.
func (s *slots) Len() int { return s.table.Len() }

// NewMap makes an empty map.
func NewMap[V any](seed uint64) *Map[V] {
	m := &Map[V]{}
	m.table = New(&m.store, seed, 0)
	return m
}

// Clone is the map that would come of setting each key of All in a new one.
func (m *Map[V]) Clone(seed uint64) *Map[V] {
	clone := NewMap[V](seed)
	clone.values = make([]V, m.Len())
	for slot, origin := range clone.copyKeys(&m.slots) {
		clone.values[slot] = m.values[origin]
	}
	return clone
}

func (m *Map[V]) at(slot int) (value V, ok bool) {
	if slot < 0 {
		return value, false
	}
	return m.values[slot], true
}

// Get returns a key's value.
func (m *Map[V]) Get(key []byte) (V, bool) { return m.at(m.find(key)) }

// Entry is Get with the map's own copy of the key.
func (m *Map[V]) Entry(key []byte) (own []byte, value V) {
	if ref := m.table.Find(key, m.table.Hash(key)); ref != node.None {
		n := m.store.At(ref)
		return n.Member(), m.values[slotOf(n)]
	}
	return nil, value
}

// Peek is Get without a rehash step, so it changes nothing and is safe during All.
func (m *Map[V]) Peek(key []byte) (V, bool) { return m.at(m.peek(key)) }

// Set gives a key a value and says whether the key is new.
func (m *Map[V]) Set(key []byte, value V) (added bool) {
	slot, added := m.claim(key)
	if slot == len(m.values) {
		m.values = append(m.values, value)
	}
	m.values[slot] = value
	return added
}

// KeyRef names a key until it is deleted, in four bytes that the garbage collector need not follow.
type KeyRef node.Ref

// Newest is the key that Set has just added.
func (s *slots) Newest() KeyRef { return KeyRef(s.refs[len(s.refs)-1]) }

// Key gives a key's bytes.
func (s *slots) Key(ref KeyRef) []byte { return s.store.At(node.Ref(ref)).Member() }

// Delete removes a key and says whether it was there.
func (m *Map[V]) Delete(key []byte) bool {
	slot := m.drop(key)
	if slot >= 0 {
		last := len(m.values) - 1
		m.values[slot] = m.values[last]
		clear(m.values[last:])
		m.values = m.values[:last]
	}
	return slot >= 0
}

// All yields every key and value. Meanwhile the map may only be read with Peek.
func (m *Map[V]) All() iter.Seq2[[]byte, V] {
	return func(yield func([]byte, V) bool) {
		m.table.All(func(n *node.Node) bool { return yield(n.Member(), m.values[slotOf(n)]) })
	}
}

// Numbers is All with each key's number, for a caller that will ask for many values together.
func (s *slots) Numbers(yield func(key []byte, number int) bool) {
	s.table.All(func(n *node.Node) bool { return yield(n.Member(), slotOf(n)) })
}

// Value is the value of the key with a number.
func (m *Map[V]) Value(number int) V { return m.values[number] }

// Scan visits one bucket, as Table.Scan does. Visit must not change the map.
func (m *Map[V]) Scan(cursor uint64, visit func([]byte, V)) uint64 {
	return m.table.Scan(cursor, func(n *node.Node) { visit(n.Member(), m.values[slotOf(n)]) })
}

// At is the key with a number below Len. Deleting a key gives its number to another.
func (m *Map[V]) At(number int) ([]byte, V) {
	return m.store.At(m.refs[number]).Member(), m.values[number]
}

// RandomByChain picks a key of a map that is not empty, and favours those in short chains.
// Scripts of format 1 drew in this way.
func (m *Map[V]) RandomByChain(draw func() uint64) ([]byte, V) {
	n := m.table.Random(draw)
	return n.Member(), m.values[slotOf(n)]
}

// Footprint is the bytes of the keys, buckets and values, but not of what the values point to.
// It leaves out the four bytes that number a key, so that what fitted a saved script's maxmemory still does.
func (m *Map[V]) Footprint() int {
	var value V
	return m.store.Footprint() + m.table.Buckets()*4 + cap(m.values)*int(unsafe.Sizeof(value))
}

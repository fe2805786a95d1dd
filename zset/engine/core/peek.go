package core

import (
	"zset-playground/zset"
)

// Key describes a key for display. It is valid until the next command.
type Key struct {
	Name     []byte
	Type     *Type
	Encoding string
	TTL      int64     // milliseconds, or -1 for none
	Len      int       // elements, or a string's bytes
	Set      *zset.Set // nil for the other types
	Value    Value
}

// Item is an element of a value: a hash's field with its value, a sorted set's member with
// its score, or a Value alone.
type Item struct{ Name, Value []byte }

// Items is a page of the key's elements.
func (k Key) Items(offset, count int) []Item { return k.Value.Items(offset, count) }

// Peek describes a key and changes nothing, so no later reply depends on it.
func (e *Engine) Peek(db int, key []byte) (Key, bool) {
	o, _ := e.dbs[db].Objects.Peek(key)
	if o == nil {
		return Key{}, false
	}
	return e.describe(o)
}

// Keys describes up to limit keys, in the table's order, and counts all of them. It changes nothing.
func (e *Engine) Keys(db, limit int) (keys []Key, total int) {
	keys = make([]Key, 0, min(limit, e.dbs[db].Objects.Len()))
	for _, o := range e.dbs[db].Objects.All() {
		if len(keys) >= limit {
			break
		}
		if key, ok := e.describe(o); ok {
			keys = append(keys, key)
		}
	}
	return keys, e.dbs[db].Objects.Len() - e.expiries.overdue(0, &e.dbs[db], e.PeekNow())
}

// overdue counts, below a place in the heap, a database's keys that have expired but are still there.
func (h expiries) overdue(at int, db *Database, now int64) (count int) {
	if at >= len(h) || !h[at].expired(now) {
		return 0
	}
	if h[at].space == db.id {
		count = 1
	}
	return count + h.overdue(2*at+1, db, now) + h.overdue(2*at+2, db, now)
}

func (e *Engine) describe(o *Object) (Key, bool) {
	v := o.Value
	key := Key{Name: e.KeyOf(o), Type: v.Type(), Encoding: v.Encoding(), TTL: -1, Len: v.Len(), Value: v}
	if o.Expires != 0 {
		if key.TTL = o.Expires - e.PeekNow(); key.TTL < 0 {
			return Key{}, false
		}
	}
	if set, ok := v.(Sorted); ok {
		key.Set = set.SortedSet()
	}
	return key, true
}

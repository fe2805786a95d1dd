package engine

import (
	"bytes"

	"zset-playground/zset/dict"
)

// Type is a kind of value.
type Type uint8

// The types.
const (
	TypeString Type = iota
	TypeHash
	TypeList
	TypeSet
	TypeSortedSet
)

// String is the name that TYPE replies.
func (t Type) String() string { return typeNames[t] }

var typeNames = [...]string{"string", "hash", "list", "set", "zset"}

// value is what a key holds.
type value interface {
	kind() Type
	encoding() string
	length() int    // elements, or a string's bytes
	footprint() int // our bytes, in O(1)
	clone(e *Engine, key []byte) value
	items(offset, count int) []Item // changes nothing
}

// object is a key with its value.
type object struct {
	value   value
	key     []byte
	db      *database
	expires int64 // Unix milliseconds, or 0 for never
	turn    int   // its place in Engine.expiries
	charged int   // its share of Engine.used
}

// objectBytes is an object with its entry in the table, apart from the key and the value.
const objectBytes = 128

// keyspace is what SWAPDB exchanges.
type keyspace struct {
	objects  *dict.Map[*object]
	expiring int
	recent   *object // the last one found, since commands come in runs on one key
}

func newKeyspace(seed uint64) keyspace { return keyspace{objects: dict.NewMap[*object](seed)} }

// database is a keyspace and the clients that care about its keys.
type database struct {
	keyspace
	index    int
	watchers clientsByKey
	waiters  clientsByKey
}

type dbKey struct {
	db  *database
	key string
}

// clientsByKey keeps each key's clients in the order they came.
type clientsByKey map[string][]*Client

// add says whether the client is new to the key.
func (m *clientsByKey) add(key string, c *Client) bool {
	for _, other := range (*m)[key] {
		if other == c {
			return false
		}
	}
	if *m == nil {
		*m = clientsByKey{}
	}
	(*m)[key] = append((*m)[key], c)
	return true
}

func (m *clientsByKey) remove(key string, c *Client) {
	if (*m)[key] = without((*m)[key], c); len((*m)[key]) == 0 {
		delete(*m, key)
	}
	if len(*m) == 0 {
		*m = nil
	}
}

// find gives a key's object, or nil. It reads the clock only if the key has a time to live.
func (c *Client) find(key []byte) *object { return c.e.findIn(c.db, key) }

func (e *Engine) findIn(db *database, key []byte) *object {
	o := db.recent
	if o == nil || string(o.key) != string(key) {
		o, _ = db.objects.Get(key)
		db.recent = o
	}
	if o != nil && o.expires != 0 && o.expired(e.now()) {
		e.removeExpired()
		return nil
	}
	return o
}

// lookup is find for a key that must be missing or of one type, and replies if it is neither.
func (c *Client) lookup(key []byte, kind Type) (*object, bool) {
	o := c.find(key)
	if o != nil && o.value.kind() != kind {
		c.out.Error(errWrongType)
		return nil, false
	}
	return o, true
}

// store gives a key a value and no time to live. An empty value must be filled, then reported as changed.
func (c *Client) store(key []byte, v value) *object { return c.e.storeIn(c.db, key, v) }

func (e *Engine) storeIn(db *database, key []byte, v value) *object {
	o := e.findIn(db, key)
	if o == nil {
		o = &object{key: bytes.Clone(key), db: db}
		db.objects.Set(key, o)
	}
	o.value = v
	e.setExpiry(o, 0)
	e.charge(o)
	e.announce(o)
	return o
}

// changed must follow every change to a value. It deletes a collection that has become empty.
func (c *Client) changed(o *object) {
	if o.value.length() == 0 && o.value.kind() != TypeString {
		c.e.drop(o)
		return
	}
	c.e.charge(o)
	c.e.announce(o)
}

func (c *Client) remove(key []byte) bool {
	o := c.find(key)
	if o != nil {
		c.e.drop(o)
	}
	return o != nil
}

func (e *Engine) drop(o *object) {
	e.setExpiry(o, 0)
	o.db.objects.Delete(o.key)
	o.db.recent = nil
	e.used -= o.charged
	o.charged = 0
	e.announce(o)
}

func (e *Engine) charge(o *object) {
	size := objectBytes + 2*len(o.key) + o.value.footprint()
	e.used += size - o.charged
	o.charged = size
}

// announce tells those who watch or wait for a key that it has changed.
func (e *Engine) announce(o *object) {
	e.changes++
	if o.db.watchers != nil || o.db.waiters != nil {
		e.notify(o.db, o.key)
	}
}

func (e *Engine) notify(db *database, key []byte) {
	for _, c := range db.watchers[string(key)] {
		c.watchBroken = true
	}
	if len(db.waiters[string(key)]) > 0 {
		e.ready = append(e.ready, dbKey{db, string(key)})
	}
}

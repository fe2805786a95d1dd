package core

import "zset-playground/zset/dict"

// Object is a key with its value. There may be millions, so the value is its only pointer.
type Object struct {
	Value    Value
	Expires  int64 // Unix milliseconds, or 0 for never
	charged  int   // its share of Engine.used
	turn     int32 // its place in Engine.expiries
	key      dict.KeyRef
	keyBytes int32
	space    uint8 // its keyspace's id
}

// objectBytes is what the budget counts for a key, apart from its name and its value.
const objectBytes = 128

// keyspace is what SWAPDB exchanges.
type keyspace struct {
	Objects   *dict.Map[*Object]
	id        uint8 // its place in Engine.homes
	expiring  int
	expirySum [2]int64 // of their last moments: the high 32 bits, and the low
	recent    *Object  // the last one found, since commands come in runs on one key
	recentKey []byte
}

func (e *Engine) newKeyspace(id uint8) keyspace {
	return keyspace{Objects: dict.NewMap[*Object](e.seed), id: id}
}

func (e *Engine) homeOf(o *Object) *Database { return e.homes[o.space%Databases] }

// KeyOf is valid until the key is deleted.
func (e *Engine) KeyOf(o *Object) []byte { return e.homeOf(o).Objects.Key(o.key) }

// Database is a keyspace and the clients that care about its keys.
type Database struct {
	keyspace
	index    int
	watchers clientsByKey
	waiters  clientsByKey
}

type dbKey struct {
	db  *Database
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

// Find gives a key's object, or nil. It reads the clock only if the key has a time to live.
func (c *Client) Find(key []byte) *Object { return c.Engine.FindIn(c.Database, key) }

func (e *Engine) FindIn(db *Database, key []byte) *Object {
	o := db.recent
	if o == nil || string(db.recentKey) != string(key) {
		db.recentKey, o = db.Objects.Entry(key)
		db.recent = o
	}
	if o != nil && o.Expires != 0 && o.expired(e.Now()) {
		e.RemoveExpired()
		return nil
	}
	return o
}

// Lookup is find for a key that must be missing or of one type, and replies if it is neither.
func (c *Client) Lookup(key []byte, kind *Type) (*Object, bool) {
	o := c.Find(key)
	if o != nil && o.Value.Type() != kind {
		c.Out.Error(ErrWrongType)
		return nil, false
	}
	return o, true
}

// Store gives a key a value and no time to live. An empty value must be filled, then reported as changed.
func (c *Client) Store(key []byte, v Value) *Object { return c.Engine.storeIn(c.Database, key, v) }

func (e *Engine) storeIn(db *Database, key []byte, v Value) *Object {
	o := e.FindIn(db, key)
	if o == nil {
		o = &Object{space: db.id, keyBytes: int32(len(key))}
		db.Objects.Set(key, o)
		o.key = db.Objects.Newest()
	}
	o.Value = v
	e.setExpiry(o, 0)
	e.charge(o)
	e.announce(o)
	return o
}

// Changed must follow every change to a value. It deletes a collection that has become empty.
func (c *Client) Changed(o *Object) {
	if o.Value.Len() == 0 && !o.Value.Type().MayBeEmpty {
		c.Engine.drop(o)
		return
	}
	c.Updated(o)
}

func (c *Client) Remove(key []byte) bool {
	o := c.Find(key)
	if o != nil {
		c.Engine.drop(o)
	}
	return o != nil
}

func (e *Engine) drop(o *Object) {
	e.setExpiry(o, 0)
	e.used -= o.charged
	o.charged = 0
	e.announce(o)
	db := e.homeOf(o)
	db.Objects.Delete(e.KeyOf(o))
	db.recent = nil
}

func (e *Engine) charge(o *Object) {
	size := objectBytes + 2*int(o.keyBytes) + o.Value.Footprint()
	e.used += size - o.charged
	o.charged = size
}

// announce tells those who watch or wait for a key that it has changed.
func (e *Engine) announce(o *Object) {
	e.changes++
	if db := e.homeOf(o); db.isAttended() {
		e.notify(db, e.KeyOf(o))
	}
}

func (db *Database) isAttended() bool { return db.watchers != nil || db.waiters != nil }

func (e *Engine) notify(db *Database, key []byte) {
	for _, c := range db.watchers[string(key)] {
		c.watchBroken = true
	}
	e.wake(db, key)
}

func (e *Engine) wake(db *Database, key []byte) {
	if len(db.waiters[string(key)]) > 0 {
		e.ready = append(e.ready, dbKey{db, string(key)})
	}
}

// Wake has those who wait for a key look at it again, and breaks no WATCH.
func (c *Client) Wake(o *Object) { c.Engine.wake(c.Engine.homeOf(o), c.Engine.KeyOf(o)) }

// Relocate moves a value and its time to live to another key.
func (e *Engine) Relocate(o *Object, db *Database, key []byte) {
	if v, ok := o.Value.(Renamer); ok {
		v.Rename(key)
	}
	e.setExpiry(e.storeIn(db, key, o.Value), o.Expires)
	e.drop(o)
}

// CopyTo gives another key a copy of a value, and its time to live.
func (e *Engine) CopyTo(o *Object, db *Database, key []byte) {
	e.setExpiry(e.storeIn(db, key, o.Value.Clone(e, key)), o.Expires)
}

// Rearranged follows a change to a value's encoding alone, which breaks no WATCH.
func (c *Client) Rearranged(o *Object) {
	c.Engine.charge(o)
	c.Engine.changes++
}

// Updated is changed, for a value that cannot have become empty.
func (c *Client) Updated(o *Object) {
	c.Engine.charge(o)
	c.Engine.announce(o)
}

package core

import "zset-playground/zset"

// Type is a kind of value. Its package makes one, and types are compared by address.
type Type struct {
	Name       string // what TYPE replies
	Family     Family // of the commands that work on it
	MayBeEmpty bool   // otherwise a key goes with its last element
}

func (t *Type) String() string { return t.Name }

// Value is what a key holds, and all that the keyspace knows of it.
type Value interface {
	Type() *Type
	Encoding() string
	Len() int       // elements, or a string's bytes
	Footprint() int // our bytes, in O(1)
	Clone(e *Engine, key []byte) Value
	Items(offset, count int) []Item // changes nothing
}

// Renamer is a value that depends on its key's name.
type Renamer interface{ Rename(key []byte) }

// Rebuilder is a value that takes more than one kind of command to make again.
type Rebuilder interface {
	// Rebuild gives a function that gives those commands in turn, and then nil.
	Rebuild(key []byte) (next func() [][]byte)
}

// RedisSizer is a value that knows the bytes that Redis would take for it, which MEMORY USAGE prefers to ours.
type RedisSizer interface{ RedisBytes() int }

// Sorted is a value that is a sorted set.
type Sorted interface{ SortedSet() *zset.Set }

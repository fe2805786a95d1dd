package zset

import (
	"math/bits"
	"unsafe"

	"zset-playground/zset/node"
)

// About the sizes of the structs. They are fixed, because they decide which lines of a saved script fit its maxmemory.
const (
	setBytes     = 80
	indexedBytes = 232
)

// Footprint is the bytes that this implementation holds for the set.
func (s *Set) Footprint() int {
	size := setBytes + cap(s.pack)
	if x := s.indexed; x != nil {
		size += x.footprint()
	}
	if s.twin != nil {
		size += setBytes + int(unsafe.Sizeof(*s.twin.env)) + s.twin.indexed.footprint()
	}
	return size
}

func (x *indexed) footprint() int {
	size := indexedBytes + x.nodes.Footprint() + 4*x.dict.Buckets()
	if x.list != nil { // every write asks, and this call can be inlined
		return size + x.list.Footprint()
	}
	return size + x.order.Footprint()
}

// Sizes in a 64-bit Redis 8.8.
const (
	redisFixedBytes  = 752 // the set, the list with its header, and the dict
	redisNodeBytes   = 16  // score and backward link
	redisLevelBytes  = 16
	redisEntryBytes  = 24
	redisBucketBytes = 8
	redisObjectBytes = 17 // around a key's name
	redisExpiryBytes = 8
	redisLongKey     = 128 // from this length on, a key always has room for a time to live
)

// RedisBytes estimates the memory that Redis would use for the value. For a tree, which Redis does not have,
// it is the same estimate with that tree's links at 64 bits.
func (s *Set) RedisBytes() int {
	if s.packed() {
		return len(s.pack)
	}
	x := s.indexed
	// Redis sizes a smaller table for what a range's removal leaves, but for pops as we do. Take the middle.
	buckets := x.dict.Buckets() - max(x.dict.Shrinking()-s.Len(), 0)/2
	size := redisFixedBytes + redisBucketBytes*buckets + redisEntryBytes*s.Len() + x.redisNodes
	if x.layout.index == BTree { // whose links are outside the members' nodes
		size += 2 * x.order.Bytes()
	}
	return size
}

// RedisKeyBytes is the block in which Redis keeps a key's name and its time to live.
func RedisKeyBytes(length int, expires bool) int {
	size := redisObjectBytes + redisString(length)
	if expires || length >= redisLongKey {
		size += redisExpiryBytes
	}
	return allocated(size)
}

// redisNode is the one block that holds a node's score, links and member.
func redisNode(n *node.Node) int {
	return allocated(redisNodeBytes + n.Height()*redisLevelBytes + redisString(len(n.Member())))
}

// redisString is a string with its header and its closing NUL.
func redisString(length int) int {
	switch {
	case length < 1<<5:
		return length + 2
	case length < 1<<8:
		return length + 4
	}
	return length + 6
}

// allocated rounds up as jemalloc does: to 8 bytes, and to four sizes per doubling.
func allocated(size int) int {
	step := max(8, 1<<bits.Len(uint(size-1))/8)
	return (size + step - 1) &^ (step - 1)
}

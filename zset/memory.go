package zset

import (
	"math/bits"
	"unsafe"

	"zset-playground/zset/skiplist"
)

// Footprint is the bytes that this implementation holds for the set.
func (s *Set) Footprint() int {
	size := int(unsafe.Sizeof(*s)) + cap(s.pack)
	if l := s.linked; l != nil {
		size += int(unsafe.Sizeof(*l)+unsafe.Sizeof(*l.list)+unsafe.Sizeof(*l.dict)) + l.nodes.Footprint() + 4*l.dict.Buckets()
	}
	return size
}

// Sizes in a 64-bit Redis 8.8.
const (
	redisFixedBytes  = 760 // the set, the list with its header, and the dict
	redisNodeBytes   = 16  // score and backward link
	redisLevelBytes  = 16
	redisStringBytes = 2 // around a short member
	redisEntryBytes  = 24
	redisBucketBytes = 8
)

// RedisBytes estimates the memory that Redis would use for the value.
func (s *Set) RedisBytes() int {
	l := s.linked
	if l == nil {
		return len(s.pack)
	}
	size := redisFixedBytes + redisBucketBytes*l.dict.Buckets() + redisEntryBytes*s.Len()
	member := l.memberBytes/max(s.Len(), 1) + redisStringBytes
	for height := 1; height <= skiplist.MaxLevel; height++ {
		size += l.list.Towers(height) * allocated(redisNodeBytes+height*redisLevelBytes+member)
	}
	return size
}

// allocated rounds up as jemalloc does: to 8 bytes, and to four sizes per doubling.
func allocated(size int) int {
	step := max(8, 1<<bits.Len(uint(size-1))/8)
	return (size + step - 1) / step * step
}

// Package dict is a chained hash table of nodes that, like Redis's, resizes a little at a time.
//
// A table doubles when it has as many members as buckets, and shrinks below one eighth full.
// Both tables are then in use: each operation moves one bucket from the old to the new,
// and new members go to the new. The hash is seeded, so a seed gives the same buckets everywhere.
package dict

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"

	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

const (
	minBuckets  = 4
	minFill     = 8  // shrink when less than 1/minFill full
	emptyVisits = 10 // empty buckets that one rehash step may pass
)

// Table indexes nodes by member. The chains run through the nodes themselves.
type Table struct {
	Recorder *trace.Recorder

	nodes       *node.Store
	seed        uint64
	buckets     [2][]node.Ref // the second is nil unless rehashing
	used        [2]int
	rehashIndex int
}

// New makes a table with room for a number of members.
func New(nodes *node.Store, seed uint64, room int) *Table {
	return &Table{nodes: nodes, seed: seed, buckets: [2][]node.Ref{make([]node.Ref, sizeFor(room))}}
}

func sizeFor(members int) int { return 1 << bits.Len(uint(max(members, minBuckets)-1)) }

// Len is the number of members.
func (t *Table) Len() int { return t.used[0] + t.used[1] }

// Buckets is the size of both tables together.
func (t *Table) Buckets() int { return len(t.buckets[0]) + len(t.buckets[1]) }

// Shrinking is the size of the smaller table that is replacing the other, or 0.
func (t *Table) Shrinking() int {
	if len(t.buckets[1]) < len(t.buckets[0]) {
		return len(t.buckets[1])
	}
	return 0
}

// Hash is a member's hash. Its low bits choose the bucket.
func (t *Table) Hash(member []byte) uint32 {
	return uint32((xxhash.Sum64(member) ^ t.seed) * 0x9e3779b97f4a7c15 >> 32)
}

// Find returns a member's node, or None.
func (t *Table) Find(member []byte, hash uint32) node.Ref {
	if t.rehashing() {
		t.rehashForLookup()
	}
	return t.Locate(member, hash)
}

func (t *Table) rehashForLookup() {
	shrinking := t.Shrinking() > 0
	if t.rehashStep(); shrinking {
		t.shrinkIfSparse()
	}
}

// Locate is Find without its share of the rehashing, for a member that is about to be removed.
func (t *Table) Locate(member []byte, hash uint32) node.Ref {
	ref := t.Peek(member, hash)
	if t.Recorder != nil {
		t.recordMember(trace.LookedUp, member, hash, ref)
	}
	return ref
}

// Peek is Locate unrecorded, so it changes nothing.
func (t *Table) Peek(member []byte, hash uint32) node.Ref {
	for which := 0; which < 2 && t.buckets[which] != nil; which++ {
		for ref := *t.bucket(which, hash); ref != node.None; {
			n := t.nodes.At(ref)
			if n.Hash == hash && string(n.Member()) == string(member) {
				return ref
			}
			ref = n.Chain
		}
	}
	return node.None
}

// Insert adds a node whose member is not in the table.
func (t *Table) Insert(ref node.Ref, hash uint32) {
	if !t.rehashing() && t.used[0] >= len(t.buckets[0]) {
		t.resize(2 * len(t.buckets[0]))
	}
	n := t.nodes.At(ref)
	n.Hash = hash
	t.push(t.newest(), ref, n)
	if t.Recorder != nil {
		t.recordMember(trace.Entered, n.Member(), hash, ref)
	}
}

// Remove takes out a node that is in the table.
func (t *Table) Remove(ref node.Ref) {
	n := t.nodes.At(ref)
	for which := range 2 {
		slot := t.bucket(which, n.Hash)
		for *slot != ref && *slot != node.None {
			slot = &t.nodes.At(*slot).Chain
		}
		if *slot == ref {
			*slot = n.Chain
			t.used[which]--
			if t.Recorder != nil {
				t.record(&trace.Hashed{Event: trace.Dropped, Which: which, Member: trace.Text(n.Member()), Hash: n.Hash})
			}
			break
		}
	}
	// As in Redis, removals alone do not finish a shrink, so the large table outlives a purge.
	if len(t.buckets[1]) > len(t.buckets[0]) {
		t.rehashStep()
	}
	t.shrinkIfSparse()
}

func (t *Table) shrinkIfSparse() {
	if size := len(t.buckets[0]); !t.rehashing() && size > minBuckets && t.used[0]*minFill <= size {
		// Never by more than minFill at once: members added meanwhile would crowd a tiny table.
		t.resize(size / min(minFill, size/minBuckets))
	}
}

func (t *Table) rehashing() bool { return t.buckets[1] != nil }

func (t *Table) newest() int {
	if t.rehashing() {
		return 1
	}
	return 0
}

func (t *Table) bucket(which int, hash uint32) *node.Ref {
	buckets := t.buckets[which]
	return &buckets[int(hash)&(len(buckets)-1)]
}

func (t *Table) push(which int, ref node.Ref, n *node.Node) {
	head := t.bucket(which, n.Hash)
	n.Chain, *head = *head, ref
	t.used[which]++
}

func (t *Table) resize(size int) {
	t.buckets[1], t.rehashIndex = make([]node.Ref, size), 0
	if t.Recorder != nil {
		t.record(&trace.Hashed{Event: trace.Resized})
	}
}

// rehashStep moves one chain to the new table, and retires the old table once it is empty.
func (t *Table) rehashStep() {
	old, moved := t.buckets[0], 0
	for visits := 0; visits < emptyVisits && moved == 0 && t.used[0] > 0; visits++ {
		if t.rehashIndex%WarmBatch == 0 && len(old) > cachedBuckets {
			t.warmChains(old[t.rehashIndex:][:WarmBatch])
		}
		for ref := old[t.rehashIndex]; ref != node.None; moved++ {
			n := t.nodes.At(ref)
			next := n.Chain
			t.push(1, ref, n)
			ref = next
		}
		old[t.rehashIndex] = node.None
		t.rehashIndex++
	}
	t.used[0] -= moved
	if t.used[0] == 0 {
		t.buckets, t.used = [2][]node.Ref{t.buckets[1]}, [2]int{t.used[1]}
	}
	if t.Recorder != nil {
		t.record(&trace.Hashed{Event: trace.Rehashed, Hash: uint32(max(t.rehashIndex-1, 0)), Count: moved})
	}
}

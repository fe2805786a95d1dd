package dict

import (
	"math/bits"

	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Scan visits the bucket that a cursor names and returns the next cursor, which is 0 after the last.
//
// The cursor counts with its bits reversed. The buckets that one bucket splits into, or merges with,
// are then neighbours in the count, so a member that stays is visited whatever resizing happens.
func (t *Table) Scan(cursor uint64, visit func(*node.Node)) uint64 {
	small := 0
	if t.rehashing() && len(t.buckets[1]) < len(t.buckets[0]) {
		small = 1
	}
	mask := uint64(len(t.buckets[small]) - 1)
	visited := t.visitChain(small, cursor, visit)
	next := advance(cursor, mask)
	if large := 1 - small; t.rehashing() {
		largeMask := uint64(len(t.buckets[large]) - 1)
		for part := cursor; part&mask == cursor&mask; part = advance(part, largeMask) {
			visited += t.visitChain(large, part, visit)
		}
	}
	if t.Recorder != nil {
		t.record(&trace.Hashed{
			Event: trace.ScannedBucket, Which: small, Hash: uint32(cursor), Count: visited, Cursor: cursor, To: next,
		})
	}
	return next
}

func advance(cursor, mask uint64) uint64 { return bits.Reverse64(bits.Reverse64(cursor|^mask) + 1) }

func (t *Table) visitChain(which int, cursor uint64, visit func(*node.Node)) (visited int) {
	for ref := *t.bucket(which, uint32(cursor)); ref != node.None; ref = t.nodes.At(ref).Chain {
		visit(t.nodes.At(ref))
		visited++
	}
	return visited
}

// All yields every node in bucket order. The table must not change meanwhile.
func (t *Table) All(yield func(*node.Node) bool) {
	for _, buckets := range t.buckets {
		for i, ref := range buckets {
			if i%WarmBatch == 0 && len(buckets) > cachedBuckets {
				t.warmChains(buckets[i : i+WarmBatch])
			}
			for ; ref != node.None; ref = t.nodes.At(ref).Chain {
				if !yield(t.nodes.At(ref)) {
					return
				}
			}
		}
	}
}

// Random picks a chain and then a node in it. The table must not be empty.
func (t *Table) Random(draw func() uint64) *node.Node {
	for {
		which, index := 0, int(draw()%uint64(t.Buckets()))
		if index >= len(t.buckets[0]) {
			which, index = 1, index-len(t.buckets[0])
		}
		var picked *node.Node
		seen := uint64(0)
		t.visitChain(which, uint64(index), func(n *node.Node) {
			if seen++; draw()%seen == 0 {
				picked = n
			}
		})
		if picked != nil {
			return picked
		}
	}
}

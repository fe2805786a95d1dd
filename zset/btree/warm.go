package btree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// In a large tree nearly every read of an item misses the processor's caches. A leaf names many items
// at once, so they can be sent for together, and the waits overlap. Nothing here changes a result.

const (
	cachedItems  = 1 << 14 // a tree this small is taken to be in the caches already
	probesWarmed = 3
	stepsWarmed  = 10
)

// warmProbes sends for every item that the next few probes of a binary search could read.
func (t *Tree) warmProbes(items []node.Ref, probes int) {
	if t.length > cachedItems && probes%probesWarmed == 0 {
		t.warmHalves(items, probesWarmed)
	}
}

func (t *Tree) warmHalves(items []node.Ref, probes int) {
	if len(items) < 1<<probes {
		for _, item := range items {
			t.items.Prefetch(item)
		}
		return
	}
	middle := len(items) >> 1
	t.items.Prefetch(items[middle])
	if probes > 1 {
		t.warmHalves(items[:middle], probes-1)
		t.warmHalves(items[middle+1:], probes-1)
	}
}

// warmed is a position on a walk, which sends for the items ahead of it a few at a time.
func (t *Tree) warmed(leaf node.Ref, slot, step int, warmed int16) index.Position {
	items := t.leaf(leaf)
	if warmed == 0 {
		for ahead := slot; warmed < stepsWarmed && uint(ahead) < uint(len(items)); ahead += step {
			t.items.Prefetch(items[ahead])
			warmed++
		}
	}
	return index.Position{Node: items[slot], Leaf: leaf, Slot: int16(slot), Warmed: warmed - 1}
}

// Warm has nothing to add, since a step sends for the items ahead of it.
func (t *Tree) Warm(index.Runs) {}

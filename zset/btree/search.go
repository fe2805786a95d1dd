package btree

import (
	"slices"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// search goes down to the slot of the first item that is not before the target.
// If the target is a wanted item, the leaf is scanned for its reference, and no item there is read.
func (t *Tree) search(target *index.Target, wanted node.Ref) {
	t.recordSearching(target)
	at := t.root
	for level := t.top(); level > 0; level-- {
		slot := t.chooseChild(at, target)
		t.turn(level, at, slot)
		at = t.inner(at)[slot].node
	}
	if wanted != node.None {
		t.turn(0, at, slices.Index(t.leaf(at), wanted))
	} else {
		t.turn(0, at, t.chooseItem(at, target))
	}
	t.recordSearched()
}

// chooseChild halves its way to the first child whose largest item is not before the target.
// The last child needs no comparison, since it takes whatever the others do not.
func (t *Tree) chooseChild(at node.Ref, target *index.Target) int {
	children, quick := t.inner(at), float32(target.Score)
	low, high := 0, len(children)-1
	for low < high {
		middle := (low + high) >> 1
		c := &children[middle]
		passes := c.quick < quick
		if c.quick == quick || target.Order == index.ByMember {
			passes = target.Passes(t.items.At(c.largest))
		}
		t.recordProbed(at, middle, c.largest, passes)
		if passes {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// chooseItem halves its way to the first item of a leaf that is not before the target.
func (t *Tree) chooseItem(at node.Ref, target *index.Target) int {
	items := t.leaf(at)
	low, high := 0, len(items)
	for probes := 0; low < high; probes++ {
		t.warmProbes(items[low:high], probes)
		middle := (low + high) >> 1
		passes := target.Passes(t.items.At(items[middle]))
		t.recordProbed(at, middle, items[middle], passes)
		if passes {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// searchRank goes down to the slot of a rank by counts alone.
func (t *Tree) searchRank(rank int, goal trace.Goal) {
	t.recordSearching(&index.Target{Order: index.ByRank, Rank: rank, Goal: goal})
	at, ahead := t.root, int32(rank-1)
	for level := t.top(); level > 0; level-- {
		children, slot := t.inner(at), 0
		for ; slot < len(children)-1 && children[slot].count <= ahead; slot++ {
			ahead -= children[slot].count
		}
		t.turn(level, at, slot)
		at = children[slot].node
	}
	t.turn(0, at, int(ahead))
	t.recordSearched()
}

func (t *Tree) turn(level int, at node.Ref, slot int) {
	t.path[level] = turn{at, slot}
	t.recordChose(level)
}

// passed is the number of items before the end of the latest search.
func (t *Tree) passed() (items int) {
	for level := range t.path {
		items += t.passedOn(level)
	}
	return items
}

// passedOn is the counts of the children to the left of the path, or in the leaf the place.
func (t *Tree) passedOn(level int) (items int) {
	at := t.path[level]
	if level == 0 {
		return at.slot
	}
	return countOf(t.inner(at.node)[:at.slot])
}

func countOf(children []child) (items int) {
	for i := range children {
		items += int(children[i].count)
	}
	return items
}

// searchItem finds an item that is in the tree.
func (t *Tree) searchItem(item node.Ref, goal trace.Goal) {
	n := t.items.At(item)
	t.search(&index.Target{Score: n.Score, Member: n.Member(), Goal: goal}, item)
}

// Rank counts what a search for the item passes.
func (t *Tree) Rank(item node.Ref) int {
	t.searchItem(item, trace.ToMember)
	return t.passed() + 1
}

// AtRank finds the item of a rank from 1 to Len.
func (t *Tree) AtRank(rank int) index.Position {
	t.searchRank(rank, trace.ToRank)
	return t.position(t.path[0].node, t.path[0].slot)
}

// Seek finds the last item before a target.
func (t *Tree) Seek(target index.Target) (at index.Position, passed int) {
	if target.Order == index.ByRank {
		t.searchRank(target.Rank, target.Goal)
	} else {
		t.search(&target, node.None)
	}
	end := t.path[0]
	if end.slot > 0 {
		at = t.position(end.node, end.slot-1)
	} else if previous := t.head(end.node).previous; previous != node.None {
		t.recordVisit()
		at = t.position(previous, len(t.leaf(previous))-1)
	}
	return at, t.passed()
}

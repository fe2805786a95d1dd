package btree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Insert adds a member that is not in the tree.
func (t *Tree) Insert(member []byte, score float64) node.Ref {
	item := t.items.New(member, score, 0)
	t.place(item)
	return item
}

// Appender is Insert: the way to the last leaf stays in the processor's caches.
func (t *Tree) Appender() func(member []byte, score float64) node.Ref { return t.Insert }

// SetScore always takes the item out and puts it back.
func (t *Tree) SetScore(item node.Ref, score float64) {
	t.recordRescoring(item, score)
	t.Delete(item)
	t.items.At(item).Score = score
	t.place(item)
}

func (t *Tree) place(item node.Ref) {
	n := t.items.At(item)
	target := index.Place(n.Score, n.Member())
	t.search(&target, node.None)

	at := t.path[0]
	written := insertSlot(t.head(at.node), at.slot, item)
	t.length++
	t.recordChange(trace.ItemPlaced, at.node, item, written)
	t.mendPath(1, +1, at.slot == len(t.leaf(at.node))-1)

	// A split gives the parent one more child, which may be one too many for it in turn.
	newcomer := at.slot
	for level := 0; int(t.head(t.path[level].node).used) > t.fanout; level++ {
		if level == t.top() {
			t.growRoot()
		}
		t.split(level, newcomer)
		newcomer = t.path[level+1].slot + 1
	}
}

// mendPath corrects the counts that lead to the path's end, from a level up. If what changed was
// the last thing in its node, the largest item has changed as well.
func (t *Tree) mendPath(from int, change int32, last bool) {
	for level := from; level <= t.top(); level++ {
		at := t.path[level]
		children := t.inner(at.node)
		c := &children[at.slot]
		c.count += change
		if last {
			c.quick, c.largest = t.largestIn(c.node, level-1)
		}
		last = last && at.slot == len(children)-1
	}
	t.recordMended(from)
}

// split moves the upper part of an overfull node to a new node on its right.
func (t *Tree) split(level, newcomer int) {
	left, right := t.path[level].node, t.newNode(level)
	keep, change := t.share(level, newcomer)
	written := 0
	if level == 0 {
		written = moveSlots[node.Ref](t.head(left), t.head(right), keep)
		written += t.chain(right, t.head(left).next) + t.chain(left, right)
	} else {
		written = moveSlots[child](t.head(left), t.head(right), keep)
	}

	parent := t.path[level+1]
	t.inner(parent.node)[parent.slot] = t.describe(left, level)
	written += 1 + insertSlot(t.head(parent.node), parent.slot+1, t.describe(right, level))
	t.recordChange(change, left, right, written)
}

// share is how many slots an overfull node keeps. Those that it had before are halved, 30 and 31 of 61,
// and the newcomer joins its side.
func (t *Tree) share(level, newcomer int) (keep int, change trace.BTreeChange) {
	switch at := t.path[level].node; {
	case level == 0 && at == t.last && newcomer == t.fanout:
		return t.fanout, trace.LastLeafStarted
	case level == 0 && at == t.first && newcomer == 0:
		return 1, trace.FirstLeafStarted
	case newcomer <= t.fanout/2:
		return t.fanout/2 + 1, trace.NodeSplit
	}
	// With three slots, keeping one would leave the new node full, and the tree could grow as high as it is long.
	return max(t.fanout/2, 2), trace.NodeSplit
}

// growRoot puts a node above the root, which is the only way in which the tree gets higher.
func (t *Tree) growRoot() {
	old := t.describe(t.root, t.top())
	t.root = t.newNode(t.top() + 1)
	t.path = append(t.path, turn{t.root, 0})
	t.recordChange(trace.RootGrown, t.root, old.node, insertSlot(t.head(t.root), 0, old))
}

// describe is what a parent keeps about a node.
func (t *Tree) describe(ref node.Ref, level int) child {
	c := child{node: ref, count: t.head(ref).used}
	if level > 0 {
		c.count = int32(countOf(t.inner(ref)))
	}
	c.quick, c.largest = t.largestIn(ref, level)
	return c
}

func (t *Tree) largestIn(ref node.Ref, level int) (quick float32, item node.Ref) {
	last := t.head(ref).used - 1
	if level > 0 {
		c := &t.inner(ref)[last]
		return c.quick, c.largest
	}
	item = t.leaf(ref)[last]
	return float32(t.items.At(item).Score), item
}

// chain makes two leaves neighbours, and gives the number of links written. None is an end of the chain.
func (t *Tree) chain(left, right node.Ref) int {
	if left == node.None {
		t.first = right
	} else {
		t.head(left).next = right
	}
	if right == node.None {
		t.last = left
	} else {
		t.head(right).previous = left
	}
	return 2
}

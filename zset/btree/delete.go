package btree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Delete takes an item out of the tree. The caller frees it.
func (t *Tree) Delete(item node.Ref) {
	t.searchItem(item, trace.ToPlace)
	t.remove(item)
}

// Cut needs no search while the run stays in one leaf: the next item moves into the same slot.
func (t *Tree) Cut(at index.Position) index.Position {
	if int(at.Slot) < len(t.leaf(at.Leaf))-1 {
		t.remove(at.Node)
		return t.position(at.Leaf, int(at.Slot))
	}
	rank := t.passed() + 1
	if t.remove(at.Node); rank > t.length {
		return index.Position{}
	}
	t.unseen(func() { at = t.AtRank(rank) })
	return at
}

// remove takes out the item at the end of the latest search.
func (t *Tree) remove(item node.Ref) {
	at := t.path[0]
	written := deleteSlot[node.Ref](t.head(at.node), at.slot)
	t.length--
	t.recordChange(trace.ItemRemoved, at.node, item, written)

	// An empty node is freed, which may leave its parent empty in turn.
	level := 0
	for ; level < t.top() && t.head(at.node).used == 0; level++ {
		empty := at.node
		at = t.path[level+1]
		written = deleteSlot[child](t.head(at.node), at.slot)
		if h := t.head(empty); level == 0 {
			written += t.chain(h.previous, h.next)
		}
		t.freeNode(empty, level)
		t.recordChange(trace.NodeFreed, at.node, empty, written)
	}
	t.mendPath(level+1, -1, at.slot == int(t.head(at.node).used))

	// A root with one child gives way to it, which is the only way in which the tree gets lower.
	for t.top() > 0 && t.head(t.root).used == 1 {
		old := t.root
		t.root = t.inner(old)[0].node
		t.freeNode(old, t.top())
		t.path = t.path[:t.top()]
		t.recordChange(trace.RootDropped, t.root, old, 1)
	}
}

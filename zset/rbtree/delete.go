package rbtree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Delete takes a node out of the tree. The caller frees it. It needs no search, since a node knows its parent.
func (t *Tree) Delete(ref node.Ref) {
	t.recordUnlinking(ref)
	if t.child(ref, left) != node.None && t.child(ref, right) != node.None {
		t.swapWithSuccessor(ref)
	}

	// Now it has at most one child, which takes its place.
	parent, s, heir := t.parent(ref), t.sideOf(ref), t.child(ref, left)
	if heir == node.None {
		heir = t.child(ref, right)
	}
	t.hang(heir, parent, s)
	t.length--
	t.recordChange(trace.Detached, parent, heir)
	t.addToSizes(parent, -1)
	if !t.red(ref) {
		t.mendBlack(heir, parent, s)
	}
}

// Cut is a step and a Delete: a run has no path to share.
func (t *Tree) Cut(at index.Position) index.Position {
	next := t.Step(at, false)
	t.Delete(at.Node)
	return next
}

// swapWithSuccessor exchanges the places, colours and sizes of a node and the next in order, which has no left child.
func (t *Tree) swapWithSuccessor(ref node.Ref) {
	next := t.furthest(t.child(ref, right), left)
	was, nextWas, nextParent := *t.at(ref), *t.at(next), t.parent(next)

	t.hang(next, t.parent(ref), t.sideOf(ref))
	t.hang(was.Child[left], next, left)
	if nextParent == ref {
		t.hang(ref, next, right)
	} else {
		t.hang(was.Child[right], next, right)
		t.hang(ref, nextParent, left)
	}
	t.hang(node.None, ref, left)
	t.hang(nextWas.Child[right], ref, right)

	t.setSize(next, was.Size)
	t.setSize(ref, nextWas.Size)
	t.swapColours(ref, next)
	t.recordChange(trace.Swapped, ref, next)
}

// mendBlack makes up for the black node that the paths through one side of a parent have lost.
// The node on that side, which may be None, is short.
func (t *Tree) mendBlack(short, parent node.Ref, s side) {
	for parent != node.None && !t.red(short) {
		// A red sibling rises, so that the short side gets a black one.
		sibling := t.child(parent, s.other())
		if t.red(sibling) {
			t.liftAndSwap(sibling, trace.RedSibling)
			sibling = t.child(parent, s.other())
		}
		near, far := t.child(sibling, s), t.child(sibling, s.other())

		// With no red to spare, the sibling's side gives up a black too, and the whole parent is short.
		if !t.red(near) && !t.red(far) {
			t.at(sibling).Red = true
			t.recordChange(trace.BlackNephews, sibling, parent)
			short, parent, s = parent, t.parent(parent), t.sideOf(parent)
			continue
		}

		// A red nephew on the inside is first turned to the outside.
		if !t.red(far) {
			t.liftAndSwap(near, trace.NearNephew)
			sibling, far = near, sibling
		}

		// The sibling rises and the parent comes down, black, on the short side. The red nephew pays for it.
		t.liftAndSwap(sibling, trace.FarNephew)
		t.at(far).Red = false
		t.recordChange(trace.NephewBlackened, far, sibling)
		return
	}
	if t.red(short) {
		t.at(short).Red = false
		t.recordChange(trace.Blackened, short, node.None)
	}
}

// liftAndSwap lifts a node, and the place keeps its colour.
func (t *Tree) liftAndSwap(ref node.Ref, why trace.RBTreeChange) {
	parent := t.parent(ref)
	t.lift(ref)
	t.recordChange(why, ref, parent)
	if t.red(ref) != t.red(parent) {
		t.swapColours(ref, parent)
		t.recordChange(trace.ColoursSwapped, ref, parent)
	}
}

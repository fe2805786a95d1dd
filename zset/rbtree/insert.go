package rbtree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Insert adds a member that is not in the tree.
func (t *Tree) Insert(member []byte, score float64) node.Ref {
	ref := t.nodes.New(member, score, node.BranchHeight)
	t.attach(ref)
	return ref
}

// Appender is Insert: every size on the way to the last node has to change in any case.
func (t *Tree) Appender() func(member []byte, score float64) node.Ref { return t.Insert }

// SetScore always takes the node out and puts it back.
func (t *Tree) SetScore(ref node.Ref, score float64) {
	t.recordRescoring(ref, score)
	t.Delete(ref)
	t.nodes.At(ref).Score = score
	t.attach(ref)
}

// attach hangs a node where the search for it ends. It is red, so that no path gains a black node.
func (t *Tree) attach(ref node.Ref) {
	n := t.nodes.At(ref)
	target := index.Place(n.Score, n.Member())
	end := t.search(&target, node.None)

	*t.at(ref) = node.Branch{Size: 1, Red: true}
	t.hang(ref, end.last, end.side)
	t.length++
	t.recordChange(trace.Attached, ref, end.last)
	t.addToSizes(end.last, +1)
	t.mendRed(ref)
}

// mendRed parts a red node from a red parent.
func (t *Tree) mendRed(ref node.Ref) {
	for t.red(t.parent(ref)) {
		parent := t.parent(ref)
		grandparent := t.parent(parent)
		uncle := t.child(grandparent, t.sideOf(parent).other())

		// With a red uncle, the red moves up to the grandparent, where it may clash again.
		if t.red(uncle) {
			t.at(parent).Red, t.at(uncle).Red, t.at(grandparent).Red = false, false, true
			t.recordChange(trace.RedUncle, ref, grandparent)
			ref = grandparent
			continue
		}

		// A node on the inside is first turned to the outside.
		if t.sideOf(ref) != t.sideOf(parent) {
			t.lift(ref)
			t.recordChange(trace.InnerRed, ref, parent)
			ref, parent = parent, ref
		}

		// The parent rises, black, with the two reds as its children.
		t.lift(parent)
		t.recordChange(trace.OuterRed, parent, grandparent)
		t.swapColours(parent, grandparent)
		t.recordChange(trace.ColoursSwapped, parent, grandparent)
	}
	if t.red(t.root) {
		t.at(t.root).Red = false
		t.recordChange(trace.RootBlackened, t.root, node.None)
	}
}

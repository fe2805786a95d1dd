package rbtree

import "zset-playground/zset/node"

// lift rotates a node into its parent's place. The order stays as it is, and only their two sizes change:
//
//	    parent            node
//	    /    \            /  \
//	 node     c    =>    a   parent
//	 /  \                    /    \
//	a    b                  b      c
func (t *Tree) lift(ref node.Ref) {
	parent, s := t.parent(ref), t.sideOf(ref)
	t.hang(ref, t.parent(parent), t.sideOf(parent))
	t.hang(t.child(ref, s.other()), parent, s)
	t.hang(parent, ref, s.other())

	t.setSize(ref, t.size(parent))
	t.setSize(parent, t.size(t.child(parent, left))+1+t.size(t.child(parent, right)))
}

// swapColours gives each of two nodes the other's colour.
func (t *Tree) swapColours(a, b node.Ref) {
	t.at(a).Red, t.at(b).Red = t.at(b).Red, t.at(a).Red
}

// Package rbtree is a red-black tree in which each node knows the size of its subtree.
// No server keeps its sorted sets in one. It is here because it is what people ask about.
//
// Smaller members are to the left, and larger ones to the right. Red nodes are in round brackets:
//
//	             [zoe 6]
//	            /       \
//	     [omar 2]       [ken 3]
//	      /             /     \
//	(ivy 1)        (li 1)     (ana 1)
//
// A search for ana goes right at zoe and at ken. Each time it passes that node and its left subtree,
// so (2 + 1) + (1 + 1) members are before her.
//
// These hold between calls, and keep the longest path within twice the shortest:
//
//   - The root is black.
//   - A red node has no red child.
//   - Every path from a node down to a missing child has the same number of black nodes.
//
// The dict holds the nodes, so a member never moves from one node to another: the nodes are relinked.
// Each case has a mirror image, so the code speaks of a side and the other side, not of left and right.
//
// Start with search.go, then rotate.go, insert.go and delete.go.
package rbtree

import (
	"unsafe"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// side is an index into a node's children.
type side int

const (
	left side = iota
	right
)

func (s side) other() side { return 1 - s }

// Tree is a red-black tree, and an index.Index.
type Tree struct {
	nodes  *node.Store
	root   node.Ref
	length int
	watch  *watch // nil unless recording
}

// New makes an empty tree.
func New(nodes *node.Store) *Tree { return &Tree{nodes: nodes} }

// Len is the number of nodes.
func (t *Tree) Len() int { return t.length }

// Bytes counts each node's three links, its size and its colour.
func (t *Tree) Bytes() int { return t.length * int(unsafe.Sizeof(node.Branch{})+unsafe.Sizeof(t.root)) }

// Footprint is small, since the links are inside the nodes.
func (t *Tree) Footprint() int { return int(unsafe.Sizeof(*t)) }

func (t *Tree) at(ref node.Ref) *node.Branch { return t.nodes.At(ref).Branch() }

func (t *Tree) child(ref node.Ref, s side) node.Ref { return t.at(ref).Child[s] }

func (t *Tree) parent(ref node.Ref) node.Ref { return t.nodes.At(ref).Backward }

// sideOf is the side of its parent on which a node hangs.
func (t *Tree) sideOf(ref node.Ref) side {
	if parent := t.parent(ref); parent != node.None && t.child(parent, right) == ref {
		return right
	}
	return left
}

// red is false for a missing child, which counts as black.
func (t *Tree) red(ref node.Ref) bool { return ref != node.None && t.at(ref).Red }

func (t *Tree) size(ref node.Ref) int32 {
	if ref == node.None {
		return 0
	}
	return t.at(ref).Size
}

// hang is the only writer of links. It makes a node, or None, the child of a parent, or the root.
func (t *Tree) hang(ref, parent node.Ref, s side) {
	if parent == node.None {
		t.root = ref
	} else {
		t.at(parent).Child[s] = ref
	}
	t.recordWrite()
	if ref != node.None {
		t.nodes.At(ref).Backward = parent
		t.recordWrite()
	}
}

// setSize is the only writer of sizes.
func (t *Tree) setSize(ref node.Ref, size int32) {
	t.at(ref).Size = size
	t.recordWrite()
}

// addToSizes changes the size of a node and of all above it.
func (t *Tree) addToSizes(from node.Ref, change int32) {
	for ref := from; ref != node.None; ref = t.parent(ref) {
		t.setSize(ref, t.at(ref).Size+change)
	}
	t.recordSized(from)
}

// Step has no link to a neighbour to follow. It goes down the subtree on that side if there is one,
// and otherwise up, until it arrives from the other side.
func (t *Tree) Step(from index.Position, backward bool) index.Position {
	ahead, at := right, from.Node
	if backward {
		ahead = left
	}
	if at == node.None {
		return index.Position{Node: t.furthest(t.root, ahead.other())}
	}
	if below := t.child(at, ahead); below != node.None {
		return index.Position{Node: t.furthest(below, ahead.other())}
	}
	for t.parent(at) != node.None {
		from := t.sideOf(at)
		at = t.parent(at)
		t.recordVisit()
		if from != ahead {
			return index.Position{Node: at}
		}
	}
	return index.Position{}
}

// furthest is the last node on one side of a subtree, or None if that is empty.
func (t *Tree) furthest(at node.Ref, s side) (last node.Ref) {
	for ; at != node.None; at = t.child(at, s) {
		last = at
		t.recordVisit()
	}
	return last
}

// Package btree is a B+ tree with counts, by the rules of Valkey's sorted sets.
//
// Leaves point to the items, in order, and are chained both ways. For each of its children an inner node
// keeps the largest item below that child, and how many items are there:
//
//	                 [ up to zoe: 3 | up to bo: 4 | up to leo: 3 ]
//	                    /                 |                 \
//	[ ivy | omar | zoe ]  <->  [ li | ken | ana | bo ]  <->  [ raj | mia | leo ]
//
// A search for mia passes two children, and then raj in the leaf: 3 + 4 + 1 items are before her.
//
// These hold between calls:
//
//   - All leaves are on level 0, and the root is on the top level.
//   - A node uses from 1 to fanout slots. Only the root of an empty tree uses none.
//   - An inner root has at least two children.
//
// A full node splits in two, but a new largest or smallest item starts a leaf of its own, so that
// an ordered load fills its leaves. A removal never merges or borrows: it frees a node only when that is empty.
// A new score is always a removal and an insert.
//
// The rules are Valkey's, and the layout is not: references have 32 bits, the four bytes for a quick comparison
// are the score as a float32, and a node has a spare slot, which holds a newcomer until the node has split.
//
// Start with search.go, then insert.go and delete.go.
package btree

import (
	"unsafe"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// The least and the most slots that a node can be given. Valkey's have the most.
const (
	MinFanout = 3
	MaxFanout = 61
)

// Tree is a B+ tree, and an index.Index.
type Tree struct {
	items  *node.Store // the members, which the dict shares
	blocks node.Store  // the tree's own nodes
	fanout int
	root   node.Ref
	first  node.Ref // leaf
	last   node.Ref
	length int
	bytes  int
	path   []turn // of the latest search, by level, so as long as the tree is high
	watch  *watch // nil unless recording
}

// turn is the slot that a search chose in a node.
type turn struct {
	node node.Ref
	slot int
}

// New makes an empty tree whose nodes have from MinFanout to MaxFanout slots.
func New(items *node.Store, fanout int) *Tree {
	t := &Tree{items: items, fanout: min(max(fanout, MinFanout), MaxFanout), path: make([]turn, 1)}
	t.root = t.newNode(0)
	t.first, t.last = t.root, t.root
	return t
}

// Len is the number of items.
func (t *Tree) Len() int { return t.length }

// Fanout is the number of slots in a node.
func (t *Tree) Fanout() int { return t.fanout }

// Bytes is the size of all the nodes, with their empty slots.
func (t *Tree) Bytes() int { return t.bytes }

// Footprint is the memory that the tree holds, less its items.
func (t *Tree) Footprint() int { return int(unsafe.Sizeof(*t)) + t.blocks.Footprint() }

func (t *Tree) top() int { return len(t.path) - 1 }

// Step goes to the next slot, or along the chain to the next leaf.
func (t *Tree) Step(from index.Position, backward bool) index.Position {
	step, leaf := 1, t.first
	if backward {
		step, leaf = -1, t.last
	}
	if from.Node != node.None {
		h := t.head(from.Leaf)
		if slot := int(from.Slot) + step; 0 <= slot && slot < int(h.used) {
			return t.warmed(from.Leaf, slot, step, from.Warmed)
		}
		if leaf = h.next; backward {
			leaf = h.previous
		}
	}
	if leaf == node.None || t.length == 0 {
		return index.Position{}
	}
	t.recordVisit()
	if backward {
		return t.position(leaf, int(t.head(leaf).used)-1)
	}
	return t.position(leaf, 0)
}

func (t *Tree) position(leaf node.Ref, slot int) index.Position {
	return index.Position{Node: t.leaf(leaf)[slot], Leaf: leaf, Slot: int16(slot)}
}

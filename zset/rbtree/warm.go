package rbtree

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// In a large tree a search spends most of its time waiting for memory, one node after another.
// This file sends for nodes before they are needed, so that the waits overlap. It changes no result.

// warm sends for a node's right child, while a search waits for the size of the left.
func (t *Tree) warm(at node.Ref) {
	if t.length > node.Cached {
		t.warmRight(at)
	}
}

func (t *Tree) warmRight(at node.Ref) {
	if child := t.child(at, right); child != node.None {
		t.nodes.Prefetch(child)
	}
}

// Warm goes down to all the ranks at once, breadth first. A left subtree starts at the same rank as its parent's,
// and a right one ends at the same. A stretch has that rank, and its side as its level.
func (t *Tree) Warm(runs index.Runs) {
	var queue index.Queue
	for _, start := range runs.Starts[:runs.Count] {
		queue.Push(index.Stretch{Node: t.root, Rank: 1, First: start, Last: start + runs.Length - 1})
	}
	for !queue.Empty() {
		s := queue.Pop(t.nodes)
		n := t.at(s.Node)
		first := s.Rank - s.Level*(n.Size-1)
		ends := [...]int32{left: first, right: first + n.Size - 1}
		if ends[left] > s.Last || ends[right] < s.First {
			continue
		}
		for side, child := range n.Child {
			if child != node.None {
				queue.Push(index.Stretch{Node: child, Level: int32(side), Rank: ends[side], First: s.First, Last: s.Last})
			}
		}
	}
}

package rbtree

import (
	"slices"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// Standing gives a node's colour, its size and the sides that lead to it from the root.
func (t *Tree) Standing(ref node.Ref) index.Standing {
	var path []int
	for at := ref; at != t.root; at = t.parent(at) {
		path = append(path, int(t.sideOf(at)))
	}
	slices.Reverse(path)
	return index.Standing{Path: path, Size: int(t.size(ref)), Red: t.red(ref)}
}

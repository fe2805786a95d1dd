package rbtree

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/index/indextest"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// check tests every invariant, and gives the nodes on the longest path.
func (t *Tree) check(test *testing.T) int {
	must := func(holds bool, invariant string) { indextest.Must(test, holds, invariant) }
	var visit func(ref, parent node.Ref) (blacks, height int)
	visit = func(ref, parent node.Ref) (blacks, height int) {
		if ref == node.None {
			return 0, 0
		}
		must(t.parent(ref) == parent, "a node knows its parent")
		must(!t.red(ref) || parent != node.None && !t.red(parent), "a red node has a black parent")
		must(t.size(ref) == t.size(t.child(ref, left))+1+t.size(t.child(ref, right)), "a size counts the subtree")
		blacks, height = visit(t.child(ref, left), ref)
		rightBlacks, rightHeight := visit(t.child(ref, right), ref)
		must(blacks == rightBlacks, "all paths have as many black nodes")
		if !t.red(ref) {
			blacks++
		}
		return blacks, 1 + max(height, rightHeight)
	}
	must(int(t.size(t.root)) == t.length, "the root's size is the length")
	_, height := visit(t.root, node.None)
	return height
}

func TestAgainstModel(t *testing.T) {
	changes := map[trace.RBTreeChange]bool{}
	for seed := range uint64(8) {
		t.Run("seed="+strconv.Itoa(int(seed)), func(t *testing.T) {
			tree := New(&node.Store{})
			for _, fact := range indextest.Run(t, seed, tree.nodes, tree, func() { tree.check(t) }) {
				if changed, ok := fact.(trace.RBTreeChanged); ok {
					changes[changed.Change] = true
				}
			}
		})
	}
	assert.Len(t, changes, int(trace.Blackened)+1, "every case was met")
}

func TestAnOrderedLoadStaysBalanced(t *testing.T) {
	tree := New(&node.Store{})
	for i := range 1 << 14 {
		tree.Insert(nil, float64(i))
	}
	assert.LessOrEqual(t, tree.check(t), 2*14)
}

package rbtree_test

import (
	"fmt"

	"zset-playground/zset/node"
	"zset-playground/zset/rbtree"
	"zset-playground/zset/trace"
)

// Three members in rising order would make a chain, so a rotation lifts the middle one.
func Example() {
	tree := rbtree.New(&node.Store{})
	tree.Insert([]byte("ivy"), 12)
	tree.Insert([]byte("omar"), 34)
	zoe := tree.Insert([]byte("zoe"), 41)

	for _, n := range tree.Copy().(trace.RBTree).Nodes {
		fmt.Println(n.Member, "size", n.Size, "red", n.Red)
	}
	fmt.Println("rank", tree.Rank(zoe))
	// Output:
	// omar size 3 red false
	// ivy size 1 red true
	// zoe size 1 red true
	// rank 3
}

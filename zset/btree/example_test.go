package btree_test

import (
	"fmt"

	"zset-playground/zset/btree"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// With four slots in a node, the fifth member splits the leaf, and the tree grows a root.
func Example() {
	tree := btree.New(&node.Store{}, 4)
	for i, member := range []string{"ivy", "omar", "zoe", "ken"} {
		tree.Insert([]byte(member), float64(10*i))
	}
	li := tree.Insert([]byte("li"), 25)

	for _, n := range tree.Copy().(trace.BTree).Nodes {
		fmt.Printf("level %d:", n.Level)
		for _, slot := range n.Slots {
			if fmt.Print(" ", slot.Member); n.Level > 0 {
				fmt.Printf("(%d)", slot.Count)
			}
		}
		fmt.Println()
	}
	fmt.Println("rank", tree.Rank(li))
	// Output:
	// level 1: omar(2) ken(3)
	// level 0: ivy omar
	// level 0: zoe li ken
	// rank 4
}

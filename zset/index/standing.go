package index

// Standing is how an index holds one node. Each index fills in the fields that it has.
type Standing struct {
	Spans []int // of a skiplist's tower, from the lowest level up
	Path  []int // from a tree's root: the slot in each node of a B+ tree, or 0 for left and 1 for right
	Size  int   // of a red-black node's subtree
	Red   bool
}

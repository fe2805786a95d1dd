package trace

// A search of a B+ tree is a BTree that has its path, then Searching, on each level any Probed and one Chose,
// and Searched.

// BTree is a copy of part of a B+ tree. The root comes first, and every node after its parent.
type BTree struct {
	Length int
	Fanout int
	Nodes  []BTreeNode
}

// BTreeNode is a copy of a node. Its ID is not comparable with those of items.
type BTreeNode struct {
	ID    NodeID
	Level int    // 0 for a leaf
	Next  NodeID // leaf
	Slots []Slot
}

// Slot is an item of a leaf, or a child of an inner node with the largest item below it.
type Slot struct {
	Item          NodeID
	Member, Score string
	Child         NodeID
	Count         int // items
}

// Probed is one comparison of the binary search within a node.
type Probed struct {
	Node   NodeID
	Slot   int
	Passed bool // its item is before the target
	Tie    bool // the scores were equal, so the members were compared
}

// Chose is the slot at which a search leaves a node, or in a leaf ends. That may be just past a leaf's last.
type Chose struct {
	Node   NodeID
	Slot   int
	Passed int // items in the slots to its left
}

// BTreeChange is a step of an insert or a removal.
type BTreeChange uint8

// The steps, with what Node and Other are.
const (
	ItemPlaced       BTreeChange = iota // the leaf, which may now be overfull, and the item
	ItemRemoved                         // the leaf and the item
	CountsMended                        // the lowest node whose count changed
	NodeSplit                           // the left and the right part
	FirstLeafStarted                    // likewise, the left having only the new item
	LastLeafStarted                     // likewise, the right having only the new item
	RootGrown                           // the new root and the old
	NodeFreed                           // the parent and the empty node
	RootDropped                         // the new root and the old
)

// BTreeChanged is one step, with the tree as it was afterwards.
type BTreeChanged struct {
	Change      BTreeChange
	Node, Other NodeID
	Member      string // placed or removed
	After       BTree
}

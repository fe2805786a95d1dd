package trace

// A search of a red-black tree is an RBTree that has its path, then Searching, a Turned for each node, and Searched.

// RBTree is a copy of part of a red-black tree. The root comes first, and every node after its parent.
type RBTree struct {
	Length int
	Nodes  []RBTreeNode
}

// RBTreeNode is a copy of a node.
type RBTreeNode struct {
	ID            NodeID
	Member, Score string
	Red           bool
	Size          int
	Children      [2]Subtree // left and right
}

// Subtree is a node's child, which may not have been copied.
type Subtree struct {
	Root NodeID
	Size int
}

// Turn is what a search does at a node.
type Turn uint8

// The turns.
const (
	WentLeft Turn = iota
	WentRight
	Arrived
)

// Turned is a search at one node.
type Turned struct {
	Node   NodeID
	Turn   Turn
	Passed int  // members, by the whole search so far
	Tie    bool // the scores were equal, so the members were compared
}

// RBTreeChange is a step of an insert or a removal.
type RBTreeChange uint8

// The steps, with what Node and Other are. In a rotation they are the node that rose and the one that came down.
const (
	Attached        RBTreeChange = iota // the new node and its parent
	SizesMended                         // the lowest node whose size changed
	RedUncle                            // the red node, and its grandparent, which is now red
	InnerRed                            // a rotation that turns a red node to the outside
	OuterRed                            // a rotation that lifts its red parent
	ColoursSwapped                      // the two nodes of the rotation before
	RootBlackened                       // the root
	Swapped                             // the node that is leaving, and its successor
	Detached                            // the parent of the node that left, and the child that took its place
	RedSibling                          // a rotation that lifts the short side's red sibling
	BlackNephews                        // the sibling, which is now red, and its parent
	NearNephew                          // a rotation that turns a red nephew to the outside
	FarNephew                           // a rotation that lifts the sibling
	NephewBlackened                     // the far nephew and its parent
	Blackened                           // the red node that makes up for the lost black one
)

// RBTreeChanged is one step, with the tree as it was afterwards.
type RBTreeChanged struct {
	Change      RBTreeChange
	Node, Other NodeID
	After       RBTree
}

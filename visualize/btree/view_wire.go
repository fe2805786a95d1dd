package btree

import "zset-playground/visualize/story"

// View is the levels of a B+ tree that fit, each with the nodes that fit.
type View struct {
	Fanout int
	Tiers  []Tier // from the top down
	Above  int    // levels that are not drawn
	Below  int
	Bounds []story.BoundMark
}

// Tier is one level's nodes, in order.
type Tier struct {
	Leaves bool
	Nodes  []TierNode
}

// TierNode is an inner node or a leaf.
type TierNode struct {
	ID      string     // also that of its slot in its parent
	Role    story.Role // Current while it has too many slots, or none
	Taken   bool       // the search came down to it
	Chained bool       // the next node of the tier is the next leaf
	Slots   []NodeSlot
}

// NodeSlot is a leaf's item, an inner node's child with the largest item below it, or a run of either that is not drawn.
type NodeSlot struct {
	ID        string // the same from frame to frame, for tweening
	Member    string
	MemberArg string // as it is typed in a command
	Score     string
	Tied      bool // the next or the previous child has the same score, so the member tells them apart
	Rank      int  // from 0, of the first member in or below it
	Count     int  // members in or below it
	Folded    int  // slots that it stands for; 0 if it is one slot, drawn
	Passed    bool // the search has added its count
	Role      story.Role
}

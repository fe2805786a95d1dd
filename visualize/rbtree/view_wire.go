package rbtree

import "zset-playground/visualize/story"

// View is the part of a red-black tree that fits, which is all in one piece.
type View struct {
	Nodes  []ColouredNode // in order
	Above  int            // levels above the highest of them
	Centre int            // the rank, from 0, around which they were chosen
	Bounds []story.BoundMark
}

// ColouredNode is one member's node.
type ColouredNode struct {
	ID          string // the same from frame to frame, for tweening
	Member      string
	MemberArg   string // as it is typed in a command
	Score       string
	Rank        int // from 0
	Size        int
	Red         bool
	Row         int // from 0 at the top
	Parent      int // index in Nodes, or -1
	HiddenLeft  int // members of a subtree that is not drawn
	HiddenRight int
	Taken       bool // the search came down to it
	Counted     bool // its size was added by the search, or was just written
	Role        story.Role
}

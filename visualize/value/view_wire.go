package value

import "zset-playground/visualize/story"

// View is a string, hash, list, set or stream, or a key that does not exist.
type View struct {
	TTL   int // milliseconds left, or -1
	Items []ValueItem
	Above int // items before those shown
	Below int

	Bits       bool // the items are rows of a bitmap
	Groups     []StreamGroup
	MoreGroups int
}

// StreamGroup is a consumer group.
type StreamGroup struct {
	Name    string
	Last    string // the id that was last delivered
	Pending int
	Named   bool          // by the command
	Shares  []StreamShare // one for each item
}

// StreamShare is what a group has to do with an entry.
type StreamShare struct {
	New      bool // after the last that was delivered
	Pending  bool
	Consumer string // that holds it, if any
}

// ValueItem is a field and its value, an index and its element, or a bare value.
type ValueItem struct {
	Label string
	Text  string
	Role  story.Role
	Marks string // in a bitmap, a sign for each digit of Text
}

package story

// Role is the part that a node, entry, bucket or row plays in a frame.
type Role string

// The roles.
const (
	Plain   Role = "plain"
	Visited Role = "visited" // read earlier in this operation
	Current Role = "current" // being read now
	Target  Role = "target"  // the member that the command is about
	Picked  Role = "picked"  // goes into the reply
	Added   Role = "added"
	Changed Role = "changed"
	Leaving Role = "leaving" // being removed
	Shifted Role = "shifted" // listpack bytes that a splice moved
	Faded   Role = "faded"   // moved out, or left out of the result
)

// BoundMark is one end of a range, standing in the gap to the left of a column or listpack entry.
type BoundMark struct {
	Before int // index of that column or entry; one past the last for the far end. In a tree, the next member's rank from 0
	Text   string
	Upper  bool
	Open   bool
}

// TieView compares two members byte by byte, because their scores cannot decide.
type TieView struct {
	Left       string
	Right      string
	LeftBytes  []string // in hex, around the first difference
	RightBytes []string
	Skipped    int // equal bytes before those shown
	Differs    int // index in the bytes shown; one side may have ended before it
	Less       bool
}

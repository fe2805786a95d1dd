package trace

// NodeID names a node while it lives; 0 is NULL.
type NodeID uint32

// Window is a copy of part of a skiplist, taken while it is consistent. The header comes first.
type Window struct {
	Length int
	Level  int
	Tail   NodeID
	Nodes  []Node
}

// Node is a copy of a node.
type Node struct {
	ID       NodeID
	Member   string
	Score    string
	Rank     int
	Backward NodeID
	Links    []Link
}

// Link is one level of a Node.
type Link struct {
	To   NodeID
	Span int
}

// Goal is what a search or a scan is looking for.
type Goal uint8

// The goals.
const (
	ToMember Goal = iota // the member itself
	ToPlace              // the last node before a score and member
	ToRank
	ToMin    // the last node below a range
	ToMax    // the last node that is not above a range
	ToOffset // the rank that a LIMIT's offset leads to
)

// Searching starts a descent on the top level: from the header, or for ToOffset from a node.
type Searching struct {
	Goal   Goal
	Rank   int
	Score  string
	From   NodeID
	Passed int // the rank of From
}

// Compared is the cursor looking along its link on one level, and following it or not.
type Compared struct {
	Level int
	With  NodeID
	Taken bool
	Tie   bool // the scores were equal, so the members were compared
}

// Searched ends a descent. It follows the Window of the nodes that were compared.
type Searched struct {
	Passed int
}

// Climbed is one hop from a node towards the tail, along its top level.
type Climbed struct {
	From  NodeID
	Level int
}

// Stepped is a small offset passed one neighbour at a time, from the rank First on, in the range's
// direction. It follows a Window of them all and of the node where it lands. No bound is looked at.
type Stepped struct {
	First int
	Count int
}

// Walked is a run of neighbours put in the reply. It follows the Window of its two ends.
type Walked struct {
	First int // rank
	Count int
}

// Drew is how a height was chosen: throws in hundredths, or none if it was pinned.
type Drew struct {
	Member string
	Throws []int
	Height int
	Chance Chance
}

// Linking starts the writes that put a node in the list at Node.Rank.
type Linking struct {
	Node Node
}

// Unlinking starts the writes that take a node out.
type Unlinking struct {
	ID NodeID
}

// SetLink is a write to a forward link.
type SetLink struct {
	From  NodeID
	Level int
	Link  Link
}

// SetBackward is a write to a backward link, or to the tail when From is NULL.
type SetBackward struct {
	From, To NodeID
}

// Settled ends the writes of a Linking or an Unlinking.
type Settled struct {
	Length int
	Level  int
}

// Rescoring is the check of a node's new score against its neighbours.
type Rescoring struct {
	ID      NodeID
	Score   string
	InPlace bool
}

// Cleared stands for removals that were not recorded. It follows the Window after them.
type Cleared struct {
	Count int
	Rank  int // of the node before the gap
}

// Table is a copy of part of a dict: one table, or two during a rehash.
type Table struct {
	Tables      []Buckets
	RehashIndex int
}

// Buckets is a run of one table's chains.
type Buckets struct {
	Size, Used int
	First      int
	Chains     [][]string
}

// DictEvent is what a dict did.
type DictEvent uint8

// The events of a dict.
const (
	LookedUp DictEvent = iota
	Entered
	Dropped
	Resized
	Rehashed
	ScannedBucket
)

// Hashed is one event in a dict, with the dict as it was afterwards.
type Hashed struct {
	Event      DictEvent
	Table      Table
	Which      int // table
	Bucket     int
	Member     string
	Hash       uint32
	Node       NodeID // that was found
	Depth      int    // its place in the chain
	Count      int    // members moved or visited
	Cursor, To uint64
}

// Pack is a copy of a listpack: all of its pairs, or of a long one those near the action.
type Pack struct {
	Header  []byte
	Size    int
	Length  int // pairs
	Longest int // member
	Pairs   []Pair
}

// Pair is a member and its score in a Pack.
type Pair struct {
	Index         int
	Member, Score Entry
}

// Entry is one value in a Pack.
type Entry struct {
	Text     string
	Encoding string
	Offset   int
	Head     []byte
	Data     []byte // its start
	DataSize int
	Back     []byte
}

// Read is a linear pass over pairs from one end. It follows the Pack that it read.
type Read struct {
	Goal     Goal
	Passed   int // pairs that were not the goal
	Found    bool
	Backward bool
	Score    string
}

// Spliced is pairs put into or cut out of a listpack, with the listpack as it was afterwards.
type Spliced struct {
	Index   int
	Pairs   int // negative when cut
	Bytes   int // likewise
	Shifted int // bytes after them that had to move
	After   Pack
}

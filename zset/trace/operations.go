package trace

// Operation is what a sorted set was asked to do.
type Operation uint8

// The operations.
const (
	Add Operation = iota
	Score
	Rank
	Remove
	Range
	Count
	RemoveRange
	Pop
	Pick // the member at a random rank
	Scan
	Reshape // a conversion outside any recorded operation
	Store   // a new set has been filled with a result
	Rest    // nothing: the set is shown as it stands
)

// Began starts an operation. The set's state follows: a Pack, or a copy of its index and a Table.
// That copy is a Window of a skiplist, a BTree or an RBTree.
type Began struct {
	Operation  Operation
	Key        string
	Index      string // the set's, or the one that a listpack would get
	Member     string
	Score      string // given to Add
	Increment  bool
	Reverse    bool
	FromNode   bool // Rank walks from the node to the tail
	Query      Query
	Focus      int  // Rest: the rank to show, from 0
	Marked     bool // Rest: the member of that rank was asked for
	MaxEntries int
	MaxValue   int
	Rows       Rows
}

// Query is a range as it was asked for.
type Query struct {
	ByRank   bool
	ByLex    bool
	Unequal  bool  // ByLex in an index whose scores differ
	Min, Max Bound // by rank: start and stop
	Offset   int
	Limit    int // negative for none
}

// Bound is one end of a range.
type Bound struct {
	Text     string
	Open     bool
	Infinite bool // the lex bounds - and +
}

// Verdict is how an operation ended.
type Verdict uint8

// The verdicts.
const (
	Done Verdict = iota
	Missing
	Inserted
	Updated
	SameScore
	RefusedNX
	RefusedXX
	RefusedGT
	RefusedLT
	NotANumber
	EmptyRange     // the bounds leave no room for a member
	PastBound      // a walk met a member outside the range
	LimitReached   // a walk had as many members as were asked for
	EndReached     // a walk ran off the end
	TakesNone      // LIMIT's count is 0, so nothing is read
	NegativeOffset // LIMIT's offset is below 0, so nothing is read
)

// SkippedAll says that a range has members, but no more than LIMIT's offset. It comes just before Ended.
type SkippedAll struct {
	InRange int
}

// Ended closes an operation.
type Ended struct {
	Verdict Verdict
	Number  int // the rank or the count
	Score   string
	Costs   []Cost // as of each fact from Began to this one
	Twin    []Fact // the same operation on a second index, from its Began to its Ended
	Rows    Rows   // after a write to one member, or around one that was picked; otherwise only the encoding
}

// Summed is an increment added to a member's score.
type Summed struct {
	Score string
}

// Cause is why a set is not a listpack.
type Cause uint8

// The causes.
const (
	TooManyEntries Cause = iota
	MemberTooLong
	TooManyPairs // in one ZADD, whatever they name
)

// Converting starts a conversion. With no pairs to move, the set is born with an index.
type Converting struct {
	Cause Cause
	Value int // the measure that is over its limit
	Pairs int
}

// Moved says that this many pairs have become nodes. It follows the Window and Table that show them.
type Moved struct {
	Pairs       int
	Last        NodeID
	Hash        uint32   // of the last
	Path        []NodeID // the nodes that the search for the last one's place moved to, in order
	Comparisons int      // by all the searches so far
}

// Converted ends a conversion, with the memory that Redis would use.
type Converted struct {
	Before, After int
}

// Heights counts towers by height, from height 1.
type Heights struct {
	Counts []int
	Chance Chance // with which towers now grow
}

// Combining starts a union, intersection or difference.
type Combining struct {
	Union, Diff bool
	CountOnly   bool
	Aggregate   string
	Inputs      []Input // the first few, in the order in which they are taken
	MoreInputs  int
	Members     []Tracked // the first few, whose steps are recorded
	Partial     bool      // there are others that could be in the result
}

// Input is one key of a Combining.
type Input struct {
	Key    string
	Length int
	Weight string
}

// Tracked is a member with its score in each input; empty where it is absent.
type Tracked struct {
	Member string
	Scores []string
}

// Merged is a tracked member read from, or looked up in, one input.
type Merged struct {
	Member int // index in Combining.Members
	Input  int
	Score  string // the running result
	Out    bool   // this input rules the member out
}

// Combined ends a Combining.
type Combined struct {
	Length int
	Head   []Tracked // the first few members of the result, in its order
	Scores []string  // theirs
}

// Value is a key that is not a sorted set, or that does not exist.
type Value struct {
	Key      string
	Type     string
	Encoding string
	TTL      int // milliseconds, or -1
	Length   int
	Above    int // items before Items
	Items    []Item

	Bits       bool    // it is a string, and each item is a row of its bytes
	Groups     []Group // a few of a stream's
	GroupCount int
}

// RowBits is the bits in an item of a bitmap.
const RowBits = 16

// Rows counts the items of the whole value.
func (v *Value) Rows() int {
	switch {
	case v.Bits:
		return (8*v.Length + RowBits - 1) / RowBits
	case v.Type == "string":
		return 1
	}
	return v.Length
}

// BitRun is some neighbouring bits.
type BitRun struct{ First, Count int }

// Group is a consumer group of a stream.
type Group struct {
	Name    string
	Last    string // the id that was last delivered
	Pending int
	Named   bool    // by the command
	Shares  []Share // one for each of the value's items
}

// Share is what a group has to do with an entry.
type Share struct {
	New, Pending bool
	Consumer     string
	Deliveries   int
}

// Item is one element of a Value.
type Item struct {
	Label, Text string
}

// Expiring is a sorted set's new time to live, in milliseconds or -1. The set at rest follows.
type Expiring struct {
	TTL int
}

// Touched is a key before and after a command. At rest the two are equal.
type Touched struct {
	Before, After Value
	From          int        // at rest: the first item to show
	Asked         BitRun     // in a bitmap
	Steps         []Accessed // of its storage, if it is a hash, set or list
}

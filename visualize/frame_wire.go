package visualize

// Fit says how much the stage has room for. What does not fit is folded.
type Fit struct {
	Width   int // room between the header and NULL, in the unit of Node and Fold
	Node    int // width of a node's column
	Fold    int // width of a fold's column
	Buckets int // bucket cells in one dict table
	Bytes   int // byte cells for listpack entries, over all rows; an entry costs at least 3, a fold 4
	Rows    int // rows of a table: set algebra and the other types
}

// Storyboard is one command as a list of complete states. It has at least one frame.
type Storyboard struct {
	Frames []Frame
}

// Frame is everything on stage at one step. Views that are null are not shown.
type Frame struct {
	Key       string // as a label
	KeyArg    string // as it is typed in a command
	Command   string // the name of the command, which changes within a transaction
	Say       Sentence
	Quick     bool // one of many like steps: play it faster
	Program   Program
	Line      int // lit line of Program, from 1; 0 for none
	Variables []Variable
	Ledger    []Sum
	Status    Status

	Listpack  *ListpackView
	Skiplist  *SkiplistView
	Dict      *DictView
	Algebra   *AlgebraView
	Value     *ValueView
	Draws     *DrawsView
	Tie       *TieView
	Memory    *MemoryView
	Histogram *HistogramView
}

// Sentence names a template of the narration catalogue and the values that go in it.
type Sentence struct {
	ID     Phrase
	Values []string
}

// Variable is a name from the pseudocode with its value at this step.
type Variable struct {
	Name  string
	Value string
}

// Sum is a row of the ledger, read as "name = terms = total", or "name = total" without terms.
// In a command's last frame the last row is named "reply".
type Sum struct {
	Name  SumName
	Terms []Term
	Total string
}

// Term is one operand of a Sum.
type Term struct {
	Sign  string // "+" or "−"; empty on the first
	Value string
	Span  bool // a span that was followed, drawn like the label on a link taken
}

// SumName says what a row of the ledger counts.
type SumName string

// The rows of the ledger.
const (
	SumPassed    SumName = "passed"    // nodes passed on the way from the header
	SumAfter     SumName = "after"     // nodes between a node and the tail
	SumScanned   SumName = "scanned"   // listpack pairs read
	SumBelow     SumName = "below"     // members below a range
	SumUpTo      SumName = "upTo"      // members up to the end of a range
	SumSpan      SumName = "span"      // a link's new span
	SumScore     SumName = "score"     // a new score
	SumCollected SumName = "collected" // members put in the reply
	SumRemoved   SumName = "removed"
	SumMoved     SumName = "moved" // pairs that have become nodes
	SumBytes     SumName = "bytes" // a listpack's size
	SumRank      SumName = "rank"
	SumCount     SumName = "count"
	SumReply     SumName = "reply"
)

// Status is the line above the picture.
type Status struct {
	Type       string // zset, string, hash, list, set, or none
	Encoding   string // as OBJECT ENCODING says
	Converting bool   // listpack -> skiplist
	Length     int
	Levels     int
	Hops       int // links followed so far; 0 when nothing has been searched
	PlainHops  int // what a plain linked list needs to get as far
	Entries    *Gauge
	Longest    *Gauge // bytes of the longest member
}

// Gauge is a listpack's measure against its limit.
type Gauge struct {
	Value int
	Limit int
	Over  bool
}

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

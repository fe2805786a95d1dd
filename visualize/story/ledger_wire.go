package story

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

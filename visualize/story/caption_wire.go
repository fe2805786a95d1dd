package story

// Caption is what a lane says at one step, beside its picture.
type Caption struct {
	Picture   Picture
	Say       Sentence
	Listing   Listing
	Step      string // the name of the listing's lit line; empty for none
	Variables []Variable
	Ledger    []Sum
	Status    Status
	Counters  Counters
	Meter     *Meter     // set while two indexes are compared
	Questions []Question // that this step answers
	Move      *Move      // in practice, what the learner must do next
	Concealed bool       // a move is still to come, so ranks are not drawn
}

// Picture names a folder of web/picture/views.
type Picture string

// Phrase names a sentence in web/messages/*/pictures.
type Phrase string

// Listing names a piece of pseudocode in web/messages/*/pictures.
type Listing string

// Sentence is a phrase with the values that go in it.
type Sentence struct {
	ID     Phrase
	Values []Variable
}

// Variable is a name with its value at this step.
type Variable struct {
	Name  string
	Value string
	Word  bool // the value is a Phrase, to be translated in a sentence
}

// Counters are the work that an operation has done so far.
type Counters struct {
	Hops      int // links followed by searches
	PlainHops int // what a plain linked list needs to get as far
	Compared  int // nodes that searches looked at
	Walked    int // links followed from one member of a range to the next
}

// Meter is what an operation has cost one index so far, as trace.Cost counts it.
type Meter struct {
	Visited     int
	Comparisons int
	Writes      int
	Bytes       int
}

// Question is what a learner would have to work out to take a step.
type Question struct {
	Ask    Sentence
	Answer string
	Before int // the moment at which to ask
}

// Status is the line above the picture.
type Status struct {
	Type       string // zset, string, hash, list, set, or none
	Encoding   string // as OBJECT ENCODING says
	Converting bool   // its encoding is changing
	Length     int
	Levels     int
	Entries    *Gauge
	Longest    *Gauge // bytes of the longest member
	Size       *Gauge // bytes of a list's listpack
}

// Gauge is a listpack's measure against its limit.
type Gauge struct {
	Value   int
	Limit   int
	Over    bool
	Setting string // that holds the limit; empty for a sorted set's
}

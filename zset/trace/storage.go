package trace

// Storage is a copy of the part of a hash, set or list that is around one place in it.
type Storage struct {
	Encoding string
	Length   int

	Name         string // what was sought, in a hash or set
	Index, Count int    // the elements at that place; the index counts in Pack, or along Hashed's chain

	Pack   *Pack   // a listpack, an intset, or the quicklist's node at that place; only a hash's pairs have a Score
	Hashed *Hashed // a hash table
	Chain  *Chain  // a quicklist

	Entries, Longest, Size *Measure // what Pack is held to
}

// Measure is a number and the limit that a setting puts on it.
type Measure struct {
	Setting      string
	Value, Limit int
}

// Chain is a run of a quicklist's nodes.
type Chain struct {
	Length int // nodes in all
	First  int // index of the first of Nodes
	Focus  int // index of the one that Storage.Pack copies
	Nodes  []ChainNode
}

// ChainNode is a listpack in a quicklist.
type ChainNode struct {
	Start, Count int // its elements, by their indexes in the list
	Size         int
}

// Access is what a command did at a place in a hash, set or list.
type Access uint8

// The accesses. Each is reported with the storage as it is at that moment.
const (
	Standing Access = iota // nothing
	Opened                 // a write is about to begin
	Sought
	Put
	Replaced
	Kept     // a set had the member already
	Removing // about to; the place may hold nothing
	Outgrown // the encoding is about to change
	Recoded  // and now it has
)

// Reason is why an encoding changes.
type Reason struct {
	Kind ReasonKind
	Measure
	Member string // that would not fit
}

// ReasonKind is which rule applied.
type ReasonKind uint8

// The kinds.
const (
	TooMany       ReasonKind = iota
	TooManyAtOnce            // in one command, whatever they name
	TooLong
	TooBig // a list's bytes
	NotInteger
	TooWide // for an intset's width, which is the limit
	Shrunk  // a quicklist is one node, at most half full
)

// Accessed is one step of a command on a hash, set or list.
type Accessed struct {
	Access  Access
	Reason  Reason // of Outgrown and Recoded
	Skipped int    // steps before this one that ran but were not recorded
	Storage Storage
}

const (
	// WholePack is the most pairs of which all are copied. A sorted set's default limit fits.
	WholePack   = 130
	pairsAround = 24
)

// Wants says whether a copy keeps a pair: of a long block, only those near its ends and near the foci.
func (p *Pack) Wants(index int, foci ...int) bool {
	near := p.Length <= WholePack || index <= pairsAround || index >= p.Length-pairsAround
	for _, focus := range foci {
		near = near || focus-pairsAround <= index && index <= focus+pairsAround
	}
	return near
}

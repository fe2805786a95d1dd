package descent

// View is a search as one row for each level, each zoomed to the part of the list that matters on it.
type View struct {
	Levels []DescentLevel // the highest first, as far as the search has come
	Climbs bool           // it goes up from a node, and each level holds all of the one below
	Start  int            // members passed before the first hop
	At     string         // the member under the cursor; empty for the header and NULL
}

// DescentLevel is one row. Places run from 0 at its left end to 1,000 at its right.
type DescentLevel struct {
	Level   int // from 1
	InView  int // members between its ends
	Hops    []DescentHop
	Refused *DescentHop // the link that led too far
	Added   int         // by its hops
	Total   int         // after them
}

// DescentHop is a link that the search tried.
type DescentHop struct {
	From, To int
	Span     int
	Member   string // where it leads; empty for NULL
}

package trace

import "strconv"

// Cost is what an operation has asked of an index so far. The dict's share is left out, since it is
// the same for every index.
type Cost struct {
	Visited     int // moves onto a node of the index; a skiplist's header is not one
	Comparisons int // of a score or a member with another; adding up spans or counts is not comparing
	Writes      int // to a link, a slot or a count
	Bytes       int // the size of all the index's links, counts and slots
}

// Chance is the fraction In/Of.
type Chance struct {
	In, Of int
}

// OrQuarter is Redis's 1/4 in place of the zero Chance.
func (c Chance) OrQuarter() Chance {
	if c.Of == 0 {
		return Chance{1, 4}
	}
	return c
}

func (c Chance) String() string { return strconv.Itoa(c.In) + "/" + strconv.Itoa(c.Of) }

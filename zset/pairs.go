package zset

// PairList gathers pairs, copying each member. The zero value is empty.
type PairList struct {
	Pairs   []Pair
	members arena
}

// Add appends a pair. It can serve as a Visit.
func (l *PairList) Add(member []byte, score float64) {
	l.Pairs = append(l.Pairs, Pair{l.members.keep(member), score})
}
